using DisasmDiff.Engine;
using Spectre.Console;

namespace DisasmDiff.Rendering;

/// <summary>A line of styled text, built from left to right. Whatever is added stays text: it can't steer a terminal.</summary>
internal sealed class TextLine
{
    private readonly List<Run> runs = [];

    public TextLine()
    {
    }

    public TextLine(string text, Ink ink = Ink.Plain) => Add(text, ink);

    public IReadOnlyList<Run> Runs => runs;

    /// <summary>In terminal cells.</summary>
    public int Width { get; private set; }

    public TextLine Add(string text, Ink ink = Ink.Plain)
    {
        if (text.Length == 0)
            return this;

        var isSimple = !text.AsSpan().ContainsAnyExceptInRange(' ', '~');
        var printable = isSimple ? text : Printable.Escape(text.Replace("\t", "    "));
        runs.Add(new Run(printable, ink));
        Width += isSimple || ink == Ink.Frame ? printable.Length : printable.GetCellWidth();
        return this;
    }

    public TextLine Add(TextLine other)
    {
        runs.AddRange(other.runs);
        Width += other.Width;
        return this;
    }

    public TextLine PadTo(int width) => width > Width ? Add(new string(' ', width - Width)) : this;

    /// <summary>Breaks it into lines that fit, after a space or a comma where it can. Only spaces at a break are lost.</summary>
    public IReadOnlyList<TextLine> Wrap(int width, int indent = 0)
    {
        if (Width <= width)
            return [this];

        width = Math.Max(width, 2);
        indent = Math.Min(indent, width / 4);
        List<TextLine> lines = [new()];
        void Break() => lines.Add(new TextLine().PadTo(indent));
        foreach (var word in Words())
        {
            var isSpace = word.runs is [{ Text: " " }];
            if (lines[^1].Width + word.Width <= width)
            {
                lines[^1].Add(word);
            }
            else if (!isSpace && indent + word.Width <= width)
            {
                Break();
                lines[^1].Add(word);
            }
            else if (!isSpace)
            {
                foreach (var letter in word.Letters())
                {
                    if (lines[^1].Width + letter.Width > width)
                        Break();
                    lines[^1].Add(letter);
                }
            }
        }

        return lines;
    }

    public override string ToString() => string.Concat(runs.Select(run => run.Text));

    private IEnumerable<TextLine> Words()
    {
        var word = new TextLine();
        foreach (var letter in Letters())
        {
            var text = letter.runs[0].Text;
            if (text == " " && word.Width > 0)
            {
                yield return word;
                word = new TextLine();
            }

            word.Add(letter);
            if (text is " " or "," || (text == "(" && word.Width > 1))
            {
                yield return word;
                word = new TextLine();
            }
        }

        yield return word;
    }

    private IEnumerable<TextLine> Letters() =>
        runs.SelectMany(run => run.Text.EnumerateRunes().Select(rune => new TextLine(rune.ToString(), run.Ink)));
}
