using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Flow;

internal static class Roles
{
    // The JIT aligns a loop to 32 bytes, or on x64 to 16 when that takes less padding.
    private const int LoopAlignment = 16;

    public static InstructionRole[] Assign(BlockGraph graph, Regions regions, CallingConvention convention)
    {
        var roles = new InstructionRole[graph.Instructions.Length];
        for (int block = 0; block < graph.Count; block++)
        {
            ReadOnlySpan<Instruction> code = graph.Code(block);
            bool leaves = code[^1].Flow == FlowKind.Return || code[^1].IsTailCall();
            int length = leaves ? EpilogLength(code, convention) : PaddingLength(graph, block);
            roles.AsSpan(graph.End(block) - length, length).Fill(leaves ? InstructionRole.Epilog : InstructionRole.Padding);
        }

        foreach (int entry in regions.Entries)
        {
            int start = graph.Start(entry);
            int end = Array.IndexOf(roles, InstructionRole.Epilog, start) is >= 0 and var epilog ? epilog : roles.Length;
            var reader = new PrologReader(convention, hasHandlers: regions.Entries.Count > 1);
            int length = reader.Read(graph.Instructions.AsSpan()[start..end]);
            roles.AsSpan(start, length).Fill(InstructionRole.Prolog);
        }

        return roles;
    }

    private static int EpilogLength(ReadOnlySpan<Instruction> block, CallingConvention convention)
    {
        int length = 1;
        while (length < block.Length && convention.ClosesFrame(block[^(length + 1)]))
            length++;
        return length;
    }

    /// <summary>
    /// Padding ends a block: it stands just before a loop's top, or earlier, behind a jump, where it never runs.
    /// </summary>
    private static int PaddingLength(BlockGraph graph, int block)
    {
        ReadOnlySpan<Instruction> code = graph.Code(block);
        int nops = 0;
        while (nops < code.Length && code[^(nops + 1)].Mnemonic == "nop")
            nops++;
        if (nops == 0 || block + 1 == graph.Count)
            return 0;

        bool behindJump = nops == code.Length && block > 0 && graph.Predecessors[block].Count == 0
            && graph.Last(block - 1).Flow is FlowKind.Jump or FlowKind.IndirectJump or FlowKind.Return;
        bool beforeLoop = code[^1].End % LoopAlignment == 0 && graph.Predecessors[block + 1].Exists(from => from > block);
        return behindJump || beforeLoop ? nops : 0;
    }
}
