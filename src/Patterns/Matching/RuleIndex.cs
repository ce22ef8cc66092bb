using System.Collections.Concurrent;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

/// <summary>
/// Matches rules in one pass over a method, trying at each instruction only the forms that can start with its mnemonic.
/// </summary>
internal sealed class RuleIndex(ImmutableArray<Rule> rules, Arch arch)
{
    private readonly ConcurrentDictionary<string, Candidate[]> byMnemonic = new();
    private readonly Rule[] withFinder = [.. rules.Where(rule => rule.Finder is not null)];

    public ImmutableArray<RuleMatch> Match(ControlFlow flow)
    {
        var matcher = new PatternMatcher(flow);
        var matches = ImmutableArray.CreateBuilder<RuleMatch>();
        for (int i = 0; i < flow.Instructions.Length; i++)
        {
            foreach (Rule rule in withFinder)
            {
                if (rule.Finder!(flow, i) == true && rule.Scope.Contains(flow, i))
                    matches.Add(new RuleMatch(rule, [i], flow.IsHot(i)));
            }

            Rule? matched = null;
            foreach ((Rule rule, Pattern form) in CandidatesFor(flow.Instructions[i]))
            {
                if (ReferenceEquals(rule, matched) || !rule.Scope.Contains(flow, i)
                    || matcher.Match(form, i) is not { } instructions
                    || rule.Finder?.Invoke(flow, instructions[^1]) is not null)
                {
                    continue;
                }

                matches.Add(new RuleMatch(rule, instructions, flow.IsHot(i)));
                matched = rule;
            }
        }

        return matches.ToImmutable();
    }

    public Candidate[] CandidatesFor(Instruction instruction) =>
        byMnemonic.TryGetValue(instruction.Mnemonic, out Candidate[]? known)
            ? known
            : byMnemonic[instruction.Mnemonic] = Find(instruction);

    private Candidate[] Find(Instruction instruction) =>
    [
        .. from rule in rules
           from form in rule.Forms
           where form.Arch == arch && (form.Steps[0].IsNegated || form.Steps[0].Instruction.Mnemonics.Admits(instruction))
           select new Candidate(rule, form),
    ];

    internal sealed record Candidate(Rule Rule, Pattern Form);
}
