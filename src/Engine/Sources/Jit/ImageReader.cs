using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Copies a compiled method out of its probe.</summary>
internal sealed class ImageReader(ProbeClient probe, IProcessMemory memory)
{
    /// <summary>Null when the code cannot be read.</summary>
    public static CodeImage? TryRead(IProcessMemory memory, Arch arch, ulong address, int size)
    {
        ImmutableArray<byte> bytes = [.. memory.Read(address, size)];
        if (bytes.Length < size)
            return null;

        // The runtime does not say how much data follows the code, so the code must.
        int dataLength = MethodData.LengthOf(CodeDecoder.Decode(arch, bytes.AsSpan(), address), address, memory.Read32);
        return new CodeImage(address, bytes) { Data = [.. memory.Read(address + (ulong)size, dataLength)] };
    }

    public CodeImage Read(Compiled compiled, bool withIlMap)
    {
        if (TryRead(memory, probe.Settings.Target.Arch, compiled.Code, compiled.Size) is { } image)
            return image with { IlMap = withIlMap ? [.. IlMapOf(compiled)] : [] };

        probe.ThrowIfLost();
        throw new DisasmDiffException(
            $"Could not read the code of {compiled.Method.Name} from the probe. Run 'disasmdiff doctor'.");
    }

    private IEnumerable<IlMapping> IlMapOf(Compiled compiled) => probe.Inspector.MapIl(compiled.Code)
        .Where(row => row.IlOffset >= 0 && row.Address - compiled.Code < (ulong)compiled.Size)
        .Select(row => new IlMapping((int)(row.Address - compiled.Code), row.IlOffset))
        .OrderBy(row => row.Offset);
}
