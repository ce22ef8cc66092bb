using System.IO.Enumeration;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

/// <summary>The two words of a pattern that stand for what an instruction does, on either architecture.</summary>
internal enum Transfer
{
    None,

    /// <summary>A call or a tail call.</summary>
    Call,

    /// <summary>A conditional branch, one side of which only throws.</summary>
    Guard,
}

/// <summary>The mnemonics that a step takes: any of some names or globs, or if negated, any but those.</summary>
internal sealed class Mnemonics(string text, List<string> names, bool negated)
{
    private readonly HashSet<string> exact = [.. names];
    private readonly List<string> globs = names.FindAll(name => name.Contains('*'));

    public string Text => text;

    /// <summary>What a near miss is measured against.</summary>
    public IEnumerable<string> Stems => negated ? [] : names.Select(name => name.Trim('*'));

    public Transfer Transfer { get; } =
        names switch { ["call"] => Transfer.Call, ["guard"] => Transfer.Guard, _ => Transfer.None };

    /// <summary>The answer is the same for all instructions of one mnemonic.</summary>
    public bool Admits(Instruction instruction) => Transfer switch
    {
        Transfer.Call => instruction.Flow is FlowKind.Call or FlowKind.Jump or FlowKind.IndirectJump,
        Transfer.Guard => instruction.Flow == FlowKind.ConditionalJump,
        _ => Names(instruction.Mnemonic) != negated,
    };

    private bool Names(string mnemonic)
    {
        foreach (string glob in globs)
        {
            if (FileSystemName.MatchesSimpleExpression(glob, mnemonic, ignoreCase: false))
                return true;
        }

        return exact.Contains(mnemonic);
    }
}
