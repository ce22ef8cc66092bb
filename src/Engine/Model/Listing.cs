using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine;

/// <summary>One method's decoded code on one target.</summary>
/// <param name="Target">Where it was compiled.</param>
/// <param name="Method">Its C# name, the same on every runtime: <c>Shop.Cart.Total(int[])</c>.</param>
/// <param name="Instructions">Named and labelled, with prolog, epilog, padding and exception handlers.</param>
internal sealed record Listing(Target Target, string Method, ImmutableArray<Instruction> Instructions)
{
    public int Bytes => Instructions[^1].End;

    public Tier Tier { get; init; }

    public bool Emulated { get; init; }

    /// <summary>
    /// True when the code starts on a 32-byte boundary. Unless the JIT asked for that, it is luck: never print it.
    /// </summary>
    public bool StartsAligned { get; init; }

    /// <summary>Equal on two listings when their methods have the same IL, whatever the metadata tokens.</summary>
    public string IlHash { get; init; } = "";

    public MethodOrigin? Origin { get; init; }

    /// <summary>The C# line that starts at a code offset, when source was asked for.</summary>
    public ImmutableDictionary<int, SourceLine> SourceLines { get; init; } = ImmutableDictionary<int, SourceLine>.Empty;

    /// <summary>The JIT's own <c>DOTNET_JitDisasm</c> text, when it was asked for and the runtime has one.</summary>
    public string? JitListing { get; init; }

    /// <summary>What a reader must know to trust this listing, a sentence each.</summary>
    public ImmutableArray<string> Notes { get; init; } = [];
}

internal sealed record SourceLine(string File, int Line, string Text);

/// <summary>A method that was asked for and has no listing. The reason ends with the remedy, where there is one.</summary>
internal sealed record SkippedMethod(Target Target, string Method, string Reason)
{
    public MethodOrigin? Origin { get; init; }
}

/// <summary>Every method of an input that was asked for, on one target, in declaration order.</summary>
internal sealed record TargetListings(Target Target, ImmutableArray<Listing> Listings, ImmutableArray<SkippedMethod> Skipped)
{
    /// <summary>False when another run might give other listings: user code failed, or it can read the world outside.</summary>
    public bool IsRepeatable { get; init; } = true;
}
