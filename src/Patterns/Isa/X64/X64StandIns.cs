namespace DisasmDiff.Patterns.Isa.X64;

/// <summary>AVX-512 BMM, which Iced doesn't know. Each is read as an instruction with the same operands and effects.</summary>
internal static class X64StandIns
{
    private const byte Evex = 0x62, Map6 = 6, Map2 = 2, Prefix66 = 1, Vpabsb = 0x1c, Vfmadd231 = 0xb8;
    private const int Longest = 15;

    public static (string Mnemonic, byte[] Bytes)? Find(ReadOnlySpan<byte> code)
    {
        if (code is not [Evex, var map, var prefix, _, (0x80 or 0x81) and var opcode, ..]
            || (map & 7) != Map6 || (prefix & 3) != 0)
        {
            return null;
        }

        byte[] bytes = [.. code[..Math.Min(code.Length, Longest)]];
        (bytes[1], bytes[2]) = ((byte)(map - Map6 + Map2), (byte)(prefix | Prefix66));
        bytes[4] = opcode == 0x81 ? Vpabsb : Vfmadd231;
        return (opcode == 0x81 ? "vbitrev" : prefix < 0x80 ? "vbmacor16x16x16" : "vbmacxor16x16x16", bytes);
    }
}
