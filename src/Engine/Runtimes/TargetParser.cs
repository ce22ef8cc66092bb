using System.Globalization;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>
/// Reads <c>VERSION[-ARCH][@CPU]</c> and <c>FOLDER[@CPU]</c>, in any letter case and the usual other spellings.
/// </summary>
/// <param name="Versions">What each bare major means, oldest first.</param>
internal sealed record TargetParser(ImmutableArray<RuntimeVersion> Versions)
{
    private static readonly (string Spelling, Arch Arch)[] ArchSpellings =
    [
        ("arm64", Arch.Arm64), ("aarch64", Arch.Arm64),
        ("x64", Arch.X64), ("amd64", Arch.X64), ("x86_64", Arch.X64), ("x86-64", Arch.X64),
    ];

    public static TargetParser Default { get; } = new(RuntimeVersion.Pinned);

    /// <summary>The architectures that this machine can run, Arm64 first.</summary>
    public static IEnumerable<Arch> RunnableArchs =>
        new[] { Arch.Arm64, Arch.X64 }.Where(arch => Host.Current.Refusal(arch) is null);

    public static Arch ParseArch(string text) =>
        FindArch(Normalize(text))
            ?? throw new DisasmDiffException($"Unknown architecture '{text}'. The architectures are arm64 and x64.");

    /// <summary>With no <paramref name="arch"/>, a profile of either architecture will do.</summary>
    public static CpuProfile ParseCpu(string text, Arch? arch = null)
    {
        var profiles = CpuProfile.All.Where(profile => arch is null || profile.Arch == arch).ToList();
        return profiles.Find(profile => profile.Name == Normalize(text).Replace('_', '-')) ?? throw new DisasmDiffException(
            $"Unknown {(arch is null ? "" : arch.Value.Name() + " ")}CPU '{text.Trim()}'. " +
            $"The profiles are {string.Join(", ", profiles.Select(profile => profile.Name))}.");
    }

    /// <summary>A major (<c>8</c>, <c>8.0</c>, <c>net8.0</c>) or a full version (<c>8.0.6</c>, <c>11.0.0-rc.1.2</c>).</summary>
    public RuntimeVersion ParseVersion(string text)
    {
        var version = Normalize(text).TrimStart('.');
        version = version.StartsWith("net", StringComparison.Ordinal) ? version[3..] : version.TrimStart('v');
        var (release, label) = version.IndexOf('-') is >= 0 and var dash ? (version[..dash], version[dash..]) : (version, "");
        var numbers = release.Split('.')
            .Select(part => int.TryParse(part, NumberStyles.None, null, out var n) ? n : -1)
            .ToArray();
        var found = numbers switch
        {
            [_] or [_, 0] when label == "" => Versions.FirstOrDefault(known => known.Major == numbers[0]),
            [< 100 and var major, 0, >= 0 and var patch] when major >= Versions[0].Major && IsPrereleaseLabel(label) =>
                new RuntimeVersion(major, string.Create(CultureInfo.InvariantCulture, $"{major}.0.{patch}{label}")),
            _ => null,
        };
        return found ?? throw new DisasmDiffException(
            $"Unknown runtime version '{text.Trim()}'. " +
            $"The versions are {string.Join(", ", Versions.Select(known => known.Major))}, or a full one such as 8.0.6. " +
            "A target is VERSION-ARCH[@CPU], as in 10-arm64@armv8.0, or the folder of a local runtime.");
    }

    /// <summary>
    /// A version alone gives a target for <paramref name="only"/>, or else for each architecture that can run here.
    /// </summary>
    public ImmutableArray<Target> Parse(string text, Arch? only = null)
    {
        var at = Directory.Exists(text) || text.LastIndexOf('@') < text.LastIndexOfAny(['/', '\\']) ? -1 : text.LastIndexOf('@');
        var (runtime, arch) = ParseRuntime(at < 0 ? text : text[..at]);
        var cpu = at < 0 ? null : ParseCpu(text[(at + 1)..], arch);
        arch ??= cpu?.Arch;
        if (arch is not null && only is not null && arch != only)
            throw new DisasmDiffException($"'{text}' is an {arch.Value.Name()} target, but --arch asks for {only.Value.Name()}.");

        var archs = (arch ?? only) is { } single ? [single] : RunnableArchs;
        return [.. archs.Select(each => new Target(runtime, cpu ?? CpuProfile.DefaultFor(each)))];
    }

    /// <summary>Each text may hold several targets, with commas between them.</summary>
    public ImmutableArray<Target> ParseAll(IEnumerable<string> texts, Arch? only = null) =>
    [
        .. texts.SelectMany(text => Directory.Exists(text) ? [text] : text.Split(',', StringSplitOptions.TrimEntries))
            .SelectMany(text => Parse(text, only))
            .Distinct(),
    ];

    public static bool IsFolder(string text) => text.AsSpan().ContainsAny('/', '\\') || text is "." or "..";

    private (RuntimeVersion Runtime, Arch? Arch) ParseRuntime(string text)
    {
        if (IsFolder(text))
            return LocalRuntime.Inspect(text);

        try
        {
            var name = Normalize(text);
            foreach (var (spelling, arch) in ArchSpellings)
            {
                if (name.EndsWith("-" + spelling, StringComparison.Ordinal))
                    return (ParseVersion(name[..^(spelling.Length + 1)]), arch);
            }

            if (name.Split('-', 2) is [_, var rest] && !IsPrereleaseLabel("-" + rest))
                ParseArch(rest);
            return (ParseVersion(text), null);
        }
        catch (DisasmDiffException) when (Directory.Exists(text))
        {
            return LocalRuntime.Inspect(text);
        }
    }

    // Every label that .NET has shipped has a dot, which tells it from a misspelt architecture.
    private static bool IsPrereleaseLabel(string label) =>
        label == ""
        || (label[1..].Split('.') is [_, _, ..] parts && parts.All(part => part != "" && part.All(char.IsAsciiLetterOrDigit)));

    private static Arch? FindArch(string name) =>
        ArchSpellings.Where(known => known.Spelling == name).Select(known => (Arch?)known.Arch).FirstOrDefault();

    private static string Normalize(string text) => TextFile.WithPlainSpaces(text).Replace(" ", "").Trim().ToLowerInvariant();
}
