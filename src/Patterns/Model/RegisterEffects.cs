namespace DisasmDiff.Patterns.Model;

/// <summary>
/// What an instruction reads and writes. A write to part of a register also reads it. A call may read every argument
/// register and write every volatile one.
/// </summary>
internal readonly record struct RegisterEffects(RegisterSet Reads, RegisterSet Writes)
{
    public bool ReadsMemory { get; init; }

    /// <summary>True for a store through a memory operand. What a callee or a <c>push</c> stores is not counted.</summary>
    public bool WritesMemory { get; init; }

    public RegisterEffects Reading(RegisterSet registers) => this with { Reads = Reads | registers };

    public RegisterEffects Writing(RegisterSet registers) => this with { Writes = Writes | registers };

    public RegisterEffects Updating(RegisterSet registers) => Reading(registers).Writing(registers);
}
