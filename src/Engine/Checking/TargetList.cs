using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Runtimes;

namespace DisasmDiff.Engine.Checking;

/// <summary>Reads <c>//@ targets</c>. Its items are written as on the command line or as before an expectation's colon.</summary>
internal static class TargetList
{
    public const string DirectiveName = "targets";

    public static IEnumerable<Target> Parse(Directive directive, TargetParser parser, Func<int, RuntimeVersion> pin)
    {
        List<Target> targets = [];
        var column = directive.Position.Column;
        foreach (var item in directive.Argument.Split("//")[0].Split(','))
        {
            var part = directive with { Argument = item + ":", Position = directive.Position with { Column = column } };
            targets.AddRange(AsTargets(item, parser, pin) ?? AsHeading(part, pin));
            column += item.Length + 1;
        }

        return targets;
    }

    private static IEnumerable<Target>? AsTargets(string item, TargetParser parser, Func<int, RuntimeVersion> pin)
    {
        try
        {
            // A bare major follows the run's own pin, as it does in an expectation.
            return parser.Parse(item.Trim())
                .Select(target =>
                    parser.Versions.Contains(target.Runtime) ? target with { Runtime = pin(target.Runtime.Major) } : target);
        }
        catch (DisasmDiffException)
        {
            return null;
        }
    }

    private static IEnumerable<Target> AsHeading(Directive item, Func<int, RuntimeVersion> pin)
    {
        try
        {
            var heading = item.Scan(scanner =>
                Heading.Read(scanner) is { IsChange: false } read && scanner.ReadRest() == "" ? read : null);
            return heading?.Cpus.SelectMany(cpu => heading.Versions.Majors.Select(major => new Target(pin(major), cpu)))
                ?? throw Refusal(item);
        }
        catch (DisasmDiffException error)
        {
            throw Refusal(item, error);
        }
    }

    private static DisasmDiffException Refusal(Directive item, Exception? cause = null) => new(
        $"{item.Position}: '{item.Argument[..^1].Trim()}' is no target. " +
        "Write them as in '8-arm64, 10.0.12-x64, 6-11, arm64@armv8.0 8+'. " +
        $"The versions are {string.Join(", ", RuntimeVersion.Pinned.Select(version => version.Major))}, " +
        $"and the CPUs {string.Join(", ", CpuProfile.All.Select(cpu => cpu.Name))}.",
        cause);
}
