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
        string all = $"{parser.Versions[0].Major}+";
        IEnumerable<string> targets =
            from text in request.Versions.DefaultIfEmpty(request.Cpus.Count > 1 ? Shown() : all)
            let range = TargetParser.SplitOffKind(text).Text
            from version in parser.ExpandRange(range, "--versions")
            from target in request.Cpus.Select(cpu => $"{version}@{cpu}").DefaultIfEmpty(version)
            select target + text[range.Length..];
        return context.ParseTargets([.. targets]);

        string Shown() => parser.Parse(context.Settings.To ?? To)[0].Version;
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

        // A side that was left out has the other's system, CPU and kind of code, so that only what was asked about differs.
        Target? Claimed(Target target) => claim?.Targets.FirstOrDefault(claimed => claimed.Arch == target.Arch);
        static Target Like(Target model, Target left) => left.Kind == CodeKind.Jit && left.Runtime.LocalFolder is null
            ? model with { Runtime = left.Runtime }
            : left with { Cpu = model.Cpu };
        return
        [
            .. pairs.Select(pair => (request.From, request.To) switch
            {
                (null, null) when Claimed(pair.To) is { } claimed => (Like(claimed, pair.From), Like(claimed, pair.To)),
                (null, not null) => (Like(pair.To, pair.From), pair.To),
                (not null, null) => (pair.From, Like(pair.From, pair.To)),
                _ => pair,
            }).Distinct(),
        ];
    }
}
