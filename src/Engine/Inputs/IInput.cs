using DisasmDiff.Engine.Targets;

namespace DisasmDiff.Engine.Inputs;

/// <summary>Something whose methods can be listed: a snippet, a project, an assembly, a package.</summary>
internal interface IInput
{
    /// <summary>As the user wrote it.</summary>
    string Name { get; }

    /// <summary>Safe to call for several targets at once. Targets that share a reference pack share one build.</summary>
    Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation);
}
