using System.Diagnostics;
using System.Globalization;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text.Json.Nodes;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>A folder with a locally built runtime: a shared framework or a Core_Root.</summary>
internal static class LocalRuntime
{
    private const string CoreLib = "System.Private.CoreLib.dll";

    private static TargetOs Os => Target.DefaultOs;

    /// <summary>Reads the version and the architecture from the files.</summary>
    public static (RuntimeVersion Version, Arch Arch) Inspect(string folder)
    {
        folder = Path.TrimEndingDirectorySeparator(Path.GetFullPath(folder));
        foreach (var file in EssentialFiles().Where(file => !File.Exists(Path.Combine(folder, file))))
        {
            throw new DisasmDiffException(
                $"{folder} is not a runtime for this system: it has no {file}. " +
                "Name a Core_Root, or a folder such as shared/Microsoft.NETCore.App/10.0.0.");
        }

        try
        {
            var major = MajorOf(Path.Combine(folder, CoreLib));
            var product = FileVersionInfo.GetVersionInfo(Path.Combine(folder, CoreLib)).ProductVersion
                ?.Split(["+", " ", "-servicing", "-rtm"], StringSplitOptions.None)[0];
            var exact = product?.StartsWith($"{major}.", StringComparison.Ordinal) == true ? product : $"{major}.0.0";
            return (new(major, exact, folder), ArchOf(Path.Combine(folder, Os.LibraryFile("coreclr"))));
        }
        catch (Exception exception)
            when (Disk.IsFailure(exception) || exception is BadImageFormatException or InvalidOperationException)
        {
            throw new DisasmDiffException($"Cannot read the runtime in {folder}: {exception.Message}", exception);
        }
    }

    /// <summary>Changes whenever the folder is rebuilt, even by a copy of the JIT that keeps its size and time.</summary>
    public static string Identity(string folder)
    {
        var stamps = new DirectoryInfo(folder).GetFiles()
            .Select(
                file => string.Create(CultureInfo.InvariantCulture, $"{file.Name} {file.Length} {file.LastWriteTimeUtc.Ticks}"))
            .Order(StringComparer.Ordinal);
        return ContentHash.Of(
            [folder, .. stamps, .. EssentialFiles().Select(file => ContentHash.OfFile(Path.Combine(folder, file)))]);
    }

    /// <summary>
    /// Makes a DOTNET_ROOT of links to the build. A Core_Root has no host, so <paramref name="shipped"/> lends one.
    /// </summary>
    public static void FillRoot(string root, RuntimeVersion version, InstalledRuntime shipped)
    {
        var framework = Directory.CreateDirectory(Path.Combine(root, InstalledRuntime.FrameworkPathFor(version.Exact))).FullName;
        var files = Directory.GetFiles(version.LocalFolder!)
            .Where(file => Path.GetExtension(file) is ".dll" or ".so" or ".dylib")
            .ToList();
        foreach (var file in files)
            Link(Path.Combine(framework, Path.GetFileName(file)), file);

        var policy = Path.Combine(framework, Os.LibraryFile("hostpolicy"));
        if (!File.Exists(policy))
            File.Copy(Path.Combine(shipped.FrameworkFolder, Os.LibraryFile("hostpolicy")), policy);

        var fxr = Path.Combine(root, InstalledRuntime.HostFxrPathFor(version.Exact, Os));
        Directory.CreateDirectory(Path.GetDirectoryName(fxr)!);
        File.Copy(Path.Combine(shipped.FrameworkFolder, Os.LibraryFile("hostfxr")), fxr);
        File.WriteAllText(Path.Combine(framework, InstalledRuntime.FrameworkName + ".deps.json"), DependencyManifest(files));
    }

    private static string[] EssentialFiles() => [CoreLib, Os.LibraryFile("coreclr"), Os.LibraryFile("clrjit")];

    private static void Link(string path, string target)
    {
        // Windows lets few users make links.
        if (Os == TargetOs.Windows)
            File.Copy(target, path);
        else
            File.CreateSymbolicLink(path, target);
    }

    private static string DependencyManifest(List<string> files)
    {
        JsonObject Assets(Func<string, bool> wanted) =>
            new(files.Where(wanted).Select(file => KeyValuePair.Create(Path.GetFileName(file), (JsonNode?)new JsonObject())));

        var assets = new JsonObject
        {
            ["runtime"] = Assets(file => file.EndsWith(".dll", StringComparison.Ordinal)),
            ["native"] = Assets(file => EssentialFiles().Contains(Path.GetFileName(file))),
        };
        return $$"""
            {
              "runtimeTarget": { "name": "local" },
              "targets": { "local": { "runtime/1.0.0": {{assets.ToJsonString()}} } },
              "libraries": { "runtime/1.0.0": { "type": "package", "serviceable": false, "sha512": "" } }
            }
            """;
    }

    private static int MajorOf(string coreLib)
    {
        using var image = new PEReader(File.OpenRead(coreLib));
        return image.GetMetadataReader().GetAssemblyDefinition().Version.Major;
    }

    private static Arch ArchOf(string library)
    {
        using var file = File.OpenRead(library);
        var header = new byte[20];
        file.ReadExactly(header);
        file.Position = 0;
        return header switch
        {
            [0x7f, (byte)'E', (byte)'L', (byte)'F', .., 62, 0] or [0xcf, 0xfa, 0xed, 0xfe, 7, ..] => Arch.X64,
            [0x7f, (byte)'E', (byte)'L', (byte)'F', .., 183, 0] or [0xcf, 0xfa, 0xed, 0xfe, 12, ..] => Arch.Arm64,
            [(byte)'M', (byte)'Z', ..] => new PEHeaders(file).CoffHeader.Machine == Machine.Arm64 ? Arch.Arm64 : Arch.X64,
            _ => throw new BadImageFormatException($"{Path.GetFileName(library)} is built for neither arm64 nor x64."),
        };
    }
}
