namespace DisasmDiff.Engine;

/// <summary>One of the compiler's errors. <paramref name="Position"/> is null for one that concerns no line.</summary>
internal sealed record CompileError(SourcePosition? Position, string Code, string Message)
{
    public override string ToString() => Position is null ? $"error {Code}: {Message}" : $"{Position}: error {Code}: {Message}";
}

/// <summary>The input cannot be built for one runtime version, though it may be for another.</summary>
internal class CompileException(string message, ImmutableArray<CompileError> errors) : DisasmDiffException(message)
{
    private const int MostShown = 10;

    public CompileException(string message)
        : this(message, [])
    {
    }

    /// <summary>Empty when the cause is no compiler's error, as with a package that is built for a newer runtime.</summary>
    public ImmutableArray<CompileError> Errors => errors;

    /// <summary>A package is usually named as its shortest namespace is.</summary>
    public static CompileException ForPackages(
        string input, ImmutableArray<string> namespaces, ImmutableArray<CompileError> errors)
    {
        var roots = namespaces.Where(name => !namespaces.Any(other => name.StartsWith(other + ".", StringComparison.Ordinal)));
        string lines = string.Join(" and ", roots.Select(name => $"'#:package {name}'"));
        string first = $"{input} uses a namespace that .NET does not have. Add {lines} at its top, or the package that has it:";
        return new(string.Join('\n', [first, .. errors.Take(MostShown).Select(error => $"  {error}")]), errors);
    }

    public static CompileException For(string input, int major, ImmutableArray<CompileError> errors, string? advice = null)
    {
        List<string> lines =
            [$"{input} does not compile for .NET {major}:", .. errors.Take(MostShown).Select(error => $"  {error}")];
        if (errors.Length > MostShown)
            lines.Add($"  and {errors.Length - MostShown} more errors");
        if (advice is not null)
            lines.Add(advice);
        return new(string.Join('\n', lines), errors);
    }
}

/// <summary>The input is sound, but is built for a later version, another platform or another architecture.</summary>
internal sealed class UnloadableException(string message) : CompileException(message);
