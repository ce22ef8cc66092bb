using DisasmDiff.Engine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Settings;

public sealed class TeamSettingsTests : IDisposable
{
    private static readonly MachineSet Machines = new(MachineSet.Of(Target.DefaultOs, Arch.X64, false, null), null);

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void The_nearest_file_above_the_input_applies_and_its_paths_start_at_its_folder()
    {
        folder.Write("disasmdiff.json", """{ "from": "6" }""");
        folder.Write("team/disasmdiff.json", """
            {
              // The patch that is in production.
              "pins": { "8": "8.0.6", "net12.0": "12.0.1" },
              "from": 8, "to": "./build", "targets": ["8-arm64", "12"],
              "rules": "rules\\ours.rules",
              "env": { "DOTNET_TieredPGO": 0 },
            }
            """);

        var settings = TeamSettings.Find(folder.Write("team/src/hot.cs", ""), Machines);

        Assert.Equal("8.0.6", settings.Parser.ParseVersion(settings.From).Exact);
        Assert.Equal([6, 7, 8, 9, 10, 11, 12], settings.Parser.Versions.Select(version => version.Major));
        Assert.Equal(folder["team/build"], settings.To);
        Assert.Equal<string>(["8-arm64", "12"], settings.Targets);
        Assert.Equal<string>([folder["team/rules/ours.rules"]], settings.RuleFiles);
        Assert.Equal("0", settings.Switches["DOTNET_TieredPGO"]);
    }

    [Theory]
    [InlineData("""{ "pin": {} }""", "The settings are pins, from")]
    [InlineData("""{ "pins": { "8": "9.0.1" } }""", "\"8\" cannot be pinned to 9.0.1")]
    [InlineData("""{ "pins": [] }""", "as an object")]
    [InlineData("""{ "targets": ["8-arm"] }""", "Unknown architecture")]
    [InlineData("""{ "from": null }""", "as a string")]
    [InlineData("{\n  \"from\" 8 }", "disasmdiff.json(2,10)")]
    [InlineData("", "disasmdiff.json(1,1)")]
    public void A_mistake_names_the_file_and_the_cause(string json, string expected)
    {
        var path = folder.Write("disasmdiff.json", json);

        var message = Assert.Throws<DisasmDiffException>(() => TeamSettings.Find(folder.Path, Machines)).Message;

        Assert.StartsWith(path, message);
        Assert.Contains(expected, message);
    }
}
