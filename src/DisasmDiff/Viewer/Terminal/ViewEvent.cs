namespace DisasmDiff.Viewer.Terminal;

/// <summary>Something that a full-screen view reacts to.</summary>
internal abstract record ViewEvent;

/// <summary>How far slow work has come. Empty when it has ended.</summary>
internal sealed record Progressed(string Text) : ViewEvent;

internal sealed record Resized(int Width, int Height) : ViewEvent;

/// <summary>A printable character, or a name such as <c>Enter</c>, <c>PageDown</c> or <c>Ctrl-D</c>.</summary>
internal sealed record KeyPressed(string Key) : ViewEvent
{
    public bool IsPrintable => Key.Length == 1;

    public static KeyPressed Of(ConsoleKeyInfo key) => new(key switch
    {
        { Key: ConsoleKey.UpArrow } => "Up",
        { Key: ConsoleKey.DownArrow } => "Down",
        { Key: ConsoleKey.LeftArrow } => "Left",
        { Key: ConsoleKey.RightArrow } => "Right",
        { Key: ConsoleKey.Enter or ConsoleKey.Tab or ConsoleKey.Backspace or ConsoleKey.Escape } => key.Key.ToString(),
        { KeyChar: >= '\x01' and <= '\x1a' and var control } => $"Ctrl-{(char)('A' + control - 1)}",
        { KeyChar: var letter } when !char.IsControl(letter) => letter.ToString(),
        { Key: ConsoleKey.PageUp or ConsoleKey.PageDown or ConsoleKey.Home or ConsoleKey.End or ConsoleKey.F1 } =>
            key.Key.ToString(),
        _ => "Unknown",
    });
}
