using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Isa.X64;
using DisasmDiff.Patterns.Model;
using Iced.Intel;
using IcedInstruction = Iced.Intel.Instruction;
using Instruction = DisasmDiff.Patterns.Model.Instruction;

namespace DisasmDiff.Engine.Decoding.Instructions;

internal sealed partial class IcedDecoder : IDecoder
{
    private static readonly string[] MnemonicNames = [.. Enum.GetNames<Mnemonic>().Select(name => name.ToLowerInvariant())];
    private static readonly InstructionCache Cache = new();

    [ThreadStatic]
    private static IntelFormatter? formatter;

    public bool KnowsMnemonic(string mnemonic) =>
        Enum.TryParse<Mnemonic>(mnemonic, ignoreCase: true, out _) || OtherMnemonics().IsMatch(mnemonic);

    public ImmutableArray<Instruction> Decode(ReadOnlySpan<byte> code, CodeRange range, X64Decoder spelling)
    {
        var reader = new ByteArrayCodeReader(code.ToArray());
        var decoder = Decoder.Create(64, reader);
        var instructions = ImmutableArray.CreateBuilder<Instruction>(code.Length / 3);
        for (var offset = 0; offset < code.Length; offset = instructions[^1].End)
        {
            reader.Position = offset;
            decoder.IP = range.Start + (ulong)offset;
            decoder.Decode(out var decoded);
            instructions.Add(decoded.IsInvalid
                ? ByStandIn(code[offset..], offset, range) ?? CodeDecoder.RawByte(offset, code[offset])
                : Share(decoded, offset, code.Slice(offset, decoded.Length), range));
        }

        return spelling == X64Decoder.Capstone
            ? CapstoneSpelling.Add(instructions.ToImmutable(), range.Start)
            : instructions.ToImmutable();
    }

    private static Instruction? ByStandIn(ReadOnlySpan<byte> code, int offset, CodeRange range)
    {
        if (X64StandIns.Find(code) is not var (mnemonic, bytes))
            return null;

        var decoded = Decoder.Create(64, bytes, range.Start + (ulong)offset).Decode();
        return decoded.IsInvalid
            ? null
            : Convert(decoded, offset, [.. code[..decoded.Length]], range) with { Mnemonic = mnemonic };
    }

    private static Instruction Share(in IcedInstruction decoded, int offset, ReadOnlySpan<byte> bytes, CodeRange range)
    {
        var isRelative =
            decoded.IsIPRelativeMemoryOperand || decoded.Op0Kind is >= OpKind.NearBranch16 and <= OpKind.NearBranch64;
        if (isRelative)
            return Convert(decoded, offset, [.. bytes], range);
        return (Cache.Find(bytes) ?? Cache.Add(Convert(decoded, 0, [.. bytes], range))) with { Offset = offset };
    }

    private static Instruction Convert(in IcedInstruction decoded, int offset, ImmutableArray<byte> bytes, CodeRange range)
    {
        var flow = FlowOf(decoded);
        var (mnemonic, count) = Spell(decoded);
        var hasRounding = decoded.RoundingControl != RoundingControl.None || decoded.SuppressAllExceptions;
        var operands = ImmutableArray.CreateBuilder<Operand>(hasRounding ? count + 1 : count);
        for (var i = 0; i < count; i++)
            operands.Add(IcedOperands.Convert(decoded, i, range, flow));
        if (hasRounding)
            operands.Add(IcedOperands.Rounding(decoded.RoundingControl));

        return new Instruction(offset, bytes, mnemonic, operands.MoveToImmutable(), flow)
        {
            Prefix = PrefixOf(decoded),
            Masking = decoded.HasOpMask ? new Masking(IcedOperands.Convert(decoded.OpMask)!, decoded.ZeroingMasking) : null,
        };
    }

    /// <summary>The mnemonic, and how many operands are left to print after it.</summary>
    private static (string Mnemonic, int Operands) Spell(in IcedInstruction decoded)
    {
        var name = MnemonicNames[(int)decoded.Mnemonic];

        // Padding's operand is only filler, and a string instruction's operands are fixed.
        if (decoded.Mnemonic == Mnemonic.Nop || decoded.IsStringInstruction)
            return (name, 0);
        if (decoded.OpCount < 3 || !name.Contains("cmp", StringComparison.Ordinal))
            return (name, decoded.OpCount);

        // A vector comparison's predicate reads better in its mnemonic: vcmpltps.
        formatter ??= new IntelFormatter();
        var output = new StringOutput();
        formatter.FormatMnemonic(decoded, output, FormatMnemonicOptions.NoPrefixes);
        return (string.Intern(output.ToString()), formatter.GetOperandCount(decoded));
    }

    private static string? PrefixOf(in IcedInstruction decoded) => decoded switch
    {
        { HasLockPrefix: true } => "lock",
        { IsStringInstruction: true, HasRepPrefix: true } => "rep",
        { IsStringInstruction: true, HasRepnePrefix: true } => "repne",
        _ => null,
    };

    private static FlowKind FlowOf(in IcedInstruction decoded) => decoded.FlowControl switch
    {
        FlowControl.UnconditionalBranch => FlowKind.Jump,
        FlowControl.ConditionalBranch => FlowKind.ConditionalJump,
        FlowControl.IndirectBranch => FlowKind.IndirectJump,
        FlowControl.Call or FlowControl.IndirectCall => FlowKind.Call,
        FlowControl.Return => FlowKind.Return,
        FlowControl.Interrupt or FlowControl.Exception => FlowKind.Trap,
        _ => FlowKind.Next,
    };

    // A vector comparison has its predicate in its mnemonic.
    [GeneratedRegex(@"^(\.byte|v?cmp[a-z_]+[ps][sdh]|vpcmp[a-z]+[bwdq]|vbitrev|vbmacx?or16x16x16)$")]
    private static partial Regex OtherMnemonics();
}
