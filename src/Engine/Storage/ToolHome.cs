namespace DisasmDiff.Engine.Storage;

/// <summary>The folder that holds everything the tool stores. It is created when something is first written.</summary>
/// <param name="root">The folder.</param>
/// <param name="useCache">False leaves cached builds and captures unread and unwritten. Runtimes are still kept.</param>
internal sealed class ToolHome(string root, bool useCache = true)
{
    public const string Variable = "DISASMDIFF_HOME";

    private static readonly Lazy<string> ScratchFolder = new(CreateScratch);

    /// <summary>A folder of this process's own, outside the home, which is deleted when the process ends.</summary>
    public static string Scratch => ScratchFolder.Value;

    public string Root { get; } = Path.TrimEndingDirectorySeparator(Path.GetFullPath(root));

    public bool UsesCache => useCache;

    public static ToolHome FromEnvironment(bool useCache = true) => new(
        Environment.GetEnvironmentVariable(Variable) is { Length: > 0 } folder ? folder : Path.Combine(UserCache(), "disasmdiff"),
        useCache);

    /// <summary>The path of a subfolder, which may not exist yet.</summary>
    public string Folder(params ReadOnlySpan<string> names) => Path.Combine([Root, .. names]);

    public ContentCache Cache(string name, long maxBytes) => new(useCache ? Folder("cache", name) : null, maxBytes);

    /// <summary>Explains a failed write: a full disk, a read-only home.</summary>
    public DisasmDiffException CannotWrite(Exception cause) => new(
        $"Cannot write to {Root}: {cause.Message.TrimEnd('.')}. " +
        $"Make that folder writable and give it room, or set {Variable} to another folder.",
        cause);

    private static string UserCache()
    {
        if (OperatingSystem.IsWindows())
            return Environment.GetFolderPath(Environment.SpecialFolder.LocalApplicationData);

        var user = Environment.GetFolderPath(Environment.SpecialFolder.UserProfile, Environment.SpecialFolderOption.DoNotVerify);
        if (OperatingSystem.IsMacOS())
            return Path.Combine(user, "Library", "Caches");

        var configured = Environment.GetEnvironmentVariable("XDG_CACHE_HOME");
        return Path.IsPathRooted(configured) ? configured : Path.Combine(user, ".cache");
    }

    private static string CreateScratch()
    {
        var folder = Directory.CreateTempSubdirectory("disasmdiff-").FullName;
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Disk.TryDelete(folder);
        return folder;
    }
}
