using System.Text.RegularExpressions;

namespace DisasmDiff.Engine.Cycles;

/// <summary>
/// Says in words what limits a simulation: its busiest unit, the CPU's width, or its longest chain of dependent instructions.
/// llvm-mca's own bottleneck analysis is made for a loop, and names the loop counter when it is given a trace.
/// </summary>
internal static class Bottleneck
{
    // The first that matches one of LLVM's names for a unit.
    private static readonly (string Pattern, string Words)[] Units =
    [
        ("Div", "divisions"),
        (@"Store|FPSt|UnitD\b", "stores"),
        ("Load|LdSt|LSU|AGU|UnitL", "loads"),
        (@"BRU|UnitB\b", "branches"),
        ("FP|UnitV", "vector and floating-point arithmetic"),
        ("UnitM|MAC", "multiplications and divisions"),
        ("", "integer arithmetic"),
    ];

    public static string Of(Simulation simulation, CriticalPath chain, IEnumerable<TimedStep> steps)
    {
        // Filling and draining the pipeline takes most of a short call.
        const int ShortCall = 20;
        if (Math.Max(simulation.Cycles, chain.Cycles) < ShortCall)
            return "none in so short a call";
        if (chain.Cycles >= Math.Max(simulation.Busiest.Cycles, simulation.DispatchCycles))
            return $"a chain through {chain.Weightiest}";
        if (simulation.DispatchCycles >= simulation.Busiest.Cycles)
            return "the number of instructions";

        // A division holds its unit for many cycles, whatever else that unit does.
        double dividing =
            steps.Where(step => step.Instruction.Mnemonic.Contains("div", StringComparison.Ordinal)).Sum(step => step.Latency);
        return dividing >= simulation.Busiest.Cycles
            ? "divisions"
            : Units.First(unit => Regex.IsMatch(simulation.Busiest.Unit, unit.Pattern)).Words;
    }
}
