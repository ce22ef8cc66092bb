using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>How far a warm-up has come.</summary>
/// <param name="Rounds">Those that it has finished.</param>
/// <param name="HasExited">True once it has tried to end its process.</param>
/// <param name="Remark">What went wrong without stopping it, as a clause; or empty.</param>
internal sealed record WarmupState(int Rounds, bool HasExited, string Remark)
{
    public bool IsOutOfTime { get; init; }
}

/// <summary>What a probe repeats to bring methods to Tier-1: one method, or a driver.</summary>
internal sealed record WarmupPlan(Token? Method, Workout? Driver = null)
{
    /// <summary>For messages.</summary>
    public string Noun => Driver is null ? "warm-up" : "driver";

    public void SendTo(ProbeClient probe) => probe.Tell(Driver is null ? Request.ChooseWarmup : Request.ChooseDriver, writer =>
    {
        if (Driver is null)
        {
            writer.Write(Method!.Value.Module);
            writer.Write(Method.Value.Value);
            return;
        }

        foreach (string text in (string[])[Path.GetFileName(Driver.Assembly), Driver.Folder, Environment.CurrentDirectory,
            Driver.Filter])
        {
            writer.Write(text);
        }

        writer.Write(Driver.Arguments.Length);
        foreach (string argument in Driver.Arguments)
            writer.Write(argument);
    });

    /// <summary>Throws when it has failed.</summary>
    public WarmupState ReadState(BinaryReader reader)
    {
        (int rounds, bool hasExited, int exitCode) = (reader.ReadInt32(), reader.ReadBoolean(), reader.ReadInt32());
        (string failure, string remark) = (Printable.Line(reader.ReadString()), Printable.Line(reader.ReadString()));

        // A driver is a whole program, whose exit code may report what it found.
        if (exitCode != 0 && Driver is null)
            failure = $"ended the process with exit code {exitCode}.";
        if (failure == "")
            return new(rounds, hasExited, exitCode == 0 ? remark : $"it ended with exit code {exitCode}");

        throw new DisasmDiffException(Driver is null
            ? $"The Tier-1 warm-up {failure} Mend it, or name another method with --warmup."
            : $"The driver {failure.TrimEnd('.')}. "
                + $"{(rounds > 0 ? "It is called again and again in one process: mend" : "Mend")} it, or name another.");
    }
}
