using System.Text.Json;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Inputs;

/// <summary>The settings of an application that change the framework's code, as runtime switches.</summary>
internal static class AppSettings
{
    public const string InvariantProperty = "InvariantGlobalization";
    public const string InvariantSwitch = "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT";

    private static readonly JsonDocumentOptions Lenient =
        new() { CommentHandling = JsonCommentHandling.Skip, AllowTrailingCommas = true };

    /// <param name="assembly">Its <c>.runtimeconfig.json</c> decides, if it has one that does.</param>
    /// <param name="property">The value of the MSBuild property, for a library or a snippet.</param>
    public static ImmutableDictionary<string, string> Of(string? assembly, string? property = null)
    {
        string? configured = assembly is null ? null : Configured(assembly, "System.Globalization.Invariant");
        return IsOn(configured ?? property) ? ImmutableDictionary<string, string>.Empty.Add(InvariantSwitch, "1") : [];
    }

    public static bool IsOn(string? value) => value?.Trim().ToLowerInvariant() is "true" or "1";

    private static string? Configured(string assembly, string name)
    {
        string file = Path.ChangeExtension(assembly, ".runtimeconfig.json");
        if (!File.Exists(file))
            return null;

        try
        {
            using var json = JsonDocument.Parse(TextFile.Read(file), Lenient);
            return json.RootElement.TryGetProperty("runtimeOptions", out JsonElement options)
                && options.TryGetProperty("configProperties", out JsonElement properties)
                && properties.TryGetProperty(name, out JsonElement value)
                ? value.ToString()
                : null;
        }
        catch (Exception exception) when (exception is JsonException or InvalidOperationException)
        {
            throw new DisasmDiffException($"'{file}' is damaged: {exception.Message} Build again, or delete it.", exception);
        }
    }
}
