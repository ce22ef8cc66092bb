using System.Reflection;
using System.Runtime.CompilerServices;

namespace DisasmDiff.Engine;

/// <summary>
/// Asserts what the JIT does with one of your methods, from any test framework. The method is compiled in a process of
/// its own, on the real runtimes that the expectation names, which are fetched on first use. It is called only
/// for an expectation about a run.
/// </summary>
/// <example><code>await Codegen.ExpectAsync(Checksum.Sum, "arm64 10: no bounds-check");</code></example>
public static class Codegen
{
    // All tests of a run share its probes, which end with this process.
    private static readonly Session Shared = new();

    /// <summary>Asserts an expectation on the method behind a delegate, which may be written as the method's name.</summary>
    /// <param name="method">A method of an assembly that was built with optimisations.</param>
    /// <param name="expectation">What follows <c>//@ expect</c> in a source file: <c>arm64 8+: madd, no call</c>.</param>
    /// <param name="file">Filled in by the compiler, for the failure's message.</param>
    /// <param name="line">Filled in by the compiler, for the failure's message.</param>
    /// <exception cref="ExpectationFailedException">The expectation does not hold.</exception>
    /// <exception cref="DisasmDiffException">It could not be checked: it is misspelt, or a runtime cannot be had.</exception>
    public static Task ExpectAsync(
        Delegate method, string expectation, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        ArgumentNullException.ThrowIfNull(method);
        return ExpectAsync(method.Method, expectation, file, line);
    }

    /// <summary>Asserts an expectation on any method, constructor or accessor, private ones too.</summary>
    /// <inheritdoc cref="ExpectAsync(Delegate, string, string, int)"/>
    public static Task ExpectAsync(
        MethodBase method, string expectation, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) =>
        ExpectAsync(method, [], expectation, new SourcePosition(file, line, 1));

    /// <summary>
    /// Asserts an expectation about a run, such as <c>10: allocated bytes = 0</c>, with arguments of your choice.
    /// </summary>
    /// <param name="method">A method of an assembly that was built with optimisations.</param>
    /// <param name="arguments">A C# argument list, as after <c>//@ run</c>.</param>
    /// <param name="expectation">What follows <c>//@ expect</c> in a source file.</param>
    /// <param name="file">Filled in by the compiler, for the failure's message.</param>
    /// <param name="line">Filled in by the compiler, for the failure's message.</param>
    /// <inheritdoc cref="ExpectAsync(Delegate, string, string, int)" path="/exception"/>
    public static Task ExpectRunAsync(
        Delegate method, string arguments, string expectation, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        ArgumentNullException.ThrowIfNull(method);
        return ExpectRunAsync(method.Method, arguments, expectation, file, line);
    }

    /// <inheritdoc cref="ExpectRunAsync(Delegate, string, string, string, int)"/>
    public static Task ExpectRunAsync(
        MethodBase method,
        string arguments,
        string expectation,
        [CallerFilePath] string file = "",
        [CallerLineNumber] int line = 0)
    {
        ArgumentNullException.ThrowIfNull(arguments);
        return ExpectAsync(method, [arguments], expectation, new SourcePosition(file, line, 1));
    }

    private static Task ExpectAsync(
        MethodBase method, ImmutableArray<string> arguments, string expectation, SourcePosition position)
    {
        ArgumentNullException.ThrowIfNull(method);
        ArgumentNullException.ThrowIfNull(expectation);

        // Off the test framework's synchronisation context, which may have only one thread.
        return Task.Run(() => Shared.ExpectAsync(method, arguments, expectation, position));
    }
}
