using DisasmDiff.Engine.Tracing;

namespace DisasmDiff.Tests.Tracing;

public class TraceTests
{
    private static readonly Block[] Blocks =
    [
        Of(0x100, 2, BlockExit.Call), Of(0x200, 1, BlockExit.IndirectJump), Of(0x300, 3, BlockExit.ConditionalJump, 0x300),
        Of(0x30C, 1, BlockExit.Return), Of(0x108, 5, BlockExit.Return),
    ];

    [Fact]
    public void Only_what_lies_between_the_entry_and_its_return_is_counted()
    {
        var trace = new Trace(0x300, limit: 100);

        trace.Add([0, 1, 2, 2], Blocks);
        trace.Add([2, 3, 4, 2], Blocks);

        Assert.Equal((10, true), (trace.Instructions, trace.HasReturned));
        Assert.Equal([(3, 2), (1, 0)], trace.Counts.Select(count => ((int)count.Runs, (int)count.Taken)));
    }

    [Fact]
    public void A_call_past_the_limit_is_stopped() =>
        Assert.Throws<TraceStoppedException>(() => new Trace(0x300, limit: 5).Add([0, 2, 2], Blocks));

    [Theory]
    [InlineData(1000)]
    [InlineData(3_000_000)]
    public void A_sample_is_bounded_and_has_each_phase_in_proportion(int blocks)
    {
        var sample = new TraceSample();
        for (var i = 0; i < blocks; i++)
            sample.Add(Blocks[i < blocks * 0.7 ? 1 : 3]);

        Assert.InRange(sample.Blocks.Count(), Math.Min(blocks, 3000), 6200);
        Assert.InRange(sample.Blocks.Average(block => block == Blocks[1] ? 1 : 0), 0.64, 0.76);
    }

    [Fact]
    public void A_sample_is_the_same_wherever_a_page_ends()
    {
        byte[][] code = [.. Enumerable.Range(0, 11).Select(index => new[] { (byte)index })];
        static byte[][] SampleOf(params Block[] turn)
        {
            var sample = new TraceSample();
            foreach (var block in Enumerable.Repeat(turn, 1000).SelectMany(blocks => blocks))
                sample.Add(block);
            return [.. sample.Blocks.SelectMany(block => block.Instructions)];
        }

        Assert.Equal(
            SampleOf(new Block(0, [.. code], BlockExit.Jump)),
            SampleOf(new(0, [.. code[..4]], BlockExit.None), new(4, [.. code[4..]], BlockExit.Jump)));
    }

    [Theory]
    [InlineData("one long loop", 0, 0)]
    [InlineData("alternating", 0, 20)]
    [InlineData("inner loops of 50", 0, 3)]
    [InlineData("a pattern of 7", 0, 30)]
    [InlineData("one in ten", 800, 1400)]
    [InlineData("a coin", 4500, 5500)]
    public void The_predictor_learns_what_has_a_pattern_and_nothing_else(string kind, int least, int most)
    {
        var (predictor, random) = (new BranchPredictor(), new Random(1));
        for (var i = 1; i <= 10_000; i++)
        {
            predictor.Conditional(0x100, kind switch
            {
                "one long loop" => i < 10_000,
                "alternating" => i % 2 == 0,
                "inner loops of 50" => i % 50 != 0,
                "a pattern of 7" => i % 7 is 0 or 1 or 4,
                _ => random.Next(kind == "a coin" ? 2 : 10) == 0,
            });
        }

        Assert.InRange(predictor.Mispredictions, least, most);
    }

    [Theory]
    [InlineData(false, 0, 20)]
    [InlineData(true, 600, 900)]
    public void An_indirect_branch_is_predicted_from_the_way_that_led_to_it(bool isRandom, int least, int most)
    {
        var (predictor, random) = (new BranchPredictor(), new Random(1));
        for (var i = 0; i < 1000; i++)
            predictor.Indirect(0x100, (ulong)(isRandom ? random.Next(4) : i % 4));

        Assert.InRange(predictor.Mispredictions, least, most);
    }

    private static Block Of(ulong address, int length, BlockExit exit, ulong target = 0) =>
        new(address, [.. Enumerable.Repeat(new byte[4], length)], exit, target);
}
