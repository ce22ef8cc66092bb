using System.Globalization;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine.Diffing;

/// <summary>Why a method changed, in short phrases, the weightiest first.</summary>
internal static class Reasons
{
    public static IEnumerable<string> Of(MethodDiff diff, int mostCallees = int.MaxValue)
    {
        var change = diff.Change;
        string?[] phrases =
        [
            List("new on the hot path:", Names(change.HotCostsGained)),
            change.Loop.From == change.Loop.To ? null : $"hot loop {change.Loop.From} -> {change.Loop.To} instructions",
            List("off the hot path:", Names(change.HotCostsLost.Except(change.Lost))),
            List("gained", Names(change.Gained.Except(change.HotCostsGained))),
            List("lost", Names(change.Lost)),
            .. AboutCalls(change, mostCallees),
            Bytes("padding", change.PaddingBytes),
        ];
        return phrases.OfType<string>();
    }

    public static IEnumerable<string> AboutCalls(CodeChange change, int mostCallees) => new[]
    {
        List("now calls", change.NewCallees, mostCallees),
        List("no longer calls", change.FormerCallees, mostCallees),
        Bytes("call sequences", change.CallSequenceBytes),
    }.OfType<string>();

    public static string Signed(long number) => number.ToString("+#,0;-#,0;0", CultureInfo.InvariantCulture);

    private static string[] Names(IEnumerable<Rule> rules) => [.. rules.Select(rule => rule.Name)];

    private static string? List(string lead, IReadOnlyList<string> names, int most = int.MaxValue) =>
        names.Count == 0
            ? null
            : $"{lead} {string.Join(", ", names.Take(most))}{(names.Count > most ? $" and {names.Count - most} more" : "")}";

    private static string? Bytes(string what, int change) => change == 0 ? null : $"{what} {Signed(change)} bytes";
}
