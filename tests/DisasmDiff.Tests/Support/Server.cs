using System.Text.RegularExpressions;

namespace DisasmDiff.Tests.Support;

/// <summary>A resident server of a test's own: each temporary folder has another.</summary>
public sealed class Server : IDisposable
{
    private readonly TempFolder temporary = new();

    internal Tool Tool => new Tool().With("DISASMDIFF_SERVER", "1").With("TMPDIR", temporary.Path);

    /// <summary>Both are 0 when it is not running.</summary>
    public async Task<(int Id, int Served)> StatusAsync()
    {
        var numbers = Regex.Matches((await Tool.RunAsync("server", "status")).Succeeded().Output, @"\d+");
        return numbers is [var id, var served]
            ? (int.Parse(id.Value, provider: null), int.Parse(served.Value, provider: null))
            : default;
    }

    public void Dispose()
    {
        using var stopping = Tool.Start("server", "stop");
        stopping.WaitForExit();
        temporary.Dispose();
    }
}
