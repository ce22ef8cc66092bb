namespace DisasmDiff.Engine.Tracing;

/// <summary>
/// Writes the code with which the x64 dispatcher reaches Engine. A transfer is of all the rdx bytes at rsi, and ends the process
/// if Engine has gone. rbx holds the area's start, and the dispatcher restores rax, rcx, rdx, rsi, rdi, r8 to r11 and rsp.
/// </summary>
internal interface IX64Channel
{
    void Enter();

    void Read();

    void Write();

    void Leave();
}
