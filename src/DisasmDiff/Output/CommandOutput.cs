namespace DisasmDiff.Output;

/// <summary>Where one run of a command writes.</summary>
/// <param name="Format">One of the command's formats, as the command spells it.</param>
/// <param name="Result">Standard output, or the file of --output.</param>
/// <param name="Progress">Owns standard error.</param>
internal sealed record CommandOutput(string Format, ResultWriter Result, ProgressBar Progress)
{
    public TextWriter Writer => Result.Writer;
}
