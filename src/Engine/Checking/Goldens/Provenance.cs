namespace DisasmDiff.Engine.Checking.Goldens;

/// <summary>The header of a golden: what can change a listing, besides the source. It is never compared.</summary>
/// <param name="Os">The system of the JIT's sections that name none.</param>
/// <param name="Compiler">The C# compiler and its version.</param>
/// <param name="Switches">The runtime switches, on one line.</param>
/// <param name="Runtimes">The exact runtime for each major version.</param>
internal sealed record Provenance(string Os, string Compiler, string Switches, ImmutableSortedDictionary<int, string> Runtimes)
{
    public const string NotKnown = "unknown";

    public static Provenance Unknown { get; } = new(NotKnown, NotKnown, NotKnown, ImmutableSortedDictionary<int, string>.Empty);

    /// <summary>A sentence for each thing that is different now, for listings of these major versions.</summary>
    public IEnumerable<string> Differences(Provenance now, IEnumerable<int> majors)
    {
        foreach (var major in majors)
        {
            if (Runtimes.TryGetValue(major, out var then) && now.Runtimes.TryGetValue(major, out var exact) && then != exact)
                yield return $"The golden was made with .NET {then}; this is {exact}. disasmdiff.json can pin a version.";
        }

        if (Differ(Compiler, now.Compiler))
            yield return $"The golden was made with the compiler {Compiler}; this is {now.Compiler}.";
        if (Differ(Switches, now.Switches))
            yield return $"The golden was made with the switches: {Switches}. This run has: {now.Switches}.";
    }

    private static bool Differ(string then, string now) => then != now && then != NotKnown && now != NotKnown;
}
