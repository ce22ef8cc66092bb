using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

internal enum RuleKind
{
    Improvement,
    Cost,
    Neutral,
}

/// <summary>A named pattern over a listing.</summary>
/// <param name="Name">In lower case.</param>
/// <param name="Meaning">One line.</param>
/// <param name="Kind">Whether gaining it is good or bad.</param>
/// <param name="Forms">Its patterns. It matches wherever one of those for the listing's architecture does.</param>
internal sealed record Rule(string Name, string Meaning, RuleKind Kind, ImmutableArray<Pattern> Forms)
{
    public Scope Scope { get; init; } = Scope.Anywhere;

    /// <summary>Decides for an instruction, over any form that ends there. Where it gives null, the forms do.</summary>
    public Func<ControlFlow, int, bool?>? Finder { get; init; }

    /// <summary>C# that gives the pattern.</summary>
    public string? Example { get; init; }

    /// <summary>The file, line and column of its name.</summary>
    public string Origin { get; init; } = "";

    /// <summary>
    /// Its name for a reader of x64 code, where the name is that of an Arm64 instruction that x64 spells otherwise.
    /// </summary>
    public string LabelOn(Arch arch) => (arch, Name) switch
    {
        (Arch.X64, "casal") => "lock cmpxchg (rule casal)",
        (Arch.X64, "ldaddal") => "lock add (rule ldaddal)",
        (Arch.X64, "ldsetal") => "lock or/and (rule ldsetal)",
        (Arch.X64, "swpal") => "xchg (rule swpal)",
        _ => Name,
    };

    public bool HasFormFor(Arch arch) => Forms.Any(form => form.Arch == arch);

    /// <summary>Its matches in code order, at most one from each instruction.</summary>
    public ImmutableArray<RuleMatch> Match(ControlFlow flow, Scope scope) =>
        [.. new RuleIndex([this], flow.Arch).Match(flow).Where(match => scope.Contains(flow, match))];

    /// <summary>The instruction that comes closest to starting a match, for a rule that has none in the scope.</summary>
    public NearMiss FindNearMiss(ControlFlow flow, Scope scope) => NearMisses.Find(this, flow, scope);
}

/// <summary>One place where a rule holds.</summary>
/// <param name="Rule">The rule.</param>
/// <param name="Instructions">The index of the instruction for each step of its pattern.</param>
/// <param name="IsHot">True when it is on the hot path.</param>
internal sealed record RuleMatch(Rule Rule, ImmutableArray<int> Instructions, bool IsHot);

/// <summary>Why a rule doesn't match. <paramref name="Instruction"/> is the candidate's index, if anything comes close.</summary>
internal sealed record NearMiss(int? Instruction, string Reason);
