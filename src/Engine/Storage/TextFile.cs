using System.Text;
using System.Text.Unicode;

namespace DisasmDiff.Engine.Storage;

internal sealed class NotTextException(string name) : DisasmDiffException($"'{name}' is not a text file.");

/// <summary>Reads text as people save it: in any usual encoding, with any line ending. Lines come back ending in LF.</summary>
internal static class TextFile
{
    public const int DefaultMaxBytes = 4 * 1024 * 1024;

    /// <summary>For the files of a project, since generated ones can be far larger than any snippet.</summary>
    public const int MaxProjectBytes = 256 * 1024 * 1024;

    public static string Read(string path, int maxBytes = DefaultMaxBytes)
    {
        try
        {
            using var file = File.OpenRead(path);
            return Read(file, path, maxBytes);
        }
        catch (Exception exception) when (exception is FileNotFoundException or DirectoryNotFoundException or ArgumentException)
        {
            throw new DisasmDiffException($"There is no file '{path}'.", exception);
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            var cause = Directory.Exists(path) ? "it is a folder." : exception.Message;
            throw new DisasmDiffException($"Cannot read '{path}': {cause}", exception);
        }
    }

    public static string Read(Stream stream, string name, int maxBytes = DefaultMaxBytes)
    {
        // A pipe has no length to ask for.
        using var bytes = new MemoryStream();
        var buffer = new byte[16 * 1024];
        for (int count; (count = stream.Read(buffer)) > 0;)
        {
            bytes.Write(buffer, 0, count);
            if (bytes.Length > maxBytes)
                throw new DisasmDiffException($"'{name}' is larger than the limit of {maxBytes / 1024:N0} KB. Split it.");
        }

        var text = Decode(bytes.GetBuffer().AsSpan(0, (int)bytes.Length));
        return text.Contains('\0') ? throw new NotTextException(name) : text;
    }

    public static string Decode(ReadOnlySpan<byte> bytes) =>
        EncodingOf(bytes).GetString(bytes).TrimStart('\uFEFF').Replace("\r\n", "\n").Replace('\r', '\n');

    /// <summary>
    /// Turns the non-breaking and zero-width spaces of web pages into plain ones, a character for a character.
    /// Not for C#, which accepts them between tokens and means them inside strings.
    /// </summary>
    public static string WithPlainSpaces(string text) => Ascii.IsValid(text)
        ? text
        : string.Concat(text.Select(c => c is '\u200B' or '\uFEFF' || (c > 127 && char.IsWhiteSpace(c)) ? ' ' : c));

    private static Encoding EncodingOf(ReadOnlySpan<byte> bytes) => bytes switch
    {
        [0xff, 0xfe, 0, 0, ..] => Encoding.UTF32,
        [0xff, 0xfe, ..] or [not 0, 0, ..] => Encoding.Unicode,
        [0xfe, 0xff, ..] or [0, not 0, ..] => Encoding.BigEndianUnicode,
        [0xef, 0xbb, 0xbf, ..] => Encoding.UTF8,
        _ => Utf8.IsValid(bytes) ? Encoding.UTF8 : Windows1252(),
    };

    private static Encoding Windows1252() => CodePagesEncodingProvider.Instance.GetEncoding(1252)!;
}
