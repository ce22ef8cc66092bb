using System.CommandLine;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Replaying;

namespace DisasmDiff.Shell;

/// <summary>All that one run of a command works with.</summary>
/// <param name="Parsed">The command line.</param>
/// <param name="Store">Set up from --offline and --no-cache, and reporting to <paramref name="Progress"/>.</param>
/// <param name="Format">One of the command's formats, as the command spells it.</param>
/// <param name="Result">Standard output, or the file of --output.</param>
/// <param name="Progress">Owns standard error.</param>
/// <param name="Cancellation">Cancelled by Ctrl-C and SIGTERM.</param>
internal sealed record Invocation(
    ParseResult Parsed, RuntimeStore Store, string Format, ResultWriter Result, ProgressBar Progress,
    CancellationToken Cancellation)
{
    /// <summary>The file that was picked in a browsed folder. It takes the place of the INPUT arguments.</summary>
    public string? PickedFile { get; init; }

    public Dependencies Dependencies { get; } = new();

    public TextWriter Output => Result.Writer;

    public T? Get<T>(Option<T> option) => Parsed.GetValue(option);

    public T? Get<T>(Argument<T> argument) => Parsed.GetValue(argument);
}
