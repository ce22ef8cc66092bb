using System.Buffers.Binary;
using System.Reflection.PortableExecutable;

namespace DisasmDiff.Engine.Runtimes;

/// <summary>
/// Makes a copy of a runtime in which no precompiled method can be found, so that the JIT compiles all of them. Unlike
/// <c>DOTNET_ReadyToRun=0</c>, that keeps the profile which the framework ships with, and which decides what is inlined.
/// </summary>
internal static class JitOnlyRuntime
{
    private const int HeaderSize = 16, SectionSize = 12;
    private const int MethodEntryPoints = 103, InstanceEntryPoints = 109, UnknownSection = 999;

    public static void Fill(string copy, InstalledRuntime runtime)
    {
        foreach (string file in Directory.GetFiles(runtime.Root, "*.*", SearchOption.AllDirectories))
        {
            string path = Path.Combine(copy, Path.GetRelativePath(runtime.Root, file));
            if (Path.GetFileName(path).StartsWith('.'))
                continue;

            // The runtime looks for its assemblies beside the file that a link leads to, so nothing here can be a link.
            byte[] bytes = File.ReadAllBytes(file);
            if (Path.GetExtension(file) == ".dll")
                HideEntryPoints(bytes);
            Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            File.WriteAllBytes(path, bytes);
        }
    }

    private static void HideEntryPoints(byte[] image)
    {
        var headers = new PEHeaders(new MemoryStream(image));
        if (headers.CorHeader?.ManagedNativeHeaderDirectory is not { Size: > 0 } directory
            || !headers.TryGetDirectoryOffset(directory, out int header))
        {
            return;
        }

        int sections = BinaryPrimitives.ReadInt32LittleEndian(image.AsSpan(header + HeaderSize - 4));
        for (int index = 0; index < sections; index++)
        {
            Span<byte> type = image.AsSpan(header + HeaderSize + index * SectionSize);
            if (BinaryPrimitives.ReadInt32LittleEndian(type) is MethodEntryPoints or InstanceEntryPoints)
                BinaryPrimitives.WriteInt32LittleEndian(type, UnknownSection);
        }
    }
}
