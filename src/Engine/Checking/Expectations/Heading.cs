using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Syntax;

namespace DisasmDiff.Engine.Checking.Expectations;

/// <summary>What stands before an expectation's colon: <c>arm64 7+</c>, <c>x64 6->7</c>, <c>arm64@armv8.0->max 9</c>.</summary>
/// <param name="Cpus">One, or each architecture's default when none is named.</param>
/// <param name="Versions">The versions, or the one that a change of version starts from.</param>
/// <param name="ToCpu">The CPU after an arrow.</param>
/// <param name="ToVersion">The version after an arrow.</param>
internal sealed record Heading(ImmutableArray<CpuProfile> Cpus, VersionRange Versions, CpuProfile? ToCpu, int? ToVersion)
{
    public bool IsChange => ToCpu is not null || ToVersion is not null;

    public static Heading Read(Scanner scanner)
    {
        bool namesNoArch = char.IsAsciiDigit(scanner.Next) || scanner.PeekWord().StartsWith("net", StringComparison.Ordinal);
        CpuProfile? cpu = namesNoArch ? null : ReadCpu(scanner, ReadArch(scanner));
        CpuProfile? toCpu = cpu is not null && AcceptArrow(scanner) ? ReadOtherCpu(scanner, cpu) : null;

        int start = scanner.Position;
        VersionRange versions = VersionRange.Read(scanner);
        int? toVersion = AcceptArrow(scanner) ? VersionRange.ReadMajor(scanner) : null;
        if (toVersion is not null && (toCpu is not null || versions.First != versions.Last))
            throw scanner.Error("a change goes from one version to another, or from one CPU to another, as in 6->7.", start);
        if (toVersion == versions.First)
            throw scanner.Error("the two sides of this change are the same version.", start);
        scanner.Expect(":");
        return new Heading(
            cpu is null ? [.. Enum.GetValues<Arch>().Select(CpuProfile.DefaultFor)] : [cpu], versions, toCpu, toVersion);
    }

    public static bool AcceptArrow(Scanner scanner) => scanner.Accept("->") || scanner.Accept("→");

    /// <summary>
    /// The clause on each target. One that compares two targets takes a range's versions in neighbouring pairs.
    /// </summary>
    public IEnumerable<Assertion> Spread(Clause clause, Func<int, RuntimeVersion> pin) => Cpus.SelectMany(cpu =>
    {
        Target[] targets = [.. Versions.Majors.Select(major => new Target(pin(major), cpu))];
        if (IsChange)
        {
            return targets.Select(
                from => new Assertion(clause, from, new Target(pin(ToVersion ?? from.Runtime.Major), ToCpu ?? cpu)));
        }

        return clause is ChangeClause
            ? targets.Zip(targets.Skip(1), (from, to) => new Assertion(clause, from, to))
            : targets.Select(target => new Assertion(clause, null, target));
    });

    private static Arch ReadArch(Scanner scanner) => AcceptArch(scanner) ?? throw scanner.Expected("arm64, x64 or a version");

    private static Arch? AcceptArch(Scanner scanner) =>
        scanner.AcceptWords("arm64") || scanner.AcceptWords("aarch64") ? Arch.Arm64
        : scanner.AcceptWords("x64") || scanner.AcceptWords("amd64") || scanner.AcceptWords("x86_64") ? Arch.X64
        : null;

    private static CpuProfile ReadCpu(Scanner scanner, Arch arch) =>
        scanner.Accept("@") ? ReadProfile(scanner, arch) : CpuProfile.DefaultFor(arch);

    private static CpuProfile ReadOtherCpu(Scanner scanner, CpuProfile from)
    {
        int start = scanner.Position;
        CpuProfile to = AcceptArch(scanner) is { } arch ? ReadCpu(scanner, arch) : ReadProfile(scanner, from.Arch);
        return to.Arch == from.Arch && to != from ? to : throw scanner.Expected($"another {from.Arch.Name()} CPU", start);
    }

    private static CpuProfile ReadProfile(Scanner scanner, Arch arch)
    {
        int start = scanner.Position;
        string name = scanner.ReadWord(".-");
        CpuProfile[] profiles = [.. CpuProfile.All.Where(profile => profile.Arch == arch)];
        return Array.Find(profiles, profile => profile.Name == name)
            ?? throw scanner.Expected(
                $"an {arch.Name()} CPU ({string.Join(", ", profiles.Select(profile => profile.Name))})", start);
    }
}
