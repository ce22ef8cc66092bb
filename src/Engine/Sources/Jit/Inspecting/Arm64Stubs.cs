namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

internal sealed class Arm64Stubs(IProcessMemory memory) : Stubs(memory)
{
    public override ulong MethodOfPrecode(ulong address)
    {
        const uint AdrX12 = 0x1000000C, AdrX9 = 0x10000089, DmbIshld = 0xD50339BF, BrX11 = 0xD61F0160;
        uint first = Memory.Read32(address);

        // .NET 6.
        if (first == AdrX12 && Memory.Read(address + 14, 2) is [var method, var rest])
            return InChunk(address, 24, rest, method);

        if (first == AdrX9)
            return Memory.Read64(address + 24);

        // From .NET 7: a few loads, of which the one into x12 is the method.
        for (ulong at = address; at < address + 16; at += 4)
        {
            uint word = Memory.Read32(at);
            if (IsLiteralLoad(word) && (word & 31) == 12)
                return Literal(at);

            if (!(IsLiteralLoad(word) && (word & 31) is 10 or 11) && word is not (DmbIshld or BrX11))
                break;
        }

        return 0;
    }

    // ldr xN, target; br xN
    protected override ulong TargetOfJump(ulong address)
    {
        uint load = Memory.Read32(address);
        bool isJump = IsLiteralLoad(load) && Memory.Read32(address + 4) == (0xD61F0000 | (load & 31) << 5);
        return isJump ? Literal(address) : 0;
    }

    private static bool IsLiteralLoad(uint word) => word >> 24 == 0x58;

    private ulong Literal(ulong load) =>
        Memory.Read64(load + (ulong)(long)((int)(Memory.Read32(load) << 8) >> 13 << 2));
}
