using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>What is known of the time that a callee takes.</summary>
/// <param name="Name">The same on every version, for helpers that do one job under several names.</param>
/// <param name="Cycles">About what it takes or, when that is not known, the least.</param>
/// <param name="IsKnown">False when it could take any time.</param>
/// <param name="IsFallback">True when an inline test before it nearly always makes it needless.</param>
internal sealed partial record CallCost(string Name, double Cycles, bool IsKnown, bool IsFallback = false)
{
    private static readonly (Regex Helper, CallCost Cost)[] Helpers =
    [
        (new("ASSIGN_(BY)?REF"), new("a write barrier", 2, true)),
        (new("^(READYTORUN_)?NEWARR"), new("an allocation", 20, true) { IsSized = true }),
        (new("^(READYTORUN_)?(NEW|BOX)"), new("an allocation", 20, true)),
        (new("STATIC_BASE|INIT.*CLASS|CLASSINIT"), new("a class check", 5, true, IsFallback: true)),
        (new("RUNTIMEHANDLE"), new("a generic lookup", 20, true, IsFallback: true)),
        (new("POLL_GC|STOP_FOR_GC"), new("a GC poll", 5, true, IsFallback: true)),
        (new("^UNBOX$"), new("an unboxing", 5, true, IsFallback: true)),
        (new("CHKCAST"), new("a cast", 5, true)),
        (new("ISINSTANCEOF"), new("a type test", 5, true)),
        (new("ARRADDR_ST|LDELEMA"), new("an array's type check", 7, true)),
        (new("GETCURRENTMANAGEDTHREADID"), new("a look at the thread", 3, true)),
        (new("^(DBL|FLT)2|^U?LNG2"), new("a conversion", 3, true)),
    ];

    private static readonly CallCost BlockMove = new("a block copy or fill", 7, false) { IsSized = true };

    /// <summary>True when its time may grow with a length that it is given.</summary>
    public bool IsSized { get; private init; }

    public static CallCost Of(Instruction call)
    {
        const string Prefix = "CORINFO_HELP_";
        const double LeastMethod = 0.75;
        return call.Callee switch
        {
            null or { Kind: SymbolKind.Placeholder } =>
                new(call.LocalTarget() is { Offset: > 0 } ? "a finally handler" : "an unnamed callee", LeastMethod, false),
            { Name: var name } when BlockMoves().IsMatch(name) => BlockMove,
            { Kind: SymbolKind.Helper, Name: var name } when name.StartsWith(Prefix, StringComparison.Ordinal) =>
                Helpers.FirstOrDefault(row => row.Helper.IsMatch(name[Prefix.Length..])).Cost ?? new(name, LeastMethod, false),
            var callee => new(callee.Name, LeastMethod, false) { IsSized = TakesLength().IsMatch(callee.Name) },
        };
    }

    [GeneratedRegex(@"^(CORINFO_HELP_MEM(CPY|SET|ZERO)$|System\.(Buffer|SpanHelpers)\.(Memmove|ClearWithoutReferences)\()")]
    private static partial Regex BlockMoves();

    [GeneratedRegex(@"^System\.[^(]*\((.*, )?(n?u?int[,)]|(ReadOnly)?Span<)")]
    private static partial Regex TakesLength();
}
