using System.Collections.Concurrent;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

/// <summary>
/// x64 register effects. Unless a table here says otherwise, a legacy instruction updates its first operand, a VEX one
/// overwrites it, and the rest are read. Calls follow System V, whose volatile registers include those of Windows.
/// </summary>
internal static class X64Effects
{
    private static readonly RegisterSet Rax = RegisterSet.General(0);
    private static readonly RegisterSet Rcx = RegisterSet.General(1);
    private static readonly RegisterSet Rdx = RegisterSet.General(2);
    private static readonly RegisterSet Rbx = RegisterSet.General(3);
    private static readonly RegisterSet Rbp = RegisterSet.General(5);
    private static readonly RegisterSet Rsi = RegisterSet.General(6);
    private static readonly RegisterSet Rdi = RegisterSet.General(7);
    private static readonly RegisterSet Results = Rax | Rdx | RegisterSet.Vectors(0, 1);

    // r11 points at a stub's indirection cell.
    private static readonly RegisterSet Arguments =
        Rcx | Rdx | Rsi | Rdi | RegisterSet.General(8, 9) | RegisterSet.General(11) | RegisterSet.Vectors(0, 7);

    private static readonly RegisterSet Volatile = Rax | Rcx | Rdx | Rsi | Rdi | RegisterSet.General(8, 11)
        | RegisterSet.General(16, 31) | RegisterSet.Vectors(0, 31) | RegisterSet.Masks(0, 7) | RegisterSet.Flags;

    private static readonly HashSet<string> Compares = Words.Of("""
        cmp test bt comiss comisd ucomiss ucomisd ptest vcomiss vcomisd vucomiss vucomisd vptest vtestps vtestpd
        kortestb kortestw kortestd kortestq ktestb ktestw ktestd ktestq
        """);

    private static readonly HashSet<string> SetFlags = Words.Of("""
        add sub and or xor neg inc dec adc sbb shl shr sar rol ror rcl rcr shld shrd imul bts btr btc bsf bsr
        lzcnt tzcnt popcnt andn blsi blsr blsmsk bextr bzhi
        """);

    private static readonly HashSet<string> UseCarry = Words.Of("adc sbb rcl rcr");

    private static readonly HashSet<string> Overwriters = Words.Of("""
        lea lzcnt tzcnt popcnt andn blsi blsr blsmsk bextr bzhi pdep pext rorx sarx shlx shrx lddqu pshufd pshufhw pshuflw
        extractps sqrtps sqrtpd roundps roundpd rcpps rsqrtps pabsb pabsw pabsd
        """);

    private static readonly string[] OverwriterPrefixes = ["v", "k", "mov", "pmov", "pextr", "cvt"];
    private static readonly string[] UpdaterPrefixes =
        ["vfm", "vfnm", "vpternlog", "vpermi2", "vpermt2", "vpdp", "vfixupimm", "movlp", "movhp", "movlh", "movhl"];

    private static readonly HashSet<string> ZeroIdioms = Words.Of("xor sub pxor xorps xorpd vpxor vpxord vpxorq vxorps vxorpd");
    private static readonly ConcurrentDictionary<string, Shape> Shapes = new();

    [Flags]
    private enum Access
    {
        None = 0,
        Read = 1,
        Write = 2,
        Update = Read | Write,
    }

    /// <summary>True for <c>xor eax, eax</c> and its kin, whose result doesn't depend on what they name.</summary>
    public static bool IsZeroIdiom(Instruction instruction) =>
        instruction.Operands is [.., RegisterOperand left, RegisterOperand right]
        && left.Register == right.Register
        && ZeroIdioms.Contains(instruction.Mnemonic);

    public static RegisterEffects Of(Instruction instruction)
    {
        Shape shape = ShapeOf(instruction);
        if (IsZeroIdiom(instruction))
            return shape.Implied.Writing(RegisterSet.Of(instruction.Operands[0]));

        RegisterEffects effects = shape.Implied;
        for (int i = 0; i < instruction.Operands.Length; i++)
        {
            Access access = i == 0 ? shape.First : i == 1 ? shape.Second : Access.Read;
            effects = Apply(effects, instruction.Operands[i], access);
        }

        return instruction.Flow switch
        {
            FlowKind.Call => effects.Reading(Arguments).Writing(Volatile),
            FlowKind.Return => effects.Reading(Results),
            _ when instruction.IsTailCall() => effects.Reading(Arguments),
            _ => effects,
        };
    }

