namespace DisasmDiff.Engine;

/// <summary>The JIT's code is not as expected. The message is the one that <c>disasmdiff check</c> prints.</summary>
public sealed class ExpectationFailedException : Exception
{
    internal ExpectationFailedException(string message)
        : base(message)
    {
    }
}
