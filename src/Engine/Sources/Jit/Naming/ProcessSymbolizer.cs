using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>Says what an address in a probe is. It remembers its answers, so it is good only as long as its view.</summary>
internal sealed class ProcessSymbolizer(Arch arch, ProcessView process) : ISymbolizer
{
    private const int LongestLiteral = 80;

    private readonly IRuntimeInspector inspector = process.Inspector;
    private readonly IProcessMemory memory = process.Memory;
    private readonly Stubs stubs = Stubs.Of(arch, process.Memory);
    private readonly StaticTable statics = new(process.Statics, process.Memory);
    private readonly ProcessValues seeds = new(process.Statics.Where(each => ProcessValues.IsSeed(each.Name)), process.Memory);
    private readonly Dictionary<ulong, Symbol?> code = [];
    private readonly Dictionary<ulong, Symbol?> data = [];
    private readonly Dictionary<ulong, Symbol?> methods = [];
    private readonly Dictionary<ulong, string?> types = [];

    public bool IsAddress(ulong value) => !process.Literals.Contains(value) && memory.IsMapped(value);

    public Symbol? OfValue(ulong value) => seeds.NameOf(value);

    public Symbol? OfCell(ulong address) => OfCode(memory.Read64(address));

    public Symbol? OfCode(ulong address) => Memo(code, address, () => FindCode(address));

    public Symbol? OfData(ulong address) => Memo(data, address, () => memory.IsMapped(address) ? Find(address) : null);

    public Symbol? OfStatic(ulong address) => Static(statics.At(address, exactly: false));

    public LazyLiteral? OfLazyLiteral(ulong module, int offset)
    {
        string? path = module % 8 == 0 && memory.IsMapped(module) ? inspector.NameModule(module) : null;
        if (path is null || process.Metadata.LiteralAt(path, offset) is not { } text)
            return null;

        string start = text[..Math.Min(text.Length, LongestLiteral)];
        return new(new Symbol(SymbolKind.Object, "its module"), Literal(start, text.Length));
    }

    private static Symbol Literal(string start, int length) =>
        new(SymbolKind.String, Printable.Quoted(start) + (length > start.Length ? $"... ({length} chars)" : ""));

    private static T Memo<T>(Dictionary<ulong, T> known, ulong key, Func<T> find) =>
        known.TryGetValue(key, out T? value) ? value : known[key] = find();

    private static Symbol? Static(string? name) => name is null ? null : new Symbol(SymbolKind.Static, name);

    private Symbol? Find(ulong address)
    {
        ulong content = address % 8 == 0 ? memory.Read64(address) : 0;
        return Static(statics.At(address, exactly: true))
            ?? Type(address)
            ?? ObjectAt(address)
            ?? SlotHolding(content)
            ?? (TypeOfObject(address) is null ? Type(content) : null)
            ?? (memory.IsMethodDesc(address) ? process.References.OfHandle(address) : null)
            ?? OfCode(content)
            ?? OfStatic(address)
            ?? InsideLiteral(address)
            ?? OfCode(address);
    }

    private string? TypeAt(ulong address) => Memo(types, address, () =>
        memory.IsMethodTable(address) && inspector.NameType(address) is { } name ? RuntimeNames.Type(name) : null);

    // The padding before an object's header is zero, which tells it from a table of types.
    private string? TypeOfObject(ulong address) =>
        address % 8 == 0 && memory.Read32(address - 8) == 0 ? TypeAt(memory.Read64(address)) : null;

    private Symbol? Type(ulong address) => TypeAt(address) is { } type ? new Symbol(SymbolKind.Type, type) : null;

    // From .NET 8 literals, types and some statics' values never move, so code holds their addresses.
    private Symbol? ObjectAt(ulong address) => TypeOfObject(address) switch
    {
        "string" => Literal(address),
        "System.RuntimeType" when TypeAt(memory.TypeHandleOf(address)) is { } type =>
            new Symbol(SymbolKind.Object, $"typeof({type})"),
        { } when statics.Holding(address) is { } field => new Symbol(SymbolKind.Object, field),
        _ => null,
    };

    // Before then, code holds the address of a slot: for a literal, or for the box that a static struct lives in.
    private Symbol? SlotHolding(ulong instance) => TypeOfObject(instance) switch
    {
        "string" => Literal(instance),
        { } => Static(statics.At(instance + 8, exactly: true)),
        _ => null,
    };

    private Symbol? InsideLiteral(ulong address)
    {
        const ulong FirstCharacter = 12;
        return ObjectAt(address - FirstCharacter) is { Kind: SymbolKind.String } literal
            ? literal with { Name = literal.Name + "[0]" }
            : null;
    }

    private Symbol Literal(ulong instance)
    {
        (string start, int length) = memory.ReadString(instance, LongestLiteral);
        return Literal(start, length);
    }

    private Symbol? FindCode(ulong address)
    {
        ulong last = 0;
        foreach (ulong stop in stubs.Follow(address))
        {
            if (stubs.MethodOfPrecode(last = stop) is var method && memory.IsMethodDesc(method))
                return OfMethod(method);

            if (inspector.FindCode(stop) is { } code)
                return OfMethod(code.Method);

            if (inspector.NameHelper(stop) is { } helper)
                return HelperNames.OfNative(helper);
        }

        return last == 0 ? null : process.References.OfCode(last);
    }

    private Symbol? OfMethod(ulong handle) => Memo(methods, handle, () => FindMethod(handle));

    private Symbol? FindMethod(ulong handle)
    {
        if (inspector.DescribeMethod(handle) is not { } method)
            return null;

        IReadOnlyList<string> arguments = process.Metadata.TakesTypeArguments(method.ModulePath, method.Token)
            ? RuntimeNames.TypeArguments(inspector.NameMethod(handle) ?? "")
            : [];
        return process.Metadata.OfMethod(method.ModulePath, method.Token, arguments) ?? MethodWithoutMetadata(handle);
    }

    private Symbol? MethodWithoutMetadata(ulong handle) =>
        inspector.NameMethod(handle) is { } raw ? new Symbol(SymbolKind.Method, RuntimeNames.Type(raw.Split('(')[0])) : null;
}
