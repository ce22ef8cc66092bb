using System.Globalization;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>Reads the operands of one step of a pattern.</summary>
internal sealed class OperandParser(Scanner scanner, Dialect dialect, Variables variables)
{
    public ImmutableArray<OperandPattern> ReadList()
    {
        var operands = ImmutableArray.CreateBuilder<OperandPattern>();
        do
        {
            if (operands.Count == RuleLimits.OperandsInStep)
                throw scanner.Error($"an instruction may have at most {RuleLimits.OperandsInStep} operands.");
            operands.Add(scanner.Accept("...") ? OperandPattern.Rest : ReadOperand());
        }
        while (scanner.Accept(","));
        return operands.ToImmutable();
    }

    /// <summary>
    /// Alternatives, perhaps negated as a whole. Inside an address or a list they are registers and numbers only.
    /// </summary>
    public OperandPattern ReadChoice(bool nested)
    {
        bool wasNegated = variables.Negated;
        bool negated = scanner.Accept("!");
        variables.Negated |= negated;
        List<OperandPattern> choices = [];
        do
            choices.Add(ReadSingle(nested));
        while (scanner.Accept("|"));

        variables.Negated = wasNegated;
        OperandPattern choice = choices is [var only] ? only : new ChoicePattern([.. choices]);
        return negated ? new NegatedPattern(choice) : choice;
    }

    /// <summary>Takes <c>, lsl #2</c> or the like, if that comes next.</summary>
    public ModifierPattern? AcceptModifier()
    {
        int start = scanner.Position;
        if (!dialect.HasOperandShapes || !scanner.Accept(",") || OperandWords.Modifiers(scanner.PeekWord()) is [])
        {
            scanner.Position = start;
            return null;
        }

        start = scanner.Position;
        List<string> names = [];
        do
        {
            int at = scanner.Position;
            string[] more = OperandWords.Modifiers(scanner.ReadWord());
            names.AddRange(more.Length > 0 ? more : throw scanner.Expected("a shift or an extend", at));
        }
        while (scanner.Accept("|"));

        NumberPattern? amount = scanner.Accept("#") || char.IsAsciiDigit(scanner.Next) ? ReadNumber() : null;
        return new ModifierPattern(scanner.TextFrom(start), [.. names], amount);
    }

    /// <summary>A number, a range, a <c>$name</c> or <c>_</c>.</summary>
    public NumberPattern ReadNumber()
    {
        if (scanner.Next == '$')
            return NumberPattern.Any with { Name = variables.Declare(register: false) };
        if (scanner.Accept("_"))
            return NumberPattern.Any;

        int start = scanner.Position;
        long low = scanner.ReadNumber("a number, a range such as 1..4, a $name or _");
        long high = !scanner.Sees("...") && scanner.Accept("..") ? scanner.ReadNumber() : low;
        return low <= high ? new NumberPattern(low, high) : throw scanner.Error("this range is empty.", start);
    }

    private OperandPattern ReadOperand()
    {
        OperandPattern operand = ReadChoice(nested: false);
        return AcceptModifier() is { } modifier ? new ModifiedPattern(operand, modifier) : operand;
    }

    private OperandPattern ReadSingle(bool nested)
    {
        if (scanner.Accept("#") || scanner.Next is '-' or (>= '0' and <= '9'))
            return ReadImmediate();
        if (scanner.Next == '$')
        {
            string name = variables.Declare(register: true);
            return ReadRegister(scanner.Accept(":") ? scanner.PeekWord() : null, name);
        }

        string word = scanner.PeekWord();
        if (!nested && (scanner.Next == '[' || dialect.StartsAddress(word)))
            return dialect.ReadAddress(new AddressParser(scanner, this));
        if (!nested && dialect.HasOperandShapes && scanner.Accept("{"))
            return ReadRegisterList();
        if (!nested && scanner.Accept("\""))
            return ReadName();
        if ((!nested || word is "_" or "imm") && dialect.Kind(word) is { } kind)
        {
            scanner.ReadWord();
            return kind;
        }

        return ReadRegister(word, name: null);
    }

    private RegisterListPattern ReadRegisterList()
    {
        List<OperandPattern> registers = [];
        do
            registers.Add(ReadChoice(nested: true));
        while (scanner.Accept(","));
        scanner.Expect("}");
        return new RegisterListPattern([.. registers], AcceptLane());
    }

    private NumberPattern? AcceptLane()
    {
        if (!scanner.Accept("["))
            return null;
        NumberPattern lane = ReadNumber();
        scanner.Expect("]");
        return lane;
    }

    private SymbolPattern ReadName()
    {
        int start = scanner.Position;
        string glob = scanner.ReadUntil('"').ReadRest();
        return glob.Length > 0 ? SymbolPattern.Named(glob) : throw scanner.Expected("a name between the quotes", start);
    }

    private OperandPattern ReadImmediate()
    {
        int start = scanner.Position;
        string word = scanner.ReadWord("-.");
        const NumberStyles Decimal = NumberStyles.AllowLeadingSign | NumberStyles.AllowDecimalPoint;
        if (word.Contains('.') && double.TryParse(word, Decimal, CultureInfo.InvariantCulture, out double value))
            return new KindPattern("#" + word, operand => operand is FloatOperand real && real.Value == value);

        scanner.Position = start;
        return new ImmediatePattern(ReadNumber());
    }

    private RegisterPattern ReadRegister(string? word, string? name)
    {
        RegisterClass registers = dialect.Registers(word ?? "reg") ?? throw scanner.Expected(name is null
            ? $"an {dialect.Arch.Name()} operand, such as _, reg, imm, mem, a $name, a register or a number"
            : $"an {dialect.Arch.Name()} register class, such as gpr or vec");
        if (word is not null)
            scanner.ReadWord();
        if (dialect.HasOperandShapes && scanner.Accept("/m"))
            return new RegisterPattern(registers, name) { Predication = Predication.Merging };
        if (dialect.HasOperandShapes && scanner.Accept("/z"))
            return new RegisterPattern(registers, name) { Predication = Predication.Zeroing };
        if (!dialect.HasOperandShapes || scanner.Sees("..") || !scanner.Accept("."))
            return new RegisterPattern(registers, name);

        int start = scanner.Position;
        string arrangement = scanner.ReadWord();
        if (!OperandWords.IsArrangement(arrangement))
            throw scanner.Expected("an arrangement, such as 16b or 4s", start);
        return new RegisterPattern(registers, name, arrangement, AcceptLane());
    }
}
