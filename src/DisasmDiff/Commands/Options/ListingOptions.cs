using System.CommandLine;
using System.Globalization;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Listings;
using DisasmDiff.Engine.Rules;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that say which methods to list, how the runtime compiles them, and which rules to match.</summary>
/// <param name="command">Gets the options.</param>
/// <param name="printsCode">False for a command that shows only figures, which leaves out the options for the code's text.</param>
internal sealed class ListingOptions(Command command, bool printsCode = true)
{
    private const double LongestTimeoutSeconds = 24 * 60 * 60;

    private readonly Option<string[]> _methods = command.Values("--method", "GLOB", "Only methods that match, as in 'Cart.Tot*'.");

    private readonly Option<string[]> _instantiations =
        command.Values("--instantiate", "TYPES", "Type arguments for generic methods and types, as in 'int, string'.");

    private readonly Choice<Tier> _tier = new(
        command, "--tier", "How the JIT compiles. The default is fullopts.", [.. Enum.GetValues<Tier>().Select(tier => (tier.Name(), tier))]);

    private readonly Option<string> _warmup = command.Value("--warmup", "METHOD", "For tier1: run this in place of the entry point.");
    private readonly Option<bool> _noStaticConstructors = command.Flag("--no-static-constructors", "Leave static constructors unrun.");
    private readonly Option<string[]> _switches = command.Values("--env", "NAME=VALUE", "A runtime switch, as in DOTNET_EnableAVX2=0.");
    private readonly Option<string[]> _ruleFiles = command.Values("--rules", "FILE", "More rules to match.");

    private readonly Option<string> _timeout =
        command.Value("--timeout", "SECONDS", "The limit for one static constructor, one method or the warm-up. The default is 30.");

    private readonly Choice<X64Decoder>? _decoder = printsCode
        ? new(command, "--decoder", "Whose x64 text to show.", ("iced", X64Decoder.Iced), ("capstone", X64Decoder.Capstone))
        : null;

    private readonly Option<bool>? _source = printsCode ? command.Flag("--source", "Show C# lines among the instructions.") : null;
    private readonly Option<bool>? _jitListing = printsCode ? command.Flag("--jit-listing", "Add the JIT's own listing (.NET 7 up).") : null;

    public static ListOptions WithSwitches(ListOptions options, Invocation run, Option<string[]> option) => options with
    {
        Switches = options.Switches.SetItems(run.All(option).Select(text => text.Split('=', 2) is [[_, ..] name, var value]
            ? KeyValuePair.Create(name.Trim(), value)
            : throw new DisasmDiffException($"{option.Name} needs NAME=VALUE, as in DOTNET_EnableAVX2=0, and '{text}' is not that."))),
    };

    public ListOptions Read(Invocation run, TeamSettings settings)
    {
        var warmup = run.Get(_warmup);
        var tier = _tier.Read(run) ?? (warmup is null ? Tier.FullOpts : Tier.Tier1);
        if (warmup is not null && tier != Tier.Tier1)
            throw new DisasmDiffException($"--warmup is for --tier tier1, and {tier.Name()} code needs none. Leave out one of the two.");

        var options = new ListOptions
        {
            Methods = [.. run.All(_methods)],
            Instantiations = [.. run.All(_instantiations)],
            Tier = tier,
            Warmup = warmup,
            RunStaticConstructors = !run.Get(_noStaticConstructors),
            Switches = settings.Switches,
            Decoder = _decoder?.Read(run) ?? X64Decoder.Iced,
            WithJitListing = _jitListing is not null && run.Get(_jitListing),
            WithSource = _source is not null && run.Get(_source),
        };
        return WithSwitches(options with { Timeout = ReadTimeout(run) ?? options.Timeout }, run, _switches);
    }

    public RuleSet ReadRules(Invocation run, TeamSettings settings) => RuleFiles.Load([.. settings.RuleFiles, .. run.All(_ruleFiles)]);

    private TimeSpan? ReadTimeout(Invocation run) => run.Get(_timeout) switch
    {
        null => null,
        var text when double.TryParse(text.TrimEnd('s'), NumberStyles.Float, CultureInfo.InvariantCulture, out var seconds)
            && seconds is > 0 and <= LongestTimeoutSeconds => TimeSpan.FromSeconds(seconds),
        var text => throw new DisasmDiffException($"--timeout needs a number of seconds, above 0 and at most a day, and '{text}' is none."),
    };
}
