using LibObjectFile.MachO;

namespace DisasmDiff.Engine.Sources.Aot.Objects;

/// <summary>Reads an object file for macOS.</summary>
internal static class MachOObject
{
    // An Arm64 relocation has no room for an addend, so one of this type goes before it.
    private const int Arm64Addend = 10;

    public static ObjectFile Read(byte[] bytes)
    {
        var file = MachOFile.Read(new MemoryStream(bytes));
        MachOSection[] sections = [.. file.Segments.SelectMany(segment => segment.Sections)];
        IReadOnlyList<MachOSymbol> symbols = file.ReadSymbolTable();

        Section SectionOf(MachOSection section)
        {
            ReadOnlyMemory<byte> content =
                section.IsZeroFill ? default : bytes.AsMemory((int)section.FileOffset, (int)section.Size);
            return new(content, [.. RelocationsOf(file, section, content, symbols).OrderBy(each => each.Offset)]);
        }

        Definition DefinitionOf(MachOSymbol symbol) =>
            new(NameOf(symbol), symbol.SectionIndex - 1, (int)(symbol.Value - sections[symbol.SectionIndex - 1].Address));

        return new([.. sections.Select(SectionOf)], [.. symbols.Where(each => each.SectionIndex > 0).Select(DefinitionOf)]);
    }

    private static string NameOf(MachOSymbol symbol) => symbol.Name.StartsWith('_') ? symbol.Name[1..] : symbol.Name;

    private static IEnumerable<Relocation> RelocationsOf(
        MachOFile file, MachOSection section, ReadOnlyMemory<byte> content, IReadOnlyList<MachOSymbol> symbols)
    {
        bool isArm64 = file.CpuType == MachOCpuType.Arm64;
        long addend = 0;
        foreach (MachORelocation entry in file.ReadRelocations(section))
        {
            if (isArm64 && entry.RawType == Arm64Addend)
            {
                addend = (int)entry.SymbolOrSectionNumber << 8 >> 8;
                continue;
            }

            RelocationKind kind = (isArm64, entry.RawType) switch
            {
                _ when !entry.IsExternal => RelocationKind.Other,
                (false, _) when entry.IsPcRelative => RelocationKind.Relative32,
                (true, 2) => RelocationKind.Branch26,
                (true, 3 or 5 or 8) => RelocationKind.Page21, // direct, through the GOT, or of a thread variable
                (true, 4 or 6 or 9) => RelocationKind.Low12,
                _ => RelocationKind.Other,
            };
            int offset = (int)entry.Address;
            if (kind == RelocationKind.Relative32)
                addend = BitConverter.ToInt32(content.Span[offset..]) - 4;

            yield return new(offset, kind, entry.IsExternal ? NameOf(symbols[(int)entry.SymbolOrSectionNumber]) : "", addend);
            addend = 0;
        }
    }
}
