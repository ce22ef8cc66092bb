using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Runtimes;

namespace DisasmDiff.Engine.Checking;

/// <summary>Reads <c>//@ targets</c>. Its items are written as on the command line or as before an expectation's colon.</summary>
internal static class TargetList
{
    public const string DirectiveName = "targets";

    public static IEnumerable<Target> Parse(Directive directive, TargetParser parser)
    {
        List<Target> targets = [];
        var column = directive.Position.Column;
        foreach (var item in directive.Argument.Split("//")[0].Split(','))
        {
            var part = directive with { Argument = item + ":", Position = directive.Position with { Column = column } };
            targets.AddRange(AsTargets(item, parser) ?? AsHeading(part, parser));
            column += item.Length + 1;
        }

        return targets;
    }

    private static ImmutableArray<Target>? AsTargets(string item, TargetParser parser)
    {
        try
        {
            return parser.Parse(item.Trim());
        }
        catch (DisasmDiffException)
        {
            return null;
        }
    }

    private static ImmutableArray<Target> AsHeading(Directive item, TargetParser parser)
    {
        try
        {
            var heading = item.Scan(scanner =>
                Heading.Read(scanner, parser.Versions, parser.JitOsOf) is { IsChange: false } read && scanner.ReadRest() == ""
                    ? read
                    : null);
            return heading is null ? throw Refusal(item, parser) : [.. heading.Targets];
        }
        catch (DisasmDiffException error)
        {
            throw Refusal(item, parser, error);
        }
    }

    private static DisasmDiffException Refusal(Directive item, TargetParser parser, Exception? cause = null) => new(
        $"{item.Position}: '{item.Argument[..^1].Trim()}' is no target. " +
        "Write them as in '8-arm64, 10.0.12-x64, 6-11, arm64@armv8.0 8+, 10+aot'. " +
        $"The versions are {TargetWords.ListMajors(parser.Versions)}, and the CPUs {TargetWords.ListCpus(null)}.",
        cause);
}
