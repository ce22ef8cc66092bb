using System.CommandLine;
using DisasmDiff.Engine;

namespace DisasmDiff.Commands.Options;

/// <summary>Everything on a command line that says what to compare with what.</summary>
internal sealed class DiffOptions(Command command)
{
    private readonly Option<string> fromOption =
        command.Value("--from", "TARGET", "The side before, as in 6, 8.0.6-x64 or 10-arm64@armv8.0.");
    private readonly Option<string> toOption =
        command.Value("--to", "TARGET", "The side after. Two inputs are both compiled on it.");
    private readonly ListingOptions listing = new(command);
    private readonly Option<string[]> fromSwitches =
        command.Values("--from-env", "NAME=VALUE", "A runtime switch for the side before.");
    private readonly Option<string[]> toSwitches =
        command.Values("--to-env", "NAME=VALUE", "A runtime switch for the side after.");

    public InputOptions Inputs { get; } = new(command, takesTwo: true);

    public ListingOptions Listing => listing;

    public DiffRequest Read(ParseResult parsed, ImmutableArray<Input> inputs) => listing.ApplyTo(
        new DiffRequest(inputs[^1])
        {
            Before = inputs.Length == 2 ? inputs[0] : null,
            From = parsed.GetValue(fromOption),
            To = parsed.GetValue(toOption),
            FromSwitches = ListingOptions.ReadSwitches(parsed, fromSwitches),
            ToSwitches = ListingOptions.ReadSwitches(parsed, toSwitches),
        },
        parsed);
}
