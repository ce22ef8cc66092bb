using System.Runtime.CompilerServices;
using DisasmDiff.Patterns.Flow;

namespace DisasmDiff.Engine;

internal static class ListingFlow
{
    // Kept beside the record, not in it, so that a copy made by `with` gets its own analysis.
    private static readonly ConditionalWeakTable<Listing, ControlFlow> Flows = [];

    extension(Listing listing)
    {
        /// <summary>Its blocks, loops and hot path, worked out on first use.</summary>
        public ControlFlow Flow => Flows.GetValue(listing, key => ControlFlow.Analyze(key.Instructions, key.Target.Convention));
    }
}
