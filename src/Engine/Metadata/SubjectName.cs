using Mono.Cecil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>
/// A method's name as a listing spells it, such as <c>System.MemoryExtensions.Reverse&lt;byte&gt;(Span&lt;byte&gt;)</c>.
/// </summary>
internal sealed class SubjectName(string name)
{
    private readonly string head = name.Split('(')[0];

    /// <summary>The contents of each of its type argument lists.</summary>
    public ImmutableArray<string> Instantiations
    {
        get
        {
            ImmutableArray<string>.Builder lists = ImmutableArray.CreateBuilder<string>();
            for (int i = 0, depth = 0, start = 0; i < head.Length; i++)
            {
                if (head[i] == '<' && depth++ == 0)
                    start = i + 1;
                else if (head[i] == '>' && depth > 0 && --depth == 0)
                    lists.Add(head[start..i]);
            }

            return lists.ToImmutable();
        }
    }

    public bool MayBeIn(TypeDefinition type) =>
        head.Split('.', '<').Contains(TypeNames.WithoutArity(type.Name))
        || (GeneratedCode.IsGenerated(type) && type.DeclaringType is { } outer && MayBeIn(outer));
}
