using System.Globalization;
using System.Text;

namespace DisasmDiff.Engine.Capture;

/// <summary>The file that a probe's JIT writes its <c>DOTNET_JitDisasm</c> listings to.</summary>
internal sealed class JitLog : IDisposable
{
    private const string Header = "; Assembly listing for method ";
    private const string Footer = "; Total bytes of code ";

    private readonly List<Entry> entries = [];
    private long read;

    public string Path { get; } = System.IO.Path.GetTempFileName();

    /// <summary>
    /// The listing that was written between two lengths of the log, while a method was being compiled. A method that had
    /// run before then has its listing earlier, and gets it if its name and size leave no doubt.
    /// </summary>
    public string? Find(string typeName, string methodName, int bytes, long from, long to)
    {
        ReadUpTo(to);
        int end = entries.FindLastIndex(entry => entry.End <= to);
        for (int i = end; i >= 0 && entries[i].End > from; i--)
        {
            // For Tier-1 the span is the whole log, with each tier of each overload.
            if (entries[i].IsOf(typeName, methodName) && (to < long.MaxValue || entries[i].Bytes == bytes))
                return entries[i].Text;
        }

        return entries.Take(end + 1).Where(entry => entry.Bytes == bytes && entry.IsOf(typeName, methodName)).ToList() is [var only]
            ? only.Text
            : null;
    }

    public void Dispose() => File.Delete(Path);

    private void ReadUpTo(long length)
    {
        if (length <= read)
            return;

        using var file = new FileStream(Path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite) { Position = read };
        var bytes = new byte[file.Length - read];
        file.ReadExactly(bytes);

        ReadOnlySpan<byte> header = Encoding.UTF8.GetBytes(Header), footer = Encoding.UTF8.GetBytes(Footer);
        for (ReadOnlySpan<byte> rest = bytes; rest.IndexOf(footer) is >= 0 and var last && rest[last..].IndexOf((byte)'\n') is >= 0 and var newline;)
        {
            int first = rest[..last].LastIndexOf(header);
            string size = Encoding.UTF8.GetString(rest.Slice(last + footer.Length, newline - footer.Length)).Split(',')[0].Trim();
            read += last + newline + 1;
            if (first >= 0 && int.TryParse(size, CultureInfo.InvariantCulture, out int codeBytes))
                entries.Add(new Entry(Encoding.UTF8.GetString(rest[first..(last + newline)]).ReplaceLineEndings("\n").TrimEnd(), codeBytes, read));

            rest = rest[(last + newline + 1)..];
        }
    }

    private sealed record Entry(string Text, int Bytes, long End)
    {
        public bool IsOf(string typeName, string methodName)
        {
            ReadOnlySpan<char> title = Text.AsSpan(Header.Length, Text.IndexOf('\n') - Header.Length);
            return title.Contains(typeName, StringComparison.Ordinal)
                && (title.Contains($":{methodName}(", StringComparison.Ordinal) || title.Contains($":{methodName}[", StringComparison.Ordinal));
        }
    }
}
