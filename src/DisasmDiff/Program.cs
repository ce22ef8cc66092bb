using System.CommandLine;
using DisasmDiff.Commands;
using DisasmDiff.Shell;

Command[] commands =
[
    new RuntimesCommand(),
];

return await CommandShell.RunAsync(commands, args);
