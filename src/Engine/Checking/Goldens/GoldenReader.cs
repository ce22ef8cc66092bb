using System.Globalization;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>A file that can't be read as a golden. Unlike one in a newer format, it may be written afresh.</summary>
internal sealed class DamagedGoldenException(string message, Exception? cause = null) : DisasmDiffException(message, cause);

/// <summary>Reads a golden, however an editor or a checkout has changed its line endings, indentation and blank lines.</summary>
internal static partial class GoldenReader
{
    public static Golden Parse(string text, string path)
    {
        var lines = TextFile.WithPlainSpaces(text).Replace("\r\n", "\n").Split('\r', '\n')
            .Select((line, index) => new Line(line.Trim(), index + 1, path))
            .Where(line => line.Text != "")
            .ToList();
        int format = FormatOf(lines.FirstOrDefault(new Line("", 1, path)));
        if (lines.Find(line => ConflictMarker().IsMatch(line.Text)) is { } marker)
            throw marker.Damage("a merge left a conflict marker here.");

        var next = 1;
        List<Line> TakeUntilHeading()
        {
            var start = next;
            next = lines.FindIndex(start, line => line.Text[0] == '[') is >= 0 and var heading ? heading : lines.Count;
            return lines[start..next];
        }

        var provenance = TakeUntilHeading().Aggregate(Provenance.Unknown, WithField);
        string here = Target.DefaultOs.Name();
        string os = Enum.GetValues<TargetOs>().Select(each => each.Name())
            .FirstOrDefault(name => name.Equals(provenance.Os, StringComparison.OrdinalIgnoreCase), here);
        var listings = ImmutableDictionary.CreateBuilder<GoldenKey, string>();
        while (next < lines.Count)
        {
            var heading = lines[next++];
            var listing = string.Join('\n', TakeUntilHeading().Select(line => line.Text));
            foreach (var key in KeysOf(heading).Select(key => key.Implying(here, wasImplied: os)))
            {
                if (listing == "")
                    throw heading.Damage("this section has no listing.");
                if (!listings.TryAdd(key, listing))
                    throw heading.Damage($"an earlier section already holds this method for .NET {key.Major}.");
            }
        }

        return new(provenance, listings.ToImmutable()) { Format = format };
    }

    private static int FormatOf(Line first)
    {
        if (FirstLine().Match(first.Text) is not { Success: true } match)
            throw first.Damage($"a golden starts with '; {GoldenWriter.Signature} {Golden.NewestFormat}'.");
        int format = Number(match.Groups[1]);
        return format is >= Golden.FirstFormat and <= Golden.NewestFormat ? format : throw new DisasmDiffException(
            $"{first.Path} has golden format {format}, and this disasmdiff reads up to format {Golden.NewestFormat}. " +
            "Update the tool.");
    }

    private static Provenance WithField(Provenance provenance, Line line)
    {
        if (line.Text[0] != ';')
            throw line.Damage("expected a section, as in '[neoverse-n1 7-11] Method(int)'.");
        return line.Text[1..].Split(':', 2, StringSplitOptions.TrimEntries) switch
        {
            ["os", var os] => provenance with { Os = os },
            ["compiler", var compiler] => provenance with { Compiler = compiler },
            ["switches", var switches] => provenance with { Switches = switches },
            ["runtimes", var runtimes] => provenance with
            {
                Runtimes = Runtime().Matches(runtimes).Aggregate(
                    provenance.Runtimes, (known, runtime) => known.SetItem(Number(runtime.Groups[1]), runtime.Value)),
            },
            _ => provenance,
        };
    }

    private static IEnumerable<GoldenKey> KeysOf(Line heading)
    {
        if (Heading().Match(heading.Text) is not { Success: true, Groups: var parts })
            throw heading.Damage("expected a CPU, versions and a method, as in '[neoverse-n1 7-11] Method(int)'.");
        var first = Number(parts["first"]);
        var last = parts["last"].Success ? Number(parts["last"]) : first;
        return last < first
            ? throw heading.Damage("this version range is empty.")
            : Enumerable.Range(first, last - first + 1)
                .Select(major => new GoldenKey(parts["method"].Value, parts["cpu"].Value.ToLowerInvariant(), major));
    }

    private static int Number(Group digits) => int.Parse(digits.ValueSpan, CultureInfo.InvariantCulture);

    [GeneratedRegex($@"^;\s*{GoldenWriter.Signature}\s+([0-9]{{1,6}})$")]
    private static partial Regex FirstLine();

    [GeneratedRegex(@"^\[\s*(?<cpu>[\w.+/-]+)\s+(?<first>[0-9]{1,2})(\s*-\s*(?<last>[0-9]{1,2}))?\s*\]\s*(?<method>.+)$")]
    private static partial Regex Heading();

    [GeneratedRegex(@"\b([0-9]{1,2})\.[^,]*")]
    private static partial Regex Runtime();

    [GeneratedRegex("^(<{7}|={7}|>{7})")]
    private static partial Regex ConflictMarker();

    private sealed record Line(string Text, int Number, string Path)
    {
        public DamagedGoldenException Damage(string what) => new($"{Path}({Number}): {what}");
    }
}
