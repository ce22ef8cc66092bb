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

    public override ulong TokenOfInterfaceStub(ulong address) => Memory.Read(address, 32) switch
    {
        // A lookup stub pushes the token.
        [0x90, 0x48, 0xB8, _, _, _, _, _, _, _, _, 0x50, ..] => Memory.Read64(address + 3),

        // A dispatch stub compares the object's type, and on a miss jumps near or far into the resolve stub.
        [0x48, 0xB8, _, _, _, _, _, _, _, _, 0x48, 0x39, _, _, 0x48, 0xB8, _, _, _, _, _, _, _, _, 0x0F, 0x85, ..] =>
            TokenOfResolver(RipRelative(address + 26)),
        [0x48, 0xB8, _, _, _, _, _, _, _, _, 0x48, 0x39, _, _, 0x48, 0xB8, _, _, _, _, _, _, _, _, 0x75, ..] =>
            TokenOfResolver(Memory.Read64(address + 30)),
        [0x52, 0x49, 0xBA, ..] or [0x48, 0x8B, _, 0x52, 0x49, 0xBA, ..] => TokenOfResolver(address),
        _ => 0,
    };

    protected override ulong TargetOfJump(ulong address) => Memory.Read(address, 12) switch
    {
        // A call counter: mov rax, [count]; dec word [rax]; jz +6; jmp [target]
        [0x48, 0x8B, 0x05, _, _, _, _, 0x66, 0xFF, 0x08, 0x74, 0x06] => TargetOfJump(address + 12),
        [0x48, 0xB8, .., 0xFF, 0xE0] => Memory.Read64(address + 2),     // mov rax, target; jmp rax
        [0xFF, 0x25, ..] => Memory.Read64(RipRelative(address + 2)),    // jmp [target]
        [0xE9, ..] => RipRelative(address + 1),                         // jmp target
        _ => 0,
    };

    // It moves the address of its cache into r10, and later the token.
    private ulong TokenOfResolver(ulong address) => Enumerable.Range(0, 96)
        .Where(offset => Memory.Read(address + (ulong)offset, 2) is [0x49, 0xBA])
        .Select(offset => Memory.Read64(address + (ulong)offset + 2))
        .FirstOrDefault(value => !Memory.IsMapped(value));

    private ulong RipRelative(ulong field) => field + 4 + (ulong)(long)(int)Memory.Read32(field);
}
