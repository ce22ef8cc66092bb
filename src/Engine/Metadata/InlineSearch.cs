using Mono.Cecil;
using Mono.Cecil.Cil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// Tells of each of many methods whether it, or what the JIT might inline into it, uses some kind of member. Unlike
/// <see cref="InlineWalk"/>, it ignores type arguments and overrides, and so reads each body only once.
/// </summary>
internal sealed class InlineSearch(Func<IMemberDefinition, bool> isWanted)
{
    private readonly Dictionary<MethodDefinition, bool> known = [];

    public bool FindsIn(MethodDefinition method)
    {
        // While a method is being read, a call back to it adds nothing.
        if (known.TryAdd(method, false))
            known[method] = method.HasBody && method.Body.Instructions.Any(Uses);
        return known[method];
    }

    private bool Uses(Instruction step) => step.Operand switch
    {
        FieldReference field => field.Resolve() is { } definition && isWanted(definition),
        MethodReference { DeclaringType: not ArrayType } callee => callee.Resolve() is { } definition
            && (isWanted(definition) || (InlineWalk.MayBeInlined(definition) && FindsIn(definition))),
        _ => false,
    };
}
