namespace DisasmDiff.Resident;

/// <summary>
/// The first byte of each message between a client and the server. What follows is in <c>BinaryWriter</c>'s encoding.
/// </summary>
internal enum Frame : byte
{
    /// <summary>From the client, with a <see cref="CommandCall"/>. The client then closes its side to cancel it.</summary>
    Command,
    Stop,

    /// <summary>Answered with the number of commands served.</summary>
    Status,

    /// <summary>From the server: the client must run the command itself.</summary>
    Declined,
    Heartbeat,
    Output,
    Errors,
    Exit,
}

internal static class Frames
{
    public const int HeartbeatMilliseconds = 500;

    /// <summary>A server that says nothing for so long has hung.</summary>
    public const int SilenceMilliseconds = 6000;
}
