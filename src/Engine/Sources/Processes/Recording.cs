using System.Text.Json.Serialization;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Processes;

// These records are a stored format. A member may be added, with a default, but none may be renamed or taken away.

/// <summary>The code that one process had, with all that it takes to list it anywhere.</summary>
/// <param name="Version">Its runtime's exact version.</param>
/// <param name="Os">Its operating system.</param>
/// <param name="Arch">Its architecture.</param>
/// <param name="Cpu">The name of its CPU profile.</param>
/// <param name="Emulated">True when it ran under the emulator.</param>
/// <param name="Methods">The application's own first, in their order of declaration.</param>
/// <param name="Names">What the numbers in the code stand for, as <see cref="RecordedNames"/> keeps it.</param>
internal sealed record Recording(
    string Version,
    TargetOs Os,
    Arch Arch,
    string Cpu,
    bool Emulated,
    RecordedMethod[] Methods,
    Dictionary<string, RecordedSymbol?[]> Names)
{
    /// <summary>What a reader of any of its listings must know.</summary>
    public string[] Notes { get; init; } = [];

    [JsonIgnore]
    public Target Target => new(
        new RuntimeVersion(int.Parse(Version.Split('.')[0], provider: null), Version),
        TargetWords.FindCpu(Cpu, Arch) ?? CpuProfile.DefaultFor(Arch) with { Name = Cpu })
    {
        Os = Os,
    };
}

/// <param name="Name">Its unique C# name.</param>
/// <param name="MetadataName">As other tools spell it.</param>
/// <param name="IsOwn">False for a method of a framework or a package.</param>
/// <param name="IlHash">Empty when its IL was not at hand.</param>
/// <param name="Versions">In the order of their tiers.</param>
internal sealed record RecordedMethod(string Name, string MetadataName, bool IsOwn, string IlHash, RecordedCode[] Versions);

internal sealed record RecordedCode(CodeVersion Kind, ulong Address, byte[] Bytes, byte[] Data);

/// <summary>In the order in which a method passes through them.</summary>
internal enum CodeVersion
{
    Tier0,
    Instrumented,
    InstrumentedOptimised,

    /// <summary>For a method that the runtime does not tier, and was told not to optimise.</summary>
    MinOpts,
    FullOpts,
    Tier1,
    Osr,
}

internal sealed record RecordedSymbol(
    SymbolKind Kind, string Name, string? Exact = null, bool NeverReturns = false, bool MayRunForever = false)
{
    public static RecordedSymbol? Of(Symbol? symbol) =>
        symbol is null ? null : new(symbol.Kind, symbol.Name, symbol.Exact, symbol.NeverReturns, symbol.MayRunForever);

    public Symbol ToSymbol() => new(Kind, Printable.Escape(Name))
    {
        Exact = Exact is null ? null : Printable.Escape(Exact),
        NeverReturns = NeverReturns,
        MayRunForever = MayRunForever,
    };
}
