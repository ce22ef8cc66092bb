using System.Collections.Concurrent;
using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Isa.Arm64;

/// <summary>
/// Arm64 register effects. Unless a table here says otherwise, the first operand is written and the rest are read.
/// </summary>
internal static partial class Arm64Effects
{
    private static readonly RegisterSet Everything = RegisterSet.General(0, 28) | RegisterSet.General(30)
        | RegisterSet.Vectors(0, 31) | RegisterSet.Masks(0, 15) | RegisterSet.FirstFault | RegisterSet.Flags;

    private static readonly HashSet<string> Compares = Words.Of("cmp cmn tst ccmp ccmn fcmp fcmpe fccmp fccmpe ptest");
    private static readonly HashSet<string> SetFlags = Words.Of("""
        adds subs ands bics negs adcs sbcs ngcs eors nands nors orns orrs movs nots ptrues pfirst pnext match nmatch
        brkas brkbs brkns brkpas brkpbs cmpeq cmpne cmpge cmpgt cmple cmplt cmphi cmphs cmplo cmpls
        whilege whilegt whilele whilelt whilehi whilehs whilelo whilels whilerw whilewr
        """);

    private static readonly HashSet<string> UseCarry = Words.Of("adc adcs sbc sbcs ngc ngcs");
    private static readonly HashSet<string> WriteNothing = Words.Of("prfm prfum prfb prfh prfw prfd dc ic msr sys");
    private static readonly HashSet<string> PairLoads = Words.Of("ldp ldnp ldpsw ldxp ldaxp");
    private static readonly string[] ExclusiveStores = ["stxr", "stlxr", "stxp", "stlxp"];
    private static readonly string[] Atomics =
        ["swp", "ldadd", "ldclr", "ldeor", "ldset", "ldsmax", "ldsmin", "ldumax", "ldumin"];

    private static readonly HashSet<string> Accumulators = Words.Of("""
        movk bfi bfxil bfm bfc bsl bit bif mla mls fmla fmls tbx sli sri ssra usra srsra ursra saba uaba sabal uabal sabal2 uabal2
        sadalp uadalp smlal umlal smlsl umlsl smlal2 umlal2 smlsl2 umlsl2 sqdmlal sqdmlsl sqdmlal2 sqdmlsl2 sqrdmlah sqrdmlsh
        sdot udot suqadd usqadd aese aesd sha1c sha1m sha1p sha1su0 sha1su1 sha256h sha256h2 sha256su0 sha256su1
        xtn2 sqxtn2 uqxtn2 sqxtun2 shrn2 rshrn2 sqshrn2 uqshrn2 sqrshrn2 uqrshrn2 sqshrun2 sqrshrun2 addhn2 raddhn2 subhn2 rsubhn2
        fcvtn2 fcvtxn2 bfcvtn2 sha512h sha512h2 sha512su0 sha512su1 sm3partw1 sm3partw2 sm3tt1a sm3tt1b sm3tt2a sm3tt2b sm4e
        adclb adclt sbclb sbclt eorbt eortb insr cdot sudot usdot bfdot cmla fcmla sqrdcmlah
        """);

    private static readonly ConcurrentDictionary<string, Shape> Shapes = new();

    public static RegisterEffects Of(Instruction instruction)
    {
        Shape shape = Shapes.GetOrAdd(instruction.Mnemonic, ShapeOf);
        RegisterEffects effects = shape.Implied;
        for (int i = 0; i < instruction.Operands.Length; i++)
        {
            Operand operand = instruction.Operands[i];
            RegisterSet registers = RegisterSet.Of(operand);
            bool written = instruction.Flow == FlowKind.Next && i >= shape.FirstWritten && i < shape.FirstWritten + shape.Written;
            effects = operand switch
            {
                MemoryOperand { Writeback: not Writeback.None } memory =>
                    effects.Reading(registers).Writing(RegisterSet.Of(memory.Base)),
                ConditionOperand => effects.Reading(RegisterSet.Flags),
                MemoryOperand => effects.Reading(registers),
                _ when !written => effects.Reading(registers),
                _ when shape.Accumulates || KeepsPartOfDestination(instruction) => effects.Updating(registers),
                _ => effects.Writing(registers),
            };
        }

        return effects;
    }

    private static bool KeepsPartOfDestination(Instruction instruction) => instruction.Operands switch
    {
        [RegisterOperand { Lane: not null } or RegisterListOperand { Lane: not null }, ..] => true,
        [_, RegisterOperand { Predication: Predication.Merging }, ..] => true,
        [RegisterOperand { Register.Kind: RegisterKind.Vector }, ImmediateOperand] => instruction.Mnemonic is "orr" or "bic",
        _ => false,
    };

    private static Shape ShapeOf(string mnemonic)
    {
        bool Starts(string prefix) => mnemonic.StartsWith(prefix, StringComparison.Ordinal);
        RegisterEffects none = default;
        RegisterEffects load = none with { ReadsMemory = true };
        RegisterEffects store = none with { WritesMemory = true };
        RegisterEffects exchange = load with { WritesMemory = true };
        return mnemonic switch
        {
            // Nothing is known of an undecoded word, so no value may be assumed to survive it.
            ".inst" => new(0, 0, none.Updating(Everything)),
            _ when Compares.Contains(mnemonic) => new(0, 0, none.Writing(RegisterSet.Flags)),
            "ctermeq" or "ctermne" => new(0, 0, none.Updating(RegisterSet.Flags)),
            "setffr" or "wrffr" => new(0, 0, none.Writing(RegisterSet.FirstFault)),
            "rdffr" or "rdffrs" => new(0, 1, new(RegisterSet.FirstFault, mnemonic == "rdffrs" ? RegisterSet.Flags : default)),
            _ when Starts("ldff") || Starts("ldnf") => new(0, 1, load.Updating(RegisterSet.FirstFault)),
            _ when WriteNothing.Contains(mnemonic) => new(0, 0, none),
            _ when Starts("b.") => new(0, 0, none.Reading(RegisterSet.Flags)),
            _ when Starts("cas") => new(0, Starts("casp") ? 2 : 1, exchange, Accumulates: true),
            _ when Atomics.Any(Starts) => new(1, 1, exchange),
            _ when ExclusiveStores.Any(Starts) => new(0, 1, store),
            _ when Starts("st") => new(0, 0, store),
            _ when Starts("ld") => new(0, PairLoads.Contains(mnemonic) ? 2 : 1, load),
            _ => new(0, 1, new(FlagsIf(UseCarry), FlagsIf(SetFlags)),
                Accumulators.Contains(mnemonic) || AccumulatorFamilies().IsMatch(mnemonic)),
        };

        RegisterSet FlagsIf(HashSet<string> mnemonics) => mnemonics.Contains(mnemonic) ? RegisterSet.Flags : RegisterSet.None;
    }

    // SVE's counters, widening and matrix accumulation, and narrowing into the odd lanes.
    [GeneratedRegex("^(([su]q)?(inc|dec)[bhwdp]|.*(ml[as]|aba)l(2|b|t|bt)?|.*mmla|.*(hn|shru?n|xtu?n)t)$")]
    private static partial Regex AccumulatorFamilies();

    private sealed record Shape(int FirstWritten, int Written, RegisterEffects Implied, bool Accumulates = false);
}
