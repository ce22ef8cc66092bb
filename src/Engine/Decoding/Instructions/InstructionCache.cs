using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>
/// Compiled code repeats few instructions, so most can share one decoding, and with it their bytes and operands.
/// A slot holds its latest instruction, which keeps the cache bounded and free of locks.
/// </summary>
internal sealed class InstructionCache
{
    private readonly Instruction?[] slots = new Instruction?[1 << 16];

    public Instruction? Find(ReadOnlySpan<byte> bytes) =>
        Volatile.Read(ref SlotOf(bytes)) is { } cached && bytes.SequenceEqual(cached.Bytes.AsSpan()) ? cached : null;

    public Instruction Add(Instruction instruction)
    {
        Volatile.Write(ref SlotOf(instruction.Bytes.AsSpan()), instruction);
        return instruction;
    }

    private ref Instruction? SlotOf(ReadOnlySpan<byte> bytes)
    {
        var hash = default(HashCode);
        hash.AddBytes(bytes);
        return ref slots[hash.ToHashCode() & (slots.Length - 1)];
    }
}
