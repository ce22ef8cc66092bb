using System.Globalization;

namespace DisasmDiff.Output;

/// <summary>All that the terminal and the environment say about how text should look.</summary>
internal static class Screen
{
    public const int NarrowestWidth = 20;

    public static int? PreferredWidth =>
        int.TryParse(Environment.GetEnvironmentVariable("COLUMNS"), CultureInfo.InvariantCulture, out var columns)
        && columns >= NarrowestWidth
            ? columns
            : null;

    /// <inheritdoc cref="Caller.Size"/>
    public static (int Width, int Height) Size => Caller.Current.Size;

    /// <summary>What text is wrapped to.</summary>
    public static int Width => Math.Max(Size.Width, NarrowestWidth);

    public static bool WelcomesColour =>
        string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR"))
        && Environment.GetEnvironmentVariable("TERM") != "dumb";
}
