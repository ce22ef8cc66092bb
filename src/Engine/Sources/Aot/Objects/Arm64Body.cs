using System.Runtime.InteropServices;
using DisasmDiff.Engine.Code;

namespace DisasmDiff.Engine.Sources.Aot.Objects;

/// <summary>On Arm64 a method's constants follow its code, and the compilers' maps give one length for both.</summary>
internal static class Arm64Body
{
    /// <summary>The data starts at the first place that the code refers to and cannot run into.</summary>
    public static CodeImage Split(ulong address, ReadOnlySpan<byte> body)
    {
        ReadOnlySpan<int> words = MemoryMarshal.Cast<byte, int>(body);
        PriorityQueue<int, int> taken = new();
        int end = 0;
        for (int reached = 0; end < words.Length; end++)
        {
            bool isUsed = false;
            while (taken.TryPeek(out int place, out _) && place <= end)
                isUsed |= taken.Dequeue() == end;

            // No instruction is all zeros, so such a word pads the data to its alignment.
            if (words[end] == 0 || (isUsed && end > reached && EndsFlow(words[end - 1])))
                break;

            if (DataDistance(words[end]) is > 0 and var ahead)
                taken.Enqueue(end + ahead, end + ahead);
            else if (end + BranchDistance(words[end]) is var target && target < words.Length)
                reached = Math.Max(reached, target);
        }

        return new(address, [.. body[..(4 * end)]]) { Data = [.. body[(4 * end)..]], DataAddress = address + (4 * (ulong)end) };
    }

    // b, br, ret and brk
    private static bool EndsFlow(int word) =>
        (uint)word >> 26 == 0b000101 || ((uint)word & 0xFFBF_0000) == 0xD61F_0000 || (uint)word >> 21 == 0b110_1010_0001;

    // adr, and ldr of a literal, in words
    private static int DataDistance(int word) =>
        (word & 0x9F00_0000) == 0x1000_0000 || (word & 0x3B00_0000) == 0x1800_0000 ? word << 8 >> 13 : 0;

    private static int BranchDistance(int word) => (word & 0x7E00_0000) switch
    {
        0x1400_0000 or 0x1600_0000 => word << 6 >> 6, // b, bl
        0x5400_0000 or 0x3400_0000 => word << 8 >> 13, // b.cond, cbz
        0x3600_0000 => word << 13 >> 18, // tbz
        _ => 0,
    };
}
