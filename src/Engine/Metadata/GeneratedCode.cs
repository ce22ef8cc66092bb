using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Traces what the C# compiler generated (lambdas, local functions, state machines) back to what was written.</summary>
internal static class GeneratedCode
{
    public static bool IsGenerated(TypeReference type) =>
        type.Name.StartsWith('<') && type.Name.Contains('>') && !IsFileLocal(type.Name)
        || (type.DeclaringType is { } outer && IsGenerated(outer));

    public static bool IsLambda(MethodReference method) => KindOf(method.Name) == 'b';

    public static bool IsLocalFunction(MethodReference method) => KindOf(method.Name) == 'g';

    public static bool IsStateMachine(TypeReference type) => KindOf(type.Name) == 'd';

    /// <summary>The name in <c>&lt;Outer&gt;g__Name|0_0</c>.</summary>
    public static string LocalFunctionName(MethodReference method)
    {
        string tail = method.Name[(method.Name.LastIndexOf(">g__", StringComparison.Ordinal) + 4)..];
        return tail.Split('|')[0];
    }

    /// <summary>The method that a lambda or local function was written in, or that a state machine implements.</summary>
    public static MethodDefinition? OwnerOf(MethodDefinition method)
    {
        TypeDefinition type = method.DeclaringType;
        if (IsStateMachine(type))
            return type.DeclaringType?.Methods.FirstOrDefault(owner => StateMachineOf(owner) == type);

        if (!IsLambda(method) && !IsLocalFunction(method))
            return null;

        TypeDefinition host = type;
        while (host.Name.StartsWith("<>", StringComparison.Ordinal) && host.DeclaringType is not null)
            host = host.DeclaringType;

        string name = method.Name[1..Brackets.Closing(method.Name, 0)];
        MethodDefinition[] overloads = [.. host.Methods.Where(candidate => candidate.Name == name)];
        return overloads.Length > 1
            ? overloads.FirstOrDefault(overload => Reaches(overload, method, [])) ?? overloads[0]
            : overloads.FirstOrDefault();
    }

    public static TypeDefinition? StateMachineOf(MethodDefinition method) =>
        method.HasCustomAttributes
            ? method.CustomAttributes
                .Where(attribute => attribute.AttributeType.Name.EndsWith("StateMachineAttribute", StringComparison.Ordinal))
                .Select(attribute => (attribute.ConstructorArguments.FirstOrDefault().Value as TypeReference)?.Resolve())
                .FirstOrDefault()
            : null;

    /// <summary>True for a method with none of the user's code in it, such as a closure's constructor.</summary>
    public static bool IsPlumbing(MethodDefinition method)
    {
        TypeDefinition type = method.DeclaringType;
        if (IsStateMachine(type))
            return method.Name != "MoveNext" && !method.Name.StartsWith("<>m__Finally", StringComparison.Ordinal);

        if (IsGenerated(type))
            return !IsLambda(method) && !IsLocalFunction(method);

        return type.BaseType?.FullName == "System.MulticastDelegate"
            || IsEmbeddedByCompiler(type)
            || method.Name == "<Main>"
            || IsImplicitConstructor(method);
    }

    private static bool IsEmbeddedByCompiler(TypeDefinition type) =>
        type.CustomAttributes.Any(attribute => attribute.AttributeType.FullName == "Microsoft.CodeAnalysis.EmbeddedAttribute");

    private static bool IsImplicitConstructor(MethodDefinition method) =>
        method is { IsConstructor: true, HasBody: true, HasParameters: false } && !method.DebugInformation.HasSequencePoints;

    private static bool IsFileLocal(string name) => KindOf(name) == 'F';

    // A generated name is <Owner>, a letter for its kind, and the rest.
    private static char KindOf(string name) =>
        name.StartsWith('<') && Brackets.Closing(name, 0) is > 1 and var end && end + 1 < name.Length ? name[end + 1] : '\0';

    private static bool Reaches(MethodDefinition from, MethodDefinition wanted, HashSet<MethodDefinition> seen)
    {
        if (from == wanted)
            return true;

        if (!from.HasBody || !seen.Add(from))
            return false;

        IEnumerable<MethodDefinition?> next = from.Body.Instructions
            .Select(instruction => instruction.Operand)
            .OfType<MethodReference>()
            .Where(callee => IsLambda(callee) || IsLocalFunction(callee))
            .Select(callee => callee.Resolve())
            .Concat(StateMachineOf(from)?.Methods ?? []);
        return next.Any(method => method is not null && Reaches(method, wanted, seen));
    }
}
