using System.Globalization;

namespace DisasmDiff.Shell;

/// <summary>All that the terminal and the environment say about how text should look.</summary>
internal static class Screen
{
    public const int NarrowestWidth = 20;
    private const int WidthWhenUnknown = 80;

    public static int? PreferredWidth =>
        int.TryParse(Environment.GetEnvironmentVariable("COLUMNS"), CultureInfo.InvariantCulture, out var columns)
        && columns >= NarrowestWidth
            ? columns
            : null;

    public static int Width => Console.WindowWidth is > 0 and var width ? Math.Max(width, NarrowestWidth) : WidthWhenUnknown;

    public static bool WelcomesColour =>
        string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR"))
        && Environment.GetEnvironmentVariable("TERM") != "dumb";

    /// <summary>Equal wherever a result would be drawn alike.</summary>
    public static string Description => $"{PreferredWidth ?? 0} {(Console.IsOutputRedirected ? 0 : Width)} {WelcomesColour}";
}
