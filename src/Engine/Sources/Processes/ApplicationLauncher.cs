using System.Diagnostics;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>Works out how to start an application on a target's runtime, with the probe as its startup hook.</summary>
internal sealed class ApplicationLauncher(Stores stores, string folder)
{
    /// <summary>The application's settings, and the user's variables, stay as they are.</summary>
    public async Task<(ProcessStartInfo Start, Launch Launch)> PrepareAsync(
        string application, IEnumerable<string> arguments, Target target, CancellationToken cancellation)
    {
        string settings = ReadSettings(application, target);
        Launch launch = await new ProbeLauncher(stores).GetAsync(target, cancellation);
        (string apphost, string hook) = await new ProbeInstaller(stores.Home, stores.Installer, stores.Packages)
            .InstallForAsync(application, launch.Machine.Platform, cancellation);
        ProgramCommand command = await launch.Machine.CommandForAsync(apphost, target.Cpu, cancellation);
        var start = new ProcessStartInfo(command.FileName, [.. command.Arguments, .. arguments]);
        IDictionary<string, string?> variables = start.Environment;
        foreach (string name in variables.Keys.Where(IsOverruled).ToList())
            variables.Remove(name);
        foreach ((string name, string value) in launch.Command.Environment)
            variables[name] = value;
        foreach (string name in CpuRequirements.Of(target.Cpu).Switches)
            variables.TryAdd(name, "0");

        if (settings.Contains(RuntimeStore.AspNetCoreName, StringComparison.Ordinal))
            variables["DOTNET_ROOT"] = RootWith(launch.Runtime, await stores.Runtimes.GetAspNetCoreAsync(target, cancellation));

        variables["DOTNET_STARTUP_HOOKS"] =
            variables.TryGetValue("DOTNET_STARTUP_HOOKS", out string? own) && own is not (null or "")
                ? $"{hook}{Path.PathSeparator}{own}"
                : hook;
        (variables["DOTNET_ROLL_FORWARD"], variables["DOTNET_ROLL_FORWARD_TO_PRERELEASE"]) = ("LatestMajor", "1");
        (variables["DOTNET_PerfMapEnabled"], variables["DOTNET_PerfMapJitDumpPath"]) = ("3", folder);
        return (start, launch);
    }

    private static bool IsOverruled(string name) => ((string[])["DOTNET_ROOT", "QEMU_", "DOTNET_PerfMap", "COMPlus_PerfMap"])
        .Any(prefix => name.StartsWith(prefix, StringComparison.Ordinal));

    private static string ReadSettings(string application, Target target)
    {
        var assembly = AssemblyFile.Read(application);
        string path = Path.ChangeExtension(application, ".runtimeconfig.json");
        string settings = File.Exists(path) ? TextFile.Read(path) : throw new DisasmDiffException(
            $"{assembly.Id.Name} has no {Path.GetFileName(path)}, so it is no application. "
            + "For a library, use --driver with show or diff.");
        if (settings.Contains("\"includedFrameworks\"", StringComparison.Ordinal))
        {
            throw new DisasmDiffException(
                $"{assembly.Id.Name} is self-contained, so it cannot run on a target. "
                + "Publish it with --no-self-contained, or start it and use pid:N.");
        }

        return assembly.NeededMajor <= target.Runtime.Major ? settings : throw new DisasmDiffException(
            $"{assembly.Id.Name} is built for .NET {assembly.NeededMajor}, so .NET {target.Runtime.Major} cannot run it. "
            + "Choose a later --target.");
    }

    private string RootWith(InstalledRuntime runtime, string aspNetCore)
    {
        string root = Path.Combine(folder, "root"), shared = Path.Combine(root, "shared");
        string version = Path.GetFileName(aspNetCore).Split("-linux")[0];
        Directory.CreateDirectory(Path.Combine(shared, RuntimeStore.AspNetCoreName));
        Directory.CreateSymbolicLink(Path.Combine(root, "host"), Path.Combine(runtime.Root, "host"));
        Directory.CreateSymbolicLink(
            Path.Combine(shared, InstalledRuntime.FrameworkName),
            Path.Combine(runtime.Root, "shared", InstalledRuntime.FrameworkName));
        Directory.CreateSymbolicLink(Path.Combine(shared, RuntimeStore.AspNetCoreName, version), aspNetCore);
        return root;
    }
}
