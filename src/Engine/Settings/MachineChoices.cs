using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Settings;

/// <summary>Reads choices of machines, and keeps those of a <c>disasmdiff.json</c> that the user has allowed.</summary>
internal static class MachineChoices
{
    /// <summary>
    /// Among the user's own settings, where no repository can bring it along. Each line is a machine, a tab and a file.
    /// </summary>
    public static string AllowedFile => Path.Combine(
        Environment.GetFolderPath(Environment.SpecialFolder.ApplicationData, Environment.SpecialFolderOption.DoNotVerify),
        "disasmdiff",
        "allowed-machines");

    /// <summary>
    /// Each text is a machine for both architectures, or <c>ARCH=MACHINE</c>. The last for an architecture counts.
    /// </summary>
    public static ImmutableDictionary<Arch, MachineAddress?> Parse(IEnumerable<string> texts)
    {
        Dictionary<Arch, MachineAddress?> chosen = [];
        foreach (string text in texts)
        {
            string[] parts = text.Split('=', 2);
            Arch? only = parts.Length == 2 ? TargetWords.FindArch(parts[0].Trim().ToLowerInvariant()) : null;
            foreach (Arch arch in only is null ? Enum.GetValues<Arch>() : [only.Value])
                chosen[arch] = MachineAddress.Parse(only is null ? text : parts[1]);
        }

        return chosen.ToImmutableDictionary();
    }

    /// <summary>It is allowed for that file alone, since a command may mean something else in another repository.</summary>
    public static void Allow(MachineAddress address, string settings, bool isAllowed)
    {
        string line = LineOf(address, settings);
        IEnumerable<string> lines = ReadAllowed().Where(each => each != line).Concat(isAllowed ? [line] : []);
        Disk.WriteAtomically(AllowedFile, System.Text.Encoding.UTF8.GetBytes(string.Concat(lines.Select(each => each + "\n"))));
    }

    public static bool IsAllowed(MachineAddress address, string settings) => ReadAllowed().Contains(LineOf(address, settings));

    private static string LineOf(MachineAddress address, string settings) => $"{address}\t{Printable.Escape(settings)}";

    private static string[] ReadAllowed() => File.Exists(AllowedFile) ? File.ReadAllLines(AllowedFile) : [];
}
