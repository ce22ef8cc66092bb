using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>The work of unknown size that only one side has: calls, and loops with no partner.</summary>
/// <param name="Calls">Those that it makes more often than the other side, or may.</param>
/// <param name="Loops">Its own loops.</param>
/// <param name="HasCopies">True when a loop of those may be only another copy of one that both have.</param>
internal sealed record Surplus(ImmutableArray<UnknownCall> Calls, ImmutableArray<LoopWork> Loops, bool HasCopies)
{
    private const int MostNamed = 3;

    // A loop is there to turn more than once.
    private const int LeastTurns = 2;

    public bool Exists => !Calls.IsEmpty || HasLoop;

    public bool HasLoop => !Loops.IsEmpty;

    /// <summary>False when it may all lie on a path that is seldom taken.</summary>
    public bool IsCertain => Calls.Any(call => call.IsCertain) || (HasLoop && !HasCopies);

    /// <summary>The least that its loops take.</summary>
    public double LoopCycles => Loops.Sum(loop => LeastTurns * loop.Turn.Cheapest);

    /// <param name="own">The side.</param>
    /// <param name="other">The other side.</param>
    /// <param name="scale">How many of this side's turns stand for one of the other's.</param>
    /// <param name="alone">This side's loops that have no partner.</param>
    /// <param name="pairing">Both sides' loops.</param>
    /// <param name="isSameIl">When true, another call of the same callee is a copy that the JIT made.</param>
    public static Surplus Of(Workload own, Workload other, double scale, LoopWork[] alone, LoopPairing pairing, bool isSameIl)
    {
        static bool InLoops(Workload work, string callee) =>
            work.Loops.Any(loop => loop.Turn.Calls.ContainsKey(callee) || InLoops(loop.Turn, callee));

        UnknownCall? Excess(UnknownCall call) => other.Calls.GetValueOrDefault(call.Cost.Name) switch
        {
            // The JIT copies a loop's test, or its first turn, in front of it.
            _ when InLoops(own, call.Cost.Name) && InLoops(other, call.Cost.Name) => null,
            null => call,
            var theirs when call.Most * scale > theirs.Most && (!isSameIl || scale != 1) => call,

            // The other side has a way around it, which may be the usual one.
            { IsCertain: false } when call.IsCertain && own.Choices < other.Choices => call with { IsCertain = false },
            _ => null,
        };

        return new([.. own.Calls.Values.Select(Excess).OfType<UnknownCall>()], [.. alone], alone.Any(pairing.IsCopy));
    }

    /// <summary><c>now calls List.Add</c>, given its first word.</summary>
    public string Describe(string when)
    {
        string[] names = [.. Calls.OrderByDescending(call => call.IsCertain)
            .Select(call => new MethodId(call.Cost.Name).ShortName).Distinct()];
        string rest = names.Length > MostNamed ? $" and {names.Length - MostNamed} more" : "";
        string[] parts =
        [
            .. names is [] ? [] : (string[])[$"calls {string.Join(", ", names.Take(MostNamed))}{rest}"],
            .. HasLoop ? [Loops.Length == 1 ? "has a loop of its own" : $"has {Loops.Length} loops of its own"] : (string[])[],
        ];
        return string.Join(" and ", parts.Select(part => $"{when} {part}"));
    }
}
