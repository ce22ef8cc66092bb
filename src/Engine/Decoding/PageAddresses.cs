using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding;

/// <summary>
/// Precompiled Arm64 code builds an address from a page, with <c>adrp</c>, and a place in it. This gives the whole address to the
/// <c>adrp</c>, where it can be named, and leaves zero to what follows, as in an object file.
/// </summary>
internal static class PageAddresses
{
    public static ImmutableArray<Instruction> Join(ImmutableArray<Instruction> decoded, ulong start)
    {
        Instruction[] code = [.. decoded];
        for (int index = 0; index < code.Length; index++)
        {
            if (code[index] is not { Mnemonic: "adrp", Operands: [RegisterOperand target, var page] })
                continue;

            // A page that starts inside the method was decoded as a label.
            ulong address = page is LabelOperand label ? start + (ulong)label.Offset : ((AddressOperand)page).Address;
            address += TakeRest(code, index + 1, target);
            code[index] = code[index] with { Operands = [target, new AddressOperand(address)] };
        }

        return [.. code];
    }

    /// <summary>True for the <c>add</c> that finishes the address of the <c>adrp</c> before it.</summary>
    public static bool Continues(ImmutableArray<Instruction> code, int index) => index > 0
        && code[index - 1] is { Mnemonic: "adrp", Operands: [var page, _] }
        && code[index] is { Mnemonic: "add", Operands: [_, var source, ImmediateOperand] } && source == page;

    private static ulong TakeRest(Instruction[] code, int index, RegisterOperand page)
    {
        switch (code.ElementAtOrDefault(index))
        {
            case { Mnemonic: "add", Operands: [var result, var source, ImmediateOperand rest] } add when source == page:
                code[index] = add with { Operands = [result, source, new ImmediateOperand(0)] };
                return (ulong)rest.Value;
            case { Operands: [var value, MemoryOperand { Index: null } rest] } access when rest.Base == page.Register:
                code[index] = access with { Operands = [value, rest with { Displacement = 0 }] };
                return (ulong)rest.Displacement;
            default:
                return 0;
        }
    }
}
