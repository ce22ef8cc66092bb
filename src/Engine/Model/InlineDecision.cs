using MemoryPack;

namespace DisasmDiff.Engine;

/// <summary>What the JIT decided about one method's calls of another.</summary>
/// <param name="Caller">The listed method, or one that was inlined into it.</param>
/// <param name="Callee">A generic method has its own type parameters by name, since the runtime doesn't report them.</param>
/// <param name="Refusal">In the JIT's own words. Null when it inlined.</param>
[MemoryPackable]
internal sealed partial record InlineDecision(string Caller, string Callee, string? Refusal)
{
    public int Calls { get; init; } = 1;

    /// <summary>True when the callee is the input's, and so the user's to change.</summary>
    public bool IsOwn { get; init; }

    /// <summary>Follows the callee's name: <c>has exception handling</c>.</summary>
    [MemoryPackIgnore]
    public string? Meaning => Refusal is null ? null : InlineRefusals.Meaning(Refusal);

    [MemoryPackIgnore]
    public string? Remedy => Refusal is null ? null : InlineRefusals.Remedy(Refusal, IsOwn);
}
