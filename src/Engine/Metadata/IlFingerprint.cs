using System.Globalization;
using Mono.Cecil;
using Mono.Cecil.Cil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>A hash of a method's IL with names in place of tokens, so that it compares across builds.</summary>
internal static class IlFingerprint
{
    public static string Of(MethodDefinition method)
    {
        // FNV-1a: nothing here is adversarial, and a cryptographic hash would cost its library's load.
        ulong hash = 0xcbf29ce484222325;
        void Add(string? text)
        {
            foreach (char character in text + "\n")
                hash = (hash ^ character) * 0x100000001b3;
        }

        foreach (VariableDefinition local in method.Body.Variables)
            Add(local.VariableType.FullName);

        foreach (ExceptionHandler handler in method.Body.ExceptionHandlers)
            Add($"{handler.HandlerType} {handler.TryStart.Offset} {handler.HandlerStart.Offset} {handler.CatchType}");

        foreach (Instruction instruction in method.Body.Instructions)
        {
            Add(instruction.OpCode.Name);
            Add(Describe(instruction.Operand));
        }

        return hash.ToString("x16", CultureInfo.InvariantCulture);
    }

    private static string? Describe(object? operand) => operand switch
    {
        Instruction target => Describe(target.Offset),
        Instruction[] targets => string.Join(',', targets.Select(Describe)),
        ParameterDefinition parameter => Describe(parameter.Index),
        _ => Convert.ToString(operand, CultureInfo.InvariantCulture),
    };
}
