using DisasmDiff.Engine.Code;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>
/// Notes the answers of a <paramref name="live"/> process or, with none, gives them again. A question that was never put has
/// no answer, so a later decoder can still read an older recording.
/// </summary>
internal sealed class RecordedNames(Dictionary<string, RecordedSymbol?[]> answers, ISymbolizer? live = null) : ISymbolizer
{
    public bool IsAddress(ulong value) => Ask($"address {value:x}", names => names.IsAddress(value) ? [] : null) is not null;

    public Symbol? OfData(ulong address) => AskOne($"data {address:x}", names => names.OfData(address));

    public Symbol? OfCode(ulong address) => AskOne($"code {address:x}", names => names.OfCode(address));

    public Symbol? OfCell(ulong address) => AskOne($"cell {address:x}", names => names.OfCell(address));

    public Symbol? OfStatic(ulong address) => AskOne($"static {address:x}", names => names.OfStatic(address));

    public Symbol? OfValue(ulong value) => AskOne($"value {value:x}", names => names.OfValue(value));

    public Symbol? OfClue(string method, Clue clue) =>
        AskOne($"clue {method} {clue.Kind} {clue.Key} {clue.Called?.Count}", names => names.OfClue(method, clue));

    public LazyLiteral? OfLazyLiteral(ulong module, int offset)
    {
        Symbol?[]? answer = Ask(
            $"literal {module:x} {offset}",
            names => names.OfLazyLiteral(module, offset) is { } found ? [found.Module, found.Text] : null);
        return answer is [{ } handle, { } text] ? new(handle, text) : null;
    }

    public Lookup? OfLookup(ulong signature, bool isOfClass)
    {
        Symbol?[]? answer = Ask(
            $"lookup {signature:x} {isOfClass}",
            names => names.OfLookup(signature, isOfClass) is { } found ? [found.Subject, found.Callee] : null);
        return answer is [{ } subject, var callee] ? new(subject, callee) : null;
    }

    private Symbol? AskOne(string question, Func<ISymbolizer, Symbol?> ask) =>
        Ask(question, names => ask(names) is { } found ? [found] : null) is [var symbol] ? symbol : null;

    private Symbol?[]? Ask(string question, Func<ISymbolizer, Symbol?[]?> ask)
    {
        if (live is not null && !answers.ContainsKey(question) && ask(live) is { } found)
            answers[question] = [.. found.Select(RecordedSymbol.Of)];
        return answers.GetValueOrDefault(question)?.Select(symbol => symbol?.ToSymbol()).ToArray();
    }
}
