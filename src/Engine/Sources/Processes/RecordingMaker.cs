using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit;
using DisasmDiff.Engine.Sources.Jit.Naming;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>Copies a process's code, and decodes it once to learn which names a listing of it will need.</summary>
internal static class RecordingMaker
{
    public static Recording Make(
        Target target, ProcessMethods methods, ProcessView process, ProgressJob job, CancellationToken cancellation)
    {
        Dictionary<string, RecordedSymbol?[]> answers = [];
        var live = new ProcessSymbolizer(target.Arch, process with { IsLiteral = methods.Modules.IsLiteral });
        var decoder = new ListingDecoder(target, new RecordedNames(answers, live));
        List<RecordedMethod> recorded = [];
        foreach ((int index, FoundMethod method) in methods.All.Index())
        {
            cancellation.ThrowIfCancellationRequested();
            job.Report(index, methods.All.Length);
            List<RecordedCode> versions = [];
            foreach (FoundCode code in method.Versions)
            {
                if (ImageReader.TryRead(process.Memory, target.Arch, code.Range.Start, code.Range.Size) is not CodeImage image)
                    continue;

                _ = decoder.Decode(method.Name, image);
                versions.Add(new(code.Kind, image.Address, [.. image.Bytes], [.. image.Data]));
            }

            if (versions.Count > 0)
                recorded.Add(Describe(method, [.. versions]));
        }

        return new(target.Version, target.Os, target.Arch, target.Cpu.Name, Emulated: false, [.. recorded], answers)
        {
            Notes = [.. NotesOn(methods, withoutCode: methods.All.Length - recorded.Count)],
        };
    }

    private static IEnumerable<string> NotesOn(ProcessMethods methods, int withoutCode)
    {
        int leftOut = methods.LeftOut + withoutCode;
        if (leftOut > 0)
            yield return $"Methods that could not be read from the process, and are left out: {leftOut}.";

        if (!methods.Unreadable.IsEmpty)
        {
            yield return "Names are only the runtime's for what is gone from disk or has changed: "
                + $"{string.Join(", ", methods.Unreadable.Select(Path.GetFileName).Take(5))}.";
        }
    }

    private static RecordedMethod Describe(FoundMethod method, RecordedCode[] versions)
    {
        string metadataName = method.Definition is { } known ? $"{known.DeclaringType.FullName}.{known.Name}" : method.Name;
        string hash = method.Definition is { HasBody: true } definition ? IlFingerprint.Of(definition) : "";
        return new(method.Name, metadataName, method.IsOwn, hash, versions);
    }
}
