namespace DisasmDiff.Engine.Machines;

/// <summary>A command line, and the variables that it needs.</summary>
internal sealed record ProgramCommand(
    string FileName, ImmutableArray<string> Arguments, ImmutableDictionary<string, string> Environment)
{
    /// <summary>The files and folders of this computer that it names, which another machine must be sent.</summary>
    public ImmutableArray<string> Needs { get; init; } = [];
}

/// <summary>Where a target's processes run.</summary>
internal interface IMachine
{
    Platform Platform { get; }

    /// <summary>True when its CPU is not real. Nothing outside a process of it can then look inside.</summary>
    bool IsEmulated { get; }

    /// <summary>Fetches what the machine needs. The result, for cache keys, changes when code compiled there might.</summary>
    Task<string> PrepareAsync(CancellationToken cancellation);

    /// <summary>False when .NET finds no data of cultures there.</summary>
    Task<bool> HasIcuAsync(CancellationToken cancellation);

    /// <summary>What starts a .NET program there. The program's own arguments go after the command's.</summary>
    Task<ProgramCommand> CommandForAsync(string program, CpuProfile cpu, CancellationToken cancellation);
}
