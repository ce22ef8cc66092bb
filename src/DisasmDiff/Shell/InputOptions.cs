using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Settings;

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

    private readonly Option<string[]> code = new("-e", "--eval") { Description = "C# code to use as the input.", HelpName = "CODE" };

    /// <summary>Adds itself to a command. One that <paramref name="takesTwo"/> compares two inputs.</summary>
    public InputOptions(Command command, bool takesTwo = false)
    {
        this.takesTwo = takesTwo;
        command.Add(inputs);
        command.Add(code);
    }

    /// <summary>The INPUT arguments as they were written.</summary>
    public string[] Texts(Invocation run) => run.Get(inputs) ?? [];

    public bool AreGiven(Invocation run) => Texts(run).Length > 0 || run.Get(code) is [_, ..];

    public TeamSettings Settings(Invocation run) => TeamSettings.Find(Texts(run).FirstOrDefault());

    /// <summary>One input, or two with the earlier first. Each call reads the files afresh.</summary>
    public Task<ImmutableArray<IInput>> OpenAsync(Invocation run)
    {
        var (texts, snippets) = (Texts(run), run.Get(code) ?? []);
        var factory = new InputFactory(run.Store);
        var most = takesTwo ? 2 : 1;
        if (!AreGiven(run))
            throw new DisasmDiffException("Name an input: a C# file, -e 'CODE', a .csproj, a .dll, nuget:Id@Version or framework:Name.");
        if (texts.Length > most && snippets is [] && texts.All(InputFactory.IsSource))
            return Task.FromResult<ImmutableArray<IInput>>([factory.FromSources(texts)]);
        if (texts.Length + snippets.Length > most)
            throw new DisasmDiffException($"Too many inputs: {run.Parsed.CommandResult.Command.Name} takes {(takesTwo ? "one or two" : "one")}.");

        return Task.FromResult<ImmutableArray<IInput>>(
        [
            .. texts.Select(text => text == "-" ? factory.FromCode(StandardInput.Value, "stdin") : factory.Create(text)),
            .. snippets.Select(snippet => factory.FromCode(snippet)),
        ]);
    }
}
