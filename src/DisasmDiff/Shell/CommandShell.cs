using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Output;

namespace DisasmDiff.Shell;

/// <summary>
/// Parses the command line, runs the command, and turns every way that it can end into one message and an exit code.
/// </summary>
internal static class CommandShell
{
    private const string TraceVariable = "DISASMDIFF_TRACE";

    public static async Task<int> RunAsync(IEnumerable<Command> commands, string[] arguments)
    {
        var root = new RootCommand("Shows, explains and asserts what the JIT does with C#, on Arm64 and x64.");
        root.Directives.Clear();
        foreach (var command in commands)
            root.Add(command);

        using var signals = new StopSignals();
        try
        {
            // Without response files, an argument that starts with @ stays what it is.
            var parsed = root.Parse(arguments is [] ? ["--help"] : arguments, new() { ResponseFileTokenReplacer = null });
            if (UsageErrors.Describe(parsed) is { } mistake)
                throw new DisasmDiffException(mistake);
            return await parsed.InvokeAsync(
                new() { EnableDefaultExceptionHandler = false, ProcessTerminationTimeout = null }, signals.Token);
        }
        catch (Exception) when (signals.Token.IsCancellationRequested)
        {
            // The signal may have reached a child first, so whatever failed is only its echo.
            return signals.ExitCode;
        }
        catch (Exception exception)
        {
            var trace = Environment.GetEnvironmentVariable(TraceVariable) is { Length: > 0 };
            Console.Error.WriteLine($"disasmdiff: {TerminalText.Escape(trace ? exception.ToString() : Describe(exception))}");
            return (int)ExitCode.Error;
        }
    }

    private static string Describe(Exception exception) => exception switch
    {
        AggregateException { InnerException: { } first } => Describe(first),
        _ when exception.IsUserError() => exception.Message,
        _ => $"internal error: {exception.GetType().Name}: {exception.Message}\n" +
             $"This is a bug in disasmdiff. Set {TraceVariable}=1 for a stack trace to report.",
    };
}
