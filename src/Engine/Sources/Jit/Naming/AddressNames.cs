using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>Names what the runtime's DAC cannot.</summary>
internal interface IMethodReferences
{
    Symbol? OfHandle(ulong address);

    Symbol? OfCode(ulong address);
}

/// <summary>Says what an address in the probe is. Good only until the probe next compiles something.</summary>
internal sealed class AddressNames(
    Target target,
    IRuntimeInspector inspector,
    ProcessMemory memory,
    AssemblySet assemblies,
    StaticTable statics,
    IMethodReferences references)
{
    private const int LongestLiteral = 80;

    private readonly Dictionary<ulong, Symbol?> code = [];
    private readonly Dictionary<ulong, Symbol?> data = [];
    private readonly Dictionary<ulong, Symbol?> methods = [];
    private readonly Dictionary<ulong, string?> types = [];

    /// <summary>What a call to the address reaches.</summary>
    public Symbol? OfCode(ulong address) => Memo(code, address, () => FindCode(address));

    public Symbol? Of(ulong address) => Memo(data, address, () => memory.IsMapped(address) ? Find(address) : null);

    public Symbol? OfStatic(ulong address) => Static(statics.At(address, exactly: false));

    public Symbol? OfMethod(ulong handle) => Memo(methods, handle, () => FindMethod(handle));

    /// <summary>
    /// A module, and the literal at an offset in its metadata. Pass only what the JIT passed to the literal helper.
    /// </summary>
    public (Symbol Module, Symbol Literal)? OfLazyLiteral(ulong module, int offset)
    {
        string? path = module % 8 == 0 && memory.IsMapped(module) ? inspector.NameModule(module) : null;
        lock (assemblies.Gate)
        {
            if (path is null || assemblies.LiteralAt(path, offset) is not { } text)
                return null;

            string start = text[..Math.Min(text.Length, LongestLiteral)];
            return (new Symbol(SymbolKind.Object, "its module"), Literal(start, text.Length));
        }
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
            ?? (memory.IsMethodDesc(address) ? references.OfHandle(address) : null)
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
        foreach (ulong stop in Stubs.Follow(memory, target.Arch, address))
        {
            if (Stubs.MethodOfPrecode(memory, target.Arch, last = stop) is var method && memory.IsMethodDesc(method))
                return OfMethod(method);

            if (inspector.FindCode(stop) is { } code)
                return OfMethod(code.Method);

            if (inspector.NameHelper(stop) is { } helper)
                return HelperNames.OfNative(helper);
        }

        return last == 0 ? null : references.OfCode(last);
    }

    private Symbol? FindMethod(ulong handle)
    {
        if (inspector.DescribeMethod(handle) is not { } method)
            return null;

        lock (assemblies.Gate)
        {
            if (assemblies.FindFile(method.ModulePath)?.LookupToken(method.Token) is not MethodDefinition definition)
                return MethodWithoutMetadata(handle);

            // SpanHelpers.Fill is a helper, and its generic overload is none.
            bool mayBeHelper = definition.Module == assemblies.CoreLibrary && !definition.HasGenericParameters;
            if (mayBeHelper && HelperNames.OfManaged(definition.DeclaringType.Name, definition.Name) is { } helper)
                return helper;

            IReadOnlyList<string> arguments = ClosedMethod.ParametersOf(definition).IsEmpty
                ? []
                : RuntimeNames.TypeArguments(inspector.NameMethod(handle) ?? "");
            return new Symbol(SymbolKind.Method, Printable.Escape(MethodNames.Of(definition, arguments)))
            {
                NeverReturns = InlineWalk.OnlyThrows(definition),
            };
        }
    }

    private Symbol? MethodWithoutMetadata(ulong handle) =>
        inspector.NameMethod(handle) is { } raw ? new Symbol(SymbolKind.Method, RuntimeNames.Type(raw.Split('(')[0])) : null;
}
