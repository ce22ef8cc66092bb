using System.Globalization;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Settings;

namespace DisasmDiff.Engine;

/// <summary>The targets of a request: its own or, where it is silent, the input's claims and the team's settings.</summary>
internal static class DefaultTargets
{
    private const string From = "8";
    private const string To = "10";

    public static ImmutableArray<Target> Of(ListRequest request, RequestContext context)
    {
        if (request.Targets.Count > 0)
            return context.ParseTargets(request.Targets);

        // An architecture picks among a team's targets, but contradicts one that the request names.
        TeamSettings settings = context.Settings;
        ImmutableArray<string> texts = settings.Targets.IsEmpty ? [settings.To ?? To] : settings.Targets;
        ImmutableArray<Target> picked = settings.Parser.ParseAll(texts).RemoveAll(target => target.Arch != context.Arch);
        return picked.IsEmpty ? context.ParseTargets(texts) : picked;
    }

    public static ImmutableArray<Target> Of(HistoryRequest request, RequestContext context)
    {
        TargetParser parser = context.Settings.Parser;
        string usual = request.Cpus.Count > 1 ? parser.Parse(context.Settings.To ?? To)[0].Version : $"{parser.Versions[0].Major}+";
        IEnumerable<string> versions = request.Versions.DefaultIfEmpty(usual)
            .SelectMany(text => parser.ExpandRange(text, "--versions"));
        return context.ParseTargets(
            [.. versions.SelectMany(version => request.Cpus.Select(cpu => $"{version}@{cpu}").DefaultIfEmpty(version))]);
    }

    /// <summary>A pair for each architecture that both sides have or, where they share none, one across the two.</summary>
    public static ImmutableArray<(Target From, Target To)> Of(DiffRequest request, RequestContext context, Heading? claim)
    {
        string to = request.To ?? claim?.ToVersion?.Major.ToString(CultureInfo.InvariantCulture) ?? context.Settings.To ?? To;
        string alone = claim?.Versions[0].Major.ToString(CultureInfo.InvariantCulture) ?? context.Settings.From ?? From;
        string from = request.From ?? (request.Before is null ? alone : to);
        var pairs = context.ParseTargets(from)
            .Join(context.ParseTargets(to), target => target.Arch, target => target.Arch, (a, b) => (From: a, To: b))
            .ToList();
        if (pairs.Count == 0)
            return [(context.ParseTargets(from)[0], context.ParseTargets(to)[0])];

        // A side that was left out runs on the other's CPU, so that only what was asked about differs.
        CpuProfile? Claimed(Target target) => claim?.Cpus.FirstOrDefault(cpu => cpu.Arch == target.Arch);
        return
        [
            .. pairs.Select(pair => (request.From, request.To) switch
            {
                (null, null) when Claimed(pair.To) is { } cpu => (pair.From with { Cpu = cpu }, pair.To with { Cpu = cpu }),
                (null, not null) => (pair.From with { Cpu = pair.To.Cpu }, pair.To),
                (not null, null) => (pair.From, pair.To with { Cpu = pair.From.Cpu }),
                _ => pair,
            }).Distinct(),
        ];
    }
}
