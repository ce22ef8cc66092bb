namespace DisasmDiff.Patterns.Model;

internal enum Arch
{
    Arm64,
    X64,
}

internal static class ArchNames
{
    public static string Name(this Arch arch) => arch == Arch.Arm64 ? "arm64" : "x64";
}
