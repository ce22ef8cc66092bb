using Iced.Intel;
using static Iced.Intel.AssemblerRegisters;

namespace DisasmDiff.Engine.Tracing;

/// <summary>Linux's system calls change no register but rax, rcx and r11.</summary>
internal sealed class LinuxChannel(Assembler code, TraceArea area) : IX64Channel
{
    private const int ReadCall = 0, WriteCall = 1, ExitGroup = 231, Interrupted = -4;

    public void Enter()
    {
    }

    public void Read() => Transfer(ReadCall, area.Input);

    public void Write() => Transfer(WriteCall, area.Output);

    public void Leave()
    {
    }

    private void Transfer(int call, int descriptor)
    {
        Label again = code.CreateLabel(), moved = code.CreateLabel();
        code.mov(edi, descriptor);
        code.Label(ref again);
        code.mov(eax, call);
        code.syscall();
        code.cmp(rax, Interrupted);
        code.je(again);
        code.test(rax, rax);
        code.jg(moved);
        code.mov(eax, ExitGroup);
        code.syscall();

        code.Label(ref moved);
        code.add(rsi, rax);
        code.sub(rdx, rax);
        code.jne(again);
    }
}
