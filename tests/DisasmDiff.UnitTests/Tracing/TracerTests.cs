using DisasmDiff.Engine.Tracing;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Tracing;

public class TracerTests
{
    private const ulong Method = 0x7000_0000;

    private static readonly TraceArea Area = new(0x1000_0000, 3, 4) { Windows = new(1, 2, 3) };

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void A_call_that_never_comes_to_the_end_marker_is_cut_short(bool comesToEnd)
    {
        // Microsoft's compiler writes 'ret 0'.
        byte[] page = [0xC2, 0, 0, .. new byte[TraceArea.PageSize - 3]];
        using var reports = new MemoryStream();
        var probe = new BinaryWriter(reports);
        void Report(ulong next, params int[] ran)
        {
            probe.Write(next);
            probe.Write(Area[TraceArea.Numbers + 4 * ran.Length]);
            Array.ForEach(ran, probe.Write);
            probe.Write(page);
        }

        Report(Method);
        if (comesToEnd)
            Report(Area.End, 0);
        Report(0, comesToEnd ? 1 : 0);
        reports.Position = 0;
        var trace = new Trace(Method, limit: 10);

        new Tracer(Arch.X64, Area).Follow(new BinaryReader(reports), new BinaryWriter(Stream.Null), trace);

        Assert.Equal((1, !comesToEnd), (trace.Instructions, trace.IsCutShort));
    }
}
