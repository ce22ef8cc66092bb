using System.Text.Json;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Cycles;

/// <summary>What llvm-mca says of a straight run of instructions.</summary>
/// <param name="Model">The CPU that it simulated.</param>
/// <param name="Cycles">From the first instruction's dispatch to the last one's end.</param>
/// <param name="DispatchCycles">The least that the CPU's width allows.</param>
/// <param name="Busiest">The unit that is most in use, and for how many cycles.</param>
/// <param name="Latencies">By an instruction's text, without its spaces.</param>
internal sealed record Simulation(
    string Model, long Cycles, double DispatchCycles, (string Unit, double Cycles) Busiest,
    IReadOnlyDictionary<string, int> Latencies)
{
    public static string KeyOf(string text) => string.Concat(text.Where(letter => !char.IsWhiteSpace(letter)));

    public int LatencyOf(string? text) => Latencies.GetValueOrDefault(KeyOf(text ?? ""));
}

/// <summary>Runs LLVM's disassembler and its pipeline simulator.</summary>
internal sealed class LlvmMca(Llvm llvm, Arch arch)
{
    // These are in no trace, since they would have stopped it.
    private (byte[] Bytes, string Mnemonic) Separator => arch == Arch.X64 ? ([0x0F, 0x0B], "ud2") : ([0, 0, 0x20, 0xD4], "brk");

    private string Triple => arch == Arch.X64 ? "x86_64" : "aarch64";

    private string[] Features => arch == Arch.X64 ? [] : ["-mattr=+all"];

    /// <summary>LLVM's own text for each instruction, since that is all that llvm-mca reads.</summary>
    public async Task<McaText[]> DisassembleAsync(IReadOnlyList<Instruction> path, CancellationToken cancellation)
    {
        string[] all = [.. path.Select(instruction => Llvm.Hex([.. instruction.Bytes]))], distinct = [.. all.Distinct()];
        IEnumerable<string> hex = distinct.SelectMany(bytes => new[] { bytes, Llvm.Hex(Separator.Bytes) });
        ProgramResult result =
            await RunAsync("llvm-mc", ["--disassemble", $"-triple={Triple}"], hex, cancellation);

        List<McaText> texts = [];
        List<string> lines = [];
        foreach (string line in result.Output.Split('\n', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries))
        {
            if (line.StartsWith(Separator.Mnemonic, StringComparison.Ordinal))
            {
                texts.Add(McaText.Of(arch, lines));
                lines.Clear();
            }
            else if (line[0] is not ('.' or '#' or '/'))
            {
                lines.Add(line.Split(arch == Arch.X64 ? "#" : "//")[0].TrimEnd());
            }
        }

        if (texts.Count != distinct.Length)
            throw llvm.Failed("llvm-mc", result);

        Dictionary<string, McaText> textOf = distinct.Zip(texts).ToDictionary();
        return Array.ConvertAll(all, bytes => textOf[bytes]);
    }

    public async Task<Simulation> SimulateAsync(IEnumerable<string> code, CpuModel model, CancellationToken cancellation)
    {
        string[] arguments =
        [
            $"-mtriple={Triple}", $"-mcpu={model.Name}", "-iterations=1", "-json",
            "-skip-unsupported-instructions=any",
        ];
        ProgramResult result = await RunAsync("llvm-mca", arguments, code, cancellation);
        if (!result.Succeeded)
            throw llvm.Failed("llvm-mca", result);

        using var json = JsonDocument.Parse(result.Output);
        JsonElement target = json.RootElement.GetProperty("TargetInfo"), region = json.RootElement.GetProperty("CodeRegions")[0];
        JsonElement summary = region.GetProperty("SummaryView");
        string[] texts = [.. region.GetProperty("Instructions").EnumerateArray().Select(text => text.GetString()!)];
        Dictionary<string, int> latencies = [];
        foreach (JsonElement each in region.GetProperty("InstructionInfoView").GetProperty("InstructionList").EnumerateArray())
        {
            latencies[Simulation.KeyOf(texts[each.GetProperty("Instruction").GetInt32()])] =
                each.GetProperty("Latency").GetInt32();
        }

        // The row after the last instruction's has the totals.
        (string Unit, double Cycles) busiest = region.GetProperty("ResourcePressureView").GetProperty("ResourcePressureInfo")
            .EnumerateArray()
            .Where(row => row.GetProperty("InstructionIndex").GetInt32() == texts.Length)
            .Select(row => (
                Unit: target.GetProperty("Resources")[row.GetProperty("ResourceIndex").GetInt32()].GetString()!,
                Cycles: row.GetProperty("ResourceUsage").GetDouble()))
            .DefaultIfEmpty(("", 0))
            .MaxBy(each => each.Item2);
        return new(
            target.GetProperty("CPUName").GetString()!,
            summary.GetProperty("TotalCycles").GetInt64(),
            summary.GetProperty("TotaluOps").GetDouble() / summary.GetProperty("DispatchWidth").GetDouble(),
            busiest,
            latencies);
    }

    private Task<ProgramResult> RunAsync(
        string program, string[] arguments, IEnumerable<string> input, CancellationToken cancellation) =>
        llvm.RunAsync(program, [.. arguments, .. Features], input, cancellation);
}
