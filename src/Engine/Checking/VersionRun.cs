using DisasmDiff.Engine.Checking.Expectations;

namespace DisasmDiff.Engine.Checking;

internal static class VersionRun
{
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
}
