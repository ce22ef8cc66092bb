using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Diffing;
using DisasmDiff.Engine.Listings;
using DisasmDiff.Engine.Targets;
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
        var (large, small) = (Aligning(20_000), Aligning(2_000));

        // The first round lets the JIT tier the aligner up.
        await Ratio.OfAsync(large, small, goal: 15, pairs: 11);
        return await Ratio.OfAsync(large, small, goal: 15, pairs: 11);
    }

    private static Func<Task> Aligning(int length)
    {
        var random = new Random(length);
        int Register() => random.Next(16);
        uint Word() => Opcodes[random.Next(Opcodes.Length)] | (uint)(Register() << 16 | Register() << 5 | Register());

        uint[] words = [.. Enumerable.Range(0, length).Select(_ => Word())];
        Listing from = ListingOf(words);
        Listing to = ListingOf(words.Where(_ => random.Next(20) > 0).Select(word => random.Next(20) > 0 ? word : Word()));
        return () => Task.FromResult(ListingDiff.Of(from, to));
    }

    private static Listing ListingOf(IEnumerable<uint> words)
    {
        var target = new Target(RuntimeVersion.Pinned[0], CpuProfile.NeoverseN1);
        byte[] code = [.. words.SelectMany(BitConverter.GetBytes)];
        return new Listing(target, "M()", CodeDecoder.Decode(Arch.Arm64, code, 0));
    }
}
