using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Aot.Naming;
using DisasmDiff.Engine.Sources.Aot.Objects;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot;

/// <summary>Runs ILCompiler: as <c>PublishAot</c> does, or on the input alone, which takes a tenth of the time.</summary>
internal static class IlCompiler
{
    private const string Unused =
        "the published application has no code for it: nothing calls it, or every call is inlined. +aot compiles it alone.";

    private const string Unreachable = "ILCompiler found that nothing can call it, as when its class is never constructed.";
    private const string FellBack = "ILCompiler failed on the input alone, so this is compiled as part of a whole program.";

    private static readonly string[] Initialised = ["CoreLib", "StackTraceMetadata", "TypeLoader", "Reflection.Execution"];

    private static readonly string[] LinkedLibraries =
    [
        "System.Native", "System.Globalization.Native", "System.IO.Compression.Native", "System.Net.Security.Native",
        "System.Security.Cryptography.Native.OpenSsl", "System.Security.Cryptography.Native.Apple",
    ];

    // The SDK's defaults for PublishAot, in the namespace System. A version ignores those that it does not know.
    private static readonly string[] FeaturesOff =
    [
        "ComponentModel.DefaultValueAttribute.IsSupported", "ComponentModel.Design.IDesignerHost.IsSupported",
        "ComponentModel.TypeConverter.EnableUnsafeBinaryFormatterInDesigntimeLicenseContextSerialization",
        "ComponentModel.TypeDescriptor.IsComObjectDescriptorSupported", "Data.DataSet.XmlSerializationIsSupported",
        "Diagnostics.Debugger.IsSupported", "Diagnostics.Tracing.EventSource.IsSupported",
        "Linq.Expressions.CanEmitObjectArrayDelegate", "Net.SocketsHttpHandler.Http3Support",
        "Reflection.Metadata.MetadataUpdater.IsSupported", "Resources.ResourceManager.AllowCustomResourceTypes",
        "Resources.UseSystemResourceKeys", "Runtime.CompilerServices.RuntimeFeature.IsDynamicCodeSupported",
        "Runtime.InteropServices.BuiltInComInterop.IsSupported", "Runtime.InteropServices.EnableCppCLIHostActivation",
        "Runtime.InteropServices.EnableConsumingManagedCodeFromNativeHosting",
        "Runtime.InteropServices.Marshalling.EnableGeneratedComInterfaceComImportInterop",
        "Runtime.Serialization.EnableUnsafeBinaryFormatterSerialization", "StartupHookProvider.IsSupported",
        "Text.Encoding.EnableUnsafeUTF7Encoding", "Text.Json.JsonSerializer.IsReflectionEnabledByDefault",
        "Threading.Thread.EnableAutoreleasePool",
    ];

    public static async Task<CompilerOutput> CompileAsync(Compilation job, MangledSymbols symbols, CancellationToken cancellation)
    {
        // The framework is always compiled with the program that uses it.
        if (job.Target.Kind == CodeKind.WholeProgram || job.Input.Built.Kind == InputKind.Framework)
            return await CompileAsync(job, symbols, isWhole: true, cancellation).ConfigureAwait(false);

        try
        {
            return await CompileAsync(job, symbols, isWhole: false, cancellation).ConfigureAwait(false) with { IsPartial = true };
        }
        catch (DisasmDiffException)
        {
            // Without its scanner, ILCompiler 10 and 11 crash on some shared generic code.
            return await CompileAsync(job, symbols, isWhole: true, cancellation).ConfigureAwait(false) with { Note = FellBack };
        }
    }

    private static async Task<CompilerOutput> CompileAsync(
        Compilation job, MangledSymbols symbols, bool isWhole, CancellationToken cancellation)
    {
        bool isApplication;
        RootAssembly? roots;
        List<string> inputs;
        lock (job.Input.Assemblies.MetadataLock)
        {
            isApplication = job.Target.Kind == CodeKind.WholeProgram && HasEntryPoint(job);
            roots = isApplication ? null : RootAssembly.For(job.Selection, symbols.Demangler.Mangler, isWhole);
            inputs = isApplication ? [.. job.Input.Modules.Select(job.CopyOf)] : [.. RootedInputs(job, roots, isWhole)];
        }

        (string output, string map) = (Path.Combine(job.Folder, NodeNames.Unit + ".o"), Path.Combine(job.Folder, "map.xml"));
        string[] mode = isWhole
            ? ["--scanreflection", .. Initialised.Select(name => $"--initassembly:System.Private.{name}")]
            : ["--multifile", "--noscan", "--preinitstatics"];
        CompilerLog log = await job.RunAsync([.. inputs, $"-o:{output}", $"--map:{map}", .. mode, .. Settings(job)], cancellation)
            .ConfigureAwait(false);

        using StreamReader nodes = File.OpenText(map);
        byte[] bytes = await File.ReadAllBytesAsync(output, cancellation).ConfigureAwait(false);
        var file = new NativeObject(ObjectFile.Read(bytes, job.Target.Os), nodes, job.Target.Arch);
        string WhyAbsent(ClosedMethod method) => method.Definition.Name switch
        {
            ".cctor" when !isApplication => "ILCompiler ran it at compile time, or found that nothing needs it.",
            _ when isApplication => Unused,
            _ => isWhole ? Unreachable : "ILCompiler made no code for it, and gave no reason.",
        };

        return new(file.Find, new NodeNames(symbols, file.StringAt).Explain, log, WhyAbsent) { Samples = roots?.Samples };
    }

    private static IEnumerable<string> RootedInputs(Compilation job, RootAssembly? roots, bool isWhole)
    {
        List<string> names = [];
        foreach (ModuleDefinition module in job.Input.Built.Kind == InputKind.Framework ? [] : job.Input.Modules)
        {
            yield return job.CopyOf(module);
            names.Add(module.Assembly.Name.Name);
        }

        if (roots is not null)
        {
            string path = Path.Combine(job.Folder, RootAssembly.Name + ".dll");
            File.WriteAllBytes(path, roots.Image);
            yield return path;
            names.Add(RootAssembly.Name);
        }

        // Libraries that are compiled alone are compiled whole unasked.
        foreach (string name in isWhole || HasEntryPoint(job) ? names : [])
            yield return $"--root:{name}";
        if (isWhole)
            yield return "--nativelib";
    }

    private static bool HasEntryPoint(Compilation job) => job.Input.Modules.Any(module => module.EntryPoint is not null);

    private static IEnumerable<string> Settings(Compilation job)
    {
        IEnumerable<string> features = FeaturesOff.Select(name => $"{name}=false").Append("Linq.Enumerable.IsSizeOptimized=true");
        if (AppSettings.IsOn(job.Options.Jit.Switches.GetValueOrDefault(AppSettings.InvariantSwitch)))
            features = features.Append("Globalization.Invariant=true").Append("Globalization.PredefinedCulturesOnly=true");

        return
        [
            "--notrimwarn", "--noaotwarn", .. features.Select(feature => $"--feature:System.{feature}"),
            .. LinkedLibraries.SelectMany(name => (string[])[$"--directpinvoke:{name}", $"--directpinvoke:lib{name}"]),
            .. job.Tools.WindowsApis is { } list ? [$"--directpinvokelist:{list}"] : (string[])[],
        ];
    }
}
