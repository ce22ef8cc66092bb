using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Output;

namespace DisasmDiff.Checks;

internal static class CheckExit
{
    public static ExitCode CodeOf(CheckResult result)
    {
        if (result.Count(CheckStatus.Error) > 0)
            return ExitCode.Error;
        return result.Passed ? ExitCode.Done : ExitCode.Failed;
    }
}
