using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Probe;

namespace DisasmDiff.Engine.Sources.Jit.Probes;

/// <summary>Starts a probe on another machine, and translates between the paths there and those here.</summary>
internal sealed class FarProbe
{
    private readonly List<(string Here, string There)> places = [];

    public FarProbe(FarComputer computer, Launch launch, ProbeSettings settings)
    {
        Shell = new FarShell(computer.Address);
        try
        {
            places.AddRange(launch.Command.Needs.Append(launch.Runtime.Root).Select(path => (path, computer.Send(Shell, path))));

            // A local build's files lie outside its root.
            string framework = InstalledRuntime.FrameworkPathFor(settings.Target.Runtime.Exact).Replace('\\', '/');
            places.Insert(0, (launch.Runtime.FrameworkFolder, $"{places[^1].There}/{framework}"));

            string? jitLog = settings.WithJitLog ? $"{Shell.Work}/jit.log" : null;
            Dictionary<string, string?> variables = [];
            settings.ApplyTo(
                variables, launch.Command.Environment.ToDictionary(each => each.Key, each => There(each.Value)), jitLog);
            string[] words = [.. launch.Command.Arguments.Prepend(launch.Command.FileName).Select(There), "0"];
            Shell.Run(jitLog is null ? words : [.. words, jitLog], variables, ProbeSettings.AmbientPrefixes);
        }
        catch
        {
            Shell.Dispose();
            throw;
        }
    }

    public FarShell Shell { get; }

    /// <summary>For a path that the probe gives. One that was not sent stays as it is.</summary>
    public string Here(string path) => places.Find(place => IsWithin(path, place.There)) is ({ } here, var there)
        ? Path.GetFullPath(here + path[there.Length..])
        : path;

    /// <summary>Sends an assembly through the probe, unless it is there. Gives its path there.</summary>
    public string Send(ProbeClient probe, string path)
    {
        if (!Path.IsPathRooted(path) || There(path) != path)
            return There(path);

        byte[] content = File.ReadAllBytes(path);
        string there = $"{Shell.Store}/{ContentHash.Of(content)}/{Path.GetFileName(path)}";
        void Describe(BinaryWriter writer)
        {
            writer.Write(there);
            writer.Write(content.Length);
        }

        void WriteWhole(BinaryWriter writer)
        {
            Describe(writer);
            writer.Write(content);
        }

        if (!probe.Ask(Request.HasFile, Describe, reader => reader.ReadBoolean())
            && probe.Ask(Request.KeepFile, WriteWhole, reader => reader.ReadString()) is { Length: > 0 } error)
        {
            throw new DisasmDiffException(
                $"The other machine cannot keep {Path.GetFileName(path)}: {Printable.Line(error)} Make room there.");
        }

        places.Add((path, there));
        return there;
    }

    private static bool IsWithin(string path, string place) =>
        path.StartsWith(place, StringComparison.Ordinal) && path.AsSpan(place.Length) is [] or ['/' or '\\', ..];

    private string There(string text) =>
        places.Find(place => IsWithin(text, place.Here)) is ({ } here, var there)
            ? there + text[here.Length..].Replace('\\', '/')
            : text;
}
