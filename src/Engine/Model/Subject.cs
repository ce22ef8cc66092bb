namespace DisasmDiff.Engine;

/// <summary>
/// A <c>//@ subject 7+: ASSEMBLY METHOD</c> line: the framework method that expectations are about on some versions.
/// </summary>
internal sealed record Subject(VersionRange Versions, string Assembly, string Method, SourcePosition Position)
{
    public const string DirectiveName = "subject";

    /// <inheritdoc cref="MethodOrigin.Group"/>
    public SourcePosition? Group { get; init; }

    /// <summary>What its listings carry as their origin.</summary>
    public MethodOrigin Origin => new(DirectiveName, Position) { Group = Group };

    /// <summary>The subjects among an input's directives. An expectation or a declaration ends a group.</summary>
    public static IEnumerable<Subject> AllIn(IEnumerable<Directive> directives)
    {
        Directive? first = null;
        foreach (Directive directive in directives)
        {
            bool isApart = directive.Position.File != first?.Position.File || directive.Member?.Start != first.Member?.Start;
            first = directive.Name == "expect" || isApart ? null : first;
            if (directive.Name == DirectiveName)
                yield return Parse(directive) with { Group = (first ??= directive).Position };
        }
    }

    /// <summary>
    /// The next run of <c>subject</c> lines, unless a declaration comes first. Another line of its own kind ends it.
    /// </summary>
    public static ImmutableArray<Subject> Below(ImmutableArray<Directive> directives, int index) =>
    [
        .. directives.Skip(index)
            .TakeWhile(each => each.Position.File == directives[index].Position.File)
            .TakeWhile(each => each.Member?.Start == directives[index].Member?.Start)
            .SkipWhile(each => each.Name != DirectiveName)
            .TakeWhile(each => each.Name != "expect" && each.Name != directives[index].Name)
            .Where(each => each.Name == DirectiveName)
            .Select(Parse),
    ];

    public static Subject Parse(Directive directive) => directive.Scan(scanner =>
    {
        VersionRange versions = VersionRange.Read(scanner, RuntimeVersion.Pinned);
        scanner.Expect(":");
        int start = scanner.Position;
        return scanner.ReadRest().Split((char[]?)null, 2, StringSplitOptions.TrimEntries) is [var assembly, var method]
            ? new Subject(versions, assembly, method, directive.Position)
            : throw scanner.Expected("an assembly's name and then a method's", start);
    });
}
