using System.Runtime.InteropServices;
using DisasmDiff.Engine.Runtimes;
using Microsoft.Diagnostics.Runtime;

namespace DisasmDiff.Engine.Inspecting;

/// <summary>Looks into a native probe from outside, which works on every operating system.</summary>
internal sealed class ClrMdInspector : IRuntimeInspector
{
    private readonly DataTarget target;
    private readonly ClrRuntime runtime;

    public ClrMdInspector(int processId, InstalledRuntime installed)
    {
        try
        {
            // The probe is idle while it is asked about, and suspending it can hang on .NET 7.
            var options = new DataTargetOptions { FileLocator = new NoFiles(), VerifyDacOnWindows = false };
            target = DataTarget.AttachToProcess(processId, suspend: false, options);
            runtime = target.ClrVersions.Single().CreateRuntime(installed.DacPath, ignoreMismatch: true);
        }
        catch (Exception error) when (error is ClrDiagnosticsException or InvalidOperationException or ArgumentException or IOException)
        {
            target?.Dispose();
            throw new DisasmDiffException(
                $"Could not read the probe's memory: {error.Message} Allow this user to inspect its own child processes, and try again.", error);
        }
    }

    public void Refresh()
    {
        // The reader keeps its own map of the process, which the runtime does not flush.
        target.DataReader.FlushCachedData();
        runtime.FlushCachedData();
    }

    public byte[] Read(ulong address, int length)
    {
        var bytes = new byte[length];
        int read = target.DataReader.Read(address, bytes);
        return read == length ? bytes : bytes[..read];
    }

    public RuntimeMethod? DescribeMethod(ulong handle) =>
        runtime.GetMethodByHandle(handle) is { } method
            ? new RuntimeMethod(method.NativeCode == ulong.MaxValue ? 0 : method.NativeCode, method.MetadataToken, method.Type?.Module.Name ?? "")
            : null;

    public string? NameMethod(ulong handle) => runtime.GetMethodByHandle(handle)?.Signature;

    public string? NameType(ulong methodTable) => runtime.GetTypeByMethodTable(methodTable)?.Name;

    public string? NameHelper(ulong address) => runtime.GetJitHelperFunctionName(address) is { Length: > 0 } name ? name : null;

    public ManagedCode? FindCode(ulong address) =>
        runtime.GetMethodByInstructionPointer(address) is { } method
            ? new ManagedCode(method.MethodDesc, method.HotColdInfo.HotStart, (int)method.HotColdInfo.HotSize)
            : null;

    public IEnumerable<(int IlOffset, ulong Address)> MapIl(ulong code) =>
        runtime.GetMethodByInstructionPointer(code)?.ILOffsetMap.Select(row => (row.ILOffset, row.StartAddress)) ?? [];

    public void Dispose()
    {
        runtime.Dispose();
        target.Dispose();
    }

    /// <summary>Keeps ClrMD from asking a symbol server for anything.</summary>
    private sealed class NoFiles : IFileLocator
    {
        public string? FindPEImage(string fileName, int buildTimeStamp, int imageSize, bool checkProperties) => null;

        public string? FindPEImage(
            string fileName, SymbolProperties archivedUnder, ImmutableArray<byte> buildIdOrUUID, OSPlatform originalPlatform, bool checkProperties) => null;
    }
}
