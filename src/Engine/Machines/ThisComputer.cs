using System.Runtime.InteropServices;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>What the tool itself runs on.</summary>
internal static class ThisComputer
{
    /// <summary>The process's and not the system's, since a native target's DAC is loaded into this process.</summary>
    public static Arch? Arch => RuntimeInformation.ProcessArchitecture switch
    {
        Architecture.X64 => Patterns.Model.Arch.X64,
        Architecture.Arm64 => Patterns.Model.Arch.Arm64,
        _ => null,
    };

    public static bool IsMusl { get; } =
        OperatingSystem.IsLinux() && UsesMusl(RuntimeInformation.RuntimeIdentifier, ReadMappings);

    /// <summary>
    /// A distribution's own build of .NET has an identifier such as <c>alpine.3.22-x64</c>, which says nothing of its C library.
    /// The loader among the process's <paramref name="mappings"/> does.
    /// </summary>
    public static bool UsesMusl(string runtimeIdentifier, Func<string> mappings) =>
        runtimeIdentifier.StartsWith("linux-", StringComparison.Ordinal)
            ? runtimeIdentifier.Contains("musl", StringComparison.Ordinal)
            : mappings().Contains("/ld-musl-", StringComparison.Ordinal);

    private static string ReadMappings()
    {
        try
        {
            return File.ReadAllText("/proc/self/maps");
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            return "";
        }
    }
}
