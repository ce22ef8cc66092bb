using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Storage;

/// <summary>What each operating system calls a program's files.</summary>
internal static class FileNames
{
    public static string ExecutableFile(this TargetOs os, string name) => os == TargetOs.Windows ? name + ".exe" : name;

    public static string LibraryFile(this TargetOs os, string name) => os switch
    {
        TargetOs.Windows => $"{name}.dll",
        TargetOs.MacOS => $"lib{name}.dylib",
        _ => $"lib{name}.so",
    };
}
