using DisasmDiff.Engine.Targets;

namespace DisasmDiff.Engine.Inputs;

/// <summary>Something whose methods can be listed: a snippet, a project, an assembly, a package.</summary>
internal interface IInput
{
    /// <summary>As the user wrote it.</summary>
    string Name { get; }

    /// <summary>The full paths of the files whose change makes this input out of date.</summary>
    ImmutableArray<string> WatchedFiles => [];

    /// <summary>The directives that any runtime version sees, in file order, without a build for a target.</summary>
    Task<ImmutableArray<Directive>> ReadDirectivesAsync(CancellationToken cancellation) =>
        Task.FromResult(ImmutableArray<Directive>.Empty);

    /// <summary>Safe to call for several targets at once. Targets that share a reference pack share one build.</summary>
    Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation);
}
