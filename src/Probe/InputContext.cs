using System.Reflection;
using System.Runtime.Loader;

namespace DisasmDiff.Probe;

/// <summary>One input's assemblies. Not collectible, since the JIT gives collectible code other calls and statics.</summary>
internal sealed class InputContext : AssemblyLoadContext
{
    private readonly string[] paths;

    public InputContext(string[] modulePaths, string[] dependencyPaths, byte[] tokenAssembly)
    {
        paths = new string[modulePaths.Length + dependencyPaths.Length];
        modulePaths.CopyTo(paths, 0);
        dependencyPaths.CopyTo(paths, modulePaths.Length);

        Modules = new Module[modulePaths.Length + 1];
        for (int i = 0; i < modulePaths.Length; i++)
            Modules[i] = LoadModule(modulePaths[i]);

        if (tokenAssembly.Length > 0)
            Modules[^1] = LoadFromStream(new MemoryStream(tokenAssembly)).ManifestModule;
    }

    public Module[] Modules { get; }

    protected override Assembly? Load(AssemblyName assemblyName)
    {
        foreach (Module? module in Modules)
        {
            if (module is not null && string.Equals(SimpleName(module.Assembly), assemblyName.Name, StringComparison.Ordinal))
                return module.Assembly;
        }

        foreach (string path in paths)
        {
            if (Path.GetFileNameWithoutExtension(path).Equals(assemblyName.Name, StringComparison.OrdinalIgnoreCase))
                return LoadModule(path).Assembly;
        }

        return null;
    }

    private static string SimpleName(Assembly assembly) => assembly.FullName![..assembly.FullName!.IndexOf(',')];

    // A bare name is one of the runtime's own assemblies, which must not be loaded twice.
    private Module LoadModule(string path) =>
        (Path.IsPathRooted(path) ? LoadFromAssemblyPath(path) : Assembly.Load(Path.GetFileNameWithoutExtension(path)))
        .ManifestModule;
}
