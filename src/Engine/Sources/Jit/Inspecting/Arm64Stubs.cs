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

    // Each has its data after its code: the worker and the token; or a type, its method and where to go on a miss.
    public override ulong TokenOfInterfaceStub(ulong address)
    {
        const uint AdrX9 = 0x10000089, LoadTypeIntoX13 = 0xF940000D, LoadTypeIntoX12 = 0xF940000C;
        return Memory.Read32(address) switch
        {
            AdrX9 => Memory.Read64(address + 24),
            LoadTypeIntoX13 => TokenOfResolver(Memory.Read64(address + 48)),
            LoadTypeIntoX12 => TokenOfResolver(address),
            _ => 0,
        };
    }

    // ldr xN, target; br xN. A call counter first loads its count's address, takes one from the count, and branches on zero.
    protected override ulong TargetOfJump(ulong address)
    {
        const uint LoadCountIntoW10 = 0x7940012A, CountingSize = 20;
        uint load = Memory.Read32(address);
        if (IsLiteralLoad(load) && Memory.Read32(address + 4) == LoadCountIntoW10)
            return TargetOfJump(address + CountingSize);

        bool isJump = IsLiteralLoad(load) && Memory.Read32(address + 4) == (0xD61F0000 | (load & 31) << 5);
        return isJump ? Literal(address) : 0;
    }

    // Its data starts with a counter, the cache, the token and the worker, of which all but the token are addresses.
    private ulong TokenOfResolver(ulong address)
    {
        bool Points(ulong word) => Memory.IsMapped(Memory.Read64(word));

        return Enumerable.Range(0, 32).Select(word => (address & ~7UL) + (8 * (ulong)word))
            .Where(counter => Points(counter) && Points(counter + 8) && Points(counter + 24))
            .Select(counter => Memory.Read64(counter + 16))
            .FirstOrDefault();
    }

    private static bool IsLiteralLoad(uint word) => word >> 24 == 0x58;

    private ulong Literal(ulong load) =>
        Memory.Read64(load + (ulong)(long)((int)(Memory.Read32(load) << 8) >> 13 << 2));
}
