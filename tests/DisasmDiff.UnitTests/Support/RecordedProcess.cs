using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Text.Json.Nodes;
using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Support;

/// <summary>Notes a live process's answers, or with none, gives them again. They hold no folder of its machine.</summary>
internal sealed class RecordedProcess(IDictionary<string, JsonNode> answers, ProcessView live)
    : IRuntimeInspector, IProcessMemory, IMetadataNames, IMethodReferences
{
    private readonly Dictionary<string, string> paths = [];

    public ReadOnlySpan<byte> Read(ulong address, int length) =>
        Convert.FromHexString(Ask($"{address:x} {length}", () => Convert.ToHexStringLower(live.Memory.Read(address, length))));

    public RuntimeMethod DescribeMethod(ulong handle) => Ask($"{handle:x}", () =>
        live.Inspector.DescribeMethod(handle) is { } method ? method with { ModulePath = Shorten(method.ModulePath) } : null);

    public string NameMethod(ulong handle) => Ask($"{handle:x}", () => live.Inspector.NameMethod(handle));

    public string NameType(ulong methodTable) => Ask($"{methodTable:x}", () => live.Inspector.NameType(methodTable));

    public string NameModule(ulong handle) => Ask($"{handle:x}", () => Shorten(live.Inspector.NameModule(handle)));

    public string NameHelper(ulong address) => Ask($"{address:x}", () => live.Inspector.NameHelper(address));

    public ManagedCode FindCode(ulong address) => Ask($"{address:x}", () => live.Inspector.FindCode(address));

    public bool TakesTypeArguments(string modulePath, int token) =>
        Ask($"{modulePath} {token:x}", () => live.Metadata.TakesTypeArguments(paths[modulePath], token));

    public Symbol OfMethod(
        string modulePath, int token, IReadOnlyList<string> typeArguments, IReadOnlyList<string> exactArguments) => Ask(
        $"{modulePath} {token:x} {string.Join(',', exactArguments)}",
        () => live.Metadata.OfMethod(paths[modulePath], token, typeArguments, exactArguments));

    public int InterfaceMethodAt(string modulePath, int tokenOfAnother, int slot) => Ask(
        $"{modulePath} {tokenOfAnother:x} {slot}",
        () => live.Metadata.InterfaceMethodAt(paths[modulePath], tokenOfAnother, slot));

    public string ExplainOrdinals(string name) => Ask(name, () => live.Metadata.ExplainOrdinals(name));

    public Symbol OfClue(string method, Clue clue) =>
        Ask($"{method} {clue.Kind} {clue.Key}", () => live.References.OfClue(method, clue));

    public string LiteralAt(string modulePath, int offset) =>
        Ask($"{modulePath} {offset}", () => live.Metadata.LiteralAt(paths[modulePath], offset));

    public Symbol OfHandle(ulong address) => Ask($"{address:x}", () => live.References.OfHandle(address));

    public Symbol OfCode(ulong address) => Ask($"{address:x}", () => live.References.OfCode(address));

    byte[] IRuntimeInspector.Read(ulong address, int length) => Read(address, length).ToArray();

    public IEnumerable<(int IlOffset, ulong Address)> MapIl(ulong code) => throw new NotSupportedException();

    public void Refresh() => throw new NotSupportedException();

    public void Dispose()
    {
    }

    private string Shorten(string path)
    {
        if (path is not null)
            paths[Path.GetFileName(path)] = path;
        return Path.GetFileName(path);
    }

    private T Ask<T>(string arguments, Func<T> askLive, [CallerMemberName] string member = "")
    {
        var question = $"?{member} {arguments}".TrimEnd();
        if (live is not null)
            answers[question] = JsonSerializer.SerializeToNode(askLive());
        return answers.TryGetValue(question, out var answer)
            ? answer.Deserialize<T>()
            : throw new InvalidOperationException($"The process was never asked {question}. Record again: see RecordingTests.");
    }
}
