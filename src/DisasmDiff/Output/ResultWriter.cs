using System.Text;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Output;

/// <summary>
/// Where a result goes, in UTF-8. A file is written only when the result is whole, so a failure leaves the old one.
/// </summary>
internal sealed class ResultWriter : IDisposable
{
    private static readonly UTF8Encoding Utf8 = new(encoderShouldEmitUTF8Identifier: false);

    private readonly string? path;
    private readonly StreamWriter writer;

    /// <summary>
    /// With no <paramref name="path"/>, the result goes to standard output, whose stream ignores a closed pipe.
    /// </summary>
    public ResultWriter(string? path)
    {
        this.path = path;

        // A whole library's result can be larger than all else in memory.
        Stream stream = path is null
            ? Caller.Current.OpenOutput()
            : File.Create(Path.Combine(ToolHome.Scratch, Path.GetRandomFileName()), 4096, FileOptions.DeleteOnClose);
        writer = new(stream, Utf8, 16 * 1024) { NewLine = "\n" };
    }

    public TextWriter Writer => writer;

    public bool IsTerminal => path is null && Caller.Current.HasTerminalOutput;

    /// <summary>Delivers what has been written. What is written next replaces it in a file.</summary>
    public void Publish()
    {
        try
        {
            writer.Flush();
            if (path is not null)
                Deliver(writer.BaseStream, path);
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            throw new DisasmDiffException(
                $"Cannot write the result to {path ?? "standard output"}: {exception.Message}", exception);
        }
    }

    public void Dispose() => writer.Dispose();

    private static void Deliver(Stream draft, string path)
    {
        draft.Position = 0;

        // Renaming over a device, a pipe or a link would replace it. The first two have no length.
        if (new FileInfo(path) is { LinkTarget: not null } or { Exists: true, Length: 0 })
        {
            using var file = new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.ReadWrite);
            draft.CopyTo(file);
        }
        else
        {
            Disk.WriteAtomically(path, draft.CopyTo);
        }

        draft.SetLength(0);
    }
}
