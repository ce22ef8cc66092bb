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

    /// <summary>The terminal's size, or the usual one where it does not tell.</summary>
    public static (int Width, int Height) Size =>
        (Console.WindowWidth is > 0 and var width ? width : 80, Console.WindowHeight is > 0 and var height ? height : 24);

    /// <summary>What text is wrapped to.</summary>
    public static int Width => Math.Max(Size.Width, NarrowestWidth);

    public static bool WelcomesColour =>
        string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR"))
        && Environment.GetEnvironmentVariable("TERM") != "dumb";

    /// <summary>Equal wherever a result would be drawn alike.</summary>
    public static string Description => $"{PreferredWidth ?? 0} {(Console.IsOutputRedirected ? 0 : Width)} {WelcomesColour}";
}
