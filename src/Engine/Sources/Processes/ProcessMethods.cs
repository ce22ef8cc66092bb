using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Inspecting;
using DisasmDiff.Engine.Sources.Jit.Naming;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Processes;

/// <summary>One version of a method's code in a process.</summary>
internal sealed record FoundCode(ManagedCode Range, CodeVersion Kind);

/// <summary>A method with code. It has no definition when it was made at run time, or its file is gone or has changed.</summary>
internal sealed record FoundMethod(string Name, MethodDefinition? Definition, bool IsOwn, FoundCode[] Versions);

/// <summary>Gives the methods of a process the names that they have in any other listing.</summary>
internal sealed class ProcessMethods
{
    private const string ProbeFile = "DisasmDiff.Probe.dll";

    public ProcessMethods(IRuntimeInspector inspector, IEnumerable<FoundCode> code, string frameworkFolder)
    {
        var methods = code.GroupBy(each => each.Range.Method)
            .Select(
                same => (Versions: same, Method: inspector.DescribeMethod(same.Key), Text: inspector.NameMethod(same.Key) ?? ""))
            .Where(each => Path.GetFileName(each.Method?.ModulePath) != ProbeFile)
            .ToList();
        LeftOut = methods.RemoveAll(each => each.Method is null);
        Modules = new ApplicationModules(methods.Select(each => each.Method!.ModulePath), frameworkFolder);
        InputModules Read(IEnumerable<string> stale) => new(
            new(InputKind.Library, [.. Modules.Own.Except(stale)]) { Dependencies = [.. Modules.Others.Except(stale)] },
            AssemblySet.OfFramework(frameworkFolder),
            frameworkFolder);

        // A file that has been built again since it was loaded would give its tokens other names.
        Input = Read([]);
        Unreadable =
            [.. methods.Where(each => !Fits(each.Method!, each.Text)).Select(each => each.Method!.ModulePath).Distinct()];
        if (!Unreadable.IsEmpty)
            Input = Read(Unreadable);

        All = WithUniqueNames(
        [
            .. methods.OrderBy(each => !IsOwn(each.Method!)).ThenBy(each => each.Method!.ModulePath, StringComparer.Ordinal)
                .ThenBy(each => each.Method!.Token).ThenBy(each => each.Text, StringComparer.Ordinal)
                .Select(each => (each.Text, Describe(each.Method!, each.Text, each.Versions))),
        ]);
    }

    public ApplicationModules Modules { get; }

    public InputModules Input { get; }

    public ImmutableArray<FoundMethod> All { get; }

    /// <summary>How many methods have code, and yet the runtime would not describe them.</summary>
    public int LeftOut { get; }

    /// <summary>The modules whose files are gone, or are not what was loaded.</summary>
    public ImmutableArray<string> Unreadable { get; }

    private static bool IsDeclared(RuntimeMethod method) => (method.Token & 0xFFFFFF) != 0 && method.ModulePath != "";

    private static ImmutableArray<FoundMethod> WithUniqueNames(List<(string Text, FoundMethod Method)> methods)
    {
        Dictionary<string, int> counts = methods.CountBy(each => each.Method.Name).ToDictionary(), taken = [];
        return
        [
            .. methods.Select(each =>
            {
                string name = counts[each.Method.Name] > 1 && each.Method.Definition is { } definition
                    ? MethodNames.Of(definition, RuntimeNames.TypeArguments(each.Text), exact: true)
                    : each.Method.Name;
                int ordinal = taken[name] = taken.GetValueOrDefault(name) + 1;
                return each.Method with { Name = ordinal == 1 ? name : $"{name}#{ordinal}" };
            }),
        ];
    }

    private bool IsOwn(RuntimeMethod method) =>
        IsDeclared(method) && (Modules.Own.Contains(method.ModulePath) || !File.Exists(method.ModulePath));

    private MethodDefinition? DefinitionOf(RuntimeMethod method) =>
        IsDeclared(method) ? Input.Assemblies.FindFile(method.ModulePath)?.LookupToken(method.Token) as MethodDefinition : null;

    private bool Fits(RuntimeMethod method, string text) => !IsDeclared(method) || text == ""
        || (DefinitionOf(method) is { } definition && text.Contains(definition.Name, StringComparison.Ordinal));

    private FoundMethod Describe(RuntimeMethod method, string text, IEnumerable<FoundCode> versions)
    {
        MethodDefinition? definition = DefinitionOf(method);
        string name = definition is null
            ? RuntimeNames.Type(text.Split('(')[0])
            : Input.Ordinals.Explain(MethodNames.Of(definition, RuntimeNames.TypeArguments(text)));
        return new(name, definition, IsOwn(method), [.. versions.OrderBy(each => (each.Kind, each.Range.Start))]);
    }
}
