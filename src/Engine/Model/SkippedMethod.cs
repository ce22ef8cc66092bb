namespace DisasmDiff.Engine;

/// <summary>A method that was asked for and has no listing.</summary>
public sealed record SkippedMethod
{
    internal SkippedMethod(Target target, string method, string reason) => (Target, Method, Reason) = (target, method, reason);

    /// <summary>Where it has none.</summary>
    public Target Target { get; }

    /// <summary>Its C# name.</summary>
    public string Method { get; }

    /// <summary>Why. It ends with the remedy, where there is one.</summary>
    public string Reason { get; }

    internal MethodOrigin? Origin { get; init; }
}
