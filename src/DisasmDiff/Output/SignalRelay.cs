namespace DisasmDiff.Output;

/// <summary>Lets a command that runs the user's program leave it to that program what a signal means.</summary>
internal static class SignalRelay
{
    /// <summary>While it is set, it gets each signal's number, and the tool does not stop.</summary>
    public static Action<int>? Receiver { get; set; }
}
