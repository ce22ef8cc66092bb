namespace DisasmDiff.Patterns.Matching;

/// <summary>A rule or an expectation is malformed, or past a limit. The message is fit to show as it is.</summary>
internal sealed class RuleException(string message) : Exception(message);
