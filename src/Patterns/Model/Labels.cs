using System.Globalization;
using System.Runtime.InteropServices;

namespace DisasmDiff.Patterns.Model;

internal static class Labels
{
    /// <summary>Names each place that an operand or a jump table refers to, <c>L1</c> upwards in code order.</summary>
    public static ImmutableArray<Instruction> Assign(ImmutableArray<Instruction> instructions)
    {
        var offsets = new SortedSet<int>();
        foreach (var instruction in instructions)
        {
            foreach (var operand in instruction.Operands)
            {
                if (operand is LabelOperand label)
                    offsets.Add(label.Offset);
            }

            foreach (var label in instruction.TableTargets)
                offsets.Add(label.Offset);
        }

        var labels = new Dictionary<int, LabelOperand>(offsets.Count);
        foreach (var offset in offsets)
            labels[offset] = new LabelOperand(offset, string.Create(CultureInfo.InvariantCulture, $"L{labels.Count + 1}"));

        var labelled = new Instruction[instructions.Length];
        for (var i = 0; i < labelled.Length; i++)
            labelled[i] = Relabel(instructions[i], labels);
        return ImmutableCollectionsMarshal.AsImmutableArray(labelled);
    }

    private static Instruction Relabel(Instruction instruction, Dictionary<int, LabelOperand> labels)
    {
        var name = labels.GetValueOrDefault(instruction.Offset)?.Name;
        if (instruction.TableTargets.IsEmpty && !instruction.Operands.Any(operand => operand is LabelOperand))
            return name == instruction.Label ? instruction : instruction with { Label = name };

        return instruction with
        {
            Label = name,
            Operands = [.. instruction.Operands.Select(operand => operand is LabelOperand old ? labels[old.Offset] : operand)],
            TableTargets = [.. instruction.TableTargets.Select(old => labels[old.Offset])],
        };
    }
}
