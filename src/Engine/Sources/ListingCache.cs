using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources;

/// <summary>
/// Keeps finished listings by all that they depend on. A stale hit is a wrong result, so in doubt nothing is kept.
/// </summary>
internal sealed class ListingCache(ToolHome home)
{
    private const long MaxBytes = 1L << 30;

    // An entry is built in memory, and one of CoreLib's size would push out most others.
    private const int MostListings = 10_000;

    private readonly ContentCache cache = home.Cache("listings", MaxBytes);

    /// <summary>
    /// Null when the listings depend on something that no key covers: a profile, this machine's CPU, other files.
    /// </summary>
    public string? KeyOf(BuiltInput built, Target target, Launch launch, ListOptions options)
    {
        bool readsOtherFiles = built.Kind != InputKind.Framework && !built.Dependencies.IsEmpty
            || (options.WithSource && built.Kind != InputKind.Snippet);
        bool dependsOnProfileOrHost = options.Tier == Tier.Tier1 || target.Cpu == CpuProfile.Host;
        if (!home.UsesCache || !options.UseCache || dependsOnProfileOrHost || readsOtherFiles)
            return null;

        return ContentHash.Of(
        [
            $"{typeof(ListingCache).Module.ModuleVersionId} {typeof(Instruction).Module.ModuleVersionId}",
            $"{target} {launch.Runtime.Identity} {launch.Emulator?.Identity}",

            // A record prints its plain members, and only the types of its collections.
            options.ToString(),
            string.Join('\n', options.Methods),
            string.Join('\n', options.Instantiations),
            string.Join('\n', options.Tokens),
            string.Join('\n', options.Switches),
            built.Kind.ToString(),
            string.Join('\n', built.Dependencies),
            string.Join('\n', built.Directives),
            string.Join('\n', built.Sources.OrderBy(source => source.Key, StringComparer.Ordinal)),
            .. built.Assemblies.Select(path => ContentHash.OfFile(path) + HashOfSymbols(path)),
        ]);
    }

    public TargetListings? Read(string key, Target target) =>
        cache.Read(key) is { } bytes ? ListingReader.Read(bytes, target) : null;

    public void Write(string key, TargetListings listings)
    {
        if (listings.IsRepeatable && listings.Listings.Length <= MostListings)
            cache.Write(key, ListingWriter.Write(listings));
    }

    private static string HashOfSymbols(string assembly) =>
        Path.ChangeExtension(assembly, ".pdb") is var symbols && File.Exists(symbols) ? ContentHash.OfFile(symbols) : "";
}
