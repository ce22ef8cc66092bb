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
    Symbol? OfMethod(string modulePath, int token, IReadOnlyList<string> typeArguments);

    /// <summary>The string at an offset in a module's heap of literals.</summary>
    string? LiteralAt(string modulePath, int offset);
}

internal sealed class MetadataNames(AssemblySet assemblies) : IMetadataNames
{
    public bool TakesTypeArguments(string modulePath, int token)
    {
        lock (assemblies.MetadataLock)
            return Find(modulePath, token) is { } definition && !ClosedMethod.ParametersOf(definition).IsEmpty;
    }

    public Symbol? OfMethod(string modulePath, int token, IReadOnlyList<string> typeArguments)
    {
        lock (assemblies.MetadataLock)
        {
            if (Find(modulePath, token) is not { } definition)
                return null;

            // SpanHelpers.Fill is a helper, and its generic overload is none.
            bool mayBeHelper = definition.Module == assemblies.CoreLibrary && !definition.HasGenericParameters;
            if (mayBeHelper && HelperNames.OfManaged(definition.DeclaringType.Name, definition.Name) is { } helper)
                return helper;

            return new Symbol(SymbolKind.Method, Printable.Escape(MethodNames.Of(definition, typeArguments)))
            {
                NeverReturns = InlineWalk.OnlyThrows(definition),
                MayRunForever = EndlessMethods.MayRunForever(definition),
            };
        }
    }

    public string? LiteralAt(string modulePath, int offset)
    {
        lock (assemblies.MetadataLock)
            return assemblies.LiteralAt(modulePath, offset);
    }

    private MethodDefinition? Find(string modulePath, int token) =>
        assemblies.FindFile(modulePath)?.LookupToken(token) as MethodDefinition;
}
