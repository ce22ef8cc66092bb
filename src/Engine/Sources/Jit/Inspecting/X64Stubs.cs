namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

internal sealed class X64Stubs(IProcessMemory memory) : Stubs(memory)
{
    public override ulong MethodOfPrecode(ulong address) => Memory.Read(address, 12) switch
    {
        // From .NET 7: perhaps jmp [target], then mov r10, [method].
        [0x4C, 0x8B, 0x15, _, _, _, _, 0xFF, 0x25, ..] => Memory.Read64(RipRelative(address + 3)),
        [0xFF, 0x25, _, _, _, _, 0x4C, 0x8B, 0x15, ..] => Memory.Read64(RipRelative(address + 9)),

        // .NET 6: a call or jump, its kind, and indices into a chunk that ends with its first method; or mov r10, method.
        [0xE8, _, _, _, _, 0x5E, var method, var rest, ..] => InChunk(address, 8, rest, method),
        [0xE9, _, _, _, _, 0x5F, var method, var rest, ..] => InChunk(address, 8, rest, method),
        [0x49, 0xBA, .., 0x40 or 0xF8, 0xE9] => Memory.Read64(address + 2),
        _ => 0,
    };

    protected override ulong TargetOfJump(ulong address) => Memory.Read(address, 12) switch
    {
        [0x48, 0xB8, .., 0xFF, 0xE0] => Memory.Read64(address + 2),     // mov rax, target; jmp rax
        [0xFF, 0x25, ..] => Memory.Read64(RipRelative(address + 2)),    // jmp [target]
        [0xE9, ..] => RipRelative(address + 1),                         // jmp target
        _ => 0,
    };

    private ulong RipRelative(ulong field) => field + 4 + (ulong)(long)(int)Memory.Read32(field);
}
