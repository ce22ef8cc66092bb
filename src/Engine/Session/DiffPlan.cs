using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine;

/// <summary>What to compare with what: a pair for each architecture. Its inputs have been read, and stay as they were.</summary>
internal sealed record DiffPlan(ImmutableArray<(Side From, Side To)> Pairs, RuleSet Rules)
{
    public Judge Judge { get; init; } = new();

    public Func<MethodDiff, bool> Keeps { get; init; } = _ => true;

    /// <summary>The versions and architectures that other targets could be chosen from.</summary>
    public TargetParser Choices { get; init; } = TargetParser.Default;

    /// <summary>True when a side is a git commit, whose name may come to mean another.</summary>
    public bool ReadsCommit { get; init; }

    /// <summary>The files of both inputs. A project knows them all only once it has been built, or has failed to be.</summary>
    public IEnumerable<string> InputFiles => Pairs[0].From.Input.WatchedFiles.Union(Pairs[0].To.Input.WatchedFiles);

    /// <summary>The first expectation of the side after that goes from one version to another.</summary>
    public async Task<Heading?> FindClaimAsync(CancellationToken cancellation) => new ExpectationParser(Rules, Choices.Versions)
        .FirstVersionChange(await Pairs[0].To.Input.ReadDirectivesAsync(cancellation));

    public async Task<DiffResult> RunAsync(Lister lister, CancellationToken cancellation)
    {
        Side[] sides = [.. Pairs.SelectMany(pair => new[] { pair.From, pair.To })];
        var (listed, isRepeatable) = await Side.ListAllAsync(lister, sides, mayNotBuild: false, cancellation);
        var diffs = listed.Chunk(2).Select(pair => TargetDiff.Of(pair[0].Listings, pair[1].Listings, Rules, Judge)).ToList();

        var (from, to) = Pairs[0];
        return new DiffResult([.. diffs.Select(diff => diff with { Methods = [.. diff.Methods.Where(Keeps)] })])
        {
            Title = string.Join(" → ", new[] { from.Input.Name, to.Input.Name }.Distinct()),
            SideNames = (NameOf(from, to), NameOf(to, from)),
            Compared = diffs.Sum(diff => diff.Methods.Length),
            IsRepeatable = isRepeatable && !ReadsCommit,
        };
    }

    private static string? NameOf(Side side, Side other)
    {
        var switches = side.Options.Jit.Switches.Except(other.Options.Jit.Switches).Select(each => $"{each.Key}={each.Value}");
        string[] parts = [.. side.Input.Name == other.Input.Name ? [] : new[] { side.Input.Name }, .. switches];
        return parts.Length == 0 ? null : string.Join(' ', parts);
    }
}
