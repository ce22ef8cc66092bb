using DisasmDiff.Patterns.Isa;

namespace DisasmDiff.Engine;

/// <summary>One instruction of a <see cref="Listing"/>.</summary>
public sealed class CodeLine
{
    private readonly Listing listing;
    private readonly int index;

    internal CodeLine(Listing listing, int index) => (this.listing, this.index) = (listing, index);

    /// <summary>Bytes from the start of the method.</summary>
    public int Offset => listing.Instructions[index].Offset;

    /// <summary>The label that stands at it, if anything branches there.</summary>
    public string? Label => listing.Instructions[index].Label;

    /// <summary>With its addresses named: <c>bl &lt;Shop.Cart.Total(int[])&gt;</c>.</summary>
    public string Text => InstructionPrinter.Text(listing.Target.Arch, listing.Instructions[index]);

    /// <summary>False in code that only throws, runs after an exception, or is a checked fallback.</summary>
    public bool IsHot => listing.Flow.IsHot(index);

    /// <summary>How many loops hold it.</summary>
    public int LoopDepth => listing.Flow.LoopDepth(index);

    /// <summary>Its text.</summary>
    public override string ToString() => Text;
}