    private static RegisterEffects Apply(RegisterEffects effects, Operand operand, Access access)
    {
        RegisterSet registers = RegisterSet.Of(operand);
        bool reads = (access & Access.Read) != 0;
        bool writes = (access & Access.Write) != 0;
        if (operand is MemoryOperand)
        {
            return effects.Reading(registers) with
            {
                ReadsMemory = effects.ReadsMemory || reads,
                WritesMemory = effects.WritesMemory || writes,
            };
        }

        bool partial = operand is RegisterOperand { Register: { Kind: RegisterKind.General, Bits: < 32 } };
        return !writes ? effects.Reading(registers) : reads || partial ? effects.Updating(registers) : effects.Writing(registers);
    }

    private static Shape ShapeOf(Instruction instruction)
    {
        RegisterEffects none = default;
        return (instruction.Mnemonic, instruction.Operands.Length) switch
        {
            ("mul" or "imul", 1) => new(Access.Read, none.Updating(Rax).Writing(Rdx | RegisterSet.Flags)),
            ("imul", 3) => new(Access.Write, none.Writing(RegisterSet.Flags)),
            _ when IsStringOperation(instruction) =>
                new(Access.None, none.Reading(Rax).Updating(Rcx | Rsi | Rdi) with { WritesMemory = true }),
            _ when instruction.Flow is not (FlowKind.Next or FlowKind.ConditionalJump) => new(Access.Read, none),
            _ => Shapes.GetOrAdd(instruction.Mnemonic, ShapeOf),
        };
    }

    private static bool IsStringOperation(Instruction instruction) =>
        instruction.Mnemonic is "movsb" or "movsw" or "movsd" or "movsq" or "stosb" or "stosw" or "stosd" or "stosq"
        && !instruction.Operands.Any(operand => operand is RegisterOperand { Register.Kind: RegisterKind.Vector });

    private static Shape ShapeOf(string mnemonic)
    {
        bool Starts(string prefix) => mnemonic.StartsWith(prefix, StringComparison.Ordinal);
        RegisterSet flags = RegisterSet.Flags;
        RegisterEffects none = default;
        RegisterEffects arithmetic =
            new(UseCarry.Contains(mnemonic) ? flags : default, SetFlags.Contains(mnemonic) ? flags : default);
        return mnemonic switch
        {
            "push" => new(Access.Read, none.Updating(RegisterSet.StackPointer)),
            "pop" => new(Access.Write, none.Updating(RegisterSet.StackPointer)),
            "leave" => new(Access.None, none.Updating(Rbp).Writing(RegisterSet.StackPointer)),
            "lea" => new(Access.Write, none, Access.None),
            "div" or "idiv" => new(Access.Read, none.Updating(Rax | Rdx).Writing(flags)),
            "mulx" => new(Access.Write, none.Reading(Rdx), Access.Write),
            "cwd" or "cdq" or "cqo" => new(Access.None, new(Rax, Rdx)),
            "cbw" or "cwde" or "cdqe" => new(Access.None, none.Updating(Rax)),
            "cpuid" => new(Access.None, new(Rax | Rcx, Rax | Rbx | Rcx | Rdx)),
            "xchg" => new(Access.Update, none, Access.Update),
            "xadd" => new(Access.Update, none.Writing(flags), Access.Update),
            "cmpxchg" => new(Access.Update, none.Updating(Rax).Writing(flags)),
            "blendvps" or "blendvpd" or "pblendvb" => new(Access.Update, none.Reading(RegisterSet.Vectors(0, 0))),
            _ when mnemonic == "nop" || Starts("prefetch") => new(Access.None, none),
            _ when Compares.Contains(mnemonic) => new(Access.Read, none.Writing(flags)),
            _ when Starts("j") => new(Access.Read, none.Reading(flags)),
            _ when Starts("set") => new(Access.Write, none.Reading(flags)),
            _ when Starts("cmov") => new(Access.Update, none.Reading(flags)),
            _ when UpdaterPrefixes.Any(Starts) => new(Access.Update, none),
            _ when Overwriters.Contains(mnemonic) || OverwriterPrefixes.Any(Starts) => new(Access.Write, arithmetic),
            _ => new(Access.Update, arithmetic),
        };
    }

    private readonly record struct Shape(Access First, RegisterEffects Implied, Access Second = Access.Read);
}
