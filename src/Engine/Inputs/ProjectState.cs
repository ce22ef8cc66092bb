using System.Text.Json.Nodes;

namespace DisasmDiff.Engine.Inputs;

/// <summary>The properties and items that MSBuild reported.</summary>
internal sealed class ProjectState(JsonNode report)
{
    public string Property(string name) => (string?)report["Properties"]?[name] ?? "";

    public string[] List(string property) =>
        Property(property).Split([';', ','], StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries);

    public IEnumerable<string> Files(string item) => Items(item).Select(file => (string)file["FullPath"]!);

    /// <summary>What a build made, with all that it needs on a target.</summary>
    public async Task<BuiltInput> LinkAsync(InputContext context, Target target, CancellationToken cancellation)
    {
        // A package's assembly for the platform goes before its portable one, which may be only a stub.
        var forPlatform =
            context.Stores.Machines.For(target).Platform.AssetRids.SelectMany(rid => Items("RuntimeTargetsCopyLocalItems")
            .Where(file => (string?)file["AssetType"] == "runtime" && (string?)file["RuntimeIdentifier"] == rid)
            .Select(file => (string)file["FullPath"]!));
        BuiltInput linked = await new AssemblyLinker(context, target)
            .LinkAsync(
                InputKind.Library, [Property("TargetPath")], [.. forPlatform, .. Files("RuntimeCopyLocalItems")], cancellation);
        return linked with
        {
            Switches = AppSettings.Of(Property("TargetPath"), Property(AppSettings.InvariantProperty)),
            Compiler = $".NET SDK {Property("NETCoreSdkVersion")}",
        };
    }

    private IEnumerable<JsonNode> Items(string item) => (report["Items"]?[item]?.AsArray() ?? []).OfType<JsonNode>();
}
