namespace DisasmDiff.Engine.Storage;

/// <summary>File operations that stay safe when another process works on the same files, or this one is killed.</summary>
internal static class Disk
{
    // .NET reports a write past a limit on file sizes as a bad argument.
    public static bool IsFailure(Exception exception) => exception is IOException or UnauthorizedAccessException
        || (exception is ArgumentOutOfRangeException && exception.Message.Contains("file system", StringComparison.Ordinal));

    /// <summary>Readers find the old file or the new one, never a part. Missing folders are created.</summary>
    public static void WriteAtomically(string path, byte[] content) => WriteAtomically(path, file => file.Write(content));

    /// <inheritdoc cref="WriteAtomically(string, byte[])"/>
    public static void WriteAtomically(string path, Action<Stream> write)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path))!);
        var temporary = $"{path}.{Path.GetRandomFileName()}.tmp";
        try
        {
            using (var file = File.Create(temporary))
                write(file);
            File.Move(temporary, path, overwrite: true);
        }
        catch
        {
            TryDelete(temporary);
            throw;
        }
    }

    /// <summary>Deletes a file or a folder, if it is there.</summary>
    public static void Delete(string path)
    {
        if (Directory.Exists(path))
            Directory.Delete(path, recursive: true);
        else if (File.Exists(path))
            File.Delete(path);
    }

    public static void TryDelete(string path) => Try(() => Delete(path));

    /// <summary>Marks a file as used now, unless it is read-only.</summary>
    public static void TryTouch(string path) => Try(() => File.SetLastWriteTimeUtc(path, DateTime.UtcNow));

    public static void MakeExecutable(string path)
    {
        const UnixFileMode Execute = UnixFileMode.UserExecute | UnixFileMode.GroupExecute | UnixFileMode.OtherExecute;
        if (!OperatingSystem.IsWindows())
            File.SetUnixFileMode(path, File.GetUnixFileMode(path) | Execute);
    }

    /// <summary>Waits for a lock that other processes honour too. The system releases it if this process dies.</summary>
    public static async Task<IDisposable> LockAsync(string path, CancellationToken cancellation)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        while (true)
        {
            try
            {
                return File.OpenHandle(path, FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.None);
            }
            catch (IOException exception) when (IsHeld(exception))
            {
                await Task.Delay(50, cancellation);
            }
        }
    }

    // EWOULDBLOCK on Linux and on macOS, and Windows's sharing violation.
    private static bool IsHeld(IOException exception) => exception.HResult is 11 or 35 or unchecked((int)0x80070020);

    private static void Try(Action housekeeping)
    {
        try
        {
            housekeeping();
        }
        catch (Exception exception) when (IsFailure(exception))
        {
            // No result depends on housekeeping.
        }
    }
}
