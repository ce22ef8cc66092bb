using System.Text;

namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>Writes a golden in its one canonical form, so that an updated file equals a fresh one.</summary>
internal static class GoldenWriter
{
    public const string Signature = "disasmdiff golden, format";

    public static string Write(Golden golden)
    {
        var (os, compiler, switches, runtimes) = golden.Provenance;

        // The same on whichever system the file is written, so that a team's updates don't undo each other.
        os = golden.Listings.Keys.Select(key => key.JitOs).OfType<string>().Min(StringComparer.Ordinal) ?? os;
        var used = runtimes.Where(runtime => golden.Listings.Keys.Any(key => key.Major == runtime.Key));
        var text = new StringBuilder().AppendJoin('\n',
            $"; {Signature} {golden.Format}",
            $"; os: {os}",
            $"; runtimes: {string.Join(", ", used.Select(runtime => runtime.Value))}",
            $"; compiler: {compiler}",
            $"; switches: {switches}\n");

        var sections = golden.Listings.GroupBy(entry => (entry.Key.Method, entry.Key.Implying(os, Target.DefaultOs.Name()).Cpu))
            .OrderBy(versions => versions.Key.Method, StringComparer.Ordinal)
            .ThenBy(versions => versions.Key.Cpu, StringComparer.Ordinal)
            .SelectMany(
                versions => VersionRange.Fold(versions.Select(entry => (entry.Key.Major, entry.Value))),
                (versions, run) => (versions.Key, run));
        foreach (var ((method, cpu), (versions, listing)) in sections)
        {
            text.Append("\n[").Append(cpu).Append(' ').Append(versions).Append("] ").Append(method).Append('\n');
            foreach (var line in listing.Split('\n'))
                text.Append(Indented(line)).Append('\n');
        }

        return text.ToString();
    }

    /// <summary>Labels stand out from the instructions.</summary>
    public static string Indented(string line) => line.EndsWith(':') ? line : "    " + line;
}
