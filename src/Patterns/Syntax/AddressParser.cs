using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>Reads a memory operand, in either architecture's spelling.</summary>
internal sealed class AddressParser(Scanner scanner, OperandParser operands)
{
    public MemoryPattern ReadArm64()
    {
        scanner.Expect("[");
        var memory = new MemoryPattern { Base = operands.ReadChoice(nested: true) };
        if (scanner.Accept(","))
        {
            memory = scanner.Accept("...")
                ? memory with { IsOpen = true, Writeback = null }
                : WithScale(WithOffset(memory));
        }

        scanner.Expect("]");
        if (scanner.Accept("!"))
            return memory with { Writeback = Writeback.PreIndex };

        // Memory is an instruction's last operand, so what follows a bare base is its post-index.
        int end = scanner.Position;
        if (memory is { Index: null, Displacement: null, IsOpen: false } && scanner.Accept(",") && !scanner.Sees("..."))
            return WithOffset(memory) with { Writeback = Writeback.PostIndex };
        scanner.Position = end;
        return memory;
    }

    private MemoryPattern WithOffset(MemoryPattern memory)
    {
        if (SeesNumber())
            return memory with { Displacement = operands.ReadChoice(nested: true) };

        bool isWildcard = scanner.PeekWord() == "_";
        OperandPattern index = operands.ReadChoice(nested: true);
        return isWildcard && !scanner.Sees(",") ? memory with { IsOpen = true } : memory with { Index = index };
    }

    private MemoryPattern WithScale(MemoryPattern memory)
    {
        int start = scanner.Position;
        if (memory.Displacement is not null && scanner.Accept(",") && scanner.AcceptWords("mul vl"))
            return memory with { CountsVectors = true };

        scanner.Position = start;
        return memory with { Modifier = operands.AcceptModifier() };
    }

    public MemoryPattern ReadX64()
    {
        var memory = new MemoryPattern { Size = OperandWords.AccessSize(scanner.ReadWord()) };
        if (memory.Size > 0)
            scanner.AcceptWords("ptr");
        scanner.Expect("[");
        do
            memory = WithTerm(memory);
        while (!memory.IsOpen && (scanner.Accept("+") || scanner.Sees("-")));
        scanner.Expect("]");
        return memory;
    }

    private MemoryPattern WithTerm(MemoryPattern memory)
    {
        if (scanner.Accept("..."))
            return memory with { IsOpen = true };

        int start = scanner.Position;
        bool isNumber = SeesNumber();
        OperandPattern term = operands.ReadChoice(nested: true);
        if (isNumber && memory.Displacement is null)
            return memory with { Displacement = term };
        if (isNumber || memory.Index is not null)
            throw scanner.Error("an address has at most a base, an index and a displacement, in that order.", start);
        if (scanner.Accept("*"))
            return memory with { Index = term, Scale = operands.ReadNumber() };
        return memory.Base is null ? memory with { Base = term } : memory with { Index = term };
    }

    private bool SeesNumber()
    {
        int start = scanner.Position;
        scanner.Accept("!");
        bool seen = scanner.Next is '#' or '-' or (>= '0' and <= '9') || scanner.PeekWord() == "imm";
        scanner.Position = start;
        return seen;
    }
}
