using System.Runtime.InteropServices;
using Microsoft.Diagnostics.Runtime;
using Microsoft.Diagnostics.Runtime.AbstractDac;
using BindingFlags = System.Reflection.BindingFlags;
using ConstructorInfo = System.Reflection.ConstructorInfo;

namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <summary>
/// Looks into a native probe from outside, which works on every operating system. It uses ClrMD's DAC services, not its
/// <c>ClrRuntime</c>, which would describe the whole heap again after each flush.
/// </summary>
internal sealed class ClrMdInspector : IRuntimeInspector
{
    private readonly DataTarget target;
    private readonly IServiceProvider dac;
    private readonly Dictionary<ulong, string?> modulePaths = [];
    private readonly Func<ulong, ulong> methodHandleAt;

    public ClrMdInspector(int processId, string dacPath)
    {
        try
        {
            // The probe is idle while it is asked about, and suspending it can hang on .NET 7.
            var options = new DataTargetOptions { FileLocator = new NoFiles(), VerifyDacOnWindows = false };
            target = DataTarget.AttachToProcess(processId, suspend: false, options);
            dac = DataTarget.CreateDacServices(target.ClrVersions.Single(), dacPath, false);
            methodHandleAt = ExactLookup(Methods);
        }
        catch (Exception error)
            when (error is ClrDiagnosticsException or InvalidOperationException or ArgumentException or IOException)
        {
            target?.Dispose();
            const string Advice = "Allow this user to inspect its own child processes, and try again.";
            throw new DisasmDiffException($"Could not read the probe's memory: {error.Message} {Advice}", error);
        }
    }

    private IAbstractMethodLocator Methods => Service<IAbstractMethodLocator>();

    private IAbstractTypeHelpers Types => Service<IAbstractTypeHelpers>();

    public void Refresh()
    {
        // The reader keeps its own map of the process, which the DAC does not flush.
        target.DataReader.FlushCachedData();
        Service<IAbstractDacController>().Flush();
    }

    public byte[] Read(ulong address, int length)
    {
        var bytes = new byte[length];
        int read = target.DataReader.Read(address, bytes);
        return read == length ? bytes : bytes[..read];
    }

    public RuntimeMethod? DescribeMethod(ulong handle)
    {
        if (!Methods.GetMethodInfo(handle, out MethodInfo method))
            return null;

        string modulePath = ModulePathOf(Methods.GetMethodHandleContainingType(handle));
        return new RuntimeMethod(method.HotCold.HotStart, method.Token, modulePath);
    }

    public string? NameMethod(ulong handle) => Types.GetMethodSignature(handle);

    public string? NameType(ulong methodTable) =>
        Types.GetTypeInfo(methodTable, out TypeInfo type)
            ? Types.GetTypeName(type.ModuleAddress, methodTable, type.MetadataToken)
            : null;

    public string? NameModule(ulong handle) =>
        modulePaths.TryGetValue(handle, out string? path)
            ? path
            : modulePaths[handle] = Service<IAbstractModuleHelpers>().GetModuleInfo(handle).FileName;

    public string? NameHelper(ulong address) =>
        Service<IAbstractRuntime>().GetJitHelperFunctionName(address) is { Length: > 0 } name ? name : null;

    public ManagedCode? FindCode(ulong address)
    {
        if (MethodAt(address) is not { } method)
            return null;

        bool isJitted = method.CompilationType == MethodCompilationType.Jit;
        return new ManagedCode(method.MethodDesc, method.HotCold.HotStart, (int)method.HotCold.HotSize, isJitted);
    }

    public IEnumerable<(int IlOffset, ulong Address)> MapIl(ulong code) =>
        MethodAt(code) is { } method
            ? Types.GetILMap(code, method.HotCold).Select(row => (row.ILOffset, row.StartAddress))
            : [];

    public void Dispose()
    {
        (dac as IDisposable)?.Dispose();
        target.Dispose();
    }

    private T Service<T>() => (T)dac.GetService(typeof(T))!;

    private MethodInfo? MethodAt(ulong address) =>
        methodHandleAt(address) is not 0 and var handle && Methods.GetMethodInfo(handle, out MethodInfo method) ? method : null;

    // Where there is no code, ClrMD's public look-up goes on to guess at a stub, and the DAC then crashes this process now and
    // again. Only its internal wrapper asks the safe question alone. The package's version is pinned, and tests pass
    // through here.
    private static Func<ulong, ulong> ExactLookup(IAbstractMethodLocator locator)
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        object sos = locator.GetType().GetField("_sos", Any)!.GetValue(locator)!;
        System.Reflection.MethodInfo lookup = sos.GetType().GetMethod("GetMethodDescPtrFromIP", Any)!;
        ConstructorInfo wrap = lookup.ReturnType.GetConstructor(Any, [typeof(ulong)])!;
        System.Reflection.FieldInfo value = lookup.ReturnType.GetField("_value", Any)!;
        return address => (ulong)value.GetValue(lookup.Invoke(sos, [wrap.Invoke([address])]))!;
    }

    private string ModulePathOf(ulong methodTable) =>
        (Types.GetTypeInfo(methodTable, out TypeInfo type) ? NameModule(type.ModuleAddress) : null) ?? "";

    /// <summary>Keeps ClrMD from asking a symbol server for anything.</summary>
    private sealed class NoFiles : IFileLocator
    {
        public string? FindPEImage(string fileName, int buildTimeStamp, int imageSize, bool checkProperties) => null;

        public string? FindPEImage(
            string fileName,
            SymbolProperties archivedUnder,
            ImmutableArray<byte> buildIdOrUUID,
            OSPlatform originalPlatform,
            bool checkProperties) => null;
    }
}
