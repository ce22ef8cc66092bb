using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

internal sealed record RegisterClass(string Description, Func<Register, bool> Holds);

/// <summary>A register with no shift or extend.</summary>
internal sealed record RegisterPattern(
    RegisterClass Registers, string? Name, string? Arrangement = null, NumberPattern? Lane = null)
    : OperandPattern
{
    /// <summary>Null for any.</summary>
    public Predication? Predication { get; init; }

    public override string Description => Name ?? Registers.Description;

    public override Bindings? Match(Operand operand, Bindings bindings)
    {
        if (operand is not RegisterOperand { Modifier: null } found || !Registers.Holds(found.Register))
            return null;
        if ((Arrangement is not null && found.Arrangement != Arrangement) || !HasPredication(found))
            return null;
        Bindings? matched = Lane is null ? bindings : found.Lane is { } index ? Lane.Match(index, bindings) : null;
        return Name is null ? matched : matched?.Bind(Name, found.Register);
    }

    public override Mismatch Explain(Operand operand, Bindings bindings, string subject) => operand switch
    {
        not RegisterOperand => new(0, $"{subject} is not {Registers.Description}"),
        RegisterOperand found when !Registers.Holds(found.Register) => new(1, $"{subject} is not {Registers.Description}"),
        RegisterOperand found when Name is not null && bindings.Bind(Name, found.Register) is null =>
            new(1, $"{subject} is not {Name} ({bindings.Find(Name)!.Register})"),
        RegisterOperand { Modifier: { } modifier } =>
            new(2, $"{subject} has '{modifier.Name}', and the pattern has no shift or extend"),
        RegisterOperand found when !HasPredication(found) =>
            new(2, $"{subject} is not {(Predication == Model.Predication.Merging ? "merging (/m)" : "zeroing (/z)")}"),
        RegisterOperand found when found.Arrangement != Arrangement => new(2, $"{subject} is not arranged as .{Arrangement}"),
        _ => new(2, $"the lane of {subject} is not {Lane?.Describe(bindings)}"),
    };

    private bool HasPredication(RegisterOperand found) => Predication is null || found.Predication == Predication;
}

/// <summary>The braced registers of <c>ld1</c>, <c>tbl</c> and their kin; any lane, or none, unless one is given.</summary>
internal sealed record RegisterListPattern(ImmutableArray<OperandPattern> Registers, NumberPattern? Lane) : OperandPattern
{
    public override string Description => $"a list of {string.Join(", ", Registers.Select(register => register.Description))}";

    public override Bindings? Match(Operand operand, Bindings bindings)
    {
        if (operand is not RegisterListOperand list || list.Registers.Length != Registers.Length)
            return null;
        Bindings? matched = Lane is null ? bindings : list.Lane is { } index ? Lane.Match(index, bindings) : null;
        for (int i = 0; i < Registers.Length && matched is not null; i++)
            matched = Registers[i].Match(list.Registers[i], matched);
        return matched;
    }
}

/// <summary>Any of some shifts or extends, by any amount unless one is given.</summary>
internal sealed record ModifierPattern(string Text, ImmutableArray<string> Names, NumberPattern? Amount)
{
    public Bindings? Match(Modifier? modifier, Bindings bindings) =>
        modifier is null || !Names.Contains(modifier.Name)
            ? null
            : Amount is null ? bindings : Amount.Match(modifier.Amount, bindings);

    public string Explain(Modifier? modifier, Bindings bindings, string subject) => modifier switch
    {
        null => $"{subject} has no shift or extend, and the pattern has '{Text}'",
        _ when !Names.Contains(modifier.Name) => $"{subject} has '{modifier.Name}', and the pattern has '{Text}'",
        _ => $"{subject} is shifted by {modifier.Amount}, which is not {Amount?.Describe(bindings)}",
    };
}

/// <summary>A register or an immediate with a shift or extend.</summary>
internal sealed record ModifiedPattern(OperandPattern Value, ModifierPattern Modifier) : OperandPattern
{
    public override string Description => $"{Value.Description} with '{Modifier.Text}'";

    public override Bindings? Match(Operand operand, Bindings bindings) =>
        ModifierOf(operand) is { } found && Value.Match(Plain(operand), bindings) is { } matched
            ? Modifier.Match(found, matched)
            : null;

    public override Mismatch Explain(Operand operand, Bindings bindings, string subject) =>
        Value.Match(Plain(operand), bindings) is { } matched
            ? new(ModifierOf(operand) is null ? 3 : 4, Modifier.Explain(ModifierOf(operand), matched, subject))
            : Value.Explain(Plain(operand), bindings, subject);

    private static Modifier? ModifierOf(Operand operand) => operand switch
    {
        RegisterOperand register => register.Modifier,
        ImmediateOperand immediate => immediate.Modifier,
        SymbolOperand symbol => symbol.Modifier,
        KeywordOperand keyword => keyword.Modifier,
        _ => null,
    };

    private static Operand Plain(Operand operand) => operand switch
    {
        RegisterOperand register => register with { Modifier = null },
        ImmediateOperand immediate => immediate with { Modifier = null },
        _ => operand,
    };
}
