namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <summary>
/// A process that goes on tiering outgrows its table of code versions, and up to .NET 8 frees the old one. A DAC that remembers
/// where that lay then fails for nearly every method, until it is refreshed.
/// </summary>
internal static class MovingTables
{
    private const int MostRefreshes = 3;

    public static T? AskUntilAnswered<T>(this IRuntimeInspector inspector, Func<T?> ask)
    {
        T? answer = ask();
        for (int refreshes = 0; answer is null && refreshes < MostRefreshes; refreshes++)
        {
            inspector.Refresh();
            answer = ask();
        }

        return answer;
    }
}
