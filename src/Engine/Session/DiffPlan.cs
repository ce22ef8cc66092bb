using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Sources;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine;

/// <summary>What to compare with what: a pair for each architecture.</summary>
internal sealed record DiffPlan(ImmutableArray<(ListRequest From, ListRequest To)> Pairs, RuleSet Rules)
{
    /// <summary>The input's name, or both when there are two.</summary>
    public string Title => string.Join(" → ", new[] { Pairs[0].From.Input.Name, Pairs[0].To.Input.Name }.Distinct());

    public async Task<DiffResult> RunAsync(Lister lister, CancellationToken cancellation)
    {
        ListRequest[] requests = [.. Pairs.SelectMany(pair => new[] { pair.From, pair.To })];
        var sides = await ListRequest.RunAllAsync(lister, requests, mayNotBuild: false, cancellation);
        var (from, to) = Pairs[0];
        return new DiffResult([.. sides.Chunk(2).Select(pair => TargetDiff.Of(pair[0].Listings, pair[1].Listings, Rules))])
        {
            SideNames = (NameOf(from, to), NameOf(to, from)),
        };
    }

    private static string? NameOf(ListRequest side, ListRequest other)
    {
        var switches = side.Options.Switches.Except(other.Options.Switches).Select(each => $"{each.Key}={each.Value}");
        string[] parts = [.. side.Input.Name == other.Input.Name ? [] : new[] { side.Input.Name }, .. switches];
        return parts.Length == 0 ? null : string.Join(' ', parts);
    }
}
