using System.CommandLine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

internal sealed class ArchOption(Command command)
{
    private readonly Option<string> option = command.Value("--arch", "arm64|x64", "Only this architecture. The default is both.");

    public Arch? Read(Invocation run) => run.Get(option) is { } text ? TargetParser.ParseArch(text) : null;

    /// <summary>A version alone means both architectures, so where this machine runs only one, the user is told.</summary>
    public void MentionWhatIsLeftOut(Invocation run, IEnumerable<string> targets)
    {
        var namesAnArch = targets.Any(text => text.AsSpan().ContainsAny('-', '@') || TargetParser.IsFolder(text));
        if (namesAnArch || run.Get(option) is not null)
            return;
        foreach (var arch in Enum.GetValues<Arch>().Except(TargetParser.RunnableArchs))
            run.Progress.Say($"Leaving out {arch.Name()}: {Host.Current.Refusal(arch)}");
    }
}
