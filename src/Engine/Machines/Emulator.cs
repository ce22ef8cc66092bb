namespace DisasmDiff.Engine.Machines;

/// <summary>What runs the other architecture's programs on a Linux machine.</summary>
/// <param name="Qemu">The path of qemu.</param>
/// <param name="Sysroot">The folder with that architecture's C and C++ libraries.</param>
internal sealed record Emulator(string Qemu, string Sysroot)
{
    public static readonly string[] LibraryFolders =
        ["lib", "lib64", "usr/lib", "usr/lib64", "usr/lib/aarch64-linux-gnu", "usr/lib/x86_64-linux-gnu"];

    /// <summary>A folder with ICU and OpenSSL, for a sysroot that lacks them.</summary>
    public string? ExtraLibraries { get; init; }

    public bool HasIcu => Has("libicuuc.so.*");

    public bool HasOpenSsl => Has("libssl.so.*");

    /// <summary>
    /// For cache keys: it changes when qemu is replaced, or a library comes to the sysroot or goes. The extra libraries come
    /// all at once, and their folder's time is that of its last use.
    /// </summary>
    public string Identity => string.Join(' ', Folders.Prepend(Qemu)
        .Select(path => path == ExtraLibraries ? "extras" : $"{File.GetLastWriteTimeUtc(path).Ticks}"));

    /// <summary>Where its libraries may be.</summary>
    public IEnumerable<string> Folders =>
        LibraryFolders.Select(folder => Path.Combine(Sysroot, folder)).Append(ExtraLibraries).OfType<string>();

    private bool Has(string library) =>
        Folders.Any(folder => Directory.Exists(folder) && Directory.EnumerateFiles(folder, library).Any());
}
