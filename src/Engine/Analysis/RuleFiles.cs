using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Engine.Analysis;

internal static class RuleFiles
{
    /// <summary>The built-in rules and those of some files. A file that is named twice is read once.</summary>
    public static RuleSet Load(IEnumerable<string> paths)
    {
        try
        {
            Rule[] rules =
            [
                .. paths.Select(path => (Path: path, Text: TextFile.WithPlainSpaces(TextFile.Read(path))))
                    .DistinctBy(file => Path.GetFullPath(file.Path))
                    .SelectMany(file => RuleFileParser.Parse(file.Text, file.Path, CodeDecoder.KnowsMnemonic)),
            ];
            return rules.Length == 0 ? RuleSet.BuiltIn : RuleSet.BuiltIn.With(rules);
        }
        catch (RuleException error)
        {
            throw new DisasmDiffException(error.Message, error);
        }
    }
}
