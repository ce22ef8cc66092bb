using DisasmDiff.Engine;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Output;

internal static class UserErrors
{
    /// <summary>
    /// True for bad input and for a fault of the machine, whose messages are fit to show. Anything else is a bug.
    /// </summary>
    public static bool IsUserError(this Exception exception) =>
        exception is DisasmDiffException or RuleException || Disk.IsFailure(exception);
}
