using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using Mono.Cecil;
using Mono.Cecil.Cil;
using MethodDefinition = Mono.Cecil.MethodDefinition;
using ModuleDefinition = Mono.Cecil.ModuleDefinition;
using TypeDefinition = Mono.Cecil.TypeDefinition;
using TypeReference = Mono.Cecil.TypeReference;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// Builds a small assembly that has a token for each closed generic, foreign type and static that a capture needs.
/// The probe then resolves tokens, and needs no reflection, no name parser and no IL emitter.
/// Each Add method gives an index into the tokens that <see cref="Build"/> gives.
/// </summary>
internal sealed class TokenAssembly
{
    // AggressiveOptimization, so that a sample has the same code in a process that tiers.
    private const MethodImplAttributes OptimisedAtOnce = (MethodImplAttributes)0x200;

    private readonly ModuleDefinition module;
    private readonly AssemblyNameReference coreLibrary;
    private readonly TypeDefinition holder;
    private readonly MethodDefinition table;
    private TypeDefinition? page;
    private int count;

    public TokenAssembly(AssemblySet assemblies, string name = "DisasmDiff.Tokens")
    {
        var parameters = new ModuleParameters { Kind = ModuleKind.Dll, AssemblyResolver = assemblies };
        module = ModuleDefinition.CreateModule(name, parameters);
        coreLibrary = AssemblyNameReference.Parse(assemblies.CoreLibrary.Assembly.FullName);
        module.AssemblyReferences.Add(coreLibrary);
        holder = new TypeDefinition("", "Tokens", TypeAttributes.Class, module.TypeSystem.Object);
        module.Types.Add(holder);
        table = AddStaticMethod(module.TypeSystem.Void);
    }

    public int AddType(TypeReference type) => Add(Instruction.Create(OpCodes.Ldtoken, module.ImportReference(type)));

    public int AddMethod(ClosedMethod method) => AddToken(Import(method));

    /// <summary>Adds a method that returns the static's address.</summary>
    public int AddAddressOf(StaticField field, bool isOptimised = false)
    {
        MethodDefinition getter = AddStaticMethod(module.TypeSystem.Int64);
        getter.ImplAttributes = isOptimised ? OptimisedAtOnce : MethodImplAttributes.NoOptimization;
        ILProcessor il = getter.Body.GetILProcessor();
        var reference = new FieldReference(field.Definition.Name, field.Definition.FieldType, field.Owner);
        il.Emit(OpCodes.Ldsflda, module.ImportReference(reference));
        il.Emit(OpCodes.Conv_U8);
        il.Emit(OpCodes.Ret);
        return AddToken(getter);
    }

    /// <summary>Adds a new class that, when it is initialised, uses up a page of each heap that holds statics.</summary>
    public int AddPageOfStatics()
    {
        var marker = new TypeDefinition("", $"Marker{module.Types.Count}", TypeAttributes.Class, module.TypeSystem.Object);
        module.Types.Add(marker);
        return Add(Instruction.Create(OpCodes.Ldtoken, GenericContext.Close(page ??= DefinePage(), [marker])));
    }

    /// <summary>Adds a method that does nothing but call the given one.</summary>
    public int AddCallerOf(ClosedMethod method)
    {
        TypeReference Passed(TypeReference type) =>
            type is FunctionPointerType ? module.TypeSystem.IntPtr : module.ImportReference(type);

        // It returns the result, or the JIT would drop a call that it knows to be pure.
        MethodDefinition caller = AddStaticMethod(Passed(method.Context.Apply(method.Definition.ReturnType)));
        caller.ImplAttributes = OptimisedAtOnce;
        ILProcessor il = caller.Body.GetILProcessor();
        foreach (TypeReference type in ArgumentTypesOf(method))
        {
            caller.Parameters.Add(new ParameterDefinition(Passed(type)));
            il.Emit(OpCodes.Ldarg, caller.Parameters[^1]);
        }

        bool isVirtual = method.Definition is { DeclaringType.IsInterface: true } or { IsVirtual: true, IsInternalCall: false };
        il.Emit(isVirtual ? OpCodes.Callvirt : OpCodes.Call, Import(method));
        il.Emit(OpCodes.Ret);
        return AddToken(caller);
    }

    /// <summary>
    /// Adds a static method that runs just this method's own code, or for a constructor makes an object with it.
    /// </summary>
    public int AddInvokerOf(ClosedMethod method)
    {
        TypeReference Passed(TypeReference type) =>
            type is FunctionPointerType ? module.TypeSystem.IntPtr : module.ImportReference(type);

        bool constructs = method.Definition.IsConstructor;
        MethodDefinition invoker =
            AddStaticMethod(Passed(constructs ? method.DeclaringType : method.Context.Apply(method.Definition.ReturnType)));
        invoker.NoOptimization = true;
        ILProcessor il = invoker.Body.GetILProcessor();
        foreach (TypeReference type in ArgumentTypesOf(method).Skip(constructs ? 1 : 0))
        {
            invoker.Parameters.Add(new ParameterDefinition(Passed(type)));
            il.Emit(OpCodes.Ldarg, invoker.Parameters[^1]);
        }

        il.Emit(constructs ? OpCodes.Newobj : OpCodes.Call, Import(method));
        il.Emit(OpCodes.Ret);
        return AddToken(invoker);
    }

    /// <summary>Adds a method that makes ILCompiler compile the given one, and take its class to be in use.</summary>
    public void AddRootOf(ClosedMethod method)
    {
        ILProcessor il = AddStaticMethod(module.TypeSystem.IntPtr).Body.GetILProcessor();
        MethodReference reference = Import(method);
        il.Emit(OpCodes.Ldtoken, reference);
        il.Emit(OpCodes.Pop);
        il.Emit(OpCodes.Ldftn, reference);
        il.Emit(OpCodes.Ret);
    }

