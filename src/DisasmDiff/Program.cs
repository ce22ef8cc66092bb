using DisasmDiff.Commands;
using DisasmDiff.Output;
using DisasmDiff.Replaying;
using DisasmDiff.Shell;

return OutputCache.TryReplay() ? (int)ExitCode.Done : Run(args);

// A method of its own, so that a replay loads none of the commands.
static int Run(string[] arguments) => CommandShell.RunAsync(
    [
        new DiffCommand(),
        new ShowCommand(),
        new HistoryCommand(),
        new ViewCommand(),
        new RecordCommand(),
        new RulesCommand(),
        new CheckCommand(),
        new RuntimesCommand(),
        new AllowCommand(),
        new DoctorCommand(),
    ],
    arguments).GetAwaiter().GetResult();
