using DisasmDiff.Engine;
using DisasmDiff.Engine.Analysis;
using DisasmDiff.Engine.Inputs;
using DisasmDiff.Patterns.Rules;
using DisasmDiff.Rendering;
using DisasmDiff.Viewer.Drawing;
using DisasmDiff.Viewer.Keys;
using DisasmDiff.Viewer.State;
using DisasmDiff.Viewer.Terminal;
using static DisasmDiff.Tests.Analysis.Arm64Listing;

namespace DisasmDiff.Tests.Viewer;

/// <summary>Drives the viewer's state without a terminal or a JIT.</summary>
internal static class Viewing
{
    private static readonly TargetPair Arm64 = new(Target(8), Target(10));
    private static readonly TargetPair X64 =
        new(Target(8) with { Cpu = CpuProfile.X64V3 }, Target(10) with { Cpu = CpuProfile.X64V3 });

    public static ViewerState Open(params (string Method, string Before, string After)[] methods) => Empty().Loaded(methods);

    public static ViewerState Empty() =>
        new ViewerState("code.cs") { Request = new(File: null) }.After(
            new TargetsChosen(null, [Arm64, X64], RuntimeVersion.Pinned));

    public static ViewerState Loaded(this ViewerState state, params (string Method, string Before, string After)[] methods) =>
        state.Loaded(
        On(8, [.. methods.Where(each => each.Before is not null).Select(each => (each.Method, each.Before))]),
        On(10, [.. methods.Where(each => each.After is not null).Select(each => (each.Method, each.After))]));

    public static ViewerState Loaded(this ViewerState state, TargetListings before, TargetListings after)
    {
        var methods = MethodEntry.Of(TargetDiff.Of(before, after, RuleSet.BuiltIn));
        return state.After(new LoadEnded(state.Request, new Comparison(new Save(), state.Targets, methods)));
    }

    /// <summary>Keys parted by spaces.</summary>
    public static ViewerState Press(this ViewerState state, string keys) =>
        keys.Split(' ').Aggregate(state, (next, key) => next.After(new KeyPressed(key)));

    public static ViewerState Type(this ViewerState state, string text) =>
        text.Aggregate(state, (next, letter) => next.After(new KeyPressed(letter.ToString())));

    public static string[] Rows(this ViewerState state) => Text(ViewerScreen.Draw(state), state.Width);

    public static string Screen(this ViewerState state) => string.Join('\n', state.Rows());

    public static string CursorRow(this ViewerState state) => state.Rows().Single(row => row.StartsWith('❯'));

    public static string[] Text(IEnumerable<ScreenRow> rows, int width) =>
        [.. rows.Select(row => row.Line.Fit(width).ToString().TrimEnd())];

    /// <summary>Instructions that differ from each other.</summary>
    public static string Adds(int first, int count) =>
        string.Join("; ", Enumerable.Range(first, count).Select(n => $"add w0, w0, #{n}"));

    private sealed class Save : IInput
    {
        public string Name => "code.cs";

        public ImmutableArray<string> WatchedFiles => [Name];

        public Task<BuiltInput> BuildAsync(Target target, CancellationToken cancellation) => throw new NotSupportedException();
    }
}
