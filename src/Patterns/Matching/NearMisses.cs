using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

/// <summary>Finds the instruction from which a rule gets furthest, and says what stopped it there.</summary>
internal static class NearMisses
{
    public static NearMiss Find(Rule rule, ControlFlow flow, Scope scope)
    {
        scope = rule.Scope.And(scope);
        var index = new RuleIndex([rule], flow.Arch);
        int start = 0;
        (bool InScope, int Closeness) best = (false, 0);
        NearMiss? nearest = null;
        NearMiss? outOfScope = null;
        var matcher = new PatternMatcher(flow, mismatch =>
        {
            (bool, int) rank = (scope.Contains(flow, start) && flow.RoleOf(start) == InstructionRole.Body, mismatch.Closeness);
            if (mismatch.Closeness > 0 && rank.CompareTo(best) > 0)
                (best, nearest) = (rank, new NearMiss(start, mismatch.Reason));
        });

        for (; start < flow.Instructions.Length; start++)
        {
            foreach (RuleIndex.Candidate candidate in index.CandidatesFor(flow.Instructions[start]))
            {
                bool outranked = outOfScope is { Instruction: int earlier } && flow.RoleOf(earlier) == InstructionRole.Body;
                if (matcher.Match(candidate.Form, start) is not null && !scope.Contains(flow, start) && !outranked)
                    outOfScope = new NearMiss(start, $"it matches, but is {Place(flow, start)}; the match must be {scope}");
            }
        }

        // A prolog's stp is no news when an instruction of the body comes close.
        bool isFrameCode = outOfScope is { Instruction: int found } && flow.RoleOf(found) != InstructionRole.Body;
        return (isFrameCode && best.InScope ? nearest : outOfScope) ?? nearest ?? ByMnemonic(rule, flow);
    }

    private static string Place(ControlFlow flow, int index) => (flow.RoleOf(index), flow.BlockOf(index).Kind) switch
    {
        (InstructionRole.Prolog, _) => "in the prolog",
        (InstructionRole.Epilog, _) => "in the epilog",
        (_, BlockKind.Throws) => "in a block that only throws",
        (_, BlockKind.SlowClone) => "in the slow copy of a cloned loop or block",
        (_, BlockKind.Exceptional) => "in code that runs only after an exception",
        (_, BlockKind.Unreachable) => "in code that never runs",
        _ => $"in the body, {Scope.AtDepth(flow.LoopDepth(index))}",
    };

    private static NearMiss ByMnemonic(Rule rule, ControlFlow flow)
    {
        Mnemonics[] wanted =
            [.. rule.Forms.Where(form => form.Arch == flow.Arch).Select(form => form.Steps[0].Instruction.Mnemonics)];
        if (wanted.All(mnemonics => mnemonics.Transfer == Transfer.Call))
            return new(null, "nothing is called");
        if (wanted.All(mnemonics => mnemonics.Transfer == Transfer.Guard))
            return new(null, "no branch leads to a throw");

        string text = string.Join('|', wanted.Select(mnemonics => mnemonics.Text).Distinct());
        int[] body = [.. Enumerable.Range(0, flow.Instructions.Length).Where(i => flow.RoleOf(i) == InstructionRole.Body)];
        string[] present = [.. body.Select(i => flow.Instructions[i].Mnemonic).Distinct()];
        string? similar = wanted.SelectMany(mnemonics => mnemonics.Stems)
            .Select(stem => Suggestions.ForSlip(present, stem)).FirstOrDefault(mnemonic => mnemonic is not null);
        return similar is null
            ? new(null, $"no instruction is '{text}'")
            : new(body.First(i => flow.Instructions[i].Mnemonic == similar), $"it is '{similar}', not '{text}'");
    }
}
