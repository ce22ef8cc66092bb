using DisasmDiff.Patterns.Matching;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>Reads scopes. Several in a row must all hold: <c>on the hot path at depth 2</c>.</summary>
internal static class ScopeParser
{
    private const string Choices =
        "a scope: anywhere, hot path, hot loop, loop, depth N, body, prolog, epilog, outside loops or outside throws";

    private static readonly (string Phrase, Scope Scope)[] Phrases =
    [
        ("anywhere", Scope.Anywhere), ("hot path", Scope.HotPath), ("hot loop", Scope.HotLoop), ("hot loops", Scope.HotLoop),
        ("hot", Scope.HotPath), ("loop", Scope.Loop), ("loops", Scope.Loop), ("body", Scope.Body), ("prolog", Scope.Prolog),
        ("epilog", Scope.Epilog), ("outside prolog and epilog", Scope.Body), ("outside loops", Scope.AtDepth(0)),
        ("outside throws", Scope.OutsideThrows),
    ];

    /// <summary>A whole text, such as an option's value. <paramref name="source"/> names it in an error.</summary>
    public static Scope Parse(string text, string source)
    {
        var scanner = new Scanner(text, source, 1, 1);
        Scope scope = Read(scanner);
        return scanner.AtEnd ? scope : throw scanner.Expected(Choices);
    }

    /// <summary>At least one scope. The first needs no <c>in</c>, <c>on</c> or <c>at</c>.</summary>
    public static Scope Read(Scanner scanner) => ReadOne(scanner).And(Accept(scanner));

    /// <summary>Whatever scopes come next.</summary>
    public static Scope Accept(Scanner scanner)
    {
        Scope scope = Scope.Anywhere;
        while (scanner.PeekWord() is "in" or "on" or "at" or "outside" or "anywhere")
            scope = scope.And(ReadOne(scanner));
        return scope;
    }

    private static Scope ReadOne(Scanner scanner)
    {
        _ = scanner.AcceptWords("in") || scanner.AcceptWords("on") || scanner.AcceptWords("at");
        _ = scanner.AcceptWords("a") || scanner.AcceptWords("the");
        int start = scanner.Position;
        if (scanner.ReadWord() == "loop")
            scanner.Accept("-");
        else
            scanner.Position = start;
        if (scanner.ReadWord() == "depth")
        {
            _ = scanner.Accept("-") || scanner.Accept("=");
            return Scope.AtDepth(scanner.ReadCount("a loop depth"));
        }

        scanner.Position = start;
        return Array.Find(Phrases, entry => scanner.AcceptWords(entry.Phrase)).Scope ?? throw scanner.Expected(Choices);
    }
}
