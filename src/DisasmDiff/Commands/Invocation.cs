using System.CommandLine;
using DisasmDiff.Engine;
using DisasmDiff.Output;

namespace DisasmDiff.Commands;

/// <summary>One run of a command. Only commands see it whole: what they call takes the parts that it needs.</summary>
/// <param name="Parsed">The command line.</param>
/// <param name="Session">Set up from --offline and --no-cache, and reporting to standard error.</param>
/// <param name="Output">Where it writes.</param>
/// <param name="Cancellation">Cancelled by Ctrl-C and SIGTERM.</param>
internal sealed record Invocation(ParseResult Parsed, Session Session, CommandOutput Output, CancellationToken Cancellation);
