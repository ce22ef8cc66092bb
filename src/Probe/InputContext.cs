using System.Reflection;
using System.Runtime.Loader;

namespace DisasmDiff.Probe;

/// <summary>One input's assemblies. Not collectible, since the JIT gives collectible code other calls and statics.</summary>
internal sealed class InputContext : AssemblyLoadContext
{
    private readonly string[] paths;
    private readonly bool takesLoaded;

    /// <summary>With <paramref name="takesLoaded"/>, an assembly that the process already has is not loaded again.</summary>
    public InputContext(string[] modulePaths, string[] dependencyPaths, byte[] tokenAssembly, bool takesLoaded)
    {
        this.takesLoaded = takesLoaded;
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

    /// <summary>By its file's name, since a module may have been loaded from a copy.</summary>
    public Assembly AssemblyOf(string path) =>
        LoadModule(Array.Find(paths, each => Path.GetFileName(each) == Path.GetFileName(path)) ?? path).Assembly;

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

    private static Assembly? FindLoaded(string path) =>
        Array.Find(AppDomain.CurrentDomain.GetAssemblies(), each => !each.IsDynamic && each.Location == path);

    private static string SimpleName(Assembly assembly) => assembly.FullName![..assembly.FullName!.IndexOf(',')];

    // A bare name is one of the runtime's own assemblies, which must not be loaded twice.
    private Module LoadModule(string path)
    {
        if (takesLoaded && FindLoaded(path) is { } loaded)
            return loaded.ManifestModule;

        return (Path.IsPathRooted(path) ? LoadFromAssemblyPath(path) : Assembly.Load(Path.GetFileNameWithoutExtension(path)))
            .ManifestModule;
    }
}
