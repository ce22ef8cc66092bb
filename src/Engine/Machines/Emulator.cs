namespace DisasmDiff.Engine.Machines;

/// <summary>What runs Arm64 programs on another Linux machine.</summary>
/// <param name="Qemu">The path of <c>qemu-aarch64</c>.</param>
/// <param name="Sysroot">The folder with the Arm64 C and C++ libraries.</param>
internal sealed record Emulator(string Qemu, string Sysroot)
{
    public static readonly string[] LibraryFolders = ["lib", "lib64", "usr/lib", "usr/lib64", "usr/lib/aarch64-linux-gnu"];

    /// <summary>For cache keys: it changes when qemu is replaced, or a library comes to the sysroot or goes.</summary>
    public string Identity => string.Join(' ', LibraryFolders.Select(folder => Path.Combine(Sysroot, folder)).Prepend(Qemu)
        .Select(path => $"{File.GetLastWriteTimeUtc(path).Ticks}"));
}
