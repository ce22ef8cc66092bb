namespace DisasmDiff.Probe;

/// <summary>On another machine, keeps the files that Engine sends and gives it the JIT's log.</summary>
internal static class SentFiles
{
    /// <summary>Its folder is named by its content, so one of the right length is the file.</summary>
    public static bool Has(string path, int length)
    {
        if (!File.Exists(path) || new FileInfo(path).Length != length)
            return false;

        Directory.SetLastWriteTimeUtc(Path.GetDirectoryName(path)!, DateTime.UtcNow);
        return true;
    }

    /// <summary>Gives an error's text, or nothing.</summary>
    public static string Keep(string path, byte[] content)
    {
        try
        {
            string part = $"{path}.{Environment.ProcessId}.{Environment.TickCount64}";
            _ = Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            File.WriteAllBytes(part, content);
            File.Move(part, path, overwrite: true);
            return "";
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return error.Message;
        }
    }

    public static void WriteFrom(string path, long position, BinaryWriter writer)
    {
        StandardStreams.FlushNativeStreams();
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite) { Position = position };
        byte[] rest = new BinaryReader(file).ReadBytes((int)(file.Length - position));
        writer.Write(rest.Length);
        writer.Write(rest);
    }
}
