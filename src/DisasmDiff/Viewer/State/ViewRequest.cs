using DisasmDiff.Engine;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Viewer.Terminal;

namespace DisasmDiff.Viewer.State;

internal sealed record TargetPair(Target From, Target To);

/// <summary>What the viewer wants to show. Whenever it changes, it is loaded.</summary>
/// <param name="File">A file of the folder that is browsed, or null for the input on the command line.</param>
internal sealed record ViewRequest(string? File)
{
    /// <summary>Null until the reader steps away from the input's own.</summary>
    public TargetPair? Targets { get; init; }

    /// <summary>Goes up each time the input must be read again.</summary>
    public int Revision { get; init; }

    /// <summary>An earlier save for the left side, which then has the right side's target.</summary>
    public IInput? Baseline { get; init; }

    public Pin Pin { get; init; }

    /// <summary>Whether the methods are called and counted too.</summary>
    public bool Runs { get; init; }
}

/// <summary>A request that was loaded.</summary>
/// <param name="Input">The right side's, as it was read.</param>
/// <param name="Targets">What was asked for, whether or not a baseline took the left side.</param>
/// <param name="Methods">In source order.</param>
internal sealed record Comparison(IInput Input, TargetPair Targets, ImmutableArray<MethodEntry> Methods)
{
    public (string? From, string? To) SideNames { get; init; }
}

/// <summary>The targets that a load is about to use. They can be stepped away from even if it fails.</summary>
/// <param name="File">As in the request.</param>
/// <param name="Defaults">A pair for each architecture, the one to start with first.</param>
/// <param name="Versions">What the keys step through, oldest first.</param>
internal sealed record TargetsChosen(string? File, ImmutableArray<TargetPair> Defaults, ImmutableArray<RuntimeVersion> Versions)
    : ViewEvent;

/// <summary>A load has ended, with one of <paramref name="Comparison"/> and <paramref name="Error"/>.</summary>
internal sealed record LoadEnded(ViewRequest Request, Comparison? Comparison, string? Error = null) : ViewEvent;

internal sealed record Saved : ViewEvent;
