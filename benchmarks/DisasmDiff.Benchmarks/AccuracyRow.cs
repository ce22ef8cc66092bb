using System.Diagnostics;
using System.Globalization;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Sources.Jit.Probes;

namespace DisasmDiff.Benchmarks;

/// <summary>Holds the verdicts of runs against native timing on x64, for the pairs of <c>Pairs.cs</c>.</summary>
internal sealed class AccuracyRow(Workbench bench)
{
    private const double Noticeable = 1.2, Grave = 2, Goal = 0.95;

    private static readonly string Pairs = Path.GetFullPath("benchmarks/Pairs.cs");

    /// <summary>Writes each pair to standard error, and gives the row's cells.</summary>
    public async Task<object> MeasureAsync()
    {
        await bench.CompileAsync(Pairs, 6, "DisasmDiff.Probe.dll", "exe", "-unsafe", "-define:TIMER");
        (Dictionary<string, double> timeOn6, Dictionary<string, double> timeOn10) = (await TimeAsync(6), await TimeAsync(10));
        await bench.CompileBareJitAsync();

        using var session = new Session();
        var request = new ListRequest(Input.Of(Pairs)) { Run = true };
        Dictionary<string, Listing> on10 =
            await ListAsync(session, request with { Targets = ["10-x64"], Methods = ["A", "B", "V"] });
        Dictionary<string, Listing> on6 = await ListAsync(session, request with { Targets = ["6-x64"], Methods = ["V"] });
        List<Pair> pairs =
        [
            .. on10.Keys.Where(name => name.EndsWith(".A()", StringComparison.Ordinal))
                .Select(name => (A: name, B: name.Replace(".A()", ".B()")))
                .Select(names => new Pair(on10[names.A], on10[names.B], timeOn10[names.B] / timeOn10[names.A])),
            .. on6.Keys.Select(name => new Pair(on6[name], on10[name], timeOn10[name] / timeOn6[name])),
        ];

        foreach (Pair pair in pairs)
        {
            Console.Error.WriteLine(
                $"{pair.After.Method,-22} timed {pair.Timed,7:0.000}  by run {pair.Estimated,7:0.000} {pair.Grade(pair.ByRun)}");
        }

        List<Pair> differing = pairs.FindAll(pair => pair.Factor >= Noticeable);
        int right = differing.Count(pair => pair.Grade(pair.ByRun) == "right");
        int grave = differing.Count(pair => pair.Grade(pair.ByRun) == "backwards" && pair.Factor > Grave);
        double[] errors = [.. pairs.Select(pair => Math.Max(pair.Estimated / pair.Timed, pair.Timed / pair.Estimated)).Order()];
        string verdict = right >= Goal * differing.Count && grave == 0 ? "met" : "missed";
        return $"{right} right, {grave} backwards beyond {Grave} x | {differing.Count} of {pairs.Count} pairs differ by 20% | "
            + $"{(double)right / differing.Count:0.00} | {Goal}, {verdict}; "
            + $"a ratio is off by {errors[errors.Length / 2]:0.00} x at the median, "
            + $"{errors[errors.Length * 9 / 10]:0.00} x at the 90th percentile and {errors[^1]:0.00} x at most";
    }

    private static async Task<Dictionary<string, Listing>> ListAsync(Session session, ListRequest request) =>
        (await session.ListAsync(request)).Listings
            .Where(listing => listing.Method.Count(letter => letter == '.') == 1)
            .ToDictionary(
                listing => listing.Method,
                listing => listing.Runs is [{ Cycles: not null }]
                    ? listing
                    : throw new InvalidOperationException($"{listing} has no cycles: {string.Concat(listing.NotRun)}"));

    private async Task<Dictionary<string, double>> TimeAsync(int major)
    {
        ProcessStartInfo timer = await bench.BareJitAsync($"{major}-x64");
        timer.Environment["DOTNET_ReadyToRun"] = "0";
        foreach (string name in CpuRequirements.Of(CpuProfile.X64V3).Switches)
            timer.Environment[name] = "0";

        string[] lines = (await Workbench.RunAsync(timer)).Split('\n', StringSplitOptions.RemoveEmptyEntries);
        if (Version.Parse(lines[0]).Major != major)
            throw new InvalidOperationException($"The timer for .NET {major} ran on .NET {lines[0]}.");

        return lines[1..]
            .Select(line => line.Split(' '))
            .ToDictionary(words => words[0], words => double.Parse(words[1], CultureInfo.InvariantCulture));
    }

    private sealed record Pair(Listing Before, Listing After, double Timed)
    {
        public double Factor => Math.Max(Timed, 1 / Timed);

        public double Estimated => new RunPair(Before.Runs[0], After.Runs[0]).Ratio;

        public Verdict ByRun =>
            new MethodDiff(new(Before, Patterns.Rules.RuleSet.BuiltIn), new(After, Patterns.Rules.RuleSet.BuiltIn)).Verdict;

        public string Grade(Verdict verdict) => Factor < Noticeable ? "close"
            : verdict is not (Verdict.Improved or Verdict.Regressed) ? "undecided"
            : verdict == Verdict.Improved == Timed < 1 ? "right"
            : "backwards";
    }
}
