using System.Diagnostics;
using System.Text.Json.Nodes;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Inputs;

/// <summary>The properties and items that MSBuild reported.</summary>
internal sealed class ProjectState(JsonNode report)
{
    public string Property(string name) => (string?)report["Properties"]?[name] ?? "";

    public string[] List(string property) =>
        Property(property).Split([';', ','], StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries);

    public IEnumerable<string> Files(string item) =>
        (report["Items"]?[item]?.AsArray() ?? []).Select(file => (string)file!["FullPath"]!);
}

/// <summary>Asks the user's SDK about a project, and has it build the project in Release.</summary>
internal sealed class ProjectBuilder(string path, string name, bool offline)
{
    private const int MostShown = 10;

    // Builds for two frameworks share one obj folder, and two projects may share a reference.
    private static readonly SemaphoreSlim OneAtATime = new(1);

    private static readonly string[] Questions =
    [
        "-getProperty:TargetFramework,TargetFrameworks,TargetPath,DefineConstants,DebugType,NETCoreSdkVersion",
        $"-getProperty:{AppSettings.InvariantProperty}",
        "-getItem:Compile,RuntimeCopyLocalItems",
        "-p:Configuration=Release",
        "-nodeReuse:false",
    ];

    /// <summary>Reads the project without building it, for one of its frameworks if one is given.</summary>
    public async Task<ProjectState> EvaluateAsync(string? framework, CancellationToken cancellation)
    {
        string[] choice = framework is null ? [] : [$"-p:TargetFramework={framework}"];
        var (state, errors) = await RunAsync(["msbuild", path, .. choice], cancellation);
        return state ?? throw new DisasmDiffException($"The SDK cannot read {name}:\n{errors}");
    }

    public async Task<ProjectState> BuildAsync(ProjectState project, string framework, CancellationToken cancellation)
    {
        // Directives and source lines find their methods through a PDB that names the files as they are on disk.
        List<string> arguments = ["build", path, "-t:Build", "-p:DeterministicSourcePaths=false", "-p:PathMap="];
        if (project.Property("DebugType").ToLowerInvariant() is not ("portable" or "embedded"))
            arguments.Add("-p:DebugType=portable");
        if (project.Property("TargetFramework") != framework)
            arguments.AddRange("--framework", framework);
        if (offline)
            arguments.AddRange("--source", ToolHome.Scratch, "-p:NuGetAudit=false");

        var (state, errors) = await OneAtATime.RunAsync(() => RunAsync(arguments, cancellation), cancellation);
        return state ?? throw new CompileException($"{name} does not build for {framework}:\n{errors}");
    }

    private static string ErrorsOf(ProgramResult result)
    {
        var errors = $"{result.Errors}\n{result.Output}".Split('\n', StringSplitOptions.TrimEntries)
            .Where(line => line.Contains(": error ", StringComparison.Ordinal))
            .Select(WithoutProjectName)
            .Distinct()
            .ToList();
        var lines = errors.Count > 0 ? errors : [.. result.ErrorText.Split('\n')];
        return string.Join('\n', lines.Take(MostShown).Select(line => "  " + line));
    }

    private static string WithoutProjectName(string error) =>
        error.EndsWith(']') && error.LastIndexOf(" [", StringComparison.Ordinal) is > 0 and var start ? error[..start] : error;

    private async Task<(ProjectState? State, string Errors)> RunAsync(
        IEnumerable<string> arguments, CancellationToken cancellation)
    {
        // The project's folder decides which global.json, and so which SDK, applies.
        var start = new ProcessStartInfo("dotnet", [.. arguments, .. Questions])
        {
            WorkingDirectory = Path.GetDirectoryName(path),
            Environment = { ["DOTNET_CLI_UI_LANGUAGE"] = "en", ["DOTNET_NOLOGO"] = "1" },
        };
        var result = await ExternalProgram.RunAsync(start, cancellation);

        // The SDK may print notices around the report, whose outer braces have lines of their own.
        var lines = result.Output.ReplaceLineEndings("\n").Split('\n');
        var (first, last) = (Array.LastIndexOf(lines, "{"), Array.LastIndexOf(lines, "}"));
        return result.Succeeded && first >= 0 && last > first
            ? (new(JsonNode.Parse(string.Concat(lines[first..(last + 1)]))!), "")
            : (null, ErrorsOf(result));
    }
}
