using DisasmDiff.Engine;
using DisasmDiff.Engine.Checking;
using DisasmDiff.Engine.Checking.Expectations;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Corpus;

/// <summary>Writes docs/claims.md: the prose of ClaimsPage.md around tables that are made from the corpus's listings.</summary>
internal static class ClaimsPage
{
    public static string Write(CheckResult corpus)
    {
        var topics = corpus.Snippets.GroupBy(claim => CheckedCorpus.NameOf(claim.Snippet.Path).Split('/')[0]).Select(topic =>
            $"## {topic.Key}\n\n| Claim | From | Arm64 | x64 | Arm64 run | x64 run | Pull request |\n" +
            "|---|---|---|---|---|---|---|\n" +
            string.Join('\n', topic.Select(Row)));
        return File.ReadAllText(Path.Combine(Tool.Repository, "tests", "DisasmDiff.Tests", "Corpus", "ClaimsPage.md"))
            .ReplaceLineEndings("\n")
            .Replace("{count}", $"{corpus.Snippets.Length}")
            .Replace("{runtimes}", string.Join(", ", RuntimeVersion.Pinned))
            .Replace("{topics}", string.Join("\n\n", topics));
    }

    private static string Row(SnippetResult claim)
    {
        Assert.True(claim.Error is null, claim.Error);
        var name = CheckedCorpus.NameOf(claim.Snippet.Path);
        var expectation = claim.Outcomes[0].Expectation;
        var (_, from, to) = expectation.Assertions[0];
        var since = !expectation.IsChange ? (to.Runtime == RuntimeVersion.Pinned[0] ? "all" : $"{to.Runtime.Major}")
            : from.Cpu != to.Cpu ? $"`{to.Cpu.Name}`"
            : $"{to.Runtime.Major}" + (to.Cpu == CpuProfile.DefaultFor(to.Arch) ? "" : $" on `{to.Cpu.Name}`");
        Target[] sides = expectation.IsChange ? [from, to] : [to];

        // A claim that holds without a change may set one way of writing against another.
        Expectation[] subjects = expectation.IsChange
            ? [expectation]
            : [.. claim.Outcomes.Select(outcome => outcome.Expectation).DistinctBy(each => each.Directive.Member.Start)];
        string On(Arch arch) => string.Join(" against ", subjects.Select(subject => Counts(claim, subject, sides, arch)));
        string RunOn(Arch arch) =>
            string.Join(" against ", subjects.Select(subject => Run(claim, subject, arch)).Where(run => run != ""));
        var description = claim.Description.Replace("<", "&lt;").Replace("|", "\\|");
        return $"| [{Path.GetFileNameWithoutExtension(name)}](../corpus/{name}): {description} | {since} | " +
            $"{On(Arch.Arm64)} | {On(Arch.X64)} | {RunOn(Arch.Arm64)} | {RunOn(Arch.X64)} | " +
            $"{string.Join(", ", claim.Sources.Select(Link))} |";
    }

    private static string Counts(SnippetResult claim, Expectation expectation, Target[] sides, Arch arch)
    {
        Listing[] listings =
        [
            .. sides.Select(side => side.Arch == arch ? side : new Target(side.Runtime, CpuProfile.DefaultFor(arch)))
                .Select(side => claim.Listings.Single(listed => listed.Target == side).Listings
                    .First(listing => expectation.IsAbout(listing.Method, listing.Origin))),
        ];
        string Of(Func<Listing, int> measure) => string.Join('→', listings.Select(measure).Distinct());
        return $"{Of(listing => listing.Bytes)} ({Of(listing => listing.Instructions.Length)})";
    }

    /// <summary>The executed instructions and the cycles, on the targets that the claim counts on.</summary>
    private static string Run(SnippetResult claim, Expectation subject, Arch arch)
    {
        MethodRun[] runs =
        [
            .. claim.Outcomes.Select(outcome => outcome.Expectation)
                .Where(each => each.Directive.Member?.Start == subject.Directive.Member?.Start)
                .SelectMany(
                    each => each.Assertions.Where(assertion => assertion.Clause is IRunClause && assertion.To.Arch == arch))
                .SelectMany(assertion => new[] { assertion.From, assertion.To }).OfType<Target>().Distinct()
                .Select(target => claim.WithRuns.Single(listed => listed.Target == target).Listings
                    .First(listing => subject.IsAbout(listing.Method, listing.Origin)).Runs[0]),
        ];
        string Of(Func<MethodRun, long?> figure) => string.Join('→', runs.Select(figure).Distinct());
        return runs is [] ? "" : $"{Of(run => run.Executed)} (~{Of(run => run.Cycles)})";
    }

    private static string Link(string source) =>
        $"[{source.Replace("dotnet/", "")}](https://github.com/{source.Replace("#", "/pull/")})";
}
