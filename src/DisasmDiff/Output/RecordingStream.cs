namespace DisasmDiff.Output;

/// <summary>Passes on what is written to it, and keeps a copy while that is small.</summary>
internal sealed class RecordingStream(Stream destination) : MemoryStream
{
    private const int MaxBytes = 4 * 1024 * 1024;

    private bool overflowed;

    /// <summary>All that was written, or null if that was too much.</summary>
    public byte[]? Copy => overflowed ? null : ToArray();

    // In a derived class, the overload for spans comes here too.
    public override void Write(byte[] buffer, int offset, int count)
    {
        destination.Write(buffer, offset, count);
        overflowed |= Length + count > MaxBytes;
        if (!overflowed)
            base.Write(buffer, offset, count);
    }
}