    public (byte[] Image, ImmutableArray<int> Tokens) Build()
    {
        if (count == 0)
            holder.Methods.Remove(table);
        IgnoreAccessChecks();
        using var image = new MemoryStream();
        module.Write(image);
        if (count == 0)
            return (image.ToArray(), []);

        // Cecil numbers references only as it writes them, so they are read back from the table's ldtoken instructions.
        using var reader = new PEReader(ImmutableArray.Create(image.ToArray()));
        MetadataReader metadata = reader.GetMetadataReader();
        int tableAddress = metadata.GetMethodDefinition(metadata.MethodDefinitions.First()).RelativeVirtualAddress;
        byte[] il = reader.GetMethodBody(tableAddress).GetILBytes()!;
        return (image.ToArray(), [.. il.Chunk(5).Select(instruction => BitConverter.ToInt32(instruction, 1))]);
    }

    private static IEnumerable<TypeReference> ArgumentTypesOf(ClosedMethod method)
    {
        TypeReference owner = method.DeclaringType;
        if (!method.Definition.IsStatic)
            yield return owner.IsValueType ? new ByReferenceType(owner) : owner;

        foreach (ParameterDefinition parameter in method.Definition.Parameters)
            yield return method.Context.Apply(parameter.ParameterType);
    }

    // It is generic because, up to .NET 8, the statics of other classes are laid out with their module.
    private TypeDefinition DefinePage()
    {
        const int PageSize = 4096;
        const TypeAttributes Struct = TypeAttributes.Sealed | TypeAttributes.SequentialLayout;
        const MethodAttributes Special = MethodAttributes.Static | MethodAttributes.SpecialName | MethodAttributes.RTSpecialName;
        var block = new TypeDefinition("", "Block", Struct, new TypeReference("System", "ValueType", module, coreLibrary))
        {
            ClassSize = PageSize,
            PackingSize = 1,
        };
        var type = new TypeDefinition("", "Page`1", TypeAttributes.Class, module.TypeSystem.Object);
        type.GenericParameters.Add(new Mono.Cecil.GenericParameter("T", type));
        TypeReference[] words = [module.TypeSystem.Object, module.TypeSystem.Int64];
        foreach (TypeReference field in words.SelectMany(word => Enumerable.Repeat(word, PageSize / 8)).Append(block))
            type.Fields.Add(new Mono.Cecil.FieldDefinition($"f{type.Fields.Count}", FieldAttributes.Static, field));

        type.Methods.Add(new MethodDefinition(".cctor", Special, module.TypeSystem.Void));
        type.Methods[0].Body.GetILProcessor().Emit(OpCodes.Ret);
        module.Types.Add(block);
        module.Types.Add(type);
        return type;
    }

    private int AddToken(MethodReference method) => Add(Instruction.Create(OpCodes.Ldtoken, method));

    private int Add(Instruction instruction)
    {
        table.Body.Instructions.Add(instruction);
        return count++;
    }

    private MethodDefinition AddStaticMethod(TypeReference returnType)
    {
        var method = new MethodDefinition($"M{holder.Methods.Count}", MethodAttributes.Static, returnType);
        holder.Methods.Add(method);
        return method;
    }

    private MethodReference Import(ClosedMethod method)
    {
        MethodDefinition definition = method.Definition;
        var open = new MethodReference(definition.Name, definition.ReturnType, method.DeclaringType)
        {
            HasThis = definition.HasThis,
            CallingConvention = definition.CallingConvention,
        };
        foreach (ParameterDefinition parameter in definition.Parameters)
            open.Parameters.Add(new ParameterDefinition(parameter.ParameterType));

        foreach (Mono.Cecil.GenericParameter parameter in definition.GenericParameters)
            open.GenericParameters.Add(new Mono.Cecil.GenericParameter(parameter.Name, open));

        if (!definition.HasGenericParameters)
            return module.ImportReference(open);

        var instance = new GenericInstanceMethod(open);
        foreach (TypeReference argument in method.Arguments.Skip(method.Context.TypeArity))
            instance.GenericArguments.Add(argument);

        return module.ImportReference(instance);
    }

    // The runtime knows this attribute by its name, and each assembly defines its own.
    private void IgnoreAccessChecks()
    {
        var attribute = new TypeDefinition(
            "System.Runtime.CompilerServices", "IgnoresAccessChecksToAttribute", TypeAttributes.Class,
            new TypeReference("System", "Attribute", module, coreLibrary));
        var constructor = new MethodDefinition(
            ".ctor", MethodAttributes.SpecialName | MethodAttributes.RTSpecialName, module.TypeSystem.Void);
        constructor.Parameters.Add(new ParameterDefinition(module.TypeSystem.String));
        constructor.Body.GetILProcessor().Emit(OpCodes.Ret);
        attribute.Methods.Add(constructor);
        module.Types.Add(attribute);

        // A reference may be to a facade, so each type's true home counts too.
        IEnumerable<string> homes = holder.Methods.SelectMany(method => method.Body.Instructions)
            .Select(instruction => instruction.Operand as Mono.Cecil.MemberReference)
            .Select(member => member?.DeclaringType?.Resolve()?.Module.Assembly.Name.Name)
            .OfType<string>();
        foreach (string name in module.AssemblyReferences.Select(reference => reference.Name).Concat(homes).Distinct().ToList())
        {
            module.Assembly.CustomAttributes.Add(new Mono.Cecil.CustomAttribute(constructor)
            {
                ConstructorArguments = { new CustomAttributeArgument(module.TypeSystem.String, name) },
            });
        }
    }
}
