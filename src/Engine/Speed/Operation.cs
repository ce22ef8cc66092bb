using System.Collections.Concurrent;
using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Speed;

/// <summary>
/// A kind of instruction, with round figures for a server core of either architecture. They are fixed, so that a verdict is the
/// same on every machine.
/// </summary>
/// <param name="Name">With its article.</param>
/// <param name="Cycles">Its share of the core's time, when it waits for nothing.</param>
/// <param name="Latency">Until its result can be used.</param>
internal sealed record Operation(string Name, double Cycles, double Latency)
{
    public const double LoadLatency = 4;

    private const string Float = "[sp][sd]";

    private static readonly ConcurrentDictionary<(string, bool), Operation> ByMnemonic = [];

    public static Operation Nothing { get; } = new("nothing", 0, 0);

    public static Operation Move { get; } = new("a move", 0.2, 0);

    public static Operation Load { get; } = new("a load", 0.35, LoadLatency);

    public static Operation Store { get; } = new("a store", 0.45, 1);

    public static Operation Call { get; } = new("a call", 1.5, 0);

    public static Operation Atomic { get; } = new("an atomic operation", 12, 12);

    public static Operation Barrier { get; } = new("a barrier", 12, 0);

    public static Operation OneWayBarrier { get; } = new("a one-way barrier", 4, 0);

    public static Operation Acquire { get; } = new("a load-acquire", 1.5, LoadLatency);

    public static Operation WeakAcquire { get; } = Acquire with { Cycles = 0.8 };

    public static Operation Release { get; } = new("a store-release", 2, 1);

    /// <summary>Half of an atomic operation that is retried until it holds.</summary>
    public static Operation Exclusive { get; } = Atomic with { Cycles = 7, Latency = 7 };

    public static Operation Plain { get; } = new("arithmetic", 0.25, 1);

    public static Operation Branch { get; } = new("a branch", 0.35, 0);

    private static Operation Repeated { get; } = new("a string instruction", 25, 1);

    private static Operation Gather { get; } = new("a gather", 8, 20);

    // Every core that has a profile holds four lanes or eight, and loads them side by side.
    private static Operation ScalableGather { get; } = Gather with { Cycles = 2, Latency = 10 };

    private static Operation Vector { get; } = new("vector arithmetic", 0.35, 1.5);

    // The two architectures' mnemonics don't clash. The first that fits holds.
    private static (string Pattern, Operation Operation)[] Table { get; } =
    [
        ("nop|endbr64", Nothing),
        ("(casp?|swp|(ld|st)(add|clr|eor|set|[su]max|[su]min))a?l?[bh]?", Atomic),
        ("lda?x[rp][bh]?|stl?x[rp][bh]?", Exclusive),
        ("ldar[bh]?", Acquire),
        ("ldapu?r.*", WeakAcquire),
        ("stlu?r[bh]?", Release),
        ("mfence|isb", Barrier),
        ("[sui]?divr?", new("a division", 7, 12)),
        ($"fdivr?|v?div{Float}", new("a division", 5, 13)),
        ($"fsqrt|v?sqrt{Float}", new("a square root", 7, 17)),
        ("v?p?gather.*", Gather),
        ("movs[bq]|stos[bdq]", Repeated with { Cycles = 3 }),
        ("i?mulx?|[su]?m(add|sub|neg|ul)[lh]?", new("a multiplication", 0.6, 3)),
        ($"v?pmul.*|v?mul{Float}|fn?m(ul|add|sub|la|ls)|ml[as]", new("a multiplication", 0.5, 3)),
        ("vfn?m(add|sub).*", new("a multiplication", 0.5, 4)),
        ("(fn?)?m(ad|sb)|[su]mull[bt]|[su]ml[as]l[bt]", new("a multiplication", 0.5, 3)),
        ("fadd[av]|andv|orv|eorv", new("a reduction", 1, 4)),
        ($"f(add|sub|max|min|cvt|rint|cc?mp).*|[su]cvtf|v?(add|sub|max|min|round){Float}|v?cvt.*|v?u?comis[sd]",
            new("floating-point arithmetic", 0.5, 3)),
        ($"[suf]?(add|max|min)l?v|v?p?hadd.*|v?dp{Float}", new("a reduction", 1, 4)),
        ("crc32.*|pdep|pext|aes.*|vaes.*|sha[0-9].*|sm[34].*|pmull2?|v?pclmul.*", new("a checksum or bit gather", 0.75, 3)),
    ];

