using System.Diagnostics.CodeAnalysis;

/// <summary>The runtime calls this before the <c>Main</c> of an application that is being recorded.</summary>
[SuppressMessage("Design", "CA1050", Justification = "The runtime looks for it outside any namespace.")]
internal static class StartupHook
{
    public static void Initialize() => DisasmDiff.Probe.Recorder.Attach();
}
