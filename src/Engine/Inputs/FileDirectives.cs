using DisasmDiff.Engine.Compiling;
using DisasmDiff.Engine.Packages;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Inputs;

/// <summary>The <c>#:</c> lines at the top of a file, as <c>dotnet run file.cs</c> takes them.</summary>
internal static class FileDirectives
{
    // Any other property might change the IL, and so cannot be passed over.
    private static readonly string[] HarmlessProperties =
    [
        "AllowUnsafeBlocks", "ImplicitUsings", "InvariantGlobalization", "NoWarn", "Nullable", "Optimize", "OutputType",
        "PublishAot", "TargetFramework", "TreatWarningsAsErrors", "LangVersion",
    ];

    public static IEnumerable<PackageRequest> PackagesOf(SourceFile file) =>
        [.. LinesOf(file).SelectMany(line => Read(line.Directive, line.Position))];

    /// <summary>The value of each <c>#:property InvariantGlobalization=...</c>.</summary>
    public static IEnumerable<string> InvariantSettingsOf(SourceFile file) =>
        from line in file.Text.Contains("#:", StringComparison.Ordinal) ? LinesOf(file) : []
        let words = line.Directive.Split([' ', '\t', '=', '"'], StringSplitOptions.RemoveEmptyEntries)
        where words is [var kind, var name, _] && Is(kind, "property") && Is(name, AppSettings.InvariantProperty)
        select words[2];

    private static IEnumerable<(string Directive, SourcePosition Position)> LinesOf(SourceFile file)
    {
        var inComment = false;
        foreach (var (index, line) in file.Text.Split('\n').Select(line => TextFile.WithPlainSpaces(line).Trim()).Index())
        {
            if (inComment || line is ['/', '*', ..])
                inComment = !line.Contains("*/", StringComparison.Ordinal);
            else if (line is ['#', ':', .. var directive])
                yield return (directive, file.At(index + 1, 1));
            else if (line is not ([] or ['#', ..] or ['/', '/', ..]))
                break;
        }
    }

    private static PackageRequest[] Read(string directive, SourcePosition position)
    {
        try
        {
            return directive.Split([' ', '\t'], 2, StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries) switch
            {
                [var name, var package] when Is(name, "package") => [PackageRequest.Parse(package)],
                [var name, var property] when Is(name, "property") && IsHarmless(property) => [],
                [var name, var sdk] when Is(name, "sdk") && Is(sdk, "Microsoft.NET.Sdk") => [],
                _ => throw new DisasmDiffException(
                    $"a snippet can have '#:package Id@Version' lines, but not '#:{directive}'. " +
                    "Make it a project with 'dotnet project convert', and name the .csproj."),
            };
        }
        catch (DisasmDiffException exception)
        {
            throw new DisasmDiffException($"{position}: {exception.Message}", exception);
        }
    }

    private static bool IsHarmless(string property) => HarmlessProperties.Any(known => Is(property.Split('=')[0], known));

    private static bool Is(string word, string known) => word.Trim().Equals(known, StringComparison.OrdinalIgnoreCase);
}
