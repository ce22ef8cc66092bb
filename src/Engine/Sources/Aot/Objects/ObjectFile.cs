using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Aot.Objects;

internal enum RelocationKind
{
    /// <summary>A number that only the linker knows, such as a thread variable's offset.</summary>
    Other,

    /// <summary>x64: the target's distance from the relocation's own place.</summary>
    Relative32,
    Branch26,
    Page21,

    /// <summary>The place in that page, in an <c>add</c>, a load or a store.</summary>
    Low12,
}

internal readonly record struct Relocation(int Offset, RelocationKind Kind, string Symbol, long Addend);

/// <summary><paramref name="Relocations"/> are in the order of their offsets.</summary>
internal sealed record Section(ReadOnlyMemory<byte> Bytes, ImmutableArray<Relocation> Relocations);

internal readonly record struct Definition(string Name, int Section, int Offset);

/// <summary>What is needed of ILCompiler's output, whatever its format.</summary>
internal sealed record ObjectFile(ImmutableArray<Section> Sections, ImmutableArray<Definition> Symbols)
{
    public static ObjectFile Read(byte[] bytes, TargetOs os) => os switch
    {
        TargetOs.Windows => CoffObject.Read(bytes),
        TargetOs.MacOS => MachOObject.Read(bytes),
        _ => ElfObject.Read(bytes),
    };
}
