namespace DisasmDiff.Engine.Inputs;

/// <summary>Something whose methods can be listed: a snippet, a project, an assembly, a package.</summary>
internal interface IInput
{
    /// <summary>As the user wrote it.</summary>
    string Name { get; }

    /// <summary>The full paths of the files whose change makes this input out of date.</summary>
    ImmutableArray<string> WatchedFiles => [];

    /// <summary>The full paths of the files that a project is known to compile, once it has been read or built.</summary>
    IEnumerable<string> CompiledFiles => [];

    /// <summary>True when its IL comes from the text that it was given and the runtime, and from nothing else.</summary>
    bool IsSelfContained => false;

    /// <summary>The directives that any runtime version sees, in file order, without a build for a target.</summary>
    Task<ImmutableArray<Directive>> ReadDirectivesAsync(CancellationToken cancellation) =>
        Task.FromResult(ImmutableArray<Directive>.Empty);

    /// <summary>True when <see cref="BuildAsync"/> will run a compiler, which takes about as long as starting a probe.</summary>
    Task<bool> NeedsCompilerAsync(Target target, CancellationToken cancellation) => Task.FromResult(false);

    /// <summary>Safe to call for several targets at once. Targets that share a reference pack share one build.</summary>
    Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation);
}
