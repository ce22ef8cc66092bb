using System.Text.Json;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Programs;

/// <summary>Builds programs without the SDK, and reads what the tool says of them.</summary>
internal static class Applications
{
    public const string File = "app.dll";

    /// <summary>For .NET 6, so that any version can run it.</summary>
    public static async Task BuildAsync(TempFolder folder, string code)
    {
        var built = await SnippetInput.FromText(code, Machine.Store).BuildAsync(Machine.Native(6), default);
        using (var module = Mono.Cecil.ModuleDefinition.ReadModule(built.Assemblies[0]))
        {
            module.Assembly.Name.Name = "app";
            module.Write(folder[File]);
        }

        folder.Write(
            Path.ChangeExtension(File, ".runtimeconfig.json"),
            """{ "runtimeOptions": { "framework": { "name": "Microsoft.NETCore.App", "version": "6.0.0" } } }""");
    }

    public static string Text(this JsonElement element, string name) => element.GetProperty(name).GetString();

    public static JsonElement[] Listings(this JsonElement json) => [.. json.GetProperty("listings").EnumerateArray()];

    public static JsonElement Listing(this JsonElement json, string method)
    {
        Assert.Contains(method, json.Listings().Select(each => each.Text("method")));
        return json.Listings().Single(each => each.Text("method") == method);
    }

    public static string Code(this JsonElement listing) =>
        string.Join('\n', listing.GetProperty("instructions").EnumerateArray().Select(each => each.Text("text")));
}
