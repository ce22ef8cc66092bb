using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <summary>Reads the small pieces of code that stand between a call and its target.</summary>
internal static class Stubs
{
    /// <summary>The method that a precode belongs to, or 0 if there is no precode at the address.</summary>
    public static ulong MethodOfPrecode(ProcessMemory memory, Arch arch, ulong address) =>
        arch == Arch.X64 ? MethodOfX64Precode(memory, address) : MethodOfArm64Precode(memory, address);

    /// <summary>The address itself, if it is mapped, and then where each stub that only jumps leads.</summary>
    public static IEnumerable<ulong> Follow(ProcessMemory memory, Arch arch, ulong address)
    {
        const int MostJumps = 3;
        for (int jumps = 0; jumps <= MostJumps && memory.IsMapped(address); jumps++)
        {
            yield return address;
            address = TargetOfJump(memory, arch, address);
        }
    }

    private static ulong TargetOfJump(ProcessMemory memory, Arch arch, ulong address)
    {
        if (arch == Arch.X64)
        {
            return memory.Read(address, 12) switch
            {
                [0x48, 0xB8, .., 0xFF, 0xE0] => memory.Read64(address + 2),                 // mov rax, target; jmp rax
                [0xFF, 0x25, ..] => memory.Read64(RipRelative(memory, address + 2)),        // jmp [target]
                [0xE9, ..] => RipRelative(memory, address + 1),                             // jmp target
                _ => 0,
            };
        }

        // ldr xN, target; br xN
        uint load = memory.Read32(address);
        bool isJump = IsLiteralLoad(load) && memory.Read32(address + 4) == (0xD61F0000 | (load & 31) << 5);
        return isJump ? Literal(memory, address) : 0;
    }

    private static ulong MethodOfX64Precode(ProcessMemory memory, ulong address) => memory.Read(address, 12) switch
    {
        // From .NET 7: perhaps jmp [target], then mov r10, [method].
        [0x4C, 0x8B, 0x15, _, _, _, _, 0xFF, 0x25, ..] => memory.Read64(RipRelative(memory, address + 3)),
        [0xFF, 0x25, _, _, _, _, 0x4C, 0x8B, 0x15, ..] => memory.Read64(RipRelative(memory, address + 9)),

        // .NET 6: a call or jump, its kind, and indices into a chunk that ends with its first method; or mov r10, method.
        [0xE8, _, _, _, _, 0x5E, var method, var rest, ..] => InChunk(memory, address, 8, rest, method),
        [0xE9, _, _, _, _, 0x5F, var method, var rest, ..] => InChunk(memory, address, 8, rest, method),
        [0x49, 0xBA, .., 0x40 or 0xF8, 0xE9] => memory.Read64(address + 2),
        _ => 0,
    };

    private static ulong MethodOfArm64Precode(ProcessMemory memory, ulong address)
    {
        const uint AdrX12 = 0x1000000C, AdrX9 = 0x10000089, DmbIshld = 0xD50339BF, BrX11 = 0xD61F0160;
        uint first = memory.Read32(address);

        // .NET 6.
        if (first == AdrX12 && memory.Read(address + 14, 2) is [var method, var rest])
            return InChunk(memory, address, 24, rest, method);

        if (first == AdrX9)
            return memory.Read64(address + 24);

        // From .NET 7: a few loads, of which the one into x12 is the method.
        for (ulong at = address; at < address + 16; at += 4)
        {
            uint word = memory.Read32(at);
            if (IsLiteralLoad(word) && (word & 31) == 12)
                return Literal(memory, at);

            if (!(IsLiteralLoad(word) && (word & 31) is 10 or 11) && word is not (DmbIshld or BrX11))
                break;
        }

        return 0;
    }

    private static ulong InChunk(ProcessMemory memory, ulong precode, ulong size, byte precodesAfter, byte methodIndex) =>
        memory.Read64(precode + size * (1UL + precodesAfter)) + 8UL * methodIndex;

    private static ulong RipRelative(ProcessMemory memory, ulong field) => field + 4 + (ulong)(long)(int)memory.Read32(field);

    private static bool IsLiteralLoad(uint word) => word >> 24 == 0x58;

    private static ulong Literal(ProcessMemory memory, ulong load) =>
        memory.Read64(load + (ulong)(long)((int)(memory.Read32(load) << 8) >> 13 << 2));
}
