using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>A runtime that is ready to start.</summary>
/// <param name="Root">Its <c>DOTNET_ROOT</c>.</param>
/// <param name="FrameworkFolder">Holds CoreLib, the other framework assemblies, the runtime itself and its DAC.</param>
/// <param name="Identity">For cache keys: the version and runtime identifier, or a hash of a local build's content.</param>
internal sealed record InstalledRuntime(string Root, string FrameworkFolder, string Identity)
{
    public const string FrameworkName = "Microsoft.NETCore.App";

    public static string FrameworkPathFor(string version) => Path.Combine("shared", FrameworkName, version);

    public static string HostFxrPathFor(string version, TargetOs os) =>
        Path.Combine("host", "fxr", version, os.LibraryFile("hostfxr"));
}
