using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot.Naming;

/// <summary>A class has up to three blocks of statics.</summary>
internal enum StaticKind
{
    Plain,
    References,
    Thread,
}

internal sealed record StaticBlock(TypeReference Owner, StaticKind Kind);

/// <summary>Names static fields, and finds them in Native AOT's blocks, where they lie as they were declared.</summary>
internal static class StaticSymbols
{
    private const int Word = 8;

    public static Symbol Of(TypeReference owner, FieldDefinition field)
    {
        string name = field.Name.EndsWith(">k__BackingField", StringComparison.Ordinal)
            ? field.Name[1..field.Name.LastIndexOf('>')]
            : field.Name;
        return field.RVA == 0
            ? MetadataSymbols.OfMember(SymbolKind.Static, owner, name)
            : new(SymbolKind.Static, $"data {name[..Math.Min(6, name.Length)]}[{field.InitialValue.Length}]");
    }

    public static Symbol Of(StaticBlock block) => MetadataSymbols.OfClass(block.Owner).Within(block.Kind switch
    {
        StaticKind.References => "GC statics of ",
        StaticKind.Thread => "thread statics of ",
        _ => "statics of ",
    });

    /// <summary>Null at or after a struct, whose size is not in its metadata.</summary>
    public static Symbol? At(StaticBlock block, long offset)
    {
        if (block.Owner.GetElementType() is not TypeDefinition owner)
            return null;

        // A block that the collector sees is an object, and starts with its type.
        int end = block.Kind == StaticKind.Plain ? 0 : Word;
        foreach (FieldDefinition field in owner.Fields.Where(field => field is { IsStatic: true, IsLiteral: false, RVA: 0 }))
        {
            bool isPerThread = field.CustomAttributes.Any(attribute => attribute.AttributeType.Name == "ThreadStaticAttribute");
            if (isPerThread != (block.Kind == StaticKind.Thread))
                continue;
            if (ShapeOf(GenericContext.Of(block.Owner).Apply(field.FieldType)) is not var (size, isReference))
                return null;
            if (!isPerThread && isReference != (block.Kind == StaticKind.References))
                continue;

            int start = (end + size - 1) / size * size;
            if (start == offset)
                return Of(block.Owner, field);
            end = start + size;
        }

        return null;
    }

    private static (int Size, bool IsReference)? ShapeOf(TypeReference type)
    {
        if (type is ArrayType or PointerType or FunctionPointerType)
            return (Word, type is ArrayType);

        return (type.Module is null || type.IsGenericParameter ? null : type.Resolve()) switch
        {
            { IsValueType: false } => (Word, true),
            { IsEnum: true } named => ShapeOf(named.Fields.First(field => !field.IsStatic).FieldType),
            { Namespace: "System", Name: "Boolean" or "Byte" or "SByte" } => (1, false),
            { Namespace: "System", Name: "Char" or "Int16" or "UInt16" } => (2, false),
            { Namespace: "System", Name: "Int32" or "UInt32" or "Single" } => (4, false),
            { Namespace: "System", Name: "Int64" or "UInt64" or "Double" or "IntPtr" or "UIntPtr" } => (8, false),
            _ => null,
        };
    }
}
