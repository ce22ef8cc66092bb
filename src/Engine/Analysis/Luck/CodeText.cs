using DisasmDiff.Patterns.Isa;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Analysis.Luck;

/// <summary>A listing as a golden holds it. It has no offsets: one new instruction would change every line below it.</summary>
internal static class CodeText
{
    public static string Of(Listing listing) => Of(listing, Spellings.WithExactNames);

    public static string Of(Listing listing, Func<Instruction, Instruction> spell)
    {
        List<string> lines = [$"; bytes {listing.Bytes}, instructions {listing.Instructions.Length}"];
        foreach (Instruction instruction in listing.Instructions)
        {
            if (instruction.Label is not null)
                lines.Add(instruction.Label + ":");
            lines.Add(Printable.Escape(InstructionPrinter.Text(listing.Target.Arch, spell(instruction))));
        }

        return string.Join('\n', lines);
    }
}
