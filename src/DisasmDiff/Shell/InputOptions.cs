using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Shell;

/// <summary>The arguments and options that name a command's inputs.</summary>
internal sealed class InputOptions
{
    private static readonly Lazy<string> StandardInput = new(() => TextFile.Read(Console.OpenStandardInput(), "standard input"));

    private readonly bool takesTwo;

    private readonly Argument<string[]> inputs = new("INPUT")
    {
        Description = "C# files, - for standard input, a .csproj, a .dll, nuget:Id@Version or framework:Name.",
        Arity = ArgumentArity.ZeroOrMore,
    };

    private readonly Option<string[]> code =
        new("-e", "--eval") { Description = "C# code to use as the input.", HelpName = "CODE" };

    private readonly Option<string[]> references = new("--reference", "-r")
    {
        Description = "An assembly, a folder of them or a nuget:Id@Version that the input needs.",
        HelpName = "LIBRARY",
    };

    private readonly Option<string[]> shared =
        new("--with") { Description = "A C# file to compile with each snippet.", HelpName = "FILE" };

    private readonly Option<string> revision = new("--base")
    {
        Description = "Compare the input with itself as it is in this git commit.",
        HelpName = "GITREF",
    };

    private readonly HashSet<string> warned = [];

    /// <summary>Adds itself to a command. One that <paramref name="takesTwo"/> compares two inputs.</summary>
    public InputOptions(Command command, bool takesTwo = false)
    {
        this.takesTwo = takesTwo;
        command.Add(inputs);
        command.Add(code);
        command.Add(references);
        command.Add(shared);
        if (takesTwo)
            command.Add(revision);
    }

    /// <summary>The INPUT arguments as they were written.</summary>
    public string[] Texts(Invocation run) => run.PickedFile is { } file ? [file] : run.Get(inputs) ?? [];

    public bool AreGiven(Invocation run) => Texts(run).Length > 0 || run.Get(code) is [_, ..];

    public TeamSettings Settings(Invocation run)
    {
        run.Dependencies.AddFiles(TeamSettings.PlacesFor(Texts(run).FirstOrDefault()));
        return TeamSettings.Find(Texts(run).FirstOrDefault());
    }

    /// <summary>One input, or two with the earlier first. Each call reads the files afresh.</summary>
    public async Task<ImmutableArray<IInput>> OpenAsync(Invocation run)
    {
        if (!AreGiven(run))
        {
            throw new DisasmDiffException(
                "Name an input: a C# file, -e 'CODE', a .csproj, a .dll, nuget:Id@Version or framework:Name.");
        }

        var (factory, commit) = (Factory(run), takesTwo ? run.Get(revision) : null);
        run.Dependencies.AddFiles(Texts(run).Concat(factory.SharedSources));
        var current = Open(run, factory, takesTwo && commit is null ? 2 : 1);
        if (commit is not null || Texts(run).Contains("-") || !current.All(input => input.IsSelfContained))
            run.Dependencies.AddUnknown();

        return commit is null ? current : [await factory.AtRevisionAsync(Texts(run), commit, run.Cancellation), .. current];
    }

    private ImmutableArray<IInput> Open(Invocation run, InputFactory factory, int most)
    {
        var (texts, snippets) = (Texts(run), run.Get(code) ?? []);
        if (texts.Length > most && snippets is [] && texts.All(InputFactory.IsSource))
            return [factory.FromSources(texts)];
        if (texts.Length + snippets.Length > most)
        {
            throw new DisasmDiffException(
                $"Too many inputs: name {(most == 1 ? "one" : "one or two")}. Repeat an option to give it several values.");
        }

        return
        [
            .. texts.Select(text => text == "-" ? factory.FromCode(StandardInput.Value, "stdin") : factory.Create(text)),
            .. snippets.Select(snippet => factory.FromCode(snippet)),
        ];
    }

    private InputFactory Factory(Invocation run)
    {
        var context = InputFactory.WithReferences(new(run.Store) { Warn = WarnOnce }, run.Get(references) ?? []);
        return new(context) { SharedSources = [.. run.Get(shared) ?? []] };

        void WarnOnce(string warning)
        {
            lock (warned)
            {
                if (warned.Add(warning))
                    run.Progress.Say($"warning: {warning}");
            }
        }
    }
}
