using System.Globalization;
using DisasmDiff.Patterns.Isa;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>The one text of a failed expectation, for the terminal, reports and test runners alike.</summary>
internal static class FailureWriter
{
    // Longer listings are cut down to what is near the marked instructions.
    private const int WholeListing = 120;
    private const int Context = 10;
    private const int MarksShown = 8;

    public static string Write(ExpectationOutcome outcome)
    {
        Directive directive = outcome.Expectation.Directive;
        List<string> lines = [$"{directive.Position}: failed: expect {directive.Argument}"];

        // Versions that fail in the same way, on the same code, are reported together.
        var reports = outcome.Failures
            .GroupBy(failure => (failure.Finding.Target, failure.Finding.Listing?.Method))
            .GroupBy(group => (group.Key.Method, Body: string.Join('\n', Report([.. group]))), group => group.Key.Target);
        foreach (var report in reports)
        {
            string subject = report.Key.Method is { } method ? method + " on" : "On";
            lines.AddRange("", $"  {subject} {string.Join(", ", report)}", report.Key.Body);
        }

        return string.Join('\n', lines);
    }

    private static IEnumerable<string> Report(List<ExpectationFailure> failures)
    {
        foreach ((string? clause, Finding finding) in failures)
        {
            yield return $"    {(clause is null ? "" : clause + ": ")}{finding.Reason}.";
            if (finding is { NearMiss: { } near, Listing: { } listing })
                yield return $"      {Candidate(listing, near.Instruction)}: {near.Reason}.";
        }

        if (failures[0].Finding.Listing is not { } own)
            yield break;
        yield return "";
        SortedSet<int> marked = [.. failures.SelectMany(failure =>
            failure.Finding.NearMiss?.Instruction is int candidate ? [candidate] : failure.Finding.Marked)];
        foreach (string line in Code(own, marked))
            yield return line;

        foreach (Listing other in failures.Select(failure => failure.Finding.Other).OfType<Listing>().Distinct())
        {
            yield return "";
            yield return $"    Compared with {(other.Target == own.Target ? other.Method : other.Target.ToString())}:";
            foreach (string line in Code(other, []))
                yield return line;
        }
    }

    private static string Candidate(Listing listing, int? instruction) => instruction is int index
        ? $"The nearest candidate is '{Text(listing, index)}' at {Offset(listing, index)}"
        : "There is no candidate";

    private static IEnumerable<string> Code(Listing listing, SortedSet<int> marked)
    {
        int[] centres = [.. marked.Take(MarksShown)];
        bool Shown(int i) => listing.Instructions.Length <= WholeListing
            || (centres.Length == 0 ? i < WholeListing : centres.Any(centre => Math.Abs(centre - i) <= Context));

        int labelWidth = listing.Instructions.Max(instruction => instruction.Label?.Length + 2 ?? 0);
        int hidden = 0;
        for (int i = 0; i <= listing.Instructions.Length; i++)
        {
            if (i < listing.Instructions.Length && !Shown(i))
            {
                hidden++;
                continue;
            }

            if (hidden > 0)
                yield return $"      ... {hidden} more";
            hidden = 0;
            if (listing.Instructions.ElementAtOrDefault(i) is { } instruction)
            {
                string label = (instruction.Label is null ? "" : instruction.Label + ":").PadRight(labelWidth);
                yield return $"    {(marked.Contains(i) ? '>' : ' ')} {Offset(listing, i)}  {label}{Text(listing, i)}";
            }
        }
    }

    private static string Text(Listing listing, int index) =>
        InstructionPrinter.Text(listing.Target.Arch, listing.Instructions[index]);

    private static string Offset(Listing listing, int index) =>
        listing.Instructions[index].Offset.ToString("x4", CultureInfo.InvariantCulture);
}
