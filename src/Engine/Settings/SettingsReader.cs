using System.Text.Json;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Settings;

/// <summary>Reads a <c>disasmdiff.json</c>. A misspelt name is an error, since a pin that is ignored changes goldens.</summary>
internal static class SettingsReader
{
    public static TeamSettings Read(string path)
    {
        var text = TextFile.WithPlainSpaces(TextFile.Read(path));
        try
        {
            using var document = JsonDocument.Parse(
                text, new() { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip });
            var folder = Path.GetDirectoryName(path)!;
            var settings = Members(document.RootElement, "the file")
                .Aggregate(new TeamSettings { Path = path }, (read, member) => With(read, member, folder));

            // Parsed now, a mistake names this file. A folder may be built later.
            string?[] targets = [settings.From, settings.To, .. settings.Targets];
            settings.Parser.ParseAll(targets.OfType<string>().Where(target => !TargetParser.IsFolder(target)));
            return settings;
        }
        catch (JsonException exception)
        {
            var cause = exception.Message.Split(" LineNumber:")[0];
            throw new DisasmDiffException(
                $"{path}({exception.LineNumber + 1},{exception.BytePositionInLine + 1}): {cause}", exception);
        }
        catch (DisasmDiffException exception)
        {
            throw new DisasmDiffException($"{path}: {exception.Message}", exception);
        }
    }

    private static TeamSettings With(TeamSettings settings, JsonProperty member, string folder)
    {
        return member.Name.ToLowerInvariant() switch
        {
            "$schema" => settings,
            "pins" => settings with { Parser = Members(member.Value, "\"pins\"").Aggregate(settings.Parser, WithPin) },
            "from" => settings with { From = Target(Scalar(member.Value, member.Name)) },
            "to" => settings with { To = Target(Scalar(member.Value, member.Name)) },
            "targets" => settings with { Targets = [.. List(member).Select(Target)] },
            "rules" => settings with { RuleFiles = [.. List(member).Select(FullPath)] },
            "env" => settings with { Switches = Members(member.Value, "\"env\"").Aggregate(settings.Switches, WithSwitch) },
            "machines" => settings with
            {
                Machines = MachineChoices.Parse(Members(member.Value, "\"machines\"")
                    .Select(each => $"{TargetParser.ParseArch(each.Name).Name()}={Scalar(each.Value, each.Name)}")),
            },
            "goldens" => settings with
            {
                LimitsGoldens = Scalar(member.Value, member.Name).ToLowerInvariant() switch
                {
                    "files" => false,
                    "expectations" => true,
                    var other => throw new DisasmDiffException($"\"goldens\" is \"files\" or \"expectations\", not \"{other}\"."),
                },
            },
            _ => throw new DisasmDiffException(
                $"Unknown setting \"{member.Name}\". "
                + "The settings are pins, from, to, targets, rules, env, machines and goldens."),
        };

        string Target(string text) => TargetParser.IsFolder(text) ? FullPath(text) : text;

        string FullPath(string path) => Path.GetFullPath(path.Replace('\\', '/'), folder);
    }

    private static ImmutableSortedDictionary<string, string> WithSwitch(
        ImmutableSortedDictionary<string, string> switches, JsonProperty member) =>
        switches.SetItem(member.Name, Scalar(member.Value, member.Name));

    private static TargetParser WithPin(TargetParser parser, JsonProperty pin)
    {
        var version = parser.ParseVersion(Scalar(pin.Value, pin.Name));
        var major = $"{version.Major}";
        if (pin.Name != major
            && !pin.Name.Equals($"net{major}.0", StringComparison.OrdinalIgnoreCase)
            && pin.Name != $"{major}.0")
        {
            throw new DisasmDiffException(
                $"\"{pin.Name}\" cannot be pinned to {version}. Write a pin as \"{major}\": \"{version}\".");
        }

        return parser.Pinning(version);
    }

    private static JsonElement.ObjectEnumerator Members(JsonElement value, string name) =>
        value.ValueKind == JsonValueKind.Object
            ? value.EnumerateObject()
            : throw new DisasmDiffException($"Write {name} as an object, in braces.");

    private static IEnumerable<string> List(JsonProperty member) => member.Value.ValueKind == JsonValueKind.Array
        ? member.Value.EnumerateArray().Select(item => Scalar(item, member.Name))
        : [Scalar(member.Value, member.Name)];

    private static string Scalar(JsonElement value, string name) =>
        value.ValueKind is JsonValueKind.String or JsonValueKind.Number
        && value.ToString() is var text
        && !text.Any(char.IsControl)
            ? text
            : throw new DisasmDiffException($"Write the value of \"{name}\" as a string of one line.");
}
