using DisasmDiff.Patterns.Isa;

namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>One method on one CPU profile and major version.</summary>
internal readonly record struct GoldenKey(string Method, string Cpu, int Major);

/// <summary>What a golden file holds: the listings of one snippet on one architecture.</summary>
/// <param name="Provenance">What made them.</param>
/// <param name="Listings">The text of each: lines without indentation, parted by line feeds.</param>
internal sealed record Golden(Provenance Provenance, ImmutableDictionary<GoldenKey, string> Listings)
{
    public static Golden Empty { get; } = new(Provenance.Unknown, []);

    /// <summary>A skipped method is recorded with its reason, so that one which stops compiling is a mismatch.</summary>
    public static IEnumerable<KeyValuePair<GoldenKey, string>> Record(TargetListings all) =>
        all.Listings.Select(listing => (listing.Method, Text: TextOf(listing)))
            .Concat(all.Skipped.Select(skipped => (skipped.Method, Text: $"; skipped: {Printable.Line(skipped.Reason)}")))
            .Select(method => KeyValuePair.Create(
                new GoldenKey(Printable.Line(method.Method), all.Target.Cpu.Name, all.Target.Runtime.Major), method.Text));

    // No offsets: one new instruction would change every line below it.
    private static string TextOf(Listing listing)
    {
        List<string> lines = [$"; bytes {listing.Bytes}, instructions {listing.Instructions.Length}"];
        foreach (var instruction in listing.Instructions)
        {
            if (instruction.Label is not null)
                lines.Add(instruction.Label + ":");
            lines.Add(Printable.Escape(InstructionPrinter.Text(listing.Target.Arch, instruction)));
        }

        return string.Join('\n', lines);
    }
}
