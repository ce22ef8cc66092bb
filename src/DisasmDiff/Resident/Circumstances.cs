using System.Collections;

namespace DisasmDiff.Resident;

/// <summary>
/// All that a process inherits and cannot take over from another. A server serves only clients that share its own.
/// </summary>
internal static class Circumstances
{
    // These differ between two commands or two windows. The server takes them over for each command, and its probes need not.
    private static readonly string[] Passing =
    [
        "_", "PWD", "OLDPWD", "SHLVL", "COLUMNS", "LINES", "NO_COLOR", "TERM", "COLORTERM", "TMUX_PANE", "WINDOWID", "SSH_TTY",
        "GPG_TTY", "TERM_SESSION_ID", "WT_SESSION", "GNOME_TERMINAL_SCREEN", "KITTY_WINDOW_ID", "ATUIN_SESSION",
        "ATUIN_HISTORY_ID", "HYPERFINE_ITERATION", "HYPERFINE_RANDOMIZED_ENVIRONMENT_OFFSET",
    ];

    private static readonly string[] StatusLines =
        ["Umask:", "Gid:", "Groups:", "CapEff:", "NoNewPrivs:", "Seccomp:", "Cpus_allowed:"];

    /// <summary>Differs once the tool has been built or installed again.</summary>
    public static string Build()
    {
        List<string> parts = [];
        foreach (string file in (string[])["disasmdiff.dll", "DisasmDiff.Engine.dll", "DisasmDiff.Patterns.dll"])
            parts.Add($"{File.GetLastWriteTimeUtc(Path.Combine(AppContext.BaseDirectory, file)).Ticks}");
        return string.Join('\0', parts);
    }

    public static string OfThisProcess()
    {
        List<string> parts = [File.ReadAllText("/proc/self/limits")];
        foreach (string line in File.ReadAllLines("/proc/self/status"))
        {
            if (Array.Exists(StatusLines, start => line.StartsWith(start, StringComparison.Ordinal)))
                parts.Add(line);
        }

        foreach (string space in (string[])["mnt", "net", "pid"])
            parts.Add(new FileInfo("/proc/self/ns/" + space).LinkTarget ?? "");
        foreach (DictionaryEntry variable in Environment.GetEnvironmentVariables())
        {
            if (Array.IndexOf(Passing, variable.Key) < 0)
                parts.Add($"{variable.Key}={variable.Value}");
        }

        parts.Sort(StringComparer.Ordinal);
        return string.Join('\0', parts);
    }

    public static void WritePassing(BinaryWriter writer)
    {
        foreach (string name in Passing)
            writer.Write(Environment.GetEnvironmentVariable(name) ?? "");
    }

    public static Dictionary<string, string?> ReadPassing(BinaryReader reader) =>
        Passing.ToDictionary(name => name, _ => reader.ReadString() is { Length: > 0 } value ? value : null);
}
