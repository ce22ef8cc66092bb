using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Machines;

/// <summary>apt with the machine's sources and keys but lists of its own, so that it needs no root and changes nothing.</summary>
internal sealed class PrivateApt
{
    private readonly string folder;

    private PrivateApt(string folder) => this.folder = folder;

    private string Configuration => Path.Combine(folder, "apt.conf");

    /// <param name="folder">For its lists and downloads.</param>
    /// <param name="architecture">Whose packages it sees, as Debian names it; null for the machine's.</param>
    /// <param name="sample">A package without which the sources are of no use.</param>
    /// <param name="cancellation">Ends the update.</param>
    public static async Task<PrivateApt> CreateAsync(
        string folder, string? architecture, string sample, CancellationToken cancellation)
    {
        var apt = new PrivateApt(folder);
        Directory.CreateDirectory(Path.Combine(folder, "lists", "partial"));
        Directory.CreateDirectory(Path.Combine(folder, "cache", "archives", "partial"));

        // The machine's hooks write to system folders.
        File.WriteAllText(apt.Configuration, $"""
            #clear APT::Update::Pre-Invoke;
            #clear APT::Update::Post-Invoke;
            #clear APT::Update::Post-Invoke-Success;
            Dir::State::lists "{folder}/lists";
            Dir::Cache "{folder}/cache";
            Dir::Cache::pkgcache "pkgcache.bin";
            Acquire::Languages "none";
            Acquire::Retries "1";
            """);
        if (architecture is not null)
        {
            File.WriteAllText(Path.Combine(folder, "status"), "");
            File.AppendAllText(apt.Configuration, $"""

                Dir::State::status "{folder}/status";
                APT::Architecture "{architecture}";
                #clear APT::Architectures;
                APT::Architectures:: "{architecture}";
                """);
        }

        // A broken third-party source fails the update, though the packages wanted here may still be had.
        var update = await apt.AptAsync("apt-get", ["update", "-qq"], cancellation);
        return await apt.HasAsync(sample, cancellation) ? apt : throw Failed($"apt-get update found no {sample}", update);
    }

    public async Task<bool> HasAsync(string package, CancellationToken cancellation) =>
        await AptAsync("apt-cache", ["show", package], cancellation) is { Succeeded: true, Output.Length: > 0 };

    /// <summary>The library that a <c>-dev</c> package is for. Its name holds a version, which differs by release.</summary>
    public async Task<string> LibraryOfAsync(string development, CancellationToken cancellation)
    {
        var depends = await AptAsync("apt-cache", ["depends", development], cancellation);
        var stem = development[..^"-dev".Length];
        return depends.Output.Split([' ', '\n'], StringSplitOptions.RemoveEmptyEntries).FirstOrDefault(
            word => word.StartsWith(stem, StringComparison.Ordinal) && char.IsAsciiDigit(word.ElementAtOrDefault(stem.Length)))
            ?? throw Failed($"apt-cache found no library for {development}", depends);
    }

    /// <summary>The packages that installing this one would add to the machine.</summary>
    public async Task<string[]> MissingForAsync(string package, CancellationToken cancellation)
    {
        var plan = await AptAsync("apt-get", ["install", "--simulate", "--no-install-recommends", package], cancellation);
        return plan.Succeeded
            ? [.. plan.Output.Split('\n').Select(line => line.Split(' ')).Where(words => words is ["Inst", _, ..])
                .Select(words => words[1])]
            : throw Failed($"apt-get cannot install {package}", plan);
    }

    public async Task UnpackAsync(string[] packages, string destination, CancellationToken cancellation)
    {
        if (await AptAsync("apt-get", ["download", "-qq", .. packages], cancellation) is { Succeeded: false } download)
            throw Failed("apt-get download failed", download);

        foreach (var archive in Directory.GetFiles(folder, "*.deb"))
        {
            var unpacking = await ExternalProgram.RunAsync("dpkg-deb", ["-x", archive, destination], folder, cancellation);
            if (!unpacking.Succeeded)
                throw Failed("dpkg-deb failed", unpacking);
            File.Delete(archive);
        }
    }

    private static DisasmDiffException Failed(string what, ProgramResult result) =>
        new($"  {what}: {string.Join("\n  ", result.ErrorText.Split('\n').TakeLast(3))}");

    private Task<ProgramResult> AptAsync(string program, string[] arguments, CancellationToken cancellation) =>
        ExternalProgram.RunAsync(program, ["-c", Configuration, .. arguments], folder, cancellation);
}
