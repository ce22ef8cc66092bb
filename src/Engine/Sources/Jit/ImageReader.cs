using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Decoding.Instructions;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Probes;

namespace DisasmDiff.Engine.Sources.Jit;

/// <summary>Copies a compiled method out of its probe.</summary>
internal sealed class ImageReader(ProbeClient probe, IProcessMemory memory)
{
    public CodeImage Read(Compiled compiled, bool withIlMap)
    {
        ImmutableArray<byte> bytes = [.. memory.Read(compiled.Code, compiled.Size)];
        if (bytes.Length < compiled.Size)
        {
            probe.ThrowIfLost();
            throw new DisasmDiffException(
                $"Could not read the code of {compiled.Method.Name} from the probe. Run 'disasmdiff doctor'.");
        }

        // The runtime does not say how much data follows the code, so the code must.
        var code = CodeDecoder.Decode(probe.Settings.Target.Arch, bytes.AsSpan(), compiled.Code);
        int dataLength = MethodData.LengthOf(code, compiled.Code, memory.Read32);
        return new CodeImage(compiled.Code, bytes)
        {
            Data = [.. memory.Read(compiled.Code + (ulong)compiled.Size, dataLength)],
            IlMap = withIlMap ? [.. IlMapOf(compiled)] : [],
        };
    }

    private IEnumerable<IlMapping> IlMapOf(Compiled compiled) => probe.Inspector.MapIl(compiled.Code)
        .Where(row => row.IlOffset >= 0 && row.Address - compiled.Code < (ulong)compiled.Size)
        .Select(row => new IlMapping((int)(row.Address - compiled.Code), row.IlOffset))
        .OrderBy(row => row.Offset);
}
