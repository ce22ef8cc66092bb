using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Json;

internal static class RulesJson
{
    public static void Write(TextWriter output, IEnumerable<Rule> rules) =>
        JsonDocumentWriter.Write(output, document => document.Objects("rules", rules, rule =>
        {
            document.Json.WriteString("name", rule.Name);
            document.Word("kind", rule.Kind);
            document.Json.WriteString("meaning", rule.Meaning);
            document.Json.WriteString("scope", rule.Scope.ToString());
            document.Objects("patterns", rule.Forms, form =>
            {
                document.Json.WriteString("arch", form.Arch.Name());
                document.Json.WriteString("text", form.Text);
            });
            document.Json.WriteString("example", rule.Example);
        }));
}
