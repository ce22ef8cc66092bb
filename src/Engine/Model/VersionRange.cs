using System.Globalization;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Engine;

/// <summary>Major versions: <c>7</c>, <c>7+</c> or <c>6-11</c>. An open range has no <paramref name="Last"/>.</summary>
internal sealed record VersionRange(int First, int? Last)
{
    /// <summary>The pinned versions in it.</summary>
    public IEnumerable<int> Majors => RuntimeVersion.Pinned.Select(version => version.Major).Where(Contains);

    public static VersionRange Read(Scanner scanner)
    {
        int start = scanner.Position;
        int first = ReadMajor(scanner);
        bool hasEnd = !scanner.Sees("->") && (scanner.Accept("-") || scanner.Accept("–"));
        var range = new VersionRange(first, hasEnd ? ReadMajor(scanner) : scanner.Accept("+") ? null : first);
        return range.Majors.Any()
            ? range
            : throw scanner.Error($"the version range {range} is empty. Write the older version first.", start);
    }

    /// <summary>A supported major version, as <c>8</c>, <c>8.0</c> or <c>net8.0</c>.</summary>
    public static int ReadMajor(Scanner scanner)
    {
        int start = scanner.Position;
        ReadOnlySpan<char> word = scanner.ReadWord(".");
        word = word.StartsWith("net") ? word[3..] : word;
        word = word.EndsWith(".0") ? word[..^2] : word;
        return int.TryParse(word, NumberStyles.None, CultureInfo.InvariantCulture, out int major)
            && RuntimeVersion.Pinned.Any(version => version.Major == major)
            ? major
            : throw scanner.Expected(
                $"a major version ({string.Join(", ", RuntimeVersion.Pinned.Select(version => version.Major))})", start);
    }

    /// <summary>Folds neighbouring major versions that have equal values into ranges, oldest first.</summary>
    public static List<(VersionRange Versions, T Value)> Fold<T>(IEnumerable<(int Major, T Value)> values)
    {
        List<(VersionRange Versions, T Value)> runs = [];
        foreach (var (major, value) in values.OrderBy(each => each.Major))
        {
            if (runs is [.., var last] && last.Versions.Last == major - 1 && Equals(last.Value, value))
                runs[^1] = (last.Versions with { Last = major }, value);
            else
                runs.Add((new(major, major), value));
        }

        return runs;
    }

    public bool Contains(int major) => major >= First && major <= (Last ?? major);

    public override string ToString() => Last is null ? $"{First}+" : Last == First ? $"{First}" : $"{First}-{Last}";
}
