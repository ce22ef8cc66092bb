using Iced.Intel;
using static Iced.Intel.AssemblerRegisters;

namespace DisasmDiff.Engine.Tracing;

/// <summary>
/// Calls ntdll on the traced thread's stack, where Windows code keeps nothing below rsp. Unlike kernel32's functions, these leave
/// the thread's last error alone.
/// </summary>
internal sealed class WindowsChannel(Assembler code, TraceArea area, WindowsCalls calls) : IX64Channel
{
    // The frame: four homes, the last five arguments, and an IO_STATUS_BLOCK.
    private const int StatusArgument = 0x20, Buffer = 0x28, Length = 0x30, Offset = 0x38, Key = 0x40;
    private const int Status = 0x50, BytesMoved = 0x58, FrameSize = 0x60;

    // x87, SSE, AVX, AVX-512 and APX. The processor leaves out those that it lacks.
    private const int Components = 0xE7 | 1 << 19;

    public void Enter()
    {
        ChooseComponents();
        code.xsave64(__[rbx + TraceArea.SavedVectors]);
        code.and(rsp, -16);
        code.sub(rsp, FrameSize);
    }

    public void Read() => Transfer(calls.NtReadFile, area.Input);

    public void Write() => Transfer(calls.NtWriteFile, area.Output);

    public void Leave()
    {
        ChooseComponents();
        code.xrstor64(__[rbx + TraceArea.SavedVectors]);
    }

    private void ChooseComponents()
    {
        code.mov(eax, Components);
        code.xor(edx, edx);
    }

    private void Transfer(ulong function, int handle)
    {
        Label again = code.CreateLabel(), moved = code.CreateLabel();
        code.mov(rdi, rdx);
        code.Label(ref again);
        code.mov(ecx, handle);
        code.xor(edx, edx);
        code.xor(r8d, r8d);
        code.xor(r9d, r9d);
        code.lea(rax, __[rsp + Status]);
        code.mov(__[rsp + StatusArgument], rax);
        code.mov(__[rsp + Buffer], rsi);
        code.mov(__[rsp + Length], rdi);
        code.mov(__[rsp + Offset], rdx);
        code.mov(__[rsp + Key], rdx);
        Call(function);
        code.test(eax, eax);
        code.je(moved);
        code.or(rcx, -1);
        code.xor(edx, edx);
        Call(calls.NtTerminateProcess);

        code.Label(ref moved);
        code.add(rsi, __[rsp + BytesMoved]);
        code.sub(rdi, __[rsp + BytesMoved]);
        code.jne(again);
    }

    private void Call(ulong function)
    {
        code.mov(rax, function);
        code.call(rax);
    }
}
