using System.Globalization;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Sources.Jit.Inspecting;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>
/// The runtime's own list of what it has compiled. Unlike its events, it costs the application next to nothing.
/// </summary>
internal static partial class PerfMap
{
    private static readonly Dictionary<string, CodeVersion> Tiers = new()
    {
        ["QuickJitted"] = CodeVersion.Tier0,
        ["InstrumentedTier"] = CodeVersion.Instrumented,
        ["InstrumentedTierOptimized"] = CodeVersion.InstrumentedOptimised,
        ["MinOptJitted"] = CodeVersion.MinOpts,
        ["Optimized"] = CodeVersion.FullOpts,
        ["OptimizedTier1"] = CodeVersion.Tier1,
        ["OptimizedTier1OSR"] = CodeVersion.Osr,
    };

    /// <summary>The code that is still there: a dynamic method's may have been freed, and its place used again.</summary>
    public static List<FoundCode> Read(IEnumerable<string> lines, IRuntimeInspector inspector)
    {
        Dictionary<ulong, CodeVersion> kinds = [];
        foreach (Match line in lines.Select(line => Line().Match(line)))
        {
            if (Tiers.TryGetValue(line.Groups["tier"].Value, out CodeVersion kind))
                kinds[ulong.Parse(line.Groups["address"].Value, NumberStyles.HexNumber, CultureInfo.InvariantCulture)] = kind;
        }

        return
        [
            .. from each in kinds
               let range = inspector.FindCode(each.Key)
               where range is { IsJitted: true, Size: > 0 } && range.Start == each.Key
               select new FoundCode(range, each.Value),
        ];
    }

    [GeneratedRegex(@"^(0x)?(?<address>[0-9A-Fa-f]{1,16}) .*\[(?<tier>\w+)\]$")]
    private static partial Regex Line();
}
