using DisasmDiff.Engine.Machines;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>A runtime that is ready to start.</summary>
/// <param name="Root">Its <c>DOTNET_ROOT</c>.</param>
/// <param name="FrameworkFolder">Holds CoreLib, the other framework assemblies, the runtime itself and its DAC.</param>
/// <param name="Identity">For cache keys: the version and runtime identifier, or a hash of a local build's content.</param>
internal sealed record InstalledRuntime(string Root, string FrameworkFolder, string Identity)
{
    public const string FrameworkName = "Microsoft.NETCore.App";

    public string DacPath => Path.Combine(FrameworkFolder, Host.Current.DacFile);

    public static string FrameworkPathFor(string version) => Path.Combine("shared", FrameworkName, version);

    public static string HostFxrPathFor(string version) => Path.Combine("host", "fxr", version, Host.Current.HostFxrFile);
}

/// <summary>The assemblies to compile against.</summary>
/// <param name="Folder">Holds them.</param>
/// <param name="Identity">For cache keys: equal for packs with equal content.</param>
internal sealed record ReferencePack(string Folder, string Identity);

/// <summary>A command line that starts the probe inside a runtime. The probe's own arguments go after these.</summary>
/// <param name="FileName">The apphost, or the emulator.</param>
/// <param name="Arguments">The emulator's arguments, ending with the apphost; none for a native target.</param>
/// <param name="Environment">The variables that starting needs.</param>
/// <param name="Emulator">Null for a native target.</param>
/// <param name="Runtime">The runtime that it starts.</param>
internal sealed record Launch(
    string FileName,
    ImmutableArray<string> Arguments,
    IReadOnlyDictionary<string, string> Environment,
    Emulator? Emulator,
    InstalledRuntime Runtime)
{
    public bool Emulated => Emulator is not null;
}
