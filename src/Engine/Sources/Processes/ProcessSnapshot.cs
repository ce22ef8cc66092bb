using System.Diagnostics;
using System.Runtime.InteropServices;
using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Engine.Storage;
using DisasmDiff.Patterns.Model;
using Microsoft.Diagnostics.Runtime;
using FieldDefinition = Mono.Cecil.FieldDefinition;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>Reads the code that a process or a dump already has. It only reads: it neither stops nor changes a process.</summary>
internal static class ProcessSnapshot
{
    private const string NothingRuns =
        "Nothing may run in a process or a dump, so virtual and interface calls, and some statics and helpers, have no names.";

    private const string PartialDump = "This dump lacks the runtime's own code, so most calls have no names, and rules such as "
        + "bounds-check and allocation miss them. A full dump has it: createdump --full, or dotnet-dump.";

    // By the DAC's OptimizationTier. 5 is precompiled code.
    private static readonly Dictionary<int, CodeVersion> Tiers = new()
    {
        [1] = CodeVersion.MinOpts,
        [2] = CodeVersion.FullOpts,
        [3] = CodeVersion.Tier0,
        [4] = CodeVersion.Tier1,
        [6] = CodeVersion.Osr,
        [7] = CodeVersion.Instrumented,
        [8] = CodeVersion.InstrumentedOptimised,
    };

    public static Recording Take(DataTarget data, string name, ProgressJob job, CancellationToken cancellation)
    {
        if (data.DataReader.Architecture != RuntimeInformation.ProcessArchitecture)
        {
            throw new DisasmDiffException(
                $"{name} is of another architecture than this machine. Read it on one of its own, or use 'disasmdiff record'.");
        }

        if (data.ClrVersions is not [var clr])
        {
            throw new DisasmDiffException(
                $"{name} has no .NET runtime in it, or only one that is compiled ahead of time or emulated.");
        }

        string folder = Path.GetDirectoryName(clr.ModuleInfo.FileName)!;
        string dac = Path.Combine(folder, Target.DefaultOs.LibraryFile("mscordaccore"));
        string coreLib = Path.Combine(folder, "System.Private.CoreLib.dll");
        if (!File.Exists(dac) || !File.Exists(coreLib))
        {
            throw new DisasmDiffException(
                $"{name} needs its runtime's files, and they are not in '{Printable.Line(folder)}'. "
                + "Put them there, or read it where it ran.");
        }

        // On Linux ClrMD cannot read the runtime's version to compare, and the DAC beside it is its own.
        using ClrRuntime runtime = clr.CreateRuntime(dac, ignoreMismatch: true);
        using var inspector = new ClrMdInspector(data, dac);
        var methods = new ProcessMethods(inspector, FindCode(runtime, inspector), folder);
        var metadata = new MetadataNames(methods.Input.Assemblies, methods.Input.Ordinals);
        var view = new ProcessView(inspector, new ProcessMemory(inspector), metadata, new NoReferences(),
            [.. Statics(runtime, methods)], new HashSet<ulong>());
        Recording recording = RecordingMaker.Make(TargetOf(coreLib), methods, view, job, cancellation);
        bool isWhole = view.Memory.IsMapped(clr.ModuleInfo.ImageBase + (ulong)(clr.ModuleInfo.ImageSize / 2));
        if (recording.Methods.Length == 0)
            throw new DisasmDiffException($"{name} holds no code of the JIT's. Take a full dump, as with createdump --full.");

        return recording with { Notes = [.. recording.Notes, isWhole ? NothingRuns : PartialDump] };
    }

    private static Target TargetOf(string coreLib)
    {
        // A release's files have the suffix of its build, which its packages lack. A preview's packages keep theirs.
        string version = FileVersionInfo.GetVersionInfo(coreLib).ProductVersion!
            .Split(["+", "-servicing", "-rtm"], StringSplitOptions.None)[0];
        CpuProfile cpu = RuntimeInformation.ProcessArchitecture == Architecture.X64
            ? CpuProfile.Host
            : CpuProfile.DefaultFor(Arch.Arm64) with { Name = CpuProfile.Host.Name };
        return new(new RuntimeVersion(int.Parse(version.Split('.')[0], provider: null), version), cpu);
    }

    // The runtime keeps no list of what it has compiled, so its heaps of code are walked.
    private static IEnumerable<FoundCode> FindCode(ClrRuntime runtime, ClrMdInspector inspector)
    {
        const ulong Step = 4, MostCode = 1 << 30;
        HashSet<ulong> seen = [];
        MemoryRange[] heaps =
            [.. runtime.EnumerateJitManagers().SelectMany(each => each.EnumerateNativeHeaps(), (_, heap) => heap.MemoryRange)];
        if (heaps.Sum(heap => (double)heap.Length) > MostCode)
        {
            throw new DisasmDiffException(
                $"It claims over {MostCode >> 20} MB of code, which is more than can be read. It may be damaged.");
        }

        foreach (MemoryRange heap in heaps)
        {
            for (ulong at = heap.Start; at < heap.End; at += Step)
            {
                if (inspector.FindCode(at) is not { IsJitted: true, Size: > 0 } code || !seen.Add(code.Start))
                    continue;

                yield return new(code, Tiers.GetValueOrDefault(inspector.TierOf(code) ?? 0, CodeVersion.FullOpts));
                at = Math.Max(at, code.Start + (ulong)code.Size - Step);
            }
        }
    }

    private static IEnumerable<PlacedStatic> Statics(ClrRuntime runtime, ProcessMethods methods) =>
        from module in runtime.EnumerateModules()
        let file = methods.Input.Modules.FirstOrDefault(each => each.FileName == module.Name)
        where file is not null
        from type in module.EnumerateTypeDefToMethodTableMap()
        from field in runtime.GetTypeByMethodTable(type.MethodTable)?.StaticFields ?? []
        let definition = file.LookupToken(field.Token) as FieldDefinition
        where definition is { RVA: 0, DeclaringType.HasGenericParameters: false }
            && (field.IsPrimitive || field.IsObjectReference)
        let address = field.GetAddress(module.AppDomain)
        where address != 0
        select new PlacedStatic(
            MetadataSymbols.OfStatic(definition.DeclaringType, definition), address, 1, field.IsObjectReference);

    private sealed class NoReferences : IMethodReferences
    {
        public Symbol? OfHandle(ulong address) => null;

        public Symbol? OfCode(ulong address) => null;

        public Symbol? OfClue(string method, Clue clue) => null;
    }
}
