using System.CommandLine;
using System.CommandLine.Parsing;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that name what brings an input to Tier-1.</summary>
internal sealed class DriverOptions(Command command)
{
    private const string Name = "--driver";

    private readonly Option<string> driver = command.Value(
        Name, "INPUT", "A program, tests or benchmarks to bring the input to Tier-1. A program's arguments go after --.");

    private readonly Option<string> filter =
        command.Value("--filter", "TEXT", "Only the driver's tests or benchmarks that have this in their full names.");

    public static bool IsGiven(ParseResult parsed) =>
        parsed.CommandResult.Children.OfType<OptionResult>().Any(given => given is { Implicit: false, Option.Name: Name });

    /// <summary>Without a driver, what follows <c>--</c> is an input like any other.</summary>
    public static ImmutableArray<string> ArgumentsOf(ParseResult parsed) => IsGiven(parsed) ? parsed.AfterDashes() : [];

    public DriverChoice? Read(ParseResult parsed)
    {
        if (parsed.GetValue(driver) is { } name)
            return new(name, ArgumentsOf(parsed), parsed.GetValue(filter) ?? "");

        return parsed.GetValue(filter) is null ? null : throw new DisasmDiffException(
            "--filter chooses among a --driver's tests. Name the driver, or choose methods with --method.");
    }
}
