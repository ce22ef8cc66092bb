using System.Globalization;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine;

/// <summary>
/// The words of <c>VERSION-[OS-]ARCH[@CPU][+KIND]</c>, in lower case. The command line, <c>disasmdiff.json</c> and the
/// directives all read targets through these.
/// </summary>
internal static class TargetWords
{
    /// <summary>Each architecture's own name comes before its other spellings.</summary>
    public static ImmutableArray<(string Spelling, Arch Arch)> Archs { get; } =
    [
        ("arm64", Arch.Arm64), ("aarch64", Arch.Arm64),
        ("x64", Arch.X64), ("amd64", Arch.X64), ("x86_64", Arch.X64), ("x86-64", Arch.X64),
    ];

    public static string Name(this TargetOs os) => os switch { TargetOs.Windows => "win", TargetOs.MacOS => "osx", _ => "linux" };

    public static string Name(this CodeKind kind) => kind switch
    {
        CodeKind.ReadyToRun => "r2r",
        CodeKind.NativeAot => "aot",
        CodeKind.WholeProgram => "aot-exact",
        _ => "jit",
    };

    public static Arch? FindArch(string word) =>
        Archs.Where(known => known.Spelling == word).Select(known => (Arch?)known.Arch).FirstOrDefault();

    /// <summary>With no <paramref name="arch"/>, those of both architectures.</summary>
    public static IEnumerable<CpuProfile> CpusOf(Arch? arch) =>
        CpuProfile.All.Where(profile => profile.Arch == (arch ?? profile.Arch));

    public static CpuProfile? FindCpu(string word, Arch? arch) =>
        CpusOf(arch).FirstOrDefault(profile => profile.Name == word.Replace('_', '-')
            || profile.Aliases.Contains(word.Replace("_", "").Replace("-", "")));

    public static string ListCpus(Arch? arch) => string.Join(", ", CpusOf(arch).Select(profile =>
        profile.Aliases.IsEmpty ? profile.Name : $"{profile.Name} ({string.Join(", ", profile.Aliases)})"));

    /// <summary>The runtime that a bare major stands for, written as <c>8</c>, <c>8.0</c> or <c>net8.0</c>.</summary>
    public static RuntimeVersion? FindMajor(string word, IEnumerable<RuntimeVersion> versions)
    {
        string number = WithoutVersionPrefix(word);
        number = number.EndsWith(".0", StringComparison.Ordinal) ? number[..^2] : number;
        return int.TryParse(number, NumberStyles.None, CultureInfo.InvariantCulture, out int major)
            ? versions.FirstOrDefault(version => version.Major == major)
            : null;
    }

    public static string ListMajors(IEnumerable<RuntimeVersion> versions) =>
        string.Join(", ", versions.Select(version => version.Major));

    public static string WithoutVersionPrefix(string word)
    {
        word = word.TrimStart('.');
        return word.StartsWith("net", StringComparison.Ordinal) ? word[3..] : word.TrimStart('v');
    }
}
