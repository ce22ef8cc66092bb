// Enum.HasFlag compiles to the same code as a test with a mask, and boxes nothing.

[Flags]
enum Access { Read = 1, Write = 2, Run = 4 }

static class Permissions
{
    //@ expect arm64 6+: same code as WithMask, no allocation, bytes 24, instructions 6
    //@ expect x64 6+: same code as WithMask, no allocation
    //@ expect arm64 10: executed instructions 6
    //@ expect x64 10: executed instructions 4
    //@ run Access.Write
    static bool WithHasFlag(Access access) => access.HasFlag(Access.Write);

    static bool WithMask(Access access) => (access & Access.Write) == Access.Write;
}
