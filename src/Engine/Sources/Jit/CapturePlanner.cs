using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Probes;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Turns a selection of methods into tokens and steps for the probe. Hold the assemblies' lock while using it.</summary>
internal sealed class CapturePlanner(InputModules input, JitOptions options)
{
    // A struct's size isn't in its metadata; this covers the fields of nearly all of them.
    private const int AssumedStructSize = 64;

    private readonly List<Func<ImmutableArray<int>, Token>> tokens = [];
    private TokenAssembly? tokenAssembly;

    private TokenAssembly Extra => tokenAssembly ??= new TokenAssembly(input.Assemblies);

    public CapturePlan Plan(Selection selection)
    {
        bool compilesWhole = input.Built.Kind == InputKind.Snippet;
        IEnumerable<CatalogEntry> wanted = compilesWhole ? selection.All : selection.Chosen;
        CatalogEntry[] entries = [.. wanted.Where(entry => entry.SkipReason is null)];
        HashSet<CatalogEntry> chosen = new(selection.Chosen, ReferenceEqualityComparer.Instance);
        var walk = new InlineWalk(input.Assemblies);
        walk.Visit(entries.Select(entry => entry.Method));

        var methods = entries.Select(entry => (Entry: entry, Slot: Slot(entry.Method))).ToList();
        var classes = ClassesToInitialise(walk).Select(type => (Type: type, Slot: Slot(type))).ToList();
        var statics = walk.Statics.Where(field => MayInitialise(field.Definition.DeclaringType))
            .Select(field => (Field: field, Slot: ExtraSlot(Extra.AddAddressOf(field)))).ToList();
        var sampledCalls = walk.SampledCalls
            .Select(method => (method.Name, Slot: ExtraSlot(Extra.AddCallerOf(method)))).ToList();
        var genericCalls = walk.SharedGenericCalls.Select(method => (method.Name, Slot: Slot(method))).ToList();
        int? warmup = options.Tier == Tier.Tier1 ? Slot(selection.FindWarmup(options.Warmup)) : null;

        (byte[] image, ImmutableArray<int> written) = tokenAssembly?.Build() ?? ([], []);
        Token TokenIn(int slot) => tokens[slot](written);
        return new CapturePlan
        {
            Assemblies = input.Assemblies,
            Modules = input.LoadPaths,
            Dependencies = input.Built.Dependencies,
            TokenAssembly = image,
            ModuleInitializers = [.. ModuleInitializers()],
            Classes = [.. classes.Select(each => Describe(each.Type, TokenIn(each.Slot)))],
            Methods = [.. methods.Select(each => Describe(selection, each.Entry, TokenIn(each.Slot), chosen))],
            Statics = [.. statics.Select(each => Describe(each.Field, TokenIn(each.Slot)))],
            SampledCalls = [.. sampledCalls.Select(each => new PlannedReference(each.Name, TokenIn(each.Slot)))],
            GenericCalls = [.. genericCalls.Select(each => new PlannedReference(each.Name, TokenIn(each.Slot)))],
            Literals = walk.Literals,
            NeedsFreshProcess = walk.DependsOnProcessHistory,
            Warmup = warmup is { } slot ? TokenIn(slot) : null,
            CompilesWhole = compilesWhole,
        };
    }

    private static bool HasStaticConstructor(TypeDefinition type) => type.Methods.Any(method => method.Name == ".cctor");

    private static PlannedMethod Describe(Selection selection, CatalogEntry entry, Token token, HashSet<CatalogEntry> chosen)
    {
        MethodDefinition definition = entry.Method.Definition;
        return new PlannedMethod(entry.Name, entry.Method, token, chosen.Contains(entry))
        {
            Origin = selection.OriginOf(entry),
            HasUnboxingStub = definition is { IsVirtual: true, IsStatic: false, DeclaringType.IsValueType: true },
            IsAsyncBody = entry.IsAsyncBody,
            IlHash = IlFingerprint.Of(definition),
        };
    }

    private static PlannedStatic Describe(StaticField field, Token getter)
    {
        FieldDefinition definition = field.Definition;
        TypeReference type = GenericContext.Of(field.Owner).Apply(definition.FieldType);
        var owner = ClassKey.Of(field.Owner);
        string name = SourceNameOf(definition);

        // Constant data is named by a hash of its content.
        if (definition.RVA != 0)
        {
            int length = definition.InitialValue.Length;
            return new PlannedStatic($"data {name[..Math.Min(6, name.Length)]}[{length}]", getter, owner, length, false);
        }

        int size = type is { IsValueType: true, IsPrimitive: false } ? AssumedStructSize : 1;
        string fullName = Printable.Escape(TypeNames.Join(TypeNames.Full(field.Owner), name));
        return new PlannedStatic(fullName, getter, owner, size, !type.IsValueType);
    }

    private static string SourceNameOf(FieldDefinition field) =>
        field.Name.EndsWith(">k__BackingField", StringComparison.Ordinal)
            ? field.Name[1..field.Name.LastIndexOf('>')]
            : field.Name;

    private PlannedClass Describe(TypeReference type, Token token) =>
        new(TypeNames.Full(type), ClassKey.Of(type), token, input.Built.Kind != InputKind.Framework && IsOwn(type.Resolve()));

    private bool IsOwn(TypeDefinition type) => input.Modules.Contains(type.Module);

    private bool MayInitialise(TypeDefinition type) =>
        input.RunsStaticConstructors(options) || !IsOwn(type) || !HasStaticConstructor(type);

    private IEnumerable<Token> ModuleInitializers() => input.Modules.Index()
        .Where(module => HasStaticConstructor(module.Item.Types[0]))
        .Select(module => new Token(module.Index, 0));

    // All of an input's own classes run, in their order, since one's static constructor may change another's statics.
    private IEnumerable<TypeReference> ClassesToInitialise(InlineWalk walk)
    {
        IEnumerable<TypeReference> own = input.Built.Kind == InputKind.Framework ? [] : input.Modules
            .SelectMany(module => module.GetTypes().Skip(1))
            .Where(type => !type.HasGenericParameters && HasStaticConstructor(type));
        ILookup<bool, TypeReference> used = walk.Classes.ToLookup(type => IsOwn(type.Resolve()));
        return used[false].Concat(own).Concat(used[true])
            .Where(type => MayInitialise(type.Resolve()))
            .DistinctBy(ClassKey.Of);
    }

    private int Slot(ClosedMethod method) =>
        method.Arguments.IsEmpty && IsOwn(method.Definition.DeclaringType)
            ? OwnSlot(method.Definition)
            : ExtraSlot(Extra.AddMethod(method));

    private int Slot(TypeReference type) =>
        !type.IsGenericInstance && type.Resolve() is var definition && IsOwn(definition)
            ? OwnSlot(definition)
            : ExtraSlot(Extra.AddType(type));

    private int OwnSlot(MemberReference member) =>
        Add(_ => new Token(input.Modules.IndexOf(member.Module), member.MetadataToken.ToInt32()));

    // The token assembly's tokens are known only once it is written.
    private int ExtraSlot(int index) => Add(written => new Token(input.Modules.Length, written[index]));

    private int Add(Func<ImmutableArray<int>, Token> token)
    {
        tokens.Add(token);
        return tokens.Count - 1;
    }
}
