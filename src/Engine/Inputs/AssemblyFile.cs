using System.Diagnostics;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Inputs;

internal sealed record AssemblyId(string Name, Version Version);

/// <summary>What an assembly's metadata says about where it can run and what it needs.</summary>
internal sealed record AssemblyFile(string Path, AssemblyId Id, ImmutableArray<AssemblyId> References)
{
    public bool IsReferenceAssembly { get; private init; }

    /// <summary>True for a Debug build, which tells the JIT not to optimise.</summary>
    public bool DisablesOptimizations { get; private init; }

    /// <summary>For an assembly that has no methods of its own, the assemblies that hold its types.</summary>
    public ImmutableArray<string> ForwardsTo { get; private init; } = [];

    /// <summary>Null for one that is built for any CPU, or is precompiled.</summary>
    public string? OnlyArch { get; init; }

    /// <summary>The oldest major version that can load it. .NET Standard and .NET Framework count as 4 or less.</summary>
    public int NeededMajor => References.Where(reference => reference.Name is "System.Runtime" or "System.Private.CoreLib")
        .Select(reference => reference.Version.Major)
        .DefaultIfEmpty()
        .Max();

    public static AssemblyFile Read(string path) => TryRead(path) ?? throw new DisasmDiffException(
        $"'{path}' is {(IsNative(path) ? "native code" : "not a readable .NET assembly")}, " +
        "so it has no IL for the JIT to compile. Name a managed .dll; an application's lies beside its executable.");

    /// <summary>Null for a file that is no managed assembly.</summary>
    public static AssemblyFile? TryRead(string path)
    {
        try
        {
            using var image = new PEReader(File.OpenRead(path));
            return image.HasMetadata && image.GetMetadataReader() is { IsAssembly: true } metadata
                ? Read(path, metadata) with { OnlyArch = OnlyArchOf(image.PEHeaders) }
                : null;
        }
        catch (BadImageFormatException)
        {
            return null;
        }
        catch (Exception exception) when (Disk.IsFailure(exception))
        {
            var message = File.Exists(path) ? $"Cannot read '{path}': {exception.Message}" : $"There is no file '{path}'.";
            throw new DisasmDiffException(message, exception);
        }
    }

    private static string? OnlyArchOf(PEHeaders headers) => headers.CoffHeader.Machine switch
    {
        _ when headers.CorHeader!.ManagedNativeHeaderDirectory.Size > 0 => null,
        Machine.Amd64 => "x64",
        Machine.Arm64 => "arm64",
        _ => (headers.CorHeader.Flags & (CorFlags.Requires32Bit | CorFlags.Prefers32Bit)) == CorFlags.Requires32Bit
            ? "x86"
            : null,
    };

    private static AssemblyFile Read(string path, MetadataReader metadata)
    {
        var assembly = metadata.GetAssemblyDefinition();
        var attributes = assembly.GetCustomAttributes()
            .Select(metadata.GetCustomAttribute)
            .ToLookup(attribute => NameOf(attribute, metadata));
        var references = metadata.AssemblyReferences.Select(metadata.GetAssemblyReference)
            .Select(reference => new AssemblyId(metadata.GetString(reference.Name), reference.Version));
        return new(path, new(metadata.GetString(assembly.Name), assembly.Version), [.. references])
        {
            IsReferenceAssembly = attributes.Contains("ReferenceAssemblyAttribute"),
            DisablesOptimizations = attributes[nameof(DebuggableAttribute)].Any(
                attribute => metadata.GetBlobBytes(attribute.Value) is [1, 0, _, var modes, ..] && (modes & 1) != 0),
            ForwardsTo = metadata.MethodDefinitions.Count > 0 ? [] : [.. ForwardedTo(metadata).Distinct()],
        };
    }

    private static IEnumerable<string> ForwardedTo(MetadataReader metadata) => metadata.ExportedTypes
        .Select(type => metadata.GetExportedType(type).Implementation)
        .Where(scope => scope.Kind == HandleKind.AssemblyReference)
        .Select(scope => metadata.GetString(metadata.GetAssemblyReference((AssemblyReferenceHandle)scope).Name));

    private static string NameOf(CustomAttribute attribute, MetadataReader metadata)
    {
        var type = attribute.Constructor.Kind == HandleKind.MemberReference
            ? metadata.GetMemberReference((MemberReferenceHandle)attribute.Constructor).Parent
            : metadata.GetMethodDefinition((MethodDefinitionHandle)attribute.Constructor).GetDeclaringType();
        return type.Kind switch
        {
            HandleKind.TypeReference => metadata.GetString(metadata.GetTypeReference((TypeReferenceHandle)type).Name),
            HandleKind.TypeDefinition => metadata.GetString(metadata.GetTypeDefinition((TypeDefinitionHandle)type).Name),
            _ => "",
        };
    }

    private static bool IsNative(string path)
    {
        using var file = File.OpenRead(path);
        var magic = new byte[4];
        file.ReadAtLeast(magic, magic.Length, throwOnEndOfStream: false);
        file.Position = 0;
        try
        {
            return magic is [0x7f, (byte)'E', (byte)'L', (byte)'F'] or [0xcf, 0xfa, 0xed, 0xfe]
                || (magic is [(byte)'M', (byte)'Z', ..] && new PEHeaders(file).CorHeader is null);
        }
        catch (BadImageFormatException)
        {
            return false;
        }
    }
}
