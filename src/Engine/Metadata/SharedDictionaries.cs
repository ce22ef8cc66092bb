using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// The methods of a generic class take the slots of one dictionary in the order in which they are compiled, and a late slot
/// takes more code.
/// </summary>
internal static class SharedDictionaries
{
    /// <summary>The wanted items in order, with those that take slots before them.</summary>
    public static IEnumerable<T> WithPredecessors<T>(IReadOnlyList<T> all, Func<T, ClosedMethod> methodOf, Func<T, bool> isWanted)
    {
        HashSet<TypeDefinition> needed = [];
        Stack<T> kept = [];
        foreach (T item in all.Reverse())
        {
            ClosedMethod method = methodOf(item);
            TypeDefinition type = method.Definition.DeclaringType;
            bool takesSlots = method.Arguments.Take(type.GenericParameters.Count).Any(InlineWalk.IsShared);
            if (!isWanted(item) && !(takesSlots && needed.Contains(type)))
                continue;

            kept.Push(item);
            if (takesSlots)
                needed.Add(type);
        }

        return kept;
    }
}
