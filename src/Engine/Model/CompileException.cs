namespace DisasmDiff.Engine;

/// <summary>One of the compiler's errors. <paramref name="Position"/> is null for one that concerns no line.</summary>
internal sealed record CompileError(SourcePosition? Position, string Code, string Message)
{
    public override string ToString() => Position is null ? $"error {Code}: {Message}" : $"{Position}: error {Code}: {Message}";
}

/// <summary>The input cannot be built for one runtime version, though it may be for another.</summary>
internal sealed class CompileException(string message, ImmutableArray<CompileError> errors) : DisasmDiffException(message)
{
    private const int MostShown = 10;

    public CompileException(string message)
        : this(message, [])
    {
    }

    /// <summary>Empty when the cause is no compiler's error, as with a package that is built for a newer runtime.</summary>
    public ImmutableArray<CompileError> Errors => errors;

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
