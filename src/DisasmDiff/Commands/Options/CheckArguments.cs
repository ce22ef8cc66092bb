using System.Collections.Concurrent;
using System.CommandLine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Shell;

namespace DisasmDiff.Commands.Options;

/// <summary>The options that say where goldens lie and what to hold against them.</summary>
internal sealed class CheckArguments(Command command, ArchOption? sharedArch = null, ListingOptions? sharedListing = null)
{
    private readonly Option<string> _expected = command.Value("--expected", "DIR", "The folder of goldens.");

    private readonly Option<string[]> _targets =
        command.Values("--target", "TARGET", "Check only this target. It is also the target of a snippet that names none.");

    private readonly ArchOption _arch = sharedArch ?? new(command);
    private readonly ListingOptions _listing = sharedListing ?? new(command, printsCode: false);
    private readonly ConcurrentDictionary<string, bool> _warned = [];

    public CheckOptions Read(Invocation run, IEnumerable<string> paths) => new()
    {
        Paths = [.. paths],
        ExpectedFolder = run.Get(_expected),
        Targets = [.. run.All(_targets)],
        Arch = _arch.Read(run),
        Listing = _listing.Read(run, new TeamSettings()),
        Warn = warning =>
        {
            if (_warned.TryAdd(warning, true))
                run.Progress.Say(TerminalText.Escape(warning));
        },
        LoadRules = settings => _listing.ReadRules(run, settings),
    };
}
