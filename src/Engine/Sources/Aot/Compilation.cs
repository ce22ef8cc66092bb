using System.Diagnostics;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Aot.Naming;
using DisasmDiff.Engine.Sources.Aot.Objects;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot;

/// <summary>What one run of a compiler made.</summary>
/// <param name="Find">Gives a method's code by its mangled name.</param>
/// <param name="Explain">Names what that code refers to.</param>
/// <param name="Log">What the compiler said.</param>
/// <param name="WhyAbsent">The reason for a method that has no code, when the log gives none.</param>
internal sealed record CompilerOutput(
    Func<string, CompiledMethod?> Find, Func<Place, Meaning> Explain, CompilerLog Log, Func<ClosedMethod, string> WhyAbsent)
{
    /// <summary>True when <c>dotnet publish</c> may give other code.</summary>
    public bool IsPartial { get; init; }

    /// <inheritdoc cref="RootAssembly.Samples"/>
    public IReadOnlyDictionary<string, string>? Samples { get; init; }

    /// <summary>For each listing.</summary>
    public string? Note { get; init; }
}

/// <summary>Some methods to compile for a target, and a folder to do it in.</summary>
internal sealed record Compilation(Selection Selection, Target Target, ListOptions Options, AotTools Tools, string Folder)
{
    private const int MostErrorLines = 8, MostNamedMethods = 50;

    public InputModules Input => Selection.Input;

    /// <summary>The compilers insist that a file is named for its assembly.</summary>
    public string CopyOf(ModuleDefinition module)
    {
        string copy = Path.Combine(Folder, module.Assembly.Name.Name + ".dll");
        File.Copy(module.FileName, copy, overwrite: true);
        return copy;
    }

    /// <summary>Adds the arguments that the two compilers share.</summary>
    public async Task<CompilerLog> RunAsync(IEnumerable<string> arguments, CancellationToken cancellation)
    {
        string listings = Path.Combine(Folder, Path.GetRandomFileName());

        // Of two references with one name the first is taken.
        IEnumerable<string> references = Input.Built.Assemblies.Concat(Input.Built.Dependencies).Select(Path.GetFullPath)
            .Append(Path.Combine(Tools.Framework.FrameworkFolder, "*.dll"));
        List<string> all =
        [
            .. arguments, .. references.Select(path => $"-r:{path}"), "-O", "--resilient",
            $"--targetos:{(Target.Os == TargetOs.Windows ? "windows" : Target.Os.Name())}", $"--targetarch:{Target.Architecture}",
            $"--instruction-set:{Target.Cpu.InstructionSetFor(Target.Runtime.Major, Target.Os)}",
        ];
        if (Options.Detail.WithJitListing)
        {
            all.AddRange([$"--codegenopt:JitDisasm={ListedNames()}", $"--codegenopt:JitStdOutFile={listings}"]);
            all.Add("--parallelism:1");
        }

        var start = new ProcessStartInfo(Tools.Compiler, all) { WorkingDirectory = Folder };
        foreach (string name in start.Environment.Keys.Where(IsRuntimeSwitch).ToList())
            start.Environment.Remove(name);
        start.Environment["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1";

        ProgramResult result = await ExternalProgram.RunAsync(start, cancellation).ConfigureAwait(false);
        if (!result.Succeeded)
            throw Failure(result);

        string text = File.Exists(listings) ? await File.ReadAllTextAsync(listings, cancellation).ConfigureAwait(false) : "";
        return new(result.Output + result.Errors, text);
    }

    private static bool IsRuntimeSwitch(string name) =>
        name.StartsWith("DOTNET_", StringComparison.OrdinalIgnoreCase)
        || name.StartsWith("COMPlus_", StringComparison.OrdinalIgnoreCase);

    // A whole program has thousands of the framework's methods besides.
    private string ListedNames()
    {
        lock (Input.Assemblies.MetadataLock)
        {
            string[] names = [.. Selection.Chosen.Select(entry => entry.Method.Definition.Name).Distinct()];
            bool arePlain = names.Length <= MostNamedMethods && names.All(name => name.All(Mangler.IsPlain));
            return arePlain ? string.Join(' ', names) : "*";
        }
    }

    private DisasmDiffException Failure(ProgramResult result)
    {
        IEnumerable<string> lines = result.ErrorText.Split('\n').Select(Printable.Line)
            .Where(line => line != "" && !line.StartsWith("at ", StringComparison.Ordinal)).TakeLast(MostErrorLines);
        return new(
            $"{Tools.Name} failed for {Target}, with exit code {result.ExitCode}.\n"
            + string.Concat(lines.Select(line => $"  {line}\n"))
            + "Pass any missing assembly with --reference, or try another version.");
    }
}
