using System.Text;
using DisasmDiff.Engine;

namespace DisasmDiff.Output;

/// <summary>Whoever started the command: this process's own terminal or, in the resident server, a client's.</summary>
internal class Caller
{
    /// <summary>The server answers one command at a time.</summary>
    public static Caller Current { get; set; } = new();

    public virtual TextWriter Errors => Console.Error;

    public virtual bool HasTerminalOutput => !Console.IsOutputRedirected;

    public virtual bool HasTerminalErrors => !Console.IsErrorRedirected;

    /// <summary>The terminal's size, or the usual one where it does not tell.</summary>
    public virtual (int Width, int Height) Size =>
        (Console.WindowWidth is > 0 and var width ? width : 80, Console.WindowHeight is > 0 and var height ? height : 24);

    /// <summary>What earlier commands have left running. Null outside the server.</summary>
    public virtual WarmRuntimes? Warm => null;

    public virtual Stream OpenOutput()
    {
        if (OperatingSystem.IsWindows() && HasTerminalOutput)
            Console.OutputEncoding = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
        return Console.OpenStandardOutput();
    }
}
