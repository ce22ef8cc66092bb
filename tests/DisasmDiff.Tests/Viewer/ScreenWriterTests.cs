using System.Text.RegularExpressions;
using DisasmDiff.Tests.Support;
using DisasmDiff.Viewer.Drawing;
using DisasmDiff.Viewer.State;
using DisasmDiff.Viewer.Terminal;
using static DisasmDiff.Tests.Viewer.Viewing;

namespace DisasmDiff.Tests.Viewer;

public class ScreenWriterTests
{
    private static readonly ViewerState State = Open(("F()", $"{Adds(1, 50)}; ret", $"{Adds(2, 1)}; {Adds(2, 49)}; ret"));

    [Fact]
    public void Only_the_rows_that_changed_are_sent_and_nothing_is_erased()
    {
        var sent = Send(colour: true, State, State, State.Press("j"));
        Assert.Equal([24, 0, 3], sent.Select(frame => Regex.Count(frame, @"\e\[\d+;1H")));
        Assert.DoesNotMatch(@"\e\[\d*[JK]", string.Concat(sent));
    }

    [Fact]
    public void Without_colour_the_changed_operand_is_still_marked()
    {
        const string AnyColour = @"\e\[(\d+;)*[349]\d[;m]";
        Assert.Matches(AnyColour, Send(colour: true, State)[0]);
        var plain = Send(colour: false, State)[0];
        Assert.DoesNotMatch(AnyColour, plain);
        Assert.Matches(@"\e\[(\d+;)*7m#2", plain);
    }

    [Fact]
    public async Task Without_a_terminal_view_says_to_use_diff() =>
        (await new Tool().RunAsync("view", "-e", "int F() => 1;")).Refused("needs a terminal", "disasmdiff diff");

    [Fact]
    public async Task Options_of_a_review_and_of_a_diff_do_not_mix()
    {
        (await new Tool().RunAsync("view", "--review", "--from", "6")).Refused("--from only without --review");
        (await new Tool().RunAsync("view", "--expected", "goldens")).Refused("--expected only with --review");
    }

    private static string[] Send(bool colour, params ViewerState[] states)
    {
        using var output = new StringWriter();
        var writer = new ScreenWriter(output, colour);
        return
        [
            .. states.Select(state =>
            {
                output.GetStringBuilder().Clear();
                writer.Draw(ViewerScreen.Draw(state), state.Width);
                return output.ToString();
            }),
        ];
    }
}
