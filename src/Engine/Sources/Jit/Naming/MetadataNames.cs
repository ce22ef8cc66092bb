using DisasmDiff.Engine.Metadata;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit.Naming;

/// <summary>What the files of a probe's modules say.</summary>
internal interface IMetadataNames
{
    /// <summary>Whether the method or its type is generic.</summary>
    bool TakesTypeArguments(string modulePath, int token);

    /// <summary>Null for a method that is in no file.</summary>
    Symbol? OfMethod(string modulePath, int token, IReadOnlyList<string> typeArguments, IReadOnlyList<string> exactArguments);

    /// <summary>The token of the method in a slot of the interface that declares another, or 0.</summary>
    int InterfaceMethodAt(string modulePath, int tokenOfAnother, int slot);

    /// <inheritdoc cref="Ordinals.Explain"/>
    string ExplainOrdinals(string name);

    /// <summary>The string at an offset in a module's heap of literals.</summary>
    string? LiteralAt(string modulePath, int offset);
}

internal sealed class MetadataNames(AssemblySet assemblies, Ordinals ordinals) : IMetadataNames
{
    public bool TakesTypeArguments(string modulePath, int token)
    {
        lock (assemblies.MetadataLock)
            return Find(modulePath, token) is { } definition && !ClosedMethod.ParametersOf(definition).IsEmpty;
    }

    public Symbol? OfMethod(
        string modulePath, int token, IReadOnlyList<string> typeArguments, IReadOnlyList<string> exactArguments)
    {
        lock (assemblies.MetadataLock)
        {
            if (Find(modulePath, token) is not { } definition)
                return null;

            // SpanHelpers.Fill is a helper, and its generic overload is none.
            bool mayBeHelper = definition.Module == assemblies.CoreLibrary && !definition.HasGenericParameters;
            if (mayBeHelper && HelperNames.OfManaged(definition.DeclaringType.Name, definition.Name) is { } helper)
                return helper;

            return MetadataSymbols.Of(definition, typeArguments, exactArguments) with
            {
                NeverReturns = InlineWalk.OnlyThrows(definition),
                MayRunForever = EndlessMethods.MayRunForever(definition),
            };
        }
    }

    // An interface's slots are its virtual methods in order. Where static ones go has varied.
    public int InterfaceMethodAt(string modulePath, int tokenOfAnother, int slot)
    {
        lock (assemblies.MetadataLock)
        {
            return Find(modulePath, tokenOfAnother)?.DeclaringType is { IsInterface: true } type
                ? type.Methods.Where(method => method.IsVirtual).TakeWhile(method => !method.IsStatic)
                    .ElementAtOrDefault(slot)?.MetadataToken.ToInt32() ?? 0
                : 0;
        }
    }

    public string ExplainOrdinals(string name)
    {
        lock (assemblies.MetadataLock)
            return ordinals.Explain(name);
    }

    public string? LiteralAt(string modulePath, int offset)
    {
        lock (assemblies.MetadataLock)
            return assemblies.LiteralAt(modulePath, offset);
    }

    private MethodDefinition? Find(string modulePath, int token) =>
        assemblies.FindFile(modulePath)?.LookupToken(token) as MethodDefinition;
}
