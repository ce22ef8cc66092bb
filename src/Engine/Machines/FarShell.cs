using System.ComponentModel;
using System.Diagnostics;
using System.Text;
using System.Text.RegularExpressions;
using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Engine.Machines;

/// <summary>
/// One connection to another machine: a shell that runs <c>FarSide.sh</c>. Each one sends what it needs itself, since with
/// <c>docker run</c> no two share a disk.
/// </summary>
internal sealed partial class FarShell : IDisposable
{
    private const string Answer = "disasmdiff: ", Fact = "fact ";
    private const int LongestLine = 1 << 16;

    // Long enough to type a password, or to send a runtime over a slow line.
    private static readonly TimeSpan Patience = TimeSpan.FromMinutes(2), PatienceForSending = TimeSpan.FromMinutes(20);

    private readonly MachineAddress address;
    private readonly Dictionary<string, string> facts = [];
    private string lastNoise = "";

    public FarShell(MachineAddress address)
    {
        this.address = address;
        var start = new ProcessStartInfo(address.Command[0], address.Command[1..]);
        start.RedirectStandardInput = start.RedirectStandardOutput = start.RedirectStandardError = true;
        try
        {
            start.FileName = ExternalProgram.Find(start.FileName) ?? start.FileName;
            Process = DependentProcess.Start(start);
        }
        catch (Win32Exception error)
        {
            throw new DisasmDiffException(
                $"Cannot reach {address}: {start.FileName} does not start. Install it, or put it on PATH.", error);
        }

        Errors = new ErrorLog(Process);
        using var script = new StreamReader(typeof(FarShell).Assembly.GetManifestResourceStream("FarSide.sh")!);
        if (!Ask(script.ReadToEnd().ReplaceLineEndings("\n") + "open"))
        {
            throw Failed(
                "has no folder to keep runtimes in", "Give it a HOME that can be written to, or set DISASMDIFF_HOME there");
        }
    }

    public Process Process { get; }

    public ErrorLog Errors { get; }

    /// <summary>Where what was sent is kept.</summary>
    public string Store => facts["store"];

    /// <summary>A folder that goes with the connection.</summary>
    public string Work => facts["work"];

    /// <summary>That of the program that was run, once it has ended. Null when the connection was cut instead.</summary>
    public int? ExitCode =>
        Errors.LastLines.Select(line => ExitLine().Match(line)).LastOrDefault(match => match.Success) is { } found
        ? int.Parse(found.Groups[1].Value, provider: null)
        : null;

    public static bool IsItsOwn(string errorLine) => ExitLine().IsMatch(errorLine);

    /// <summary>Also has the store pruned to that size.</summary>
    public IReadOnlyDictionary<string, string> Describe(long mostBytes)
    {
        _ = Ask($"describe {mostBytes >> 10}");
        return facts;
    }

    /// <summary>Gives its path there.</summary>
    public string Send(Parcel parcel, IProgress<ProgressUpdate>? progress)
    {
        lock (parcel.Sending)
        {
            if (Ask($"has {parcel.Name} {parcel.Count}"))
                return $"{Store}/{parcel.Inside}";

            using var job = new ProgressJob(progress, $"Sending {Path.GetFileName(parcel.Local)} to {address}");
            using MemoryStream packed = parcel.Pack();
            return Ask($"receive {parcel.Name} {parcel.Count} {packed.Length}") && Exchange(packed.WriteTo, PatienceForSending)
                ? $"{Store}/{parcel.Inside}"
                : throw Failed("could not unpack what was sent", $"It needs tar and gzip, and room in {Store}");
        }
    }

    /// <summary>From here on, the process's streams are the program's.</summary>
    public void Run(IEnumerable<string> words, IDictionary<string, string?> variables, IEnumerable<string> forgottenPrefixes)
    {
        if (variables.Keys.FirstOrDefault(name => !VariableName().IsMatch(name)) is { } odd)
        {
            throw new DisasmDiffException(
                $"A shell cannot set a variable named '{Printable.Line(odd)}'. Use letters, digits and _.");
        }

        string settings = string.Join(' ', variables.Select(each => Quote($"{each.Key}={each.Value}")));
        _ = Ask($"forget {string.Join(' ', forgottenPrefixes)}; export {settings}; run {string.Join(' ', words.Select(Quote))}");
    }

    /// <summary>Closing its input ends the far side, which killing the command here might not.</summary>
    public void HangUp()
    {
        try
        {
            Process.StandardInput.BaseStream.Dispose();
            if (!Process.WaitForExit(TimeSpan.FromSeconds(2)))
                Process.Kill(entireProcessTree: true);
        }
        catch (Exception error) when (error is InvalidOperationException or Win32Exception or IOException or AggregateException)
        {
            // It has ended already.
        }
    }

    public DisasmDiffException Cut() => Failed(
        facts.Count == 0 ? "cannot be reached" : "was cut off",
        facts.Count == 0
            ? $"Check that this command, which ends in an added 'sh', gives a shell: "
                + $"{string.Join(' ', address.Command.Select(ShellWords.Quote))}"
            : "Run the command again");

    public void Dispose()
    {
        HangUp();
        Process.Dispose();
    }

    private static string Quote(string word) => $"'{word.Replace("'", "'\\''", StringComparison.Ordinal)}'";

    [GeneratedRegex(@"\A[A-Za-z_][A-Za-z0-9_]*\z")]
    private static partial Regex VariableName();

    [GeneratedRegex(Answer + "exit ([0-9]{1,3})$")]
    private static partial Regex ExitLine();

    private DisasmDiffException Failed(string what, string advice)
    {
        HangUp();
        Errors.AwaitEnd();

        // wsl.exe writes its errors in UTF-16, and to its output.
        string said = Printable.Line(string.Join(' ', Errors.LastLines.TakeLast(3).DefaultIfEmpty(lastNoise)).Replace("\0", ""))
            .TrimEnd('.');
        return new($"The machine {address} {what}{(said == "" ? "" : ": " + said)}. {advice}.");
    }

    private bool Ask(string call) => Exchange(input => input.Write(Encoding.UTF8.GetBytes(call + "\n")), Patience);

    private bool Exchange(Action<Stream> write, TimeSpan limit)
    {
        using var watchdog = new Timer(_ => HangUp(), null, limit, Timeout.InfiniteTimeSpan);
        try
        {
            write(Process.StandardInput.BaseStream);
            Process.StandardInput.BaseStream.Flush();
        }
        catch (Exception error) when (error is IOException or ObjectDisposedException)
        {
            // Its last words may say why.
        }

        // A login script may print anything.
        for (string? line; (line = ReadLine()) is not null;)
        {
            if (line.StartsWith(Answer, StringComparison.Ordinal))
                return line == Answer + "ok";
            if (line.StartsWith(Fact, StringComparison.Ordinal) && line.Split(' ', 3) is [_, var name, var value])
                facts[name] = value;
            else if (line.Length > 2)
                lastNoise = line;
        }

        throw Cut();
    }

    // Byte by byte, since what follows the last answer is the program's.
    private string? ReadLine()
    {
        List<byte> line = [];
        int next;
        while ((next = Process.StandardOutput.BaseStream.ReadByte()) is not ('\n' or -1) && line.Count < LongestLine)
            line.Add((byte)next);
        return next < 0 && line.Count == 0 ? null : Encoding.UTF8.GetString([.. line]);
    }
}
