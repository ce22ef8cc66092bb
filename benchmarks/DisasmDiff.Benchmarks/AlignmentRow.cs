using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Benchmarks;

/// <summary>
/// Aligns two listings of 20,000 instructions beside two of 2,000. One instruction in ten is replaced or dropped.
/// </summary>
internal static class AlignmentRow
{
    // add, sub, mul, ldr and str, with their register fields clear.
    private static readonly uint[] Opcodes = [0x0B000000, 0x4B000000, 0x1B007C00, 0xB8606800, 0xB8206800];

    public static async Task<Ratio> MeasureAsync()
    {
        // One short alignment would mostly fall between two collections, and so leave its garbage to the long one.
        const int Repeats = 10;
        var (large, small) = (Aligning(20_000, times: 1), Aligning(2_000, Repeats));

        // The first round lets the JIT tier the aligner up.
        await Ratio.OfAsync(large, small, goal: 15, pairs: 31);
        Ratio ratio = await Ratio.OfAsync(large, small, goal: 15, pairs: 31);
        return ratio with { Baseline = ratio.Baseline / Repeats };
    }

    private static Func<Task> Aligning(int length, int times)
    {
        var random = new Random(length);
        int Register() => random.Next(16);
        uint Word() => Opcodes[random.Next(Opcodes.Length)] | (uint)(Register() << 16 | Register() << 5 | Register());

        uint[] words = [.. Enumerable.Range(0, length).Select(_ => Word())];
        Listing from = ListingOf(words);
        Listing to = ListingOf(words.Where(_ => random.Next(20) > 0).Select(word => random.Next(20) > 0 ? word : Word()));
        return () => Task.FromResult(Enumerable.Range(0, times).Sum(_ => ListingDiff.Of(from, to).Rows.Length));
    }

    private static Listing ListingOf(IEnumerable<uint> words)
    {
        var target = new Target(RuntimeVersion.Pinned[0], CpuProfile.NeoverseN1);
        byte[] code = [.. words.SelectMany(BitConverter.GetBytes)];
        return new Listing(target, "M()", CodeDecoder.Decode(Arch.Arm64, code, 0));
    }
}
