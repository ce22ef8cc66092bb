using System.CommandLine;
using System.Globalization;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that say which methods to list, how the runtime compiles them, and which rules to match.</summary>
/// <param name="command">Gets the options.</param>
/// <param name="printsCode">
/// False for a command that shows only figures, which leaves out the options for the code's text.
/// </param>
internal sealed class ListingOptions(Command command, bool printsCode = true)
{
    private const double LongestTimeoutSeconds = 24 * 60 * 60;

    private readonly Option<string[]> methods = command.Values("--method", "GLOB", "Only methods that match, as in 'Cart.Tot*'.");

    private readonly Option<string[]> instantiations =
        command.Values("--instantiate", "TYPES", "Type arguments for generic methods and types, as in 'int, string'.");

    private readonly Choice<Tier> tierOption = new(
        command,
        "--tier",
        "How the JIT compiles. The default is fullopts.",
        [.. Enum.GetValues<Tier>().Select(tier => (tier.Name(), tier))]);

    private readonly Option<string> warmupOption =
        command.Value("--warmup", "METHOD", "For tier1: run this in place of the entry point.");
    private readonly Option<bool> noStaticConstructors =
        command.Flag("--no-static-constructors", "Leave static constructors unrun.");
    private readonly Option<string[]> switches =
        command.Values("--env", "NAME=VALUE", "A runtime switch, as in DOTNET_EnableAVX2=0.");
    private readonly RuleOptions rules = new(command);

    private readonly Option<string> timeout =
        command.Value(
            "--timeout", "SECONDS", "The limit for one static constructor, one method or the warm-up. The default is 30.");

    private readonly Choice<X64Decoder>? decoder = printsCode
        ? new(command, "--decoder", "Whose x64 text to show.", ("iced", X64Decoder.Iced), ("capstone", X64Decoder.Capstone))
        : null;

    private readonly Option<bool>? source = printsCode ? command.Flag("--source", "Show C# lines among the instructions.") : null;
    private readonly Option<bool>? jitListing = printsCode
        ? command.Flag("--jit-listing", "Add the JIT's own listing (.NET 7 up).")
        : null;

    public static ListOptions WithSwitches(ListOptions options, Invocation run, Option<string[]> option) => options with
    {
        Switches = options.Switches.SetItems(run.All(option).Select(text => text.Split('=', 2) is [[_, ..] name, var value]
            ? KeyValuePair.Create(name.Trim(), value)
            : throw new DisasmDiffException(
                $"{option.Name} needs NAME=VALUE, as in DOTNET_EnableAVX2=0, and '{text}' is not that."))),
    };

    public ListOptions Read(Invocation run, TeamSettings settings)
    {
        var warmup = run.Get(warmupOption);
        var tier = tierOption.Read(run) ?? (warmup is null ? Tier.FullOpts : Tier.Tier1);
        if (warmup is not null && tier != Tier.Tier1)
        {
            throw new DisasmDiffException(
                $"--warmup is for --tier tier1, and {tier.Name()} code needs none. Leave out one of the two.");
        }

        var options = new ListOptions
        {
            Methods = [.. run.All(methods)],
            Instantiations = [.. run.All(instantiations)],
            Tier = tier,
            Warmup = warmup,
            RunStaticConstructors = !run.Get(noStaticConstructors),
            Switches = settings.Switches,
            Decoder = decoder?.Read(run) ?? X64Decoder.Iced,
            WithJitListing = jitListing is not null && run.Get(jitListing),
            WithSource = source is not null && run.Get(source),
        };
        return WithSwitches(options with { Timeout = ReadTimeout(run) ?? options.Timeout }, run, switches);
    }

    public string[] RuleFilesOf(Invocation run, TeamSettings settings) => rules.Paths(run, settings);

    public RuleSet ReadRules(Invocation run, TeamSettings settings) => rules.Load(run, settings);

    private TimeSpan? ReadTimeout(Invocation run) => run.Get(timeout) switch
    {
        null => null,
        var text when double.TryParse(text.TrimEnd('s'), NumberStyles.Float, CultureInfo.InvariantCulture, out var seconds)
            && seconds is > 0 and <= LongestTimeoutSeconds => TimeSpan.FromSeconds(seconds),
        var text => throw new DisasmDiffException(
            $"--timeout needs a number of seconds, above 0 and at most a day, and '{text}' is none."),
    };
}
