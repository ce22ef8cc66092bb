namespace DisasmDiff.Engine;

/// <summary>The job could not be done. The message names the cause and the next step, and is fit to show as it is.</summary>
public class DisasmDiffException : Exception
{
    /// <summary>Creates the exception from a message for the user and, if there is one, the failure behind it.</summary>
    public DisasmDiffException(string message, Exception? cause = null)
        : base(message, cause)
    {
    }
}
