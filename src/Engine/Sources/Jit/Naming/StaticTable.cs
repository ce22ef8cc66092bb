using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <param name="Symbol">With its class.</param>
/// <param name="Address">Where its value is.</param>
/// <param name="Size">How many bytes from there count as part of it.</param>
/// <param name="HoldsObject">True for a field of a reference type.</param>
internal sealed record PlacedStatic(Symbol Symbol, ulong Address, int Size, bool HoldsObject)
{
    /// <summary>For constant data, its row in the metadata and its place in the file.</summary>
    public (uint Row, uint Rva)? Data { get; init; }
}

/// <summary>The static fields that the listed methods may use, by address.</summary>
internal sealed class StaticTable(IEnumerable<PlacedStatic> statics, IProcessMemory memory)
{
    private readonly PlacedStatic[] sorted = [.. statics.OrderBy(each => each.Address)];
    private ILookup<ulong, Symbol>? byObject;

    /// <summary>The field at an address, with the offset into it if there is one.</summary>
    public Symbol? At(ulong address, bool exactly)
    {
        int index = sorted.AsSpan().BinarySearch(new ByAddress(address));
        if (index >= 0)
            return sorted[index].Symbol;

        if (exactly || sorted.ElementAtOrDefault(~index - 1) is not { } before)
            return null;

        ulong offset = address - before.Address;
        return offset < (ulong)before.Size ? before.Symbol.Within("", $"+{offset}") : null;
    }

    /// <summary>The read-only field that holds an object.</summary>
    public Symbol? Holding(ulong instance)
    {
        byObject ??= sorted.Where(each => each.HoldsObject).ToLookup(each => memory.Read64(each.Address), each => each.Symbol);
        return byObject[instance].MinBy(symbol => symbol.Name, StringComparer.Ordinal);
    }

    /// <summary>The constant data that a field's handle stands for.</summary>
    public Symbol? WithHandle(ulong handle)
    {
        var described = memory.RowAndOffsetOfField(handle);
        return sorted.Where(each => each.Data == described).Select(each => each.Symbol).Distinct().ToList() is [var only]
            ? only
            : null;
    }

    private readonly struct ByAddress(ulong address) : IComparable<PlacedStatic>
    {
        public int CompareTo(PlacedStatic? other) => address.CompareTo(other!.Address);
    }
}
