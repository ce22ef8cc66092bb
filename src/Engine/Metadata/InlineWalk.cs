using Mono.Cecil;
using Mono.Cecil.Cil;
using IlCode = Mono.Cecil.Cil.Code;

namespace DisasmDiff.Engine.Metadata;

internal sealed record StaticField(TypeReference Owner, FieldDefinition Definition);

/// <summary>
/// Finds what some methods, and all that the JIT might inline into them, use. Their code depends on whether those classes
/// are initialised, so initialising them all first makes it independent of what else the process has run.
/// The walk errs towards too much: a needless static constructor costs only time.
/// </summary>
internal sealed class InlineWalk(AssemblySet assemblies)
{
    // The JIT's limit on an inlinee's IL, without a profile or AggressiveInlining.
    private const int LargestInlinee = 128;

    // Stops generic recursion, in which each level has a longer name.
    private const int LongestKey = 1000;

    private readonly KnownMembers known = assemblies.Known;
    private readonly Queue<ClosedMethod> pending = [];
    private readonly HashSet<(object, string)> seen = [];
    private readonly Dictionary<string, List<ClosedMethod>> overridesByName = [];
    private readonly HashSet<string> virtualCalls = [];

    /// <summary>Closed types to initialise, in the order of first use.</summary>
    public List<TypeReference> Classes { get; } = [];

    public List<StaticField> Statics { get; } = [];

    /// <summary>Calls of interface methods and of the runtime's native methods, whose targets the DAC cannot name.</summary>
    public List<ClosedMethod> SampledCalls { get; } = [];

    /// <summary>Calls of generic methods over a reference type, whose code is shared.</summary>
    public List<ClosedMethod> SharedGenericCalls { get; } = [];

    /// <summary>Virtual methods that a helper finds by their handles: generic ones, and the targets of delegates.</summary>
    public List<ClosedMethod> LookedUp { get; } = [];

    public List<StaticField> ThreadStatics { get; } = [];

    /// <summary>Calls that may go through a class's table.</summary>
    public List<ClosedMethod> VirtualCalls { get; } = [];

    public List<ClosedMethod> NativeCalls { get; } = [];

    /// <summary>The closed types whose handles the code may hold, if <see cref="CollectsTypes"/>.</summary>
    public List<TypeReference> Types { get; } = [];

    public bool CollectsTypes { get; init; }

    /// <summary>
    /// The names of the methods that the compiled code calls. One that only a single place can call was then not inlined.
    /// One with several places may have been inlined at the others.
    /// </summary>
    public IReadOnlySet<string>? Called { get; set; }

    /// <summary>With a profile, the JIT may inline a method of any of these in place of a virtual call.</summary>
    public IEnumerable<TypeReference> Profiled { get; init; } = [];

    /// <summary>The IL's own 64-bit constants, which are never addresses.</summary>
    public HashSet<ulong> Literals { get; } = [];

    /// <summary>
    /// The first few thread statics get a faster place, and a call to native code is direct once another caller has bound it.
    /// </summary>
    public bool DependsOnProcessHistory => ThreadStatics.Count + NativeCalls.Count > 0;

    public void Visit(IEnumerable<ClosedMethod> roots)
    {
        foreach (TypeReference type in Profiled)
            MayDevirtualiseTo(type);

        foreach (ClosedMethod root in roots)
            Enqueue(root);

        while (pending.TryDequeue(out ClosedMethod? method))
            Scan(method);
    }

    private bool IsNew(object definition, ImmutableArray<TypeReference> arguments)
    {
        string key = KnownMembers.KeyOf(arguments);
        return key.Length < LongestKey
            && !arguments.Any(argument => argument.ContainsGenericParameter)
            && seen.Add((definition, key));
    }

    private void Enqueue(ClosedMethod method)
    {
        if (IsNew(method.Definition, method.Arguments))
            pending.Enqueue(method);
    }

    // A method that may be inlined twice is scanned twice, so that its callees have two places as well.
    private void EnqueueAtOnePlace(ClosedMethod method)
    {
        bool IsFirst(string what) => IsNew((method.Definition, what), method.Arguments);

        if (Called is null)
        {
            Enqueue(method);
            return;
        }

        bool isTheCall = Called.Contains(known.NameOf(method)) && IsFirst("call");
        if (!isTheCall && (IsFirst("copy") || IsFirst("second copy")))
            pending.Enqueue(method);
    }

