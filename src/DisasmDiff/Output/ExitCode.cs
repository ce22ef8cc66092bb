namespace DisasmDiff.Output;

internal enum ExitCode
{
    Done = 0,

    /// <summary>A check or a <c>--fail-on</c> gate failed.</summary>
    Failed = 1,

    /// <summary>The job could not be done.</summary>
    Error = 2,

    /// <summary>The viewer was left by Ctrl-C, which it reads as a key.</summary>
    Interrupted = 130,
}
