namespace DisasmDiff.Engine.Machines;

/// <summary>This computer, on its own CPU.</summary>
internal sealed class LocalMachine(Platform platform) : IMachine
{
    public Platform Platform => platform;

    public bool IsEmulated => false;

    public Task<string> PrepareAsync(CancellationToken cancellation) => Task.FromResult("");

    public Task<ProgramCommand> CommandForAsync(string program, CpuProfile cpu, CancellationToken cancellation) =>
        Task.FromResult(new ProgramCommand(program, [], []));
}
