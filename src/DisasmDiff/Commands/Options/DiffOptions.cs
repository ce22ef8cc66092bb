using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>Everything on a command line that says what to compare with what.</summary>
internal sealed class DiffOptions(Command command)
{
    private const string DefaultFrom = "8";
    public const string DefaultTo = "10";

    private readonly Option<string> fromOption =
        command.Value("--from", "TARGET", "The side before, as in 6, 8.0.6-x64 or 10-arm64@armv8.0.");
    private readonly Option<string> toOption =
        command.Value("--to", "TARGET", "The side after. Two inputs are both compiled on it.");
    private readonly ArchOption archOption = new(command);
    private readonly ListingOptions listing = new(command);
    private readonly Option<string[]> fromSwitches =
        command.Values("--from-env", "NAME=VALUE", "A runtime switch for the side before.");
    private readonly Option<string[]> toSwitches =
        command.Values("--to-env", "NAME=VALUE", "A runtime switch for the side after.");

    public InputOptions Inputs { get; } = new(command, takesTwo: true);

    public ArchOption Arch => archOption;

    public ListingOptions Listing => listing;

    /// <summary>Each call reads the files afresh.</summary>
    public async Task<DiffPlan> PlanAsync(Invocation run)
    {
        var settings = Inputs.Settings(run);
        var options = listing.Read(run, settings);
        var before = ListingOptions.WithSwitches(options, run, fromSwitches);
        var after = ListingOptions.WithSwitches(options, run, toSwitches);
        var inputs = await Inputs.OpenAsync(run);
        var pairs = await PairTargetsAsync(run, settings, inputs);
        var sides = pairs.Select(pair =>
            (new ListRequest(inputs[0], pair.From, before), new ListRequest(inputs[^1], pair.To, after)));
        return new DiffPlan([.. sides], listing.ReadRules(run, settings));
    }

    private async Task<(Target From, Target To)[]> PairTargetsAsync(
        Invocation run, TeamSettings settings, ImmutableArray<IInput> inputs)
    {
        var (givenFrom, givenTo, hasTwoInputs) = (run.Get(fromOption), run.Get(toOption), inputs.Length == 2);
        var claim = givenTo is null || (givenFrom is null && !hasTwoInputs)
            ? ExpectationParser.FirstVersionChange(await inputs[^1].ReadDirectivesAsync(run.Cancellation))
            : null;
        var to = givenTo ?? (claim is null ? settings.To ?? DefaultTo : $"{claim.ToVersion}");
        var from = givenFrom ?? (hasTwoInputs ? to : claim is null ? settings.From ?? DefaultFrom : $"{claim.Versions.First}");
        archOption.MentionWhatIsLeftOut(run, [from, to]);

        var arch = archOption.Read(run);
        var pairs = settings.Parser.ParseAll([from], arch)
            .Join(settings.Parser.ParseAll([to], arch), target => target.Arch, target => target.Arch, (a, b) => (From: a, To: b))
            .ToArray();
        if (pairs.Length == 0)
        {
            throw new DisasmDiffException(
                $"'{from}' and '{to}' share no architecture. Compare like with like, or use 'show' to see both.");
        }

        // A side that the user left out runs on the other's CPU, so that only what they asked about differs.
        CpuProfile? Claimed(Target target) => claim?.Cpus.FirstOrDefault(cpu => cpu.Arch == target.Arch);
        return
        [
            .. pairs.Select(pair => (givenFrom, givenTo) switch
            {
                (null, null) when Claimed(pair.To) is { } cpu => (pair.From with { Cpu = cpu }, pair.To with { Cpu = cpu }),
                (null, not null) => (pair.From with { Cpu = pair.To.Cpu }, pair.To),
                (not null, null) => (pair.From, pair.To with { Cpu = pair.From.Cpu }),
                _ => pair,
            }).Distinct(),
        ];
    }
}
