using System.Text.Json.Nodes;
using DisasmDiff.Engine;
using DisasmDiff.Output;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Commands;

internal sealed class CpusCommand()
    : ToolCommand("cpus", "List the CPU profiles, their aliases and their features.", "text", "json")
{
    protected override Task<ExitCode> RunAsync(Invocation run)
    {
        if (run.Output.Format == "json")
        {
            var list = new JsonArray([.. CpuProfile.All.Select(ToJson)]);
            run.Output.Writer.WriteLine(new JsonObject { ["schema"] = 1, ["cpus"] = list });
            return Task.FromResult(ExitCode.Done);
        }

        foreach (var cpu in CpuProfile.All)
        {
            string aliases = cpu.Aliases.IsEmpty ? "" : $", also {string.Join(" and ", cpu.Aliases)}";
            run.Output.Writer.WriteLine($"{cpu.Arch.Name()}@{cpu.Name}{aliases}{(IsDefault(cpu) ? " (the default)" : "")}");
            run.Output.Writer.WriteLine($"  features  {(cpu.FeatureNames is null ? "this machine's" : FeaturesOf(cpu))}");
            run.Output.Writer.WriteLine($"  cycles    {cpu.Model.Name}");
        }

        run.Output.Writer.WriteLine(
            "\n(9+) marks a feature that .NET uses from that version. 'disasmdiff doctor' tries each profile on this machine.");
        return Task.FromResult(ExitCode.Done);
    }

    private static bool IsDefault(CpuProfile cpu) => cpu == CpuProfile.DefaultFor(cpu.Arch);

    private static string FeaturesOf(CpuProfile cpu) => string.Join(' ', cpu.Features.Select(feature => feature switch
    {
        { IsOptIn: true } => $"{feature.Name}({feature.Since}+, ahead of time)",
        _ when feature.Since > RuntimeVersion.Pinned[0].Major => $"{feature.Name}({feature.Since}+)",
        _ => feature.Name,
    }));

    private static JsonNode ToJson(CpuProfile cpu) => new JsonObject
    {
        ["cpu"] = cpu.Name,
        ["arch"] = cpu.Arch.Name(),
        ["default"] = IsDefault(cpu),
        ["aliases"] = new JsonArray([.. cpu.Aliases.Select(alias => (JsonNode)alias)]),
        ["features"] = new JsonArray([.. cpu.Features.Select(ToJson)]),
        ["model"] = cpu.Model.Name,
    };

    private static JsonNode ToJson(CpuFeature feature) =>
        new JsonObject { ["name"] = feature.Name, ["since"] = feature.Since, ["jit"] = !feature.IsOptIn };
}
