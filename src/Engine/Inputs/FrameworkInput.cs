using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Inputs;

/// <summary>Each target's own copy of an assembly of .NET or ASP.NET Core.</summary>
internal sealed class FrameworkInput(string assembly, InputContext context) : IInput
{
    public const string Prefix = "framework:";

    public string Name => Prefix + assembly;

    public bool IsSelfContained => !context.HasReferences;

    public async Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation)
    {
        var name = assembly.EndsWith(".dll", StringComparison.OrdinalIgnoreCase) ? assembly[..^4] : assembly;
        if (name.Equals("CoreLib", StringComparison.OrdinalIgnoreCase))
            name = "System.Private.CoreLib";

        var runtime = await context.Stores.Runtimes.GetRuntimeAsync(target, cancellation);
        List<string> files = [.. Directory.GetFiles(runtime.FrameworkFolder, "*.dll")];
        if (Find(files, name) is null && AssemblyLinker.MayBeInAspNetCore(name))
            files.AddRange(Directory.GetFiles(await context.Stores.Runtimes.GetAspNetCoreAsync(target, cancellation), "*.dll"));

        var path = Find(files, name) ?? throw new CompileException(
            $".NET {target.Runtime} has no assembly named '{name}'. " +
            $"The nearest names are {string.Join(", ", Nearest(files, name))}.");
        return await new AssemblyLinker(context, target).LinkAsync(InputKind.Framework, [path], [], cancellation);
    }

    private static string? Find(List<string> files, string name) =>
        files.Find(file => Path.GetFileNameWithoutExtension(file).Equals(name, StringComparison.OrdinalIgnoreCase));

    private static IEnumerable<string> Nearest(List<string> files, string name) =>
        Suggestions.Ranked(files.Select(file => Path.GetFileNameWithoutExtension(file)).Order(StringComparer.Ordinal), name)
            .Take(5);
}
