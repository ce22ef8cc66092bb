using System.Reflection;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Patterns.Rules;

/// <summary>Rules with distinct names, ready to be matched together. Safe to use from several threads.</summary>
internal sealed class RuleSet
{
    private static readonly Lazy<RuleSet> BuiltInRules = new(() => new RuleSet(ReadBuiltIn()));

    // These came after version 0.1.0, whose users may have rules of their own by the same names.
    private static readonly string[] Overheads = ["spill", "loop-constant", "stack-copy", "virtual-call"];

    private readonly Dictionary<string, Rule> byName = new(StringComparer.OrdinalIgnoreCase);
    private readonly RuleIndex arm64;
    private readonly RuleIndex x64;

    private RuleSet(IEnumerable<Rule> rules)
    {
        foreach (Rule rule in rules)
        {
            if (!byName.TryAdd(rule.Name, rule))
            {
                throw new RuleException(
                    $"{rule.Origin}: '{rule.Name}' is already a rule, at {byName[rule.Name].Origin}. Rename this one.");
            }
        }

        Rules = [.. byName.Values.OrderBy(rule => rule.Name, StringComparer.Ordinal)];
        (arm64, x64) = (new RuleIndex(Rules, Arch.Arm64), new RuleIndex(Rules, Arch.X64));
    }

    public static RuleSet BuiltIn => BuiltInRules.Value;

    /// <summary>By name.</summary>
    public ImmutableArray<Rule> Rules { get; }

    public RuleSet With(IEnumerable<Rule> more) =>
        new(Rules.ExceptBy(more.Select(rule => rule.Name).Intersect(Overheads), rule => rule.Name).Concat(more));

    public static bool IsBuiltIn(Rule rule) => ReferenceEquals(BuiltIn.Find(rule.Name), rule);

    /// <summary>True for a rule that names plain loads and stores, whose cost is no more than theirs.</summary>
    public static bool IsOverhead(Rule rule) => Overheads.Contains(rule.Name);

    public Rule? Find(string name) => byName.GetValueOrDefault(name);

    /// <summary>The error for a name that <see cref="Find"/> doesn't know: the likely one, then all of them.</summary>
    public string DescribeUnknown(string name)
    {
        string[] names = [.. Rules.Select(rule => rule.Name)];
        string hint = Suggestions.ForSlip(names, name.ToLowerInvariant()) is { } nearest ? $" Did you mean '{nearest}'?" : "";
        return $"There is no rule '{name}'.{hint} The rules are: {string.Join(", ", names)}.";
    }

    /// <summary>Every match of every rule, in code order.</summary>
    public ImmutableArray<RuleMatch> Match(ControlFlow flow) => (flow.Arch == Arch.Arm64 ? arm64 : x64).Match(flow);

    private static IEnumerable<Rule> ReadBuiltIn()
    {
        Assembly assembly = typeof(RuleSet).Assembly;
        return assembly.GetManifestResourceNames().SelectMany(name =>
        {
            using var reader = new StreamReader(assembly.GetManifestResourceStream(name)!);
            return RuleFileParser.Parse(reader.ReadToEnd(), name);
        }).Select(rule => rule.Name == "virtual-call" ? rule with { Finder = VirtualCalls.IsVirtualCall } : rule);
    }
}
