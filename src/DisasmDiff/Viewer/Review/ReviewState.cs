using DisasmDiff.Engine.Analysis.Aligning;
using DisasmDiff.Engine.Checking.Goldens;
using DisasmDiff.Rendering;
using DisasmDiff.Viewer.Keys;
using DisasmDiff.Viewer.Terminal;

namespace DisasmDiff.Viewer.Review;

internal enum Decision
{
    Open,

    /// <summary>To be captured a second time and then written.</summary>
    Accepting,
    Accepted,
    Skipped,
}

/// <summary>A listing that differs from its golden.</summary>
/// <param name="Snippet">The path of its source file.</param>
/// <param name="Mismatch">What differs.</param>
internal sealed record ReviewItem(string Snippet, GoldenMismatch Mismatch)
{
    private readonly Lazy<ImmutableArray<GoldenRowText>> rows = new(() => [.. Mismatch.Align().Select(GoldenRowText.Of)]);

    public Decision Decision { get; init; }

    /// <summary>Why it could not be accepted.</summary>
    public string? Refusal { get; init; }

    public ImmutableArray<GoldenRowText> Rows => rows.Value;

    public IEnumerable<int> Changes =>
        Enumerable.Range(0, Rows.Length)
            .Where(row => Rows[row].Kind != RowKind.Same && (row == 0 || Rows[row - 1].Kind == RowKind.Same));
}

/// <summary>
/// The items that were being accepted have been written or, with a <paramref name="Refusal"/>, left as they were.
/// </summary>
internal sealed record AcceptEnded(string? Refusal) : ViewEvent;

/// <summary>A review of failed goldens, one on the screen at a time.</summary>
internal sealed record ReviewState(ImmutableArray<ReviewItem> Items)
{
    /// <summary>The rows above a change that are shown with it.</summary>
    private const int Context = 3;

    public int Width { get; init; } = 80;

    public int Height { get; init; } = 24;

    public int Index { get; init; }

    public int Top { get; init; }

    public int Shift { get; init; }

    /// <summary>Set by the last decision, or by quitting. The review ends once nothing is being written.</summary>
    public bool IsOver { get; init; }

    public ReviewItem Current => Items[Index];

    public bool IsWriting => Items.Any(item => item.Decision == Decision.Accepting);

    public ReviewState After(ViewEvent happening) => (happening switch
    {
        Resized size => this with { Width = size.Width, Height = size.Height },
        AcceptEnded { Refusal: { } refusal } =>
            Changing(
                item => item.Decision == Decision.Accepting, item => item with { Decision = Decision.Open, Refusal = refusal }),
        AcceptEnded => Deciding(item => item.Decision == Decision.Accepting, Decision.Accepted).ToNextOpen(),
        KeyPressed { Key: "q" } => this with { IsOver = true },
        KeyPressed key when !IsWriting => AfterKey(key.Key),
        _ => this,
    }).Settled();

    /// <summary>Shows an item from its first change.</summary>
    public ReviewState At(int index)
    {
        var there = this with { Index = Math.Clamp(index, 0, Items.Length - 1), Top = 0, Shift = 0 };
        var first = there.Current.Changes.FirstOrDefault();
        return first < ReviewScreen.CodeRows(there) - Context ? there : there with { Top = first - Context };
    }

    private ReviewState AfterKey(string key) => key switch
    {
        "a" => Deciding(item => ReferenceEquals(item, Current), Decision.Accepting),
        "A" => Deciding(item => item.Snippet == Current.Snippet && item.Decision == Decision.Open, Decision.Accepting),
        "s" => Deciding(item => ReferenceEquals(item, Current), Decision.Skipped).ToNextOpen(),
        "S" => Deciding(item => item.Snippet == Current.Snippet, Decision.Skipped).ToNextOpen(),
        "J" or "K" => At(Index + (key == "J" ? 1 : -1)),
        "]" => this with { Top = Current.Changes.Select(row => row - Context).FirstOrDefault(top => top > Top, Top) },
        "[" => this with { Top = Current.Changes.Select(row => row - Context).LastOrDefault(top => top < Top, Top) },
        _ when Bindings.Line.StepOf(key) is not 0 and var step => this with { Top = Top + step },
        _ when Bindings.Page.StepOf(key) is not 0 and var step =>
            this with { Top = Top + (step * (ReviewScreen.CodeRows(this) - 1)) },
        _ when Bindings.HalfPage.StepOf(key) is not 0 and var step =>
            this with { Top = Top + (step * ReviewScreen.CodeRows(this) / 2) },
        _ when Bindings.Ends.StepOf(key) is not 0 and var step => this with { Top = step * Current.Rows.Length },
        _ => this with { Shift = Shift + (Bindings.Sideways.StepOf(key) * Bindings.ShiftStep) },
    };

    private ReviewState Settled() => this with
    {
        Top = Math.Clamp(Top, 0, Math.Max(0, Current.Rows.Length - ReviewScreen.CodeRows(this))),
        Shift = Math.Clamp(Shift, 0, ReviewScreen.LastShift(this)),
    };

    private ReviewState ToNextOpen()
    {
        var open = Enumerable.Range(Index, Items.Length)
            .Select(index => index % Items.Length)
            .Where(index => Items[index].Decision == Decision.Open);
        return open.Any() ? At(open.First()) : this with { IsOver = true };
    }

    // What was written stays written.
    private ReviewState Deciding(Func<ReviewItem, bool> chosen, Decision decision) =>
        Changing(
            item => chosen(item) && item.Decision != Decision.Accepted,
            item => item with { Decision = decision, Refusal = null });

    private ReviewState Changing(Func<ReviewItem, bool> chosen, Func<ReviewItem, ReviewItem> change) =>
        this with { Items = [.. Items.Select(item => chosen(item) ? change(item) : item)] };
}
