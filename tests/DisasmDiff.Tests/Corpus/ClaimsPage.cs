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
            $"## {topic.Key}\n\n| Claim | From | Arm64 | x64 | Pull request |\n|---|---|---|---|---|\n" +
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
        var description = claim.Description.Replace("<", "&lt;").Replace("|", "\\|");
        return $"| [{Path.GetFileNameWithoutExtension(name)}](../corpus/{name}): {description} | {since} | " +
            $"{On(Arch.Arm64)} | {On(Arch.X64)} | {string.Join(", ", claim.Sources.Select(Link))} |";
    }

    private static string Counts(SnippetResult claim, Expectation expectation, Target[] sides, Arch arch)
    {
        Listing[] listings =
        [
            .. sides.Select(side => side.Arch == arch ? side : side with { Cpu = CpuProfile.DefaultFor(arch) })
                .Select(side => claim.Listings.Single(listed => listed.Target == side).Listings
                    .First(listing => expectation.IsAbout(listing.Method, listing.Origin))),
        ];
        string Of(Func<Listing, int> measure) => string.Join('→', listings.Select(measure).Distinct());
        return $"{Of(listing => listing.Bytes)} ({Of(listing => listing.Instructions.Length)})";
    }

    private static string Link(string source) =>
        $"[{source.Replace("dotnet/", "")}](https://github.com/{source.Replace("#", "/pull/")})";
}
