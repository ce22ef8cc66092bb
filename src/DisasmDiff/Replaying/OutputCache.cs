using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Output;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Replaying;

/// <summary>
/// Keeps what this command line printed, with the files that it read. With its listings cached, a command spends most of its
/// time loading the code that parses, aligns and draws; this answers before any of that is loaded.
/// </summary>
internal static class OutputCache
{
    private const long MaxBytes = 64 * 1024 * 1024;

    /// <summary>False when the command has to run.</summary>
    public static bool TryReplay()
    {
        try
        {
            var home = ToolHome.FromEnvironment();
            if (In(home).Read(Key(home)) is not { } entry)
                return false;

            using var reader = new BinaryReader(new MemoryStream(entry));
            for (var files = reader.ReadInt32(); files > 0; files--)
            {
                if (!new FileState(reader.ReadString(), reader.ReadString()).StillHolds)
                    return false;
            }

            ResultWriter.Print(entry.AsSpan((int)reader.BaseStream.Position));
            return true;
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            // The command meets the same fault, and explains it.
            return false;
        }
    }

    public static void Keep(ToolHome home, IReadOnlyList<FileState> files, byte[] output)
    {
        using var entry = new MemoryStream();
        using var writer = new BinaryWriter(entry);
        writer.Write(files.Count);
        foreach (var file in files)
        {
            writer.Write(file.Path);
            writer.Write(file.Content);
        }

        writer.Write(output);
        In(home).Write(Key(home), entry.ToArray());
    }

    private static ContentCache In(ToolHome home) => home.Cache("outputs", MaxBytes);

    private static string Key(ToolHome home) => ContentHash.Of(
    [
        BuildOf<Dependencies>(), BuildOf<ToolHome>(), BuildOf<Instruction>(),
        new Stores(home).Emulators.Find()?.Identity ?? "",
        Screen.Description,
        Environment.CurrentDirectory,
        .. Environment.GetCommandLineArgs().AsSpan(1),
    ]);

    private static string BuildOf<T>() => typeof(T).Module.ModuleVersionId.ToString();
}
