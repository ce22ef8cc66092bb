using DisasmDiff.Engine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Tests.Support;

/// <summary>The real runtimes, in the user's own home, so that each is fetched once.</summary>
internal static class Machine
{
    public static Stores Store { get; } = new(ToolHome.FromEnvironment());

    public static ProbeLauncher Launcher { get; } = new(Store);

    public static Platform Platform { get; } = Store.Machines.Native;

    public static string JitFile => Platform.Os.LibraryFile("clrjit");

    /// <summary>A version on this machine's own architecture.</summary>
    public static Target Native(int major) => TargetParser.Default.Parse($"{major}", Platform.Arch)[0];

    /// <summary>For a test that needs a runtime in place: its first use would say on standard error that it is fetched.</summary>
    public static async Task FetchAsync(params string[] targets) =>
        (await new Tool().RunAsync(["runtimes", "install", .. targets])).Succeeded();
}
