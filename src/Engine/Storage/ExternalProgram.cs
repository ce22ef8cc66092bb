using System.ComponentModel;
using System.Diagnostics;

namespace DisasmDiff.Engine.Storage;

internal sealed record ProgramResult(int ExitCode, string Output, string Errors)
{
    public bool Succeeded => ExitCode == 0;

    /// <summary>What the program had to say about its failure.</summary>
    public string ErrorText => (string.IsNullOrWhiteSpace(Errors) ? Output : Errors).Trim();
}

/// <summary>Runs the machine's own programs, such as apt-get, git and the SDK.</summary>
internal static class ExternalProgram
{
    public static string? Find(string name) => (Environment.GetEnvironmentVariable("PATH") ?? "")
        .Split(Path.PathSeparator)
        .Where(Path.IsPathRooted)
        .Select(folder => Path.Combine(folder, Target.DefaultOs.ExecutableFile(name)))
        .FirstOrDefault(File.Exists);

    public static Task<ProgramResult> RunAsync(
        string program, IEnumerable<string> arguments, string folder, CancellationToken cancellation) =>
        RunAsync(new ProcessStartInfo(program, arguments) { WorkingDirectory = folder }, cancellation);

    /// <summary>Cancelling ends the program and its children.</summary>
    public static async Task<ProgramResult> RunAsync(ProcessStartInfo start, CancellationToken cancellation)
    {
        start.RedirectStandardInput = start.RedirectStandardOutput = start.RedirectStandardError = true;
        using var process = Start(start);
        process.StandardInput.Close();
        var output = process.StandardOutput.ReadToEndAsync(cancellation);
        var errors = process.StandardError.ReadToEndAsync(cancellation);
        try
        {
            await process.WaitForExitAsync(cancellation);
            return new(process.ExitCode, await output, await errors);
        }
        catch (OperationCanceledException)
        {
            process.Kill(entireProcessTree: true);
            throw;
        }
    }

    private static Process Start(ProcessStartInfo start)
    {
        try
        {
            return Process.Start(start)!;
        }
        catch (Win32Exception exception)
        {
            throw new DisasmDiffException($"Cannot start {start.FileName}. Install it, or put it on PATH.", exception);
        }
    }
}
