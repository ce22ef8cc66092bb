using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources;

/// <summary>
/// Writes listings for <see cref="ListingReader"/>, which must follow it field for field. The cache key holds the build of the
/// tool, so the format needs no version. Anything that may be null or repeats is written once and then referred to by number.
/// </summary>
internal sealed class ListingWriter(BinaryWriter writer)
{
    private readonly Dictionary<object, int> numbers = [];

    public static byte[] Write(TargetListings listings)
    {
        using var bytes = new MemoryStream();
        var self = new ListingWriter(new BinaryWriter(bytes));
        self.Many(listings.Listings, self.Write);
        self.Many(listings.Skipped, skipped =>
        {
            self.Write(skipped.Method);
            self.Write(skipped.Reason);
            self.Write(skipped.Origin);
        });
        return bytes.ToArray();
    }

    private void Numbers(params ReadOnlySpan<long> values)
    {
        foreach (long value in values)
            writer.Write7BitEncodedInt64(value);
    }

    private void Many<T>(IReadOnlyCollection<T> items, Action<T> write)
    {
        Numbers(items.Count);
        foreach (T item in items)
            write(item);
    }

    // 0 is null, 1 announces a new value, and the rest refer to an earlier one. True when its fields must follow.
    private bool IsNew([NotNullWhen(true)] object? value)
    {
        bool isNew = value is not null && numbers.TryAdd(value, numbers.Count + 2);
        Numbers(value is null ? 0 : isNew ? 1 : numbers[value]);
        return isNew;
    }

    private void Write(string? text)
    {
        if (IsNew(text))
            writer.Write(text);
    }

    private void Write(Listing listing)
    {
        Write(listing.Method);
        Many(listing.Instructions, Write);
        Numbers((int)listing.Tier, listing.Emulated ? 1 : 0, listing.StartsAligned ? 1 : 0);
        Write(listing.IlHash);
        Write(listing.Origin);
        Many(listing.SourceLines, line =>
        {
            Numbers(line.Key);
            Write(line.Value.File);
            Numbers(line.Value.Line);
            Write(line.Value.Text);
        });
        Write(listing.JitListing);
        Many(listing.Notes, Write);
    }

    private void Write(MethodOrigin? origin)
    {
        if (!IsNew(origin))
            return;

        Write(origin.Name);
        Write(origin.Position.File);
        Numbers(origin.Position.Line, origin.Position.Column);
        Write(origin.Position.Path);
    }

    private void Write(Instruction instruction)
    {
        Numbers(instruction.Offset, instruction.Bytes.Length);
        writer.Write(instruction.Bytes.AsSpan());
        Write(instruction.Mnemonic);
        Many(instruction.Operands, Write);
        Numbers((int)instruction.Flow);
        Write(instruction.Prefix);
        Write(instruction.Label);
        Write(instruction.Callee);
        Write(instruction.Accessed);
        Many<Operand>(instruction.TableTargets, Write);
        if (IsNew(instruction.Masking))
        {
            Write(instruction.Masking.Mask);
            Numbers(instruction.Masking.Zeroing ? 1 : 0);
        }

        if (IsNew(instruction.Spelling))
        {
            Write(instruction.Spelling.Mnemonic);
            Many(instruction.Spelling.Operands, Write);
        }
    }

    private void Write(Operand operand)
    {
        // 0.0 equals -0.0, so a float is never taken for an earlier one.
        if (!IsNew(operand is FloatOperand ? new object() : operand))
            return;

        switch (operand)
        {
            case RegisterOperand register:
                Numbers((int)OperandTag.Register);
                Write(register.Register);
                Write(register.Arrangement);
                Numbers(register.Lane + 1 ?? 0);
                Write(register.Modifier);
                break;
            case RegisterListOperand list:
                Numbers((int)OperandTag.RegisterList);
                Many<Operand>(list.Registers, Write);
                Numbers(list.Lane + 1 ?? 0);
                break;
            case ImmediateOperand immediate:
                Numbers((int)OperandTag.Immediate, immediate.Value);
                Write(immediate.Modifier);
                break;
            case FloatOperand number:
                Numbers((int)OperandTag.Float, BitConverter.DoubleToInt64Bits(number.Value));
                break;
            case MemoryOperand memory:
                Write(memory);
                break;
            case LabelOperand label:
                Numbers((int)OperandTag.Label, label.Offset);
                Write(label.Name);
                break;
            case AddressOperand place:
                Numbers((int)OperandTag.Address, (long)place.Address);
                break;
            case SymbolOperand symbol:
                Numbers((int)OperandTag.Symbol);
                Write(symbol.Symbol);
                Write(symbol.Modifier);
                Numbers(symbol.IsContinuation ? 1 : 0);
                break;
            case ConditionOperand condition:
                Numbers((int)OperandTag.Condition);
                Write(condition.Name);
                break;
            case KeywordOperand keyword:
                Numbers((int)OperandTag.Keyword);
                Write(keyword.Text);
                break;
            default:
                throw new UnreachableException($"{operand.GetType().Name} has no cached form.");
        }
    }

    private void Write(MemoryOperand memory)
    {
        Numbers((int)OperandTag.Memory);
        Write(memory.Base);
        Write(memory.Index);
        Write(memory.Segment);
        Write(memory.Modifier);
        Write(memory.Symbol);
        Numbers(memory.Displacement, (int)memory.Writeback, memory.Size, memory.Broadcast, memory.Address is null ? 0 : 1);
        if (memory.Address is { } address)
            Numbers((long)address);
    }

    private void Write(Register? register)
    {
        if (!IsNew(register))
            return;

        Write(register.Name);
        Numbers((int)register.Kind, register.Number, register.Bits);
    }

    private void Write(Modifier? modifier)
    {
        if (!IsNew(modifier))
            return;

        Write(modifier.Name);
        Numbers(modifier.Amount);
    }

    private void Write(Symbol? symbol)
    {
        if (!IsNew(symbol))
            return;

        Numbers((int)symbol.Kind);
        Write(symbol.Name);
        Numbers(symbol.NeverReturns ? 1 : 0);
    }
}
