using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>A register, by its bit in a <see cref="RegisterSet"/>, or a slot at an offset from a stack pointer.</summary>
/// <param name="Frame">For a slot, the block that set that stack pointer; otherwise -1.</param>
/// <param name="Number">The bit or the offset.</param>
internal readonly record struct Place(int Frame, long Number)
{
    public static Place Flags { get; } = In(RegisterSet.Flags).Single();

    public static Place StackPointer { get; } = In(RegisterSet.StackPointer).Single();

    public static IEnumerable<int> NumbersIn(RegisterSet registers) => In(registers).Select(place => (int)place.Number);

    public static IEnumerable<Place> In(RegisterSet registers)
    {
        for (UInt128 bits = registers.Bits; bits != 0; bits &= bits - 1)
            yield return new(-1, (long)UInt128.TrailingZeroCount(bits));
    }

    public static Place? FirstIn(RegisterSet registers) =>
        registers.Bits == 0 ? null : new(-1, (long)UInt128.TrailingZeroCount(registers.Bits));

    public static Place? SlotAt(Value address) =>
        address.Parts is [({ Kind: TermKind.Frame } frame, 1)] ? new(frame.Block, address.Constant) : null;
}

/// <summary>What each place holds at one point of a method.</summary>
internal sealed class MachineState
{
    private readonly Terms terms;
    private readonly int root;
    private readonly Dictionary<Place, Value> initial;
    private readonly Dictionary<Place, Value> written;

    /// <summary>The state at the start of a method or handler.</summary>
    public MachineState(Terms terms, int root) =>
        (this.terms, this.root, initial, written) =
        (terms, root, new() { [Place.StackPointer] = terms.Fresh(root, TermKind.Frame) }, []);

    public MachineState(MachineState other) =>
        (terms, root, initial, written) = (other.terms, other.root, other.initial, new(other.written));

    /// <summary>The places that may no longer hold what they held at the start.</summary>
    public IEnumerable<Place> Written => written.Keys;

    public Value this[Place place]
    {
        get => written.TryGetValue(place, out Value? value) || initial.TryGetValue(place, out value)
            ? value
            : initial[place] = terms.Fresh(root);
        set => written[place] = value;
    }
}
