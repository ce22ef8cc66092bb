using System.Collections.Concurrent;
using DisasmDiff.Patterns.Isa.Arm64;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>Gives the assembly text of those Arm64 words that it knows, or null when it cannot be asked.</summary>
internal delegate IReadOnlyDictionary<uint, string>? WordReader(IReadOnlyCollection<uint> words);

/// <summary>
/// Decodes the Arm64 words that Capstone refuses. Their text is typed and printed anew, so it is ours whoever read them. Code is
/// decoded in many places below a source, so the reader goes with the flow of execution rather than through them all.
/// </summary>
internal static class SecondDecoder
{
    private static readonly AsyncLocal<WordReader?> Reader = new();
    private static readonly ConcurrentDictionary<uint, Instruction?> Known = [];

    /// <summary>Outside of this, such words stay <c>.inst</c>.</summary>
    public static async Task<T> WithAsync<T>(WordReader reader, Func<Task<T>> work)
    {
        Reader.Value = reader;
        return await work().ConfigureAwait(false);
    }

    /// <summary>Asks for all that are new at once, since each question starts a program.</summary>
    public static void Learn(IEnumerable<uint> words)
    {
        if (Reader.Value is not { } reader)
            return;

        HashSet<uint> unknown = [.. words.Where(word => !Known.ContainsKey(word))];
        if (unknown.Count == 0 || reader(unknown) is not { } texts)
            return;

        foreach (uint word in unknown)
            Known[word] = texts.TryGetValue(word, out string? text) ? Parse(word, text) : null;
    }

    /// <summary>At offset 0. Null for a word that <see cref="Learn"/> did not get.</summary>
    public static Instruction? Find(uint word) => Reader.Value is null ? null : Known.GetValueOrDefault(word);

    private static Instruction? Parse(uint word, string text)
    {
        // Only a listed mnemonic has its effects modelled, and none of those branches.
        string[] parts = text.Split((char[]?)null, 2, StringSplitOptions.TrimEntries);
        if (!Arm64Mnemonics.IsOfSecondDecoder(parts[0]))
            return null;

        ImmutableArray<Operand> operands = Arm64OperandParser.Parse(parts is [_, var rest] ? rest : "");
        if (operands is [var data, .., MemoryOperand memory] && Sve.BytesPerRegister(parts[0], data) is > 0 and var bytes)
        {
            operands = operands.SetItem(operands.Length - 1, memory with
            {
                Size = bytes * ((data as RegisterListOperand)?.Registers.Length ?? 1),
                Displacement = memory.Displacement + (memory.Vectors * bytes),
            });
        }

        return new Instruction(0, [.. BitConverter.GetBytes(word)], string.Intern(parts[0]), operands, FlowKind.Next);
    }
}
