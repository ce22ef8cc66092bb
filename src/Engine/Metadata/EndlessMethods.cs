using Mono.Cecil;
using Mono.Cecil.Cil;
using IlCode = Mono.Cecil.Cil.Code;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Tells a server's loop from a throw helper. Neither has a <c>ret</c>, which is all that the JIT looks for.</summary>
internal static class EndlessMethods
{
    /// <summary>True for a method that never returns, and that loops or calls another such method.</summary>
    public static bool MayRunForever(MethodDefinition method) => MayRunForever(method, []);

    private static bool MayRunForever(MethodDefinition method, HashSet<MethodDefinition> seen) =>
        InlineWalk.OnlyThrows(method) && seen.Add(method) && method.Body.Instructions.Any(step => step.Operand switch
        {
            Instruction target => target.Offset <= step.Offset,
            Instruction[] cases => cases.Any(target => target.Offset <= step.Offset),
            MethodReference { DeclaringType: not ArrayType } callee when step.OpCode.Code is IlCode.Call or IlCode.Callvirt =>
                callee.Resolve() is { } definition && MayRunForever(definition, seen),
            _ => false,
        });
}
