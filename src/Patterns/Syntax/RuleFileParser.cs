using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Syntax;

/// <summary>Reads a rule file: each rule is a <c>rule NAME</c> line, then lines that each start with a keyword.</summary>
internal sealed class RuleFileParser
{
    private const string Keywords = "means, kind, scope, example, arm64, x64, any or rule";

    // An expectation would read these as its own words, so a rule of such a name could never be asserted.
    private static readonly HashSet<string> ReservedNames = Words.Of("""
        no gains loses fewer more same code changed unchanged aligned aligned-loop aligned-loops bytes instructions padding
        loop loops loop-instructions same-code
        """);

    private readonly string file;
    private readonly MnemonicCheck? isMnemonic;
    private readonly List<Draft> drafts = [];

    private RuleFileParser(string file, MnemonicCheck? isMnemonic) => (this.file, this.isMnemonic) = (file, isMnemonic);

    public static ImmutableArray<Rule> Parse(string text, string file, MnemonicCheck? isMnemonic = null)
    {
        if (text.Length > RuleLimits.FileCharacters)
            throw new RuleException($"{file}: a rule file may have at most {RuleLimits.FileCharacters} characters. Split it.");

        var parser = new RuleFileParser(file, isMnemonic);
        string[] lines = text.Split(["\r\n", "\n", "\r"], StringSplitOptions.None);
        for (int i = 0; i < lines.Length; i++)
        {
            var scanner = new Scanner(lines[i], file, i + 1, 1);
            if (lines[i].Length > RuleLimits.LineCharacters)
                throw scanner.Error($"a line may have at most {RuleLimits.LineCharacters} characters.");
            if (!scanner.AtEndOrComment && !scanner.Sees("#"))
                parser.ReadLine(scanner, i + 1);
        }

        return parser.drafts.Count > 0
            ? [.. parser.drafts.Select(draft => draft.Finish())]
            : throw new RuleException($"{file}(1,1): expected 'rule' and a name, but the file has no rule.");
    }

    private static void ExpectEnd(Scanner scanner)
    {
        if (!scanner.AtEndOrComment)
            throw scanner.Expected("the end of the line");
    }

    private static RuleKind ReadKind(Scanner scanner) =>
        scanner.AcceptWords("improvement") ? RuleKind.Improvement
        : scanner.AcceptWords("cost") ? RuleKind.Cost
        : scanner.AcceptWords("neutral") ? RuleKind.Neutral
        : throw scanner.Expected("improvement, cost or neutral");

    private static string ReadText(Scanner scanner, string what) =>
        scanner.AtEnd ? throw scanner.Expected(what) : scanner.ReadRest();

    private void ReadLine(Scanner scanner, int line)
    {
        int start = scanner.Position;
        string keyword = scanner.ReadWord();
        scanner.Accept(":");
        if (keyword == "rule")
            Open(scanner, line);
        else if (drafts.Count == 0)
            throw scanner.Expected("'rule' and a name", start);
        else
            ReadProperty(drafts[^1], keyword, scanner, start);
        ExpectEnd(scanner);
    }

    private void Open(Scanner scanner, int line)
    {
        int start = scanner.Position;
        string name = scanner.ReadWord("-");
        if (name.Length == 0 || !char.IsAsciiLetter(name[0]))
            throw scanner.Expected("a name of letters, digits and hyphens that starts with a letter", start);
        if (ReservedNames.Contains(name))
            throw scanner.Error($"'{name}' is a word of the expectation language. Choose another name.", start);
        if (drafts.Count == RuleLimits.RulesInFile)
            throw scanner.Error($"a file may have at most {RuleLimits.RulesInFile} rules. Split it.", start);
        drafts.Add(new Draft(name, $"{file}({line},{start + 1})"));
    }

    private void ReadProperty(Draft draft, string keyword, Scanner scanner, int start)
    {
        if (keyword is "means" or "kind" or "scope" or "example" && !draft.Given.Add(keyword))
            throw scanner.Error($"rule '{draft.Name}' already has a '{keyword}' line.", start);
        switch (keyword)
        {
            case "means":
                draft.Meaning = ReadText(scanner, "what the rule means, in one line");
                break;
            case "kind":
                draft.Kind = ReadKind(scanner);
                break;
            case "scope":
                draft.Scope = ScopeParser.Read(scanner);
                break;
            case "example":
                draft.Example = ReadText(scanner, "C# that gives the pattern");
                break;
            case "arm64" or "aarch64":
                ReadForms(draft, scanner, Arch.Arm64);
                break;
            case "x64" or "amd64" or "x86_64":
                ReadForms(draft, scanner, Arch.X64);
                break;
            case "any":
                ReadForms(draft, scanner, Arch.Arm64, Arch.X64);
                break;
            default:
                throw scanner.Expected(Keywords, start);
        }
    }

    private void ReadForms(Draft draft, Scanner scanner, params ReadOnlySpan<Arch> archs)
    {
        int start = scanner.Position;
        foreach (Arch arch in archs)
        {
            scanner.Position = start;
            if (draft.Forms.Count == RuleLimits.FormsInRule)
                throw scanner.Error($"a rule may have at most {RuleLimits.FormsInRule} patterns.");
            draft.Forms.Add(PatternParser.Parse(scanner, arch, isMnemonic));
        }
    }

    private sealed class Draft(string name, string origin)
    {
        public string Name => name;

        public HashSet<string> Given { get; } = [];

        public string? Meaning { get; set; }

        public RuleKind? Kind { get; set; }

        public Scope Scope { get; set; } = Scope.Anywhere;

        public string? Example { get; set; }

        public List<Pattern> Forms { get; } = [];

        public Rule Finish() => new(
            name,
            Meaning ?? throw Lacks("a 'means' line that says what it finds"),
            Kind ?? throw Lacks("a 'kind' line: improvement, cost or neutral"),
            Forms.Count > 0 ? [.. Forms] : throw Lacks("a pattern, on an 'arm64', 'x64' or 'any' line"))
        {
            Scope = Scope,
            Example = Example,
            Origin = origin,
        };

        private RuleException Lacks(string what) => new($"{origin}: expected rule '{name}' to have {what}.");
    }
}
