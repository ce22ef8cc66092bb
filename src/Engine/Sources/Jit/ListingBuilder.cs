using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Reads a compiled method out of its probe, and makes its listing.</summary>
internal sealed class ListingBuilder(InputModules input, ListOptions options)
{
    private const int LoopAlignment = 32;

    private readonly Dictionary<string, string[]> sourceFiles = [];

    public (Listing Listing, AddressLuck Luck) Build(ProbeClient probe, Compiled compiled, NamingContext context)
    {
        ReadOnlySpan<byte> bytes = context.Memory.Read(compiled.Code, compiled.Size);
        if (bytes.Length < compiled.Size)
        {
            probe.ThrowIfLost();
            throw new DisasmDiffException(
                $"Could not read the code of {compiled.Method.Name} from the probe. Run 'disasmdiff doctor'.");
        }

        ImmutableArray<Instruction> decoded = CodeDecoder.Decode(context.Arch, bytes, compiled.Code, options.Decoder);
        NamedCode code = CodeNamer.Name(decoded, compiled.Code, context);
        MethodDefinition definition = compiled.Method.Method.Definition;
        var listing = new Listing(probe.Settings.Target, compiled.Method.Name, code.Instructions)
        {
            Tier = compiled.Tier,
            Emulated = probe.Launch.Emulated,
            StartsAligned = compiled.Code % LoopAlignment == 0,
            IlHash = compiled.Method.IlHash,
            Origin = compiled.Method.Origin,
            SourceLines = options.WithSource
                ? SourceLinesOf(probe, compiled, code.Instructions)
                : ImmutableDictionary<int, SourceLine>.Empty,
            JitListing = probe.JitLog is { } log ? JitListingOf(compiled, log) : null,
        };

        // Only an optimising JIT shares addresses or reads objects.
        bool isOptimised = compiled.Tier != Tier.Tier0 && !IsUnoptimisedConstructor(definition, listing);
        return (
            listing with { Notes = [.. NotesOn(listing, definition, compiled.RanEarlier)] },
            code.Luck == AddressLuck.History && !isOptimised ? AddressLuck.None : code.Luck);
    }

    /// <summary>True when the code makes sure that some class is initialised.</summary>
    public static bool ChecksAClass(Listing listing) => listing.Instructions.Any(instruction =>
        instruction.Callee is { Kind: SymbolKind.Helper, Name: var name }
        && (name.Contains("GCSTATIC_BASE", StringComparison.Ordinal) || name.EndsWith("INITCLASS", StringComparison.Ordinal)));

    private static bool IsUnoptimisedConstructor(MethodDefinition definition, Listing listing) =>
        definition.Name == ".cctor" && listing.Target.Runtime.Major <= 8;

    private static string? JitListingOf(Compiled compiled, JitLog log)
    {
        MethodDefinition definition = compiled.Method.Method.Definition;
        string typeName = TypeNames.WithoutArity(definition.DeclaringType.Name);
        return log.Find(typeName, definition.Name, compiled.Size, compiled.JitLogSpan.From, compiled.JitLogSpan.To);
    }

    private IEnumerable<string> NotesOn(Listing listing, MethodDefinition definition, bool ranEarlier)
    {
        if (definition.NoOptimization)
        {
            yield return "It is marked NoOptimization, so the JIT did not optimise it.";
        }
        else if (IsUnoptimisedConstructor(definition, listing))
        {
            yield return "Up to .NET 8 the JIT does not optimise a static constructor.";
        }
        else if (listing.Tier != options.Tier)
        {
            yield return "This runtime does not tier it, and optimises it at once.";
        }
        else if (ranEarlier && ChecksAClass(listing))
        {
            yield return
                "It ran before all classes were initialised, so it has class checks that --tier tier1 code would not have.";
        }

        if (options.WithJitListing && listing is { JitListing: null, Target.Runtime.Major: >= 7 })
            yield return "It had been compiled earlier, and the JIT's own listing of it cannot be told from others of its name.";

        if (options.WithSource && !definition.Module.HasSymbols)
            yield return "There are no source lines: its assembly has no portable PDB, embedded or beside it.";
    }

    private ImmutableDictionary<int, SourceLine> SourceLinesOf(
        ProbeClient probe, Compiled compiled, ImmutableArray<Instruction> code)
    {
        ImmutableArray<(int IlOffset, SourcePosition? Position)> statements;
        lock (input.Assemblies.Gate)
            statements = SourceMap.StatementsOf(compiled.Method.Method.Definition);

        HashSet<int> starts = [.. code.Select(instruction => instruction.Offset)];
        ImmutableDictionary<int, SourceLine>.Builder lines = ImmutableDictionary.CreateBuilder<int, SourceLine>();
        SourceLine? previous = null;

        // Of several statements at one address, all but the last have no code.
        var rows = statements.IsEmpty ? [] : probe.Inspector.MapIl(compiled.Code)
            .Where(row => row.IlOffset >= 0 && row.Address - compiled.Code < (ulong)compiled.Size)
            .GroupBy(row => row.Address);
        foreach (var group in rows.OrderBy(group => group.Key))
        {
            int offset = (int)(group.Key - compiled.Code), il = group.Max(row => row.IlOffset);
            var statement = statements.LastOrDefault(each => each.IlOffset <= il);
            SourceLine? line = statement.Position is { } position ? LineAt(position) : null;
            if (line is not null && line != previous && starts.Contains(offset))
                lines[offset] = previous = line;
        }

        return lines.ToImmutable();
    }

    private SourceLine LineAt(SourcePosition position)
    {
        if (!sourceFiles.TryGetValue(position.File, out string[]? lines))
        {
            string text = input.Built.Sources.GetValueOrDefault(position.File)
                ?? (File.Exists(position.File) ? TextFile.Read(position.File) : "");
            sourceFiles[position.File] = lines = text.ReplaceLineEndings("\n").Split('\n');
        }

        return new SourceLine(position.File, position.Line, lines.ElementAtOrDefault(position.Line - 1)?.Trim() ?? "");
    }
}
