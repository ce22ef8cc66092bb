using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Rendering;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that say how much of a diff is written as text, and how.</summary>
internal sealed class DiffViewOptions(Command command)
{
    public const string BytesHelp = "Show each instruction's offset and code bytes.";

    private readonly Option<bool> _summary = command.Flag("--summary", "Show only the summary, however few the methods.");
    private readonly Option<bool> _listings = command.Flag("--listings", "Show the code of each method that changed, however many.");
    private readonly Option<string> _top = command.Value("--top", "N", $"The length of a summary's lists. The default is {DiffView.DefaultTop}.");
    private readonly Option<string> _context = command.Value("--context", "N|all", "The unchanged rows to keep around each change.");
    private readonly Option<bool> _bytes = command.Flag("--bytes", BytesHelp);

    private readonly Choice<DiffLayout> _layout = new(
        command, "--layout", "By default, side by side where there is room.", ("side-by-side", DiffLayout.SideBySide), ("unified", DiffLayout.Unified));

    private readonly TextOptions _text = new(command);

    public DiffView Open(Invocation run)
    {
        var detail = (run.Get(_summary), run.Get(_listings)) switch
        {
            (true, true) => throw new DisasmDiffException("--summary leaves out the code that --listings asks for. Give only one."),
            (true, _) => DiffDetail.Summary,
            (_, true) => DiffDetail.Listings,
            _ => DiffDetail.Auto,
        };
        var options = new ViewOptions
        {
            Layout = _layout.Read(run) ?? DiffLayout.Auto,
            Context = "all".Equals(run.Get(_context), StringComparison.OrdinalIgnoreCase) ? int.MaxValue : run.Count(_context),
            ShowBytes = run.Get(_bytes),
        };
        return new DiffView(_text.OpenPage(run), options, detail, run.Count(_top) ?? DiffView.DefaultTop);
    }
}
