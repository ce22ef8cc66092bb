using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>Names what the runtime's DAC cannot.</summary>
internal interface IMethodReferences
{
    Symbol? OfHandle(ulong address);

    Symbol? OfCode(ulong address);

    /// <inheritdoc cref="ISymbolizer.OfClue"/>
    Symbol? OfClue(string method, Clue clue);
}

/// <summary>All that naming may ask of a probe. Good only until the probe next compiles something.</summary>
/// <param name="Inspector">Its runtime's own answers.</param>
/// <param name="Memory">Its memory.</param>
/// <param name="Metadata">The assemblies that it has loaded.</param>
/// <param name="References">What its samples tell.</param>
/// <param name="Statics">Where the static fields lie.</param>
/// <param name="Literals">The IL's own 64-bit constants, which are never addresses.</param>
internal sealed record ProcessView(
    IRuntimeInspector Inspector,
    IProcessMemory Memory,
    IMetadataNames Metadata,
    IMethodReferences References,
    ImmutableArray<PlacedStatic> Statics,
    IReadOnlySet<ulong> Literals)
{
    /// <summary>Whether a string that code reaches is a literal. In a real application it may be one of its secrets.</summary>
    public Func<string, bool> IsLiteral { get; init; } = _ => true;
}
