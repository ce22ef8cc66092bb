using System.CommandLine;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Output;
using DisasmDiff.Viewer;
using DisasmDiff.Viewer.Keys;
using DisasmDiff.Viewer.Review;
using DisasmDiff.Viewer.State;
using DisasmDiff.Viewer.Terminal;

namespace DisasmDiff.Commands;

internal sealed class ViewCommand : ToolCommand
{
    private static readonly string[] ReviewOnly = ["--expected", "--target"];

    private static readonly string[] DiffOnly =
        ["--from", "--to", "--from-env", "--to-env", "--base", "-e", "--reference", "--with", "--decoder", "--source", "--run",
            "--arguments", "--baseline", "--threshold", "--cycles", "--inlining", "--driver", "--filter"];

    private readonly DiffOptions diffOptions;
    private readonly Option<bool> review;
    private readonly CheckArguments checkArguments;

    public ViewCommand()
        : base("view", "Browse a diff on the full screen, and reload it on each save. With no input, browse the corpus.")
    {
        diffOptions = new(this);
        review = this.Flag("--review", "Step through the goldens that fail, to accept or skip each.");
        checkArguments = new(this, diffOptions);
    }

    protected override async Task<ExitCode> RunAsync(Invocation run)
    {
        var isReview = run.Parsed.GetValue(review);
        RefuseOptions(run.Parsed, isReview ? DiffOnly : ReviewOnly);
        if (!FullScreen.IsAvailable)
        {
            throw new DisasmDiffException(isReview
                ? "view --review needs a terminal. Without one, use 'disasmdiff check' and 'disasmdiff check --update'."
                : "view needs a terminal for its input and its output. Without one, use 'disasmdiff diff'.");
        }

        if (isReview)
        {
            var check = checkArguments.Read(run.Parsed, diffOptions.Inputs.Texts(run.Parsed));
            return await ReviewSession.RunAsync(run.Session, check, run.Output, run.Cancellation);
        }

        DiffRequest RequestFor(string? file) => diffOptions.Read(
            run.Parsed, file is null ? diffOptions.Inputs.Read(run.Parsed) : diffOptions.Inputs.Read(run.Parsed, [file]));

        var options = diffOptions.Listing.Read(run.Parsed);
        var first = FirstState(run.Parsed) with { Options = new(ShowSource: options.Detail.WithSource) };
        first = first.Running(options.Run is not null);
        return await new ViewerSession(new(run.Session), RequestFor, run.Output).RunAsync(first, run.Cancellation);
    }

    private ViewerState FirstState(ParseResult parsed)
    {
        var texts = diffOptions.Inputs.Texts(parsed);
        var namesFolder =
            texts is [var only] && Directory.Exists(only) && !Directory.EnumerateFiles(only).Any(InputFactory.IsProject);
        if (diffOptions.Inputs.AreGiven(parsed) && !namesFolder)
            return new(texts is [] ? "snippet" : string.Join(' ', texts)) { Request = new(File: null) };

        var folder = texts.FirstOrDefault(SnippetFinder.Corpus);
        if (!Directory.Exists(folder))
            throw new DisasmDiffException($"There is no '{folder}' here to browse. Name an input, or a folder of C# files.");

        var files = SnippetFinder.InputsUnder(folder).Select(path => Entry(folder, SnippetFinder.Shown(path))).ToArray();
        return files is []
            ? throw new DisasmDiffException($"There is no C# file in '{folder}'. Name an input, or a folder of C# files.")
            : new(folder) { Focus = Focus.Files, Files = new PickList<FileEntry>().Holding(files) };
    }

    private static FileEntry Entry(string folder, string path)
    {
        var name = Path.GetRelativePath(folder, path);
        try
        {
            return new(path, name, SnippetResult.DescriptionOf(TextFile.Read(path)));
        }
        catch (DisasmDiffException unreadable)
        {
            return new(path, name, unreadable.Message);
        }
    }

    private void RefuseOptions(ParseResult parsed, string[] names)
    {
        bool IsGiven(Option option) => parsed.GetResult(option) is { Implicit: false };
        if (Options.FirstOrDefault(option => names.Contains(option.Name) && IsGiven(option)) is { } given)
            throw new DisasmDiffException($"view takes {given.Name} only {(names == DiffOnly ? "without" : "with")} --review.");
    }
}
