using System.CommandLine;
using DisasmDiff.Commands.Options;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Output;

namespace DisasmDiff.Commands;

internal sealed class AllowCommand : ToolCommand
{
    private readonly Argument<string> machine = new("MACHINE") { Description = "Exactly as the settings name it." };
    private readonly Option<bool> revoke;

    public AllowCommand()
        : base("allow", $"Let this folder's {TeamSettings.FileName} run targets on a machine that it names.")
    {
        Add(machine);
        revoke = this.Flag("--revoke", "Take that back.");
    }

    protected override Task<ExitCode> RunAsync(Invocation run)
    {
        var (settings, isAllowed) = (TeamSettings.Read(null), !run.Parsed.GetValue(revoke));
        var address = MachineAddress.Parse(run.Parsed.GetValue(machine)!);
        if (address is null || settings.Path is null || (isAllowed && !settings.Machines.ContainsValue(address)))
        {
            throw new DisasmDiffException(
                $"No {TeamSettings.FileName} here names that machine. "
                + "Run this in the folder of the one that does, with its words.");
        }

        MachineChoices.Allow(address, settings.Path, isAllowed);
        run.Output.Progress.Say(
            TerminalText.Escape($"{settings.Path} may {(isAllowed ? "now" : "no longer")} run targets on {address}."));
        return Task.FromResult(ExitCode.Done);
    }
}
