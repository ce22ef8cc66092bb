using DisasmDiff.Engine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Tests.Support;

/// <summary>The real runtimes, in the user's own home, so that each is fetched once.</summary>
internal static class Machine
{
    public static RuntimeStore Store { get; } = new(ToolHome.FromEnvironment());

    /// <summary>A version on this machine's own architecture.</summary>
    public static Target Native(int major) => TargetParser.Default.Parse($"{major}", Host.Current.Arch)[0];
}
