namespace DisasmDiff.Engine;

/// <summary>No <c>--method</c> pattern matches on a target. The message lists the methods that there are.</summary>
internal sealed class NoMethodMatchesException(string message) : DisasmDiffException(message);
