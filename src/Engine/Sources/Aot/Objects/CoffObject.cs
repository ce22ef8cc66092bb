using System.Text;

namespace DisasmDiff.Engine.Sources.Aot.Objects;

/// <summary>Reads an object file for Windows, ordinary or big. LibObjectFile reads only linked ones.</summary>
internal sealed class CoffObject(byte[] bytes)
{
    private const int SectionSize = 40, RelocationSize = 10, Arm64Machine = 0xAA64;
    private const int HasManyRelocations = 0x0100_0000;

    private readonly bool isBig = bytes is [0, 0, 0xFF, 0xFF, ..];

    private int SymbolSize => isBig ? 20 : 18;

    private int SymbolTable => Int(isBig ? 48 : 8);

    private int SymbolCount => Int(isBig ? 52 : 12);

    public static ObjectFile Read(byte[] bytes) => new CoffObject(bytes).Read();

    private ObjectFile Read()
    {
        var names = new string[SymbolCount];
        var definitions = ImmutableArray.CreateBuilder<Definition>();
        (int count, int headers) = isBig ? (Int(44), 56) : (Short(2), 20);
        for (int index = 0; index < names.Length; index++)
        {
            int at = SymbolTable + (index * SymbolSize);
            int section = isBig ? Int(at + 12) : Short(at + 12);
            names[index] = NameAt(at);
            if (section > 0 && section <= count)
                definitions.Add(new(names[index], section - 1, Int(at + 8)));

            // Its last byte counts the auxiliary records that follow it.
            index += bytes[at + SymbolSize - 1];
        }

        var sections = Enumerable.Range(0, count).Select(index => SectionAt(headers + (index * SectionSize), names));
        return new([.. sections], definitions.ToImmutable());
    }

    private string NameAt(int symbol)
    {
        int strings = SymbolTable + (SymbolCount * SymbolSize);
        ReadOnlySpan<byte> name = Int(symbol) == 0 ? bytes.AsSpan(strings + Int(symbol + 4)) : bytes.AsSpan(symbol, 8);
        return Encoding.UTF8.GetString(name.Contains((byte)0) ? name[..name.IndexOf((byte)0)] : name);
    }

    private Section SectionAt(int header, string[] names)
    {
        (int size, int start, int table, int flags) = (Int(header + 16), Int(header + 20), Int(header + 24), Int(header + 36));

        // Past 65,535, the first entry holds their number.
        (int first, int end) = (flags & HasManyRelocations) != 0 ? (1, Int(table)) : (0, Short(header + 32));
        IEnumerable<Relocation> relocations = Enumerable.Range(first, end - first)
            .Select(index => RelocationAt(table + (index * RelocationSize), start, names));
        return new(start == 0 ? default : bytes.AsMemory(start, size), [.. relocations.OrderBy(each => each.Offset)]);
    }

    // The addend is in the place itself.
    private Relocation RelocationAt(int entry, int section, string[] names)
    {
        int held = Int(section + Int(entry));
        (RelocationKind kind, int addend) = (Short(isBig ? 6 : 0) == Arm64Machine, Short(entry + 8)) switch
        {
            (false, 4) => (RelocationKind.Relative32, held - 4),
            (true, 3) => (RelocationKind.Branch26, held << 6 >> 4),
            (true, 4) => (RelocationKind.Page21, (held << 8 >> 13 << 2) | ((held >> 29) & 3)),
            (true, 6) => (RelocationKind.Low12, (held >> 10) & 0xFFF),
            (true, 7) => (RelocationKind.Low12, ((held >> 10) & 0xFFF) << (held >>> 30)),
            _ => (RelocationKind.Other, 0),
        };
        return new(Int(entry), kind, names[Int(entry + 4)], addend);
    }

    private int Int(int offset) => BitConverter.ToInt32(bytes, offset);

    private int Short(int offset) => BitConverter.ToUInt16(bytes, offset);
}
