using Mono.Cecil;
using Mono.Cecil.Cil;

namespace DisasmDiff.Engine.Metadata;

/// <summary>Where in the source a method and its statements are, from the PDB.</summary>
internal static class SourceMap
{
    public static MethodOrigin? OriginOf(MethodDefinition method)
    {
        if (!method.Module.HasSymbols || !method.HasBody)
            return null;

        // An async method or iterator has its sequence points in its state machine.
        TypeDefinition? stateMachine = GeneratedCode.StateMachineOf(method);
        MethodDefinition code = stateMachine?.Methods.FirstOrDefault(each => each.Name == "MoveNext") ?? method;
        bool isInStateMachine = GeneratedCode.IsStateMachine(method.DeclaringType);
        MethodDefinition written = isInStateMachine ? GeneratedCode.OwnerOf(method) ?? method : method;
        IEnumerable<SequencePoint> points = code.DebugInformation.SequencePoints.Where(point => !point.IsHidden);

        // A constructor starts with the field initializers, which lie outside its declaration.
        SequencePoint? first = method.IsConstructor ? points.LastOrDefault() : points.FirstOrDefault();
        return first is null ? null : new MethodOrigin(MethodNames.Simple(written), PositionOf(first));
    }

    /// <summary>Each statement's first IL offset and its place, which is null for hidden code. Sorted by offset.</summary>
    public static ImmutableArray<(int IlOffset, SourcePosition? Position)> StatementsOf(MethodDefinition method) =>
        method.Module.HasSymbols ? [.. method.DebugInformation.SequencePoints.Select(StatementAt)] : [];

    private static (int IlOffset, SourcePosition? Position) StatementAt(SequencePoint point) =>
        (point.Offset, point.IsHidden ? null : PositionOf(point));

    private static SourcePosition PositionOf(SequencePoint point) => new(point.Document.Url, point.StartLine, point.StartColumn);
}
