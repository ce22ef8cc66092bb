using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Code;

/// <summary>A literal that code makes only when it runs, and the handle of the module that holds its text.</summary>
internal sealed record LazyLiteral(Symbol Module, Symbol Text);

/// <summary>What shared generic code asks its dictionary for, and the method if that is a way to call one.</summary>
internal sealed record Lookup(Symbol Subject, Symbol? Callee);

/// <summary>Says what the numbers in a <see cref="CodeImage"/> stand for. Each method gives null where it cannot tell.</summary>
internal interface ISymbolizer
{
    /// <summary>A 64-bit process has nothing that code refers to below 4 GB, and nothing at all above 48 bits.</summary>
    static bool CouldBeAddress(ulong value) => value is >= 1UL << 32 and < 1UL << 48;

    /// <summary>True when something lies there, and the source code does not hold that number itself.</summary>
    bool IsAddress(ulong value);

    /// <summary>What lies at an address that code loads from, stores to or passes on.</summary>
    Symbol? OfData(ulong address);

    /// <summary>What a call to the address reaches, behind any stubs.</summary>
    Symbol? OfCode(ulong address);

    /// <summary>What a call through the pointer at the address reaches.</summary>
    Symbol? OfCell(ulong address);

    /// <summary>The static field that the address lies in.</summary>
    Symbol? OfStatic(ulong address);

    /// <summary>A number that differs from one process to the next, such as a hash seed.</summary>
    Symbol? OfValue(ulong value);

    /// <summary>Pass only what the code passes to the helper that makes literals.</summary>
    LazyLiteral? OfLazyLiteral(ulong module, int offset);

    /// <summary>Pass only what the code passes to the helper that fills a class's or a method's dictionary.</summary>
    Lookup? OfLookup(ulong signature, bool isOfClass);

    /// <summary>What only the method's own IL can tell.</summary>
    Symbol? OfClue(string method, Clue clue);
}
