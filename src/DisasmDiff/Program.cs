using DisasmDiff.Resident;
using DisasmDiff.Shell;

using var signals = new StopSignals();
return ServerClient.TryRun(args, signals.Token)
    ?? (signals.Token.IsCancellationRequested ? signals.ExitCode : CommandShell.Run(args, signals));
