using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>
/// The calls that both sides of an edit make. A little more work in front of them often buys less work in them: a capacity,
/// a shorter slice, a sequence made into a list.
/// </summary>
internal sealed class SharedCalls(Workload before, Workload after)
{
    // More than it takes to work out a length, and less than an allocation.
    private const double MostForAnArgument = 12;

    /// <summary>Takes the direction away from a change outside of loops, where it may be such a trade.</summary>
    public SpeedChange Weigh(SpeedChange change, Surplus removed, Surplus added)
    {
        if (removed.Exists || added.Exists)
        {
            HashSet<string> shared = [.. CalleesOf(before).Intersect(CalleesOf(after))];
            HashSet<string> classes = [.. shared.Select(ClassOf).Where(name => name != "")];
            bool Prepares(UnknownCall call) => !shared.Contains(call.Cost.Name) && classes.Contains(ClassOf(call.Cost.Name));

            bool mayBeTrade = removed.Exists != added.Exists && !removed.HasLoop && !added.HasLoop
                && removed.Calls.Concat(added.Calls).Any(Prepares);
            string what = added.Exists ? added.Describe("now") : removed.Describe("no longer");
            return mayBeTrade ? change.InDoubt($"{what}, which may change what its other calls cost") : change;
        }

        if (Math.Abs(after.Dearest - before.Dearest) > MostForAnArgument
            || before.Sized.Intersect(after.Sized).Order(StringComparer.Ordinal).FirstOrDefault() is not { } callee)
        {
            return change;
        }

        string doubt = $"{new MethodId(callee).ShortName} may be given another length";
        return change.Direction switch
        {
            Direction.Even => change.InDoubt(doubt),
            Direction.Unclear => change.InDoubt(change.Reason),
            _ => change.InDoubt($"{change.Reason}, but {doubt}"),
        };
    }

    private static IEnumerable<string> CalleesOf(Workload work) =>
        work.Calls.Keys.Concat(work.Loops.SelectMany(loop => CalleesOf(loop.Turn)));

    private static string ClassOf(string callee) => new MethodId(callee).ShortName.Split('.') is [var type, _, ..] ? type : "";
}
