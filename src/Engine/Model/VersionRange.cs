using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Engine;

/// <summary>Major versions: <c>7</c>, <c>7+</c> or <c>6-11</c>. An open range has no <paramref name="Last"/>.</summary>
internal sealed record VersionRange(int First, int? Last)
{
    /// <summary>Each end is one of <paramref name="versions"/>.</summary>
    public static VersionRange Read(Scanner scanner, ImmutableArray<RuntimeVersion> versions) =>
        Read(scanner, () => ReadMajor(scanner, versions));

    public static VersionRange Read(Scanner scanner, Func<int> readMajor)
    {
        int start = scanner.Position;
        int first = readMajor();
        bool hasEnd = !scanner.Sees("->") && (scanner.Accept("-") || scanner.Accept("–"));
        var range = new VersionRange(first, hasEnd ? readMajor() : scanner.Accept("+") ? null : first);
        return range.Contains(first)
            ? range
            : throw scanner.Error($"the version range {range} is empty. Write the older version first.", start);
    }

    public static int ReadMajor(Scanner scanner, ImmutableArray<RuntimeVersion> versions)
    {
        int start = scanner.Position;
        return TargetWords.FindMajor(scanner.ReadWord("."), versions)?.Major
            ?? throw scanner.Expected($"a major version ({TargetWords.ListMajors(versions)})", start);
    }

    public IEnumerable<RuntimeVersion> Among(IEnumerable<RuntimeVersion> versions) =>
        versions.Where(version => Contains(version.Major));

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
