using System.CommandLine;
using DisasmDiff.Commands;
using DisasmDiff.Shell;

Command[] commands =
[
    new DiffCommand(),
    new ShowCommand(),
    new HistoryCommand(),
    new ViewCommand(),
    new RulesCommand(),
    new CheckCommand(),
    new RuntimesCommand(),
    new DoctorCommand(),
];

return await CommandShell.RunAsync(commands, args);