    private T? Resolve<T>(MemberReference member)
        where T : class => known.Resolve(member) as T;

    private void Scan(ClosedMethod method)
    {
        MethodDefinition definition = method.Definition;
        if (known.IsConstructedOnUse(definition.DeclaringType))
            UseClass(method.DeclaringType, definition.DeclaringType);

        GenericContext context = method.Context;
        foreach (ParameterDefinition parameter in definition.Parameters)
            MayDevirtualiseTo(context.Apply(parameter.ParameterType));

        foreach (Instruction instruction in definition.Body.Instructions)
        {
            if (CollectsTypes)
                CollectTypeOf(instruction, context);

            switch (instruction.Operand)
            {
                case long literal:
                    Literals.Add((ulong)literal);
                    break;
                case FieldReference field:
                    UseField(field, context);
                    break;
                case MethodReference callee when instruction.OpCode.FlowControl == FlowControl.Call:
                    UseCall(callee, instruction, context);
                    break;
                case MethodReference target when instruction.OpCode.Code == IlCode.Ldvirtftn:
                    LookUp(Close(target, context));
                    break;
                case TypeReference type when instruction.OpCode.Code is IlCode.Box or IlCode.Constrained or IlCode.Newarr:
                    TypeReference closed = context.Apply(type);
                    MayDevirtualiseTo(instruction.OpCode.Code == IlCode.Newarr ? new ArrayType(closed) : closed);
                    break;
            }
        }
    }

    private void CollectTypeOf(Instruction instruction, GenericContext context)
    {
        TypeReference? type = (instruction.OpCode.Code, instruction.Operand) switch
        {
            (IlCode.Newarr, TypeReference element) => new ArrayType(element),
            (IlCode.Box or IlCode.Isinst or IlCode.Castclass or IlCode.Unbox or IlCode.Unbox_Any or IlCode.Ldtoken
                or IlCode.Ldelema or IlCode.Constrained, TypeReference named) => named,
            (IlCode.Newobj, MethodReference constructor) => constructor.DeclaringType,
            (IlCode.Call, MethodReference { HasThis: false, DeclaringType: GenericInstanceType shared }) => shared,
            _ => null,
        };
        if (type is not null && context.Apply(type) is { ContainsGenericParameter: false } closed && IsNew(Types, [closed]))
            Types.Add(closed);
    }

    private void UseClass(TypeReference type, TypeDefinition definition)
    {
        if (IsNew(definition, GenericContext.ArgumentsOf(type)))
            Classes.Add(type);
    }

    private void UseField(FieldReference field, GenericContext context)
    {
        TypeReference owner = context.Apply(field.DeclaringType);
        if (Resolve<FieldDefinition>(field) is not { } definition || !IsNew(definition, GenericContext.ArgumentsOf(owner)))
            return;

        MayDevirtualiseTo(GenericContext.Of(owner).Apply(definition.FieldType));
        if (!definition.IsStatic || definition.IsLiteral)
            return;

        UseClass(owner, definition.DeclaringType);
        if (definition.CustomAttributes.Any(attribute => attribute.AttributeType.Name == "ThreadStaticAttribute"))
            ThreadStatics.Add(new StaticField(owner, definition));
        else
            Statics.Add(new StaticField(owner, definition));
    }

    private void UseCall(MethodReference callee, Instruction instruction, GenericContext context)
    {
        // These compile to single instructions; their IL is a long software fallback.
        if (callee.DeclaringType.Namespace.StartsWith("System.Runtime.Intrinsics.", StringComparison.Ordinal)
            || Close(callee, context) is not { Definition: var definition } method)
        {
            return;
        }

        if (instruction.OpCode.Code == IlCode.Newobj)
            MayDevirtualiseTo(context.Apply(callee.DeclaringType));

        if (definition.IsVirtual && virtualCalls.Add(definition.Name))
            overridesByName.GetValueOrDefault(definition.Name)?.ForEach(ReachOverride);

        if (TakesOwnHandle(method) && IsNew((definition, SharedGenericCalls), method.Arguments))
            SharedGenericCalls.Add(method);
        if (definition is { IsVirtual: true, HasGenericParameters: true })
            LookUp(method);

        bool goesThroughTable = instruction.OpCode.Code == IlCode.Callvirt
            && definition is { IsVirtual: true, IsFinal: false, HasGenericParameters: false, DeclaringType.IsInterface: false };
        List<ClosedMethod>? kind = goesThroughTable ? VirtualCalls : definition.IsPInvokeImpl ? NativeCalls : null;
        if (kind is not null && IsNew((definition, kind), method.Arguments))
            kind.Add(method);

        Reach(method);
    }

