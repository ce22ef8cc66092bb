using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Checking;

/// <summary>A source file to check.</summary>
/// <param name="Path">As the user would write it from the current folder.</param>
/// <param name="GoldenStem">The path of its goldens, up to the architecture.</param>
internal sealed record Snippet(string Path, string GoldenStem)
{
    public static string GoldenSuffix(Arch arch) => $".{arch.Name()}.asm";

    public string GoldenPath(Arch arch) => GoldenStem + GoldenSuffix(arch);
}
