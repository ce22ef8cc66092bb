namespace DisasmDiff.Engine.Tracing;

/// <summary>
/// Keeps SVE's registers on the stack across system calls, at which Linux clears the predicates and all but 128 bits of each
/// vector. The C library uses them on a CPU that has them, whatever the profile. Both halves overwrite x0.
/// </summary>
internal static class SveState
{
    private const uint StoreVector = 0xE5804000, StorePredicate = 0xE5800000, LoadVector = 0x85804000, LoadPredicate = 0x85800000;
    private const uint ReadFirstFault = 0x2519F000, WriteFirstFault = 0x25289000, Sp = 31;

    // Eight predicates take the room of one vector.
    private const int Vectors = 32, Predicates = 16, PredicateRoom = 3;

    public static void Save(Arm64Assembler code)
    {
        Action without = SkipWithoutSve(code);
        MoveStack(code, -Vectors);
        Transfer(code, StoreVector, Vectors);
        MoveStack(code, -PredicateRoom);
        Transfer(code, StorePredicate, Predicates);
        code.Word(ReadFirstFault);
        code.Word(StorePredicate | Slot(Predicates));
        without();
    }

    public static void Restore(Arm64Assembler code)
    {
        Action without = SkipWithoutSve(code);
        code.Word(LoadPredicate | Slot(Predicates));
        code.Word(WriteFirstFault);
        Transfer(code, LoadPredicate, Predicates);
        MoveStack(code, PredicateRoom);
        Transfer(code, LoadVector, Vectors);
        MoveStack(code, Vectors / 2);
        MoveStack(code, Vectors / 2);
        without();
    }

    private static Action SkipWithoutSve(Arm64Assembler code)
    {
        // mrs x0, id_aa64pfr0_el1, which Linux answers for a program; then ubfx x0, x0, #32, #4.
        code.Word(0xD5380400);
        code.Word(0xD3608C00);
        return code.SkipIfZero(0);
    }

    // addvl, which takes -32 to 31.
    private static void MoveStack(Arm64Assembler code, int vectors) =>
        code.Word(0x04205000 | Sp << 16 | (uint)(vectors & 63) << 5 | Sp);

    private static void Transfer(Arm64Assembler code, uint operation, int count)
    {
        for (int register = 0; register < count; register++)
            code.Word(operation | Slot(register) | (uint)register);
    }

    private static uint Slot(int index) => (uint)(index >> 3 << 16 | (index & 7) << 10) | Sp << 5;
}
