using System.Reflection.PortableExecutable;
using DisasmDiff.Engine.Code;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Aot.Objects;

/// <summary>crossgen2's output, and the map of it that gives each method's place and what each import cell is for.</summary>
internal sealed class ReadyToRunImage
{
    /// <summary>What a cell is for follows this in its name.</summary>
    public const string CellMark = "SignaturePointer_";

    /// <summary>How the name of a field's constant data starts. It ends with where that lay in the input.</summary>
    public const string FieldDataPrefix = "_FieldRvaData_";

    private readonly List<(ulong Start, int Length, string Name)> fieldData = [];
    private readonly byte[] bytes;
    private readonly PEHeaders headers;
    private readonly Arch arch;
    private readonly Dictionary<string, (int Address, int Length)?> nodes = [];
    private readonly Dictionary<ulong, string> names = [];

    /// <summary>A map's line is <c>Rva,Length,Relocs,Section,Symbol,Node type</c>, or <c>Rva,,,Section,,Symbol</c>.</summary>
    public ReadyToRunImage(byte[] bytes, IEnumerable<string> map, Arch arch)
    {
        (this.bytes, this.arch, headers) = (bytes, arch, new(new MemoryStream(bytes)));
        foreach (string[] fields in map.Skip(1).Select(line => line.Split(',', 5)).Where(fields => fields.Length == 5))
        {
            int address = Convert.ToInt32(fields[0], 16);
            string name = fields[1] == "" ? fields[4][1..] : fields[4][..fields[4].LastIndexOf(',')];
            bool isOfMethod = fields[4].EndsWith(",MethodWithGCInfo", StringComparison.Ordinal)
                || (fields[1] != "" && name.StartsWith(CompiledMethod.DataPrefix, StringComparison.Ordinal));

            // Two methods of one name cannot be told apart, so neither is found.
            if (isOfMethod && !nodes.TryAdd(name, (address, int.Parse(fields[1], provider: null))))
                nodes[name] = null;
            if (isOfMethod || name.Contains(CellMark, StringComparison.Ordinal))
                names[CompiledMethod.LoadAddress + (ulong)address] = name;
            else if (fields[1] != "" && name.StartsWith(FieldDataPrefix, StringComparison.Ordinal))
                fieldData.Add((CompiledMethod.LoadAddress + (ulong)address, int.Parse(fields[1], provider: null), name));
        }
    }

    public CompiledMethod? Find(string name)
    {
        if (nodes.GetValueOrDefault(name) is not { Length: > 0 } method)
            return null;

        ulong address = CompiledMethod.LoadAddress + (ulong)method.Address;
        CodeImage image = arch == Arch.Arm64
            ? Arm64Body.Split(address, BytesOf(method))
            : new(address, [.. BytesOf(method)]) { DataAddress = 0 };
        if (nodes.GetValueOrDefault(CompiledMethod.DataPrefix + name) is { } data)
            image = image with { Data = [.. BytesOf(data)], DataAddress = CompiledMethod.LoadAddress + (ulong)data.Address };
        return new(image, PlaceAt);
    }

    private Place? PlaceAt(ulong address)
    {
        if (names.TryGetValue(address, out string? node))
            return new(node, 0);

        (ulong start, _, string? name) = fieldData.Find(data => address - data.Start < (ulong)data.Length);
        return name is null ? null : new(name, (long)(address - start));
    }

    private ReadOnlySpan<byte> BytesOf((int Address, int Length) node)
    {
        SectionHeader section = headers.SectionHeaders[headers.GetContainingSectionIndex(node.Address)];
        return bytes.AsSpan(section.PointerToRawData + node.Address - section.VirtualAddress, node.Length);
    }
}
