using System.Buffers.Binary;

namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

internal interface IProcessMemory
{
    /// <summary>Gives fewer bytes than asked for where the mapping ends.</summary>
    ReadOnlySpan<byte> Read(ulong address, int length);
}

internal static class MemoryWords
{
    public static bool IsMapped(this IProcessMemory memory, ulong address) => !memory.Read(address, 1).IsEmpty;

    /// <summary>Gives 0 where nothing is mapped.</summary>
    public static ulong Read64(this IProcessMemory memory, ulong address) =>
        BinaryPrimitives.TryReadUInt64LittleEndian(memory.Read(address, 8), out ulong value) ? value : 0;

    /// <inheritdoc cref="Read64"/>
    public static uint Read32(this IProcessMemory memory, ulong address) =>
        BinaryPrimitives.TryReadUInt32LittleEndian(memory.Read(address, 4), out uint value) ? value : 0;
}
