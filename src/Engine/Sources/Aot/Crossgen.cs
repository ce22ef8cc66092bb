using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Aot.Naming;
using DisasmDiff.Engine.Sources.Aot.Objects;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Aot;

/// <summary>Runs crossgen2 as <c>PublishReadyToRun</c> does: on one assembly, which may assume nothing of any other.</summary>
internal static class Crossgen
{
    public static async Task<CompilerOutput> CompileAsync(
        Compilation job, ModuleDefinition module, MangledSymbols symbols, CancellationToken cancellation)
    {
        if (module.Attributes.HasFlag(ModuleAttributes.ILLibrary))
        {
            throw new DisasmDiffException(
                $"{module.Assembly.Name.Name} already holds ReadyToRun code, and crossgen2 takes only IL. "
                + "Name a build of it that is not precompiled, or use +aot.");
        }

        string output = Path.Combine(Directory.CreateDirectory(Path.Combine(job.Folder, "out")).FullName, "image.dll");
        CompilerLog log = await job.RunAsync([job.CopyOf(module), $"-o:{output}", "--mapcsv", "--verbose"], cancellation)
            .ConfigureAwait(false);

        var image = new ReadyToRunImage(
            await File.ReadAllBytesAsync(output, cancellation).ConfigureAwait(false),
            File.ReadLines(Path.ChangeExtension(output, ".map.csv")),
            job.Target.Arch);
        lock (job.Input.Assemblies.MetadataLock)
            return new(image.Find, new CellNames(symbols, job.Input.Assemblies, module).Explain, log, WhyAbsent);
    }

    private static string WhyAbsent(ClosedMethod method) => method switch
    {
        { Definition.AggressiveOptimization: true } => "it is marked AggressiveOptimization, which leaves it to the JIT.",
        { Arguments.IsEmpty: false } =>
            "crossgen2 compiles only the instantiations that its assembly uses, and leaves this one to the JIT. "
            + "Call it from the input, or name another with --instantiate.",
        _ when MissingFrom(method.Definition.Module) is { } missing =>
            $"crossgen2 left it out, as it does when a class or a signature needs a missing assembly, and {missing} is missing. "
            + "Pass that with --reference.",
        _ when IsTrimmable(method.Definition.Module) =>
            "its assembly is marked IsTrimmable, so crossgen2 compiles only what other assemblies can call and what that calls "
            + "without inlining it. Look at a method that calls it.",
        _ => "crossgen2 left it to the JIT, and gave no reason.",
    };

    private static string? MissingFrom(ModuleDefinition module) =>
        module.AssemblyReferences.FirstOrDefault(reference => module.AssemblyResolver.Resolve(reference) is null)?.Name;

    private static bool IsTrimmable(ModuleDefinition module) => module.Assembly.CustomAttributes.Any(attribute =>
        attribute.AttributeType.Name == "AssemblyMetadataAttribute"
        && attribute.ConstructorArguments is [{ Value: "IsTrimmable" }, { Value: string value }] && AppSettings.IsOn(value));
}
