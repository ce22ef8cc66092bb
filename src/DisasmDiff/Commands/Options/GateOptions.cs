using System.CommandLine;
using DisasmDiff.Engine.Analysis;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that make a diff a CI gate.</summary>
internal sealed class GateOptions(Command command)
{
    private readonly Choice<FailOn> failOnOption = new(
        command,
        "--fail-on",
        "Exit with 1 when a method changed, regressed, or regressed or may have.",
        ("change", FailOn.Change),
        ("regression", FailOn.Regression),
        ("unclear", FailOn.Unclear));

    private readonly Option<string> maxGrowth =
        command.Value("--max-growth", "BYTES", "Count a method that grows by more as a regression.");

    public BuildGate? ReadGate(ParseResult parsed) => failOnOption.Read(parsed) is { } failOn ? new BuildGate(failOn) : null;

    public int? ReadMaxGrowth(ParseResult parsed) => parsed.Count(maxGrowth);
}
