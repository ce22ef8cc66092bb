using DisasmDiff.Engine;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Viewer.Review;
using DisasmDiff.Viewer.Terminal;

namespace DisasmDiff.Tests.Viewer;

public class ReviewStateTests
{
    private static readonly ReviewState Three = new([Item("a.cs", "F()"), Item("a.cs", "G()"), Item("b.cs", "H()")]);

    [Fact]
    public void Accepting_a_snippet_leaves_what_was_skipped_and_other_snippets() =>
        Assert.Equal("Skipped Accepting Open", Decisions(Press(Three, "sA")));

    [Fact]
    public void Keys_that_come_while_a_golden_is_written_decide_nothing()
    {
        var state = Press(Three, "aas").After(new AcceptEnded(Refusal: null));
        Assert.Equal("Accepted Open Open", Decisions(state));
        Assert.Equal(1, state.Index);
        Assert.Equal("Accepted Open Open", Decisions(Press(state, "Ks")));
    }

    [Fact]
    public void A_refusal_is_shown_and_leaves_the_golden_open()
    {
        var state = Press(Three, "a").After(new AcceptEnded("It differs between two captures."));
        Assert.Equal("Open Open Open", Decisions(state));
        Assert.Contains(" It differs between two captures.", Viewing.Text(ReviewScreen.Draw(state), state.Width));
    }

    [Fact]
    public void It_comes_round_to_what_was_passed_over_and_then_ends()
    {
        var state = Press(Three, "JJs");
        Assert.Equal((0, false), (state.Index, state.IsOver));
        Assert.True(Press(state, "S").IsOver);
    }

    [Theory]
    [InlineData(1, 1)]
    [InlineData(10, 4)]
    [InlineData(80, 24)]
    public void It_draws_at_any_size(int width, int height) =>
        Assert.True(ReviewScreen.Draw(Press(Three.After(new Resized(width, height)), "Gl]j")).Count() >= height);

    private static ReviewItem Item(string snippet, string method) =>
        new(
            snippet,
            new("a.arm64.asm", Arch.Arm64, "neoverse-n1", new VersionRange(8, 10), method, "mov w0, #1\nret", "mov w0, #2\nret"));

    private static ReviewState Press(ReviewState state, string keys) =>
        keys.Aggregate(state, (next, key) => next.After(new KeyPressed(key.ToString())));

    private static string Decisions(ReviewState state) => string.Join(' ', state.Items.Select(item => item.Decision));
}
