namespace DisasmDiff.Shell;

internal enum ExitCode
{
    Done = 0,

    /// <summary>A check or a <c>--fail-on</c> gate failed.</summary>
    Failed = 1,

    /// <summary>The job could not be done.</summary>
    Error = 2,
}
