namespace DisasmDiff.Engine;

/// <summary>The JIT's reasons for not inlining, in plain words, with what a user can do.</summary>
internal static class InlineRefusals
{
    /// <summary>Not the JIT's words: it says the same of this as of a refusal that it remembers.</summary>
    public const string Marked = "marked NoInlining";

    public const string NotDirect = "target not direct";

    private const string OverBudget = "inline exceeds budget";
    private const string Force =
        "Mark it [MethodImpl(MethodImplOptions.AggressiveInlining)], or move its rare paths into another method.";
    private const string Seal =
        "Seal the class, or call it on a sealed type or a struct. Tier-1 can also inline its likeliest target.";
    private const string Split = "Move that part into a method of its own.";

    private static readonly (string[] Reasons, string Meaning, string? Remedy)[] Table =
    [
        ([Marked], "is marked NoInlining", "Remove the attribute, if nothing needs it."),
        (["noinline per IL/cached result"], "was refused for good before this method was compiled", null),
        (["has exception handling", "has endfinally", "has endfilter", "has leave"], "has exception handling",
            "Move the try, using or lock into a method of its own. From .NET 10, a try with only a finally can be inlined."),
        (["too many il bytes"], "has too much IL", Force),
        (["too many basic blocks"], "has too many branches", Force),
        (["unprofitable inline"], "would add more code than the JIT thinks it saves", Force),
        (["has switch"], "has a switch", Force),
        (["maxstack too big"], "has too deep an expression", Force),
        (["too many locals"], "has too many locals, or the caller has by now", "Split the larger of the two."),
        (["too many arguments"], "has too many parameters", "Pass some of them in a struct."),
        ([OverBudget], "is past the JIT's budget for inlining into this method",
            "Inline less elsewhere in the caller, or put this call in a larger method, which has a larger budget."),
        (["too deep"], "is under too many inlined callers", "Flatten the chain of calls."),
        (["recursive", "implicit recursive tail call"], "is recursive", "Write it as a loop."),
        (["does not return"], "only throws, and is best left out of line", null),
        ([NotDirect, "virtual", "is virtual"], "is a virtual or interface call whose target is not known", Seal),
        (["generic virtual"], "is a generic virtual method",
            "Make the type generic in place of the method, or the method not virtual."),
        (["target not direct managed"], "is called through a pointer, or is native", null),
        (["has no body", "cannot get method info"], "has no IL, as with a delegate's call or a method of the runtime itself",
            null),
        (["delegate invoke"], "is a delegate's call",
            "Pass a struct that implements an interface. Tier-1 can inline its likeliest target."),
        (["has localloc", "localloc size unknown", "localloc size too large"], "uses stackalloc",
            "Let the caller allocate, and pass a span."),
        (["localloc in loop"], "uses stackalloc, and is called in a loop",
            "Let the caller allocate before the loop, and pass a span."),
        (["has pinned locals", "pin in try region"], "pins memory, and is called inside a try", Split),
        (["is synchronized"], "is marked Synchronized", "Lock in the caller."),
        (["within catch region", "within filter region"], "is called in a catch or a filter", null),
        (["explicit tail prefix", "explicit tail prefix in callee"], "is or has an explicit tail call", null),
        (["uses stack crawl mark"], "looks at who called it", null),
        (["noinline per VM"], "was refused by the runtime, as for a Debug build or a method that looks at its caller", null),
        (["runtime dictionary lookup", "complex handle access", "callee is generic and caller is not"],
            "needs a type that shared generic code knows only at run time", "Instantiate it over structs."),
        (["cannot initialize class", "can't class init", "class init failure", "speculative class init failed",
            "ldfld needs helper"],
            "needs its class initialised or its statics found first",
            "Give the class field initialisers in place of a static constructor."),
        (["rarely called, has gc struct"], "is seldom called, and has a struct that the caller would always have to clear", null),
    ];

    /// <summary>A reason that is not known is quoted.</summary>
    public static string Meaning(string refusal) => Find(refusal).Meaning ?? $"was refused with '{refusal}'";

    public static string? Remedy(string refusal, bool canChangeCallee) =>
        canChangeCallee || refusal is NotDirect or OverBudget ? Find(refusal).Remedy : null;

    private static (string[] Reasons, string? Meaning, string? Remedy) Find(string refusal) =>
        Array.Find(Table, row => row.Reasons.Contains(refusal));
}
