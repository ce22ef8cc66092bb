namespace DisasmDiff.Engine;

/// <summary>Which of LLVM's models stands for a CPU profile, and the cycles of what llvm-mca leaves out.</summary>
/// <param name="Name">As <c>-mcpu</c> takes it.</param>
/// <param name="Misprediction">For a branch that was predicted wrongly.</param>
/// <param name="Atomic">For a read-modify-write that no other thread contends for.</param>
/// <param name="Barrier">For a full memory barrier.</param>
internal sealed record CpuModel(string Name, int Misprediction, int Atomic, int Barrier)
{
    /// <summary>For clearing and later collecting the memory, which no trace of one small call shows.</summary>
    public const double PerAllocatedByte = 0.25;

    /// <summary>For entering the kernel, and for an x64 string instruction.</summary>
    public const int SystemCall = 300, Microcoded = 30;
}
