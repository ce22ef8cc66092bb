using DisasmDiff.Engine.Packages;

namespace DisasmDiff.Engine.Inputs;

/// <summary>The assemblies that a NuGet package has for each target.</summary>
internal sealed class PackageInput(PackageRequest request, InputContext context) : IInput
{
    public const string Prefix = "nuget:";

    public string Name => Prefix + request;

    public async Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation)
    {
        var packages = await context.ResolveAsync([request], target, cancellation);
        var package = packages[0];
        if (package.Assets.Runtime.IsEmpty)
        {
            var advice = package.Dependencies.IsEmpty
                ? $"If it is part of the runtime there, use {FrameworkInput.Prefix}{package.Name.Id}."
                : $"Name one of the packages that it depends on: {string.Join(", ", package.Dependencies)}.";
            throw new CompileException($"{package.Name} has no assemblies for .NET {target.Runtime.Major}. {advice}");
        }

        var libraries = packages.SelectMany(each => each.Assets.Runtime);
        var managed = package.Assets.Runtime.Where(path => AssemblyFile.TryRead(path) is { ForwardsTo.IsEmpty: true }).ToList();
        return await new AssemblyLinker(context, target)
            .LinkAsync(InputKind.Library, managed.Count > 0 ? managed : package.Assets.Runtime, libraries, cancellation);
    }
}