    private ClosedMethod? Close(MethodReference callee, GenericContext context)
    {
        if (callee.DeclaringType is ArrayType || Resolve<MethodDefinition>(callee.GetElementMethod()) is not { } definition)
            return null;

        IEnumerable<TypeReference> own = (callee as GenericInstanceMethod)?.GenericArguments.Select(context.Apply) ?? [];
        return new(definition, [.. GenericContext.ArgumentsOf(context.Apply(callee.DeclaringType)), .. own]);
    }

    private void LookUp(ClosedMethod? method)
    {
        if (method is not null && IsNew((method.Definition, LookedUp), method.Arguments))
            LookedUp.Add(method);
    }

    private static bool TakesOwnHandle(ClosedMethod method) =>
        method.Definition.HasGenericParameters && method.Arguments.Any(IsShared);

    public static bool IsShared(TypeReference argument) =>
        !argument.IsValueType || GenericContext.ArgumentsOf(argument).Any(IsShared);

    // Any override on a type that the code mentions may be what a virtual call of that name is turned into.
    private void MayDevirtualiseTo(TypeReference type)
    {
        if (type is ArrayType { IsVector: true, ElementType: not (PointerType or FunctionPointerType) } array
            && IsNew(typeof(ArrayType), [array.ElementType]))
        {
            MayCallOnArray(array.ElementType);
        }

        if (type is (TypeSpecification and not GenericInstanceType) or GenericParameter
            || Resolve<TypeDefinition>(type.GetElementType()) is not { IsInterface: false } definition
            || !IsNew((definition, overridesByName), GenericContext.ArgumentsOf(type)))
        {
            return;
        }

        ImmutableArray<TypeReference> arguments = GenericContext.ArgumentsOf(type);
        foreach ((string name, MethodDefinition method) in known.OverridesIn(definition))
            MayOverride(name, new ClosedMethod(method, arguments));

        if (definition.BaseType is { } baseType)
            MayDevirtualiseTo(GenericContext.Of(type).Apply(baseType));
    }

    // An array's generic interfaces are implemented by one helper class.
    private void MayCallOnArray(TypeReference element)
    {
        foreach (MethodDefinition method in assemblies.CoreLibrary.GetType("System.SZArrayHelper")?.Methods ?? [])
        {
            if (method.HasGenericParameters)
                MayOverride(MethodNames.Simple(method), new ClosedMethod(method, [element]));
        }
    }

    private void MayOverride(string name, ClosedMethod implementation)
    {
        if (virtualCalls.Contains(name))
            ReachOverride(implementation);
        else if (!overridesByName.TryAdd(name, [implementation]))
            overridesByName[name].Add(implementation);
    }

    private void Reach(ClosedMethod method)
    {
        MethodDefinition definition = method.Definition;
        bool isSampled = definition
            is { IsInternalCall: true, IsConstructor: false } or { DeclaringType.IsInterface: true, IsStatic: false };
        if (isSampled && !definition.HasGenericParameters && IsNew((definition, SampledCalls), method.Arguments))
            SampledCalls.Add(method);

        if (known.MayBeInlined(definition))
            EnqueueAtOnePlace(method);
    }

    // Any number of virtual calls may lead to an override.
    private void ReachOverride(ClosedMethod implementation)
    {
        for (int place = 0; place < (Called is null ? 1 : 3); place++)
            Reach(implementation);
    }

    public static bool MayBeInlined(MethodDefinition method) => method is { HasBody: true, NoInlining: false }
        && (method.AggressiveInlining || method.Body.CodeSize <= LargestInlinee)
        && !OnlyThrows(method);

    /// <summary>The JIT doesn't inline such a method, and treats a call to it as the end of its block.</summary>
    public static bool OnlyThrows(MethodDefinition method) =>
        method.HasBody && !method.Body.Instructions.Any(instruction => instruction.OpCode.Code is IlCode.Ret or IlCode.Jmp);
}
