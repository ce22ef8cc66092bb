using DisasmDiff.Patterns.Model;
using Iced.Intel;
using IcedInstruction = Iced.Intel.Instruction;
using IcedRegister = Iced.Intel.Register;
using Instruction = DisasmDiff.Patterns.Model.Instruction;
using MemoryOperand = DisasmDiff.Patterns.Model.MemoryOperand;

namespace DisasmDiff.Tests.Support;

/// <summary>Gives real bytes to an x64 instruction that a test wrote as text, since its effects are read from them.</summary>
internal static class X64Assembler
{
    private static readonly ILookup<string, Code> Forms =
        Enum.GetValues<Code>().ToLookup(code => code.Mnemonic().ToString().ToLowerInvariant());

    private static readonly OpKind[] Immediates =
    [
        OpKind.Immediate8to32, OpKind.Immediate8to64, OpKind.Immediate32, OpKind.Immediate32to64, OpKind.Immediate64,
        OpKind.Immediate8,
    ];

    /// <summary>The first of the mnemonic's forms that takes the operands.</summary>
    public static ImmutableArray<byte> Encode(Instruction instruction)
    {
        // A vector comparison's predicate is an operand to Iced, and changes no effect.
        if (instruction.Mnemonic is ['v', 'c', 'm', 'p', _, .., var packing, var type] && instruction.Operands.Length == 3)
        {
            return Encode(instruction with
            {
                Mnemonic = $"vcmp{packing}{type}",
                Operands = instruction.Operands.Add(new ImmediateOperand(0)),
            });
        }

        var forms = Forms[instruction.Mnemonic]
            .Where(form => form.ToOpCode() is { Mode64: true, IsInstruction: true } && Fits(form, instruction));
        foreach (var (form, immediate) in forms.SelectMany(_ => Immediates, (form, immediate) => (form, immediate)))
        {
            using var bytes = new MemoryStream();
            if (Encoder.Create(64, new StreamCodeWriter(bytes)).TryEncode(Build(form, instruction, immediate), 0, out _, out _))
                return [.. bytes.ToArray()];
        }

        throw new ArgumentException($"No form of {instruction.Mnemonic} takes {string.Join(", ", instruction.Operands)}.");
    }

    private static bool Fits(Code form, Instruction instruction) =>
        form.ToOpCode().OpCount == instruction.Operands.Length
        && instruction.Operands.OfType<MemoryOperand>()
            .All(memory => memory.Size == 0 || memory.Size == form.ToOpCode().MemorySize.GetSize());

    private static IcedInstruction Build(Code form, Instruction instruction, OpKind immediate)
    {
        var built = new IcedInstruction { Code = form, HasLockPrefix = instruction.Prefix == "lock" };
        built.OpMask = form.ToOpCode().RequireOpMaskRegister ? IcedRegister.K1 : IcedRegister.None;
        foreach (var (index, operand) in instruction.Operands.Index())
        {
            built.SetOpKind(index, operand switch
            {
                RegisterOperand => OpKind.Register,
                MemoryOperand => OpKind.Memory,
                ImmediateOperand => immediate,
                _ => OpKind.NearBranch64,
            });
            if (operand is RegisterOperand register)
                built.SetOpRegister(index, Named(register.Register.Name));
            if (operand is MemoryOperand memory)
                (built.MemoryBase, built.MemoryIndex) = (Named(memory.Base?.Name), Named(memory.Index?.Name));
        }

        return built;
    }

    private static IcedRegister Named(string name) => name is null ? IcedRegister.None : Enum.Parse<IcedRegister>(name, true);
}
