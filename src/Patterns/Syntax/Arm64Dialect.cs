using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

internal sealed class Arm64Dialect() : Dialect(Arch.Arm64)
{
    private static readonly HashSet<string> Keywords = Words.Of("""
        sy ld st ish ishld ishst zva tpidr_el0 tpidrro_el0 dczid_el0
        pldl1keep pldl2keep pldl3keep pldl1strm pstl1keep pstl2keep pstl3keep pstl1strm
        all pow2 mul3 mul4 vl1 vl2 vl3 vl4 vl5 vl6 vl7 vl8 vl16 vl32 vl64 vl128 vl256
        """);

    public override bool HasOperandShapes => true;

    public override MemoryPattern ReadAddress(AddressParser parser) => parser.ReadArm64();

    protected override RegisterClass? OwnRegisters(string word) => word switch
    {
        "w" => General(32),
        "x" => General(64),
        "zr" => new("the zero register", register => register.Kind == RegisterKind.Zero),
        "b" or "h" or "s" or "d" or "q" or "v" or "z" => Vectors(word),
        "p" => Masks("a predicate register"),
        "fp" => Named("x29"),
        "lr" => Named("x30"),
        _ => Arm64Registers.Find(word) is null ? null : Named(word),
    };

    protected override KindPattern? OwnKind(string word) => word switch
    {
        "cond" => new("a condition", operand => operand is ConditionOperand),
        "list" => new("a register list", operand => operand is RegisterListOperand),
        "eq" or "ne" or "hs" or "lo" or "mi" or "pl" or "vs" or "vc" or "hi" or "ls" or "ge" or "lt" or "gt" or "le" =>
            new(word, operand => operand is ConditionOperand condition && condition.Name == word),
        _ => Keywords.Contains(word) ? Keyword(word) : null,
    };

    private static KindPattern Keyword(string word) =>
        new(word, operand => word.Equals((operand as KeywordOperand)?.Text, StringComparison.OrdinalIgnoreCase));
}
