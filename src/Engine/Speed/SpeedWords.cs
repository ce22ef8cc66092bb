using System.Globalization;

namespace DisasmDiff.Engine.Speed;

/// <summary>Puts a change in speed into words.</summary>
internal static class SpeedWords
{
    /// <summary><c>2.6 times faster</c>, given the cost after over the cost before.</summary>
    public static string Ratio(double ratio)
    {
        double factor = Math.Max(ratio, 1 / ratio);
        string amount = factor >= 1.5
            ? factor.ToString(factor >= 10 ? "#,0" : "0.0", CultureInfo.InvariantCulture) + " times"
            : (factor - 1).ToString("0%", CultureInfo.InvariantCulture);
        return amount == "0%" ? "as fast" : $"{amount} {(ratio > 1 ? "slower" : "faster")}";
    }

    /// <summary><c>hot loop 5 -> 7 instructions, about 40% slower, with a division</c></summary>
    public static string Describe(Workload before, Workload after, SpeedChange change, (HotLoop Before, HotLoop After)? loop)
    {
        string size = before.Instructions == after.Instructions
            ? $"of {after.Instructions}"
            : $"{before.Instructions} -> {after.Instructions}";
        string stride = (loop?.Before.Stride?.Bytes, loop?.After.Stride?.Bytes) is ({ } from, { } to) && from != to
            ? $" for {from} -> {to} bytes"
            : "";
        string[] causes =
        [
            .. after.Heavy.Except(before.Heavy).Order(StringComparer.Ordinal).Select(name => $", with {name}"),
            .. before.Heavy.Except(after.Heavy).Order(StringComparer.Ordinal).Select(name => $", without {name}"),
        ];
        return $"{(loop is null ? "likely path" : "hot loop")} {size} instructions{stride}, "
            + $"about {Ratio(change.After / change.Before)}" + string.Concat(causes);
    }
}
