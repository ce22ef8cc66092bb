namespace DisasmDiff.Engine.Machines;

/// <summary>What runs Arm64 programs on another Linux machine.</summary>
/// <param name="Qemu">The path of <c>qemu-aarch64</c>.</param>
/// <param name="Sysroot">The folder with the Arm64 C and C++ libraries.</param>
internal sealed record Emulator(string Qemu, string Sysroot)
{
    public static readonly string[] LibraryFolders = ["lib", "lib64", "usr/lib", "usr/lib64", "usr/lib/aarch64-linux-gnu"];

    /// <summary>A folder with ICU and OpenSSL, for a sysroot that lacks them.</summary>
    public string? ExtraLibraries { get; init; }

    public bool HasIcu => Has("libicuuc.so.*");

    public bool HasOpenSsl => Has("libssl.so.*");

    /// <summary>For cache keys: it changes when qemu is replaced, or a library comes to the sysroot or goes.</summary>
    public string Identity => string.Join(' ', Folders.Prepend(Qemu).Select(path => $"{File.GetLastWriteTimeUtc(path).Ticks}"));

    private IEnumerable<string> Folders =>
        LibraryFolders.Select(folder => Path.Combine(Sysroot, folder)).Append(ExtraLibraries).OfType<string>();

    private bool Has(string library) =>
        Folders.Any(folder => Directory.Exists(folder) && Directory.EnumerateFiles(folder, library).Any());
}