    /// <summary>True for one that is worth naming as the cause of a change.</summary>
    public bool IsHeavy => Cycles >= Acquire.Cycles && this != Call;

    /// <summary>True for one that is there only to order memory accesses.</summary>
    public bool Orders => this == Barrier || this == OneWayBarrier || this == Release || Name == Acquire.Name;

    public static bool IsVector(Operand operand) =>
        operand is RegisterListOperand or RegisterOperand { Register.Kind: RegisterKind.Vector };

    /// <summary>From when a store has its value until this load has it.</summary>
    public static int ForwardingLatencyOf(Instruction load) => load.Operands.Any(IsVector) ? 8 : 4;

    /// <summary>For a load that spans several recent stores. An x64 core holds up other loads meanwhile.</summary>
    public static int StallOn(Arch arch) => arch == Arch.X64 ? 12 : 0;

    /// <summary>What an instruction does, apart from any memory operand of x64 arithmetic.</summary>
    public static Operation Of(Instruction instruction, RegisterEffects effects) => instruction switch
    {
        { Flow: FlowKind.Call or FlowKind.IndirectJump } => Call,
        _ when instruction.IsTailCall() => Call,

        // Which arm of a branch has to jump is a matter of layout.
        { Flow: FlowKind.Jump } => Branch with { Cycles = Move.Cycles },
        { Flow: not FlowKind.Next } => Branch,
        { Prefix: "lock", Mnemonic: "or", Operands: [_, ImmediateOperand { Value: 0 }] } => Barrier,
        { Prefix: "lock" } => Atomic,
        { Prefix: not null } => Repeated,
        { Mnemonic: "xchg" } when effects.WritesMemory => Atomic,
        { Mnemonic: "dmb" or "dsb", Operands: [KeywordOperand domain] } =>
            domain.Text is [.., 'l', 'd'] or [.., 's', 't'] ? OneWayBarrier : Barrier,
        { Operands: [RegisterListOperand, _, MemoryOperand lanes] } when Sve.IsPerLane(lanes) =>
            effects.WritesMemory ? ScalableGather with { Name = "a scatter", Latency = 1 } : ScalableGather,

        // How many parts an address has is luck.
        { Operands: [_, SymbolOperand { IsContinuation: true }] } => Nothing,
        _ => OfOrdinary(instruction, effects),
    };

    private static Operation OfOrdinary(Instruction instruction, RegisterEffects effects)
    {
        bool isVector = instruction.Operands is [RegisterOperand { Register.Kind: RegisterKind.Vector }, ..];
        Operation named = ByMnemonic.GetOrAdd((instruction.Mnemonic, isVector), Find);
        bool onlyMoves = instruction.Mnemonic is "push" or "pop" or ['l', 'd', ..] or ['s', 't', ..]
            || (instruction.Mnemonic.Contains("mov", StringComparison.Ordinal) && instruction.Mnemonic is not ['c', 'm', ..]);
        return (named != Plain && named != Vector) || !onlyMoves ? named
            : effects.WritesMemory || instruction.Mnemonic == "push" ? Store
            : effects.ReadsMemory || instruction.Mnemonic == "pop" ? Load
            : Move;
    }

    private static Operation Find((string Mnemonic, bool IsVector) key) =>
        Table.FirstOrDefault(row => Regex.IsMatch(key.Mnemonic, $"^({row.Pattern})$")).Operation
        ?? (key.IsVector ? Vector : Plain);
}
