using System.Collections.Concurrent;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Machines;

/// <summary>Another computer. It is asked what it has when that is first needed.</summary>
internal sealed class FarComputer
{
    /// <summary>What is kept there, besides what was used in the last ten minutes.</summary>
    public const long MostBytes = 2L << 30;

    private readonly ConcurrentDictionary<string, Lazy<Parcel>> parcels = [];
    private readonly Lazy<IReadOnlyDictionary<string, string>> facts;
    private readonly IProgress<ProgressUpdate>? progress;

    public FarComputer(MachineAddress address, IProgress<ProgressUpdate>? progress) =>
        (Address, this.progress, facts) = (address, progress, new(Describe));

    public MachineAddress Address { get; }

    public Arch Arch => TargetWords.FindArch(Fact("cpu") ?? "") is { } arch && Fact("system") == "Linux"
        ? arch
        : throw new DisasmDiffException(
            $"The machine {Address} is {Printable.Line($"{Fact("system")} on {Fact("cpu")}")}. "
            + "Name one with Linux on x64 or Arm64.");

    /// <summary>For cache keys.</summary>
    public string Identity =>
        ContentHash.Of(facts.Value.Where(fact => fact.Key is not ("work" or "store")).Select(fact => $"{fact}"));

    /// <summary>As <c>FarSide.sh</c> names them. Null for what it lacks.</summary>
    public string? Fact(string name) => facts.Value.GetValueOrDefault(name);

    /// <summary>Gives the path there of a file or a folder of this computer.</summary>
    public string Send(FarShell shell, string path) =>
        shell.Send(parcels.GetOrAdd(path, _ => new(() => new(path))).Value, progress);

    private IReadOnlyDictionary<string, string> Describe()
    {
        using var shell = new FarShell(Address);
        return shell.Describe(MostBytes);
    }
}
