namespace DisasmDiff.Patterns.Isa.Common;

/// <summary>How the JIT gets an address into code, and so how the place of a thing can shape the code that uses it.</summary>
/// <param name="UsualLength">The instructions that put an address into a register, unless a part of it is zero.</param>
/// <param name="DerivesAddresses">Whether it makes one address from another that lies close.</param>
/// <param name="ReachesNearData">Whether data near the code takes a shorter form than data far from it.</param>
internal sealed record AddressBuilding(int UsualLength, bool DerivesAddresses, bool ReachesNearData);
