using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>How one architecture's instructions are written in a pattern.</summary>
internal abstract class Dialect(Arch arch)
{
    private static readonly Dialect[] All = [new Arm64Dialect(), new X64Dialect()];

    public Arch Arch => arch;

    /// <summary>Whether operands may be shifted or extended, arranged as vectors, and listed in braces.</summary>
    public abstract bool HasOperandShapes { get; }

    public static Dialect Of(Arch arch) => All.Single(dialect => dialect.Arch == arch);

    public virtual bool IsPrefix(string word) => false;

    /// <summary>True for a word that can stand before the bracket of an address.</summary>
    public virtual bool StartsAddress(string word) => false;

    public abstract MemoryPattern ReadAddress(AddressParser parser);

    public OperandPattern? Kind(string word) => word switch
    {
        "_" => new KindPattern("anything", _ => true),
        "imm" => new KindPattern("an immediate", operand => operand is ImmediateOperand or FloatOperand),
        "mem" => new KindPattern("a memory operand", operand => operand is MemoryOperand),
        "label" => new KindPattern("a label", operand => operand is LabelOperand),
        "symbol" => new SymbolPattern("a named address", _ => true),
        "method" => OfKind("a method", SymbolKind.Method),
        "helper" => OfKind("a JIT helper", SymbolKind.Helper),
        "type" => OfKind("a type", SymbolKind.Type),
        "static" => OfKind("a static field", SymbolKind.Static),
        "string" => OfKind("a string literal", SymbolKind.String),
        "constant" => OfKind("constant data", SymbolKind.Constant),
        _ => OwnKind(word),
    };

    /// <summary>A class of registers, or one register by name.</summary>
    public RegisterClass? Registers(string word) => word switch
    {
        "reg" => new("a register", _ => true),
        "gpr" => new("a general register", IsGeneral),
        "gpr32" => General(32),
        "gpr64" => General(64),
        "vec" => new("a vector register", register => register.Kind == RegisterKind.Vector),
        "frame" => new("the stack or frame pointer", register => arch.InstructionSet().FramePointers.Contains(register)),
        _ => OwnRegisters(word),
    };

    protected virtual OperandPattern? OwnKind(string word) => null;

    protected abstract RegisterClass? OwnRegisters(string word);

    protected static RegisterClass Vectors(string prefix) => new(
        $"a '{prefix}' register",
        register => register.Kind == RegisterKind.Vector && register.Name.StartsWith(prefix, StringComparison.Ordinal));

    protected static RegisterClass Masks(string description) => new(description, register => register.Kind == RegisterKind.Mask);

    protected static RegisterClass General(int bits) =>
        new($"a general register of {bits} bits", register => IsGeneral(register) && register.Bits == bits);

    protected static RegisterClass Named(string name) => new(name, register => register.Name == name);

    private static bool IsGeneral(Register register) =>
        register.Kind is RegisterKind.General or RegisterKind.Zero or RegisterKind.StackPointer;

    private static SymbolPattern OfKind(string description, SymbolKind kind) => new(description, symbol => symbol.Kind == kind);
}
