using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

namespace DisasmDiff.Probe.Warming;

/// <summary>Answers the requests that bring methods to Tier-1.</summary>
internal sealed class WarmupServer(BinaryReader reader, BinaryWriter writer)
{
    private JitWatcher? watcher;
    private Warmup? warmup;

    public void Answer(Request request, Module[] modules, InputContext? context)
    {
        switch (request)
        {
            case Request.WatchJit:
                watcher ??= new JitWatcher();
                break;
            case Request.ChooseWarmup:
                (Module module, int token) = (modules[reader.ReadInt32()], reader.ReadInt32());
                warmup = new Warmup(() => new ProgramRound(module.ResolveMethod(token)!, []));
                break;
            case Request.ChooseDriver:
                warmup = ReadDriver(context!);
                break;
            case Request.StartWarmup:
                warmup!.Start();
                break;
            case Request.RunRounds:
                warmup!.RunUntil(reader.ReadInt32(), reader.ReadInt32());
                warmup.WriteState(writer);
                break;
            case Request.PollJit:
                if (reader.ReadBoolean())
                    warmup?.Stop();
                (warmup ?? new Warmup(() => throw new InvalidOperationException())).WriteState(writer);
                watcher!.WriteNewCompilations(writer);
                break;
        }
    }

    // Another machine does not have it.
    private static void Enter(string folder)
    {
        if (Directory.Exists(folder))
            Environment.CurrentDirectory = folder;
    }

    // What a driver loads by name, and its native libraries, lie where it was built.
    private static void ResolveFrom(string original, AssemblyLoadContext context)
    {
        if (!File.Exists(original))
            return;

        var resolver = new Lazy<AssemblyDependencyResolver>(() => new(original));
        context.Resolving += (_, name) =>
            resolver.Value.ResolveAssemblyToPath(name) is { } path ? context.LoadFromAssemblyPath(path) : null;
        context.ResolvingUnmanagedDll += (_, name) =>
            resolver.Value.ResolveUnmanagedDllToPath(name) is { } path ? NativeLibrary.Load(path) : default;
    }

    private Warmup ReadDriver(InputContext context)
    {
        (string path, string folder, string userFolder) = (reader.ReadString(), reader.ReadString(), reader.ReadString());
        string filter = reader.ReadString();
        string[] arguments = [.. Enumerable.Range(0, reader.ReadInt32()).Select(_ => reader.ReadString())];
        return new Warmup(() =>
        {
            AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", folder + Path.DirectorySeparatorChar);
            ResolveFrom(Path.Combine(folder, Path.GetFileName(path)), context);
            _ = context.EnterContextualReflection();
            return Discovery.RoundOf(
                context.AssemblyOf(path),
                arguments,
                filter,
                hasCases => Enter(hasCases ? folder : userFolder));
        });
    }
}
