using MemoryPack;

namespace DisasmDiff.Patterns.Model;

internal enum RegisterKind
{
    General,
    Vector,

    /// <summary>An AVX-512 mask or an SVE predicate.</summary>
    Mask,
    StackPointer,
    Zero,
    Other,
}

/// <summary>One view of a register: <c>w3</c> and <c>x3</c> share <see cref="Kind"/> and <see cref="Number"/>.</summary>
/// <param name="Name">Lower case, as printed.</param>
/// <param name="Kind">The register file.</param>
/// <param name="Number">The hardware number within the file.</param>
/// <param name="Bits">The width of this view.</param>
[MemoryPackable]
internal sealed partial record Register(string Name, RegisterKind Kind, int Number, int Bits)
{
    public bool SharesStorageWith(Register other) => Kind == other.Kind && Number == other.Number;

    public override string ToString() => Name;
}
