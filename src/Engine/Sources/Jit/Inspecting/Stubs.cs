using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <summary>Reads the small pieces of code that stand between a call and its target.</summary>
internal abstract class Stubs(IProcessMemory memory)
{
    protected IProcessMemory Memory => memory;

    public static Stubs Of(Arch arch, IProcessMemory memory) =>
        arch switch { Arch.Arm64 => new Arm64Stubs(memory), _ => new X64Stubs(memory) };

    /// <summary>The method that a precode belongs to, or 0 if there is no precode at the address.</summary>
    public abstract ulong MethodOfPrecode(ulong address);

    /// <summary>The number of the interface method that a lookup, dispatch or resolve stub is for, or 0.</summary>
    public abstract ulong TokenOfInterfaceStub(ulong address);

    /// <summary>The address itself, if it is mapped, and then where each stub that only jumps, or counts calls, leads.</summary>
    public IEnumerable<ulong> Follow(ulong address)
    {
        const int MostJumps = 3;
        for (int jumps = 0; jumps <= MostJumps && memory.IsMapped(address); jumps++)
        {
            yield return address;
            address = TargetOfJump(address);
        }
    }

    /// <summary>0 when the code at the address does more than count and jump.</summary>
    protected abstract ulong TargetOfJump(ulong address);

    protected ulong InChunk(ulong precode, ulong size, byte precodesAfter, byte methodIndex) =>
        memory.Read64(precode + size * (1UL + precodesAfter)) + 8UL * methodIndex;
}
