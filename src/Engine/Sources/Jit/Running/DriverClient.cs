using System.Text;
using DisasmDiff.Engine.Drivers;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Engine.Tracing;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit.Running;

/// <summary>How a call ended.</summary>
/// <param name="Exception">What it threw, or nothing.</param>
/// <param name="HasCompleted">False for a task that had not.</param>
/// <param name="AllocatedBytes">By the method and its callees.</param>
/// <param name="HasCompiled">Whether the JIT ran meanwhile.</param>
/// <param name="HasCollected">Whether the garbage collector did.</param>
/// <param name="CompiledMethods">By the whole process, so far.</param>
internal sealed record CallOutcome(
    string Exception, bool HasCompleted, long AllocatedBytes, bool HasCompiled, bool HasCollected, long CompiledMethods);

/// <summary>A <see cref="Driver"/> that a probe has loaded.</summary>
internal sealed class DriverClient
{
    private readonly ProbeClient probe;
    private readonly TimeSpan limit;
    private readonly int invokers;
    private (TraceArea Area, Tracer Tracer)? tracing;

    /// <summary>Its two assemblies become the modules from <paramref name="firstModule"/> on.</summary>
    public DriverClient(ProbeClient probe, Driver driver, int firstModule, TimeSpan limit)
    {
        (this.probe, this.limit, invokers) = (probe, limit, firstModule);
        foreach (byte[] image in new[] { driver.Invokers, driver.Image })
            probe.Tell(Request.LoadAnother, writer => WriteBytes(writer, image));
    }

    private int Calls => invokers + 1;

    public static Token IdleOf(Driver driver, int firstModule) => new(firstModule + 1, driver.Idle);

    /// <summary>What the variant's set-up threw, and whether there is such a variant.</summary>
    public (string Exception, bool Exists) Choose(int method, int variant) => probe.Ask(
        Request.ChooseVariant,
        writer => Write(writer, Calls, method, variant),
        reader => (Printable.Line(reader.ReadString()), reader.ReadBoolean()),
        limit);

    /// <summary>Calls it at full speed, and again until the time has passed.</summary>
    public CallOutcome Call(DriverCall call, int milliseconds = 0) =>
        probe.Ask(Request.Call, writer => WriteCall(writer, call, null, milliseconds), ReadOutcome, limit);

    /// <summary>Drops the copies of code, since the runtime may have changed or freed the originals.</summary>
    public void ForgetCopies() => tracing = null;

    /// <exception cref="TraceStoppedException">The probe can answer no more.</exception>
    public CallOutcome Count(DriverCall call, Trace trace)
    {
        (TraceArea area, Tracer tracer) = tracing ??= StartTracing();
        CallOutcome Follow(BinaryReader reader, BinaryWriter writer)
        {
            tracer.Follow(reader, writer, trace);
            return ReadOutcome(reader);
        }

        BinaryWriter? channel = null;
        return probe.Ask(
            Request.Call, writer => WriteCall(channel = writer, call, area, 0), reader => Follow(reader, channel!), limit);
    }

    /// <summary>What the last call or choice gave. That many at the end are buffers, of which only the start is read.</summary>
    public string[] DescribeValues(int buffers = 0) => probe.Ask<string[]>(
        Request.DescribeValues, writer => writer.Write(buffers), reader =>
            [.. Enumerable.Range(0, reader.ReadInt32()).Select(_ => reader.ReadString())], limit);

    public string ReadMappings() => probe.Ask(Request.ReadMappings, _ => { }, reader =>
    {
        List<byte> text = [];
        while (reader.ReadBytes(reader.ReadInt32()) is { Length: > 0 } part)
            text.AddRange(part);
        return Encoding.UTF8.GetString([.. text]);
    });

    private static void Write(BinaryWriter writer, params ReadOnlySpan<int> numbers)
    {
        foreach (int number in numbers)
            writer.Write(number);
    }

    private static void WriteBytes(BinaryWriter writer, byte[] bytes)
    {
        writer.Write(bytes.Length);
        writer.Write(bytes);
    }

    private static CallOutcome ReadOutcome(BinaryReader reader) => new(
        Printable.Line(reader.ReadString()), reader.ReadBoolean(), reader.ReadInt64(), reader.ReadBoolean(), reader.ReadBoolean(),
        reader.ReadInt64());

    private void WriteCall(BinaryWriter writer, DriverCall call, TraceArea? area, int milliseconds)
    {
        Write(writer, Calls, call.Call, invokers, call.Invoker);
        writer.Write(area?.Begin ?? 0);
        writer.Write(area?.End ?? 0);
        writer.Write(area?[TraceArea.Report] ?? 0);
        writer.Write(milliseconds);
    }

    private (TraceArea, Tracer) StartTracing()
    {
        TraceArea area = probe.Ask(
            Request.MapTraceArea,
            writer => writer.Write(TraceArea.Size),
            reader => new TraceArea(reader.ReadUInt64(), reader.ReadInt32(), reader.ReadInt32())
            {
                Windows = probe.Settings.Target.Os == TargetOs.Windows
                    ? new(reader.ReadUInt64(), reader.ReadUInt64(), reader.ReadUInt64())
                    : null,
            });
        if (area.Start is 0 or ulong.MaxValue)
        {
            throw new DisasmDiffException(
                $"{probe.Settings.Target} was refused the executable memory that counting needs. Check the machine's limits.");
        }

        var tracer = new Tracer(probe.Settings.Target.Arch, area);
        probe.Tell(Request.FillTraceArea, writer => WriteBytes(writer, tracer.Dispatcher()));
        return (area, tracer);
    }
}
