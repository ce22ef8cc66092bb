using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

/// <summary>What one instruction must look like. Without a prefix, it takes an instruction with any.</summary>
internal sealed record InstructionPattern(
    string Text, string? Prefix, Mnemonics Mnemonics, ImmutableArray<OperandPattern> Operands)
{
    // What a name is tried against when nothing is known of the callee.
    private static readonly Operand UnknownCallee = new KeywordOperand("unknown");

    public Bindings? Match(ControlFlow flow, int index, Bindings bindings) =>
        Mnemonics.Admits(flow.Instructions[index]) ? MatchAdmitted(flow, index, bindings) : null;

    /// <summary>For an instruction whose mnemonic is known to fit.</summary>
    public Bindings? MatchAdmitted(ControlFlow flow, int index, Bindings bindings) =>
        (Prefix is null || flow.Instructions[index].Prefix == Prefix) && Subjects(flow, index) is { } operands
            ? MatchOperands(Operands.AsSpan(), operands.AsSpan(), bindings)
            : null;

    /// <summary>Says why <see cref="Match"/> failed. Closeness is 0 when the instruction is of another kind altogether.</summary>
    public Mismatch Explain(ControlFlow flow, int index, Bindings bindings)
    {
        Instruction instruction = flow.Instructions[index];
        if (!Mnemonics.Admits(instruction) || Subjects(flow, index) is not { } operands)
            return new(0, $"it is not '{Mnemonics.Text}'");
        if (Prefix is not null && instruction.Prefix != Prefix)
            return new(1, $"it has no '{Prefix}' prefix");

        return ExplainOperands(0, 0, bindings) ?? new(1, $"it has {operands.Length} operands, which doesn't fit '{Text}'");

        Mismatch? ExplainOperands(int pattern, int operand, Bindings bound)
        {
            if (pattern == Operands.Length || operand == operands.Length)
                return null;
            if (ReferenceEquals(Operands[pattern], OperandPattern.Rest))
            {
                return Enumerable.Range(operand, operands.Length - operand)
                    .Select(next => ExplainOperands(pattern + 1, next, bound))
                    .MaxBy(mismatch => mismatch?.Closeness ?? -1);
            }

            if (Operands[pattern].Match(operands[operand], bound) is { } matched)
                return ExplainOperands(pattern + 1, operand + 1, matched);
            string subject = TestsCallee
                ? $"the callee ({(operands[0] as SymbolOperand)?.Symbol.Name ?? "unknown"})"
                : $"operand {operand + 1} ({InstructionPrinter.OperandText(flow.Arch, instruction, operand)})";
            Mismatch own = Operands[pattern].Explain(operands[operand], bound, subject);
            return own with { Closeness = 2 + (10 * pattern) + own.Closeness };
        }
    }

    private bool TestsCallee => Mnemonics.Transfer != Transfer.None && Operands[0].TestsSymbol;

    private static Bindings? MatchOperands(
        ReadOnlySpan<OperandPattern> patterns, ReadOnlySpan<Operand> operands, Bindings bindings)
    {
        if (patterns.IsEmpty)
            return operands.IsEmpty ? bindings : null;
        if (!ReferenceEquals(patterns[0], OperandPattern.Rest))
        {
            return !operands.IsEmpty && patterns[0].Match(operands[0], bindings) is { } matched
                ? MatchOperands(patterns[1..], operands[1..], matched)
                : null;
        }

        for (int skipped = patterns.Length == 1 ? operands.Length : 0; skipped <= operands.Length; skipped++)
        {
            if (MatchOperands(patterns[1..], operands[skipped..], bindings) is { } matched)
                return matched;
        }

        return null;
    }

    /// <summary>The operands to match; null when a <c>call</c> or <c>guard</c> step meets something that isn't one.</summary>
    private ImmutableArray<Operand>? Subjects(ControlFlow flow, int index)
    {
        Instruction instruction = flow.Instructions[index];
        Instruction? subject = Mnemonics.Transfer switch
        {
            Transfer.Call => instruction.IsCall() ? instruction : null,
            Transfer.Guard => flow.ThrowGuardedBy(index),
            _ => instruction,
        };
        return !TestsCallee || subject is null
            ? subject?.Operands
            : [subject.Callee is { } callee ? new SymbolOperand(callee) : UnknownCallee];
    }
}
