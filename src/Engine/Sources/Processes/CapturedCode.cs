using System.Diagnostics;
using System.Globalization;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using Microsoft.Diagnostics.Runtime;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>Opens the inputs that bring their own code: a recording, <c>pid:N</c> and <c>dump:FILE</c>.</summary>
internal static class CapturedCode
{
    private const string PidPrefix = "pid:", DumpPrefix = "dump:";

    public static bool IsNamedBy(string name) => Has(name, PidPrefix) || Has(name, DumpPrefix) || RecordingFile.IsOne(name);

    public static Recording Read(string name, IProgress<ProgressUpdate>? progress, CancellationToken cancellation)
    {
        bool isProcess = Has(name, PidPrefix);
        if (!isProcess && !Has(name, DumpPrefix))
            return RecordingFile.Read(name);

        try
        {
            using DataTarget data = isProcess ? Attach(name[PidPrefix.Length..]) : OpenDump(name[DumpPrefix.Length..]);
            using var job = new ProgressJob(progress, $"Reading the code of {name}");
            return ProcessSnapshot.Take(data, name, job, cancellation);
        }
        catch (Exception error) when (ClrMdInspector.IsFailure(error) || error is InvalidDataException or NotSupportedException
            or BadImageFormatException)
        {
            string advice = isProcess
                ? "It may have ended, or belong to another user."
                : "It must be a whole dump of a .NET process, as createdump or dotnet-dump writes it.";
            throw new DisasmDiffException($"Cannot read {name}: {Printable.Line(error.Message).TrimEnd('.')}. {advice}", error);
        }
    }

    private static bool Has(string name, string prefix) => name.StartsWith(prefix, StringComparison.OrdinalIgnoreCase);

    private static DataTarget OpenDump(string path) => File.Exists(path)
        ? DataTarget.LoadDump(path, ClrMdInspector.Options)
        : throw new DisasmDiffException($"There is no dump '{path}'. Make one with createdump or dotnet-dump.");

    private static DataTarget Attach(string text)
    {
        if (!int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out int id))
        {
            throw new DisasmDiffException(
                $"'{PidPrefix}' needs the number of a process, as in {PidPrefix}1234, and '{text}' is none.");
        }

        try
        {
            Process.GetProcessById(id).Dispose();

            // ClrMD takes memory that it may not read for memory that is not there.
            if (OperatingSystem.IsLinux())
                File.OpenHandle($"/proc/{id}/mem").Dispose();
        }
        catch (ArgumentException)
        {
            throw new DisasmDiffException($"There is no process {id}.");
        }
        catch (UnauthorizedAccessException)
        {
            throw new DisasmDiffException(
                $"Reading process {id} needs the permission to trace it. Run as its user with kernel.yama.ptrace_scope=0, "
                + "or with CAP_SYS_PTRACE, as under sudo. Or have it write a dump, and use dump:FILE.");
        }

        return DataTarget.AttachToProcess(id, suspend: false, ClrMdInspector.Options);
    }
}
