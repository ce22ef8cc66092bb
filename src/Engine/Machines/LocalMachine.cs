using System.Runtime.InteropServices;

namespace DisasmDiff.Engine.Machines;

/// <summary>This computer, on its own CPU.</summary>
internal sealed class LocalMachine(Platform platform) : IMachine
{
    // A runtime looks for these versions by name. Windows and macOS come with what it needs.
    private static readonly Lazy<bool> HasIcu = new(() => !OperatingSystem.IsLinux()
        || Enumerable.Range(50, 50).Reverse().Any(version => NativeLibrary.TryLoad($"libicuuc.so.{version}", out _)));

    public Platform Platform => platform;

    public bool IsEmulated => false;

    public Task<string> PrepareAsync(CancellationToken cancellation) => Task.FromResult("");

    public Task<bool> HasIcuAsync(CancellationToken cancellation) => Task.FromResult(HasIcu.Value);

    public Task<ProgramCommand> CommandForAsync(string program, CpuProfile cpu, CancellationToken cancellation) =>
        Task.FromResult(new ProgramCommand(program, [], []));
}
