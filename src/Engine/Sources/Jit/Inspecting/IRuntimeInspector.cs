namespace DisasmDiff.Engine.Sources.Jit.Inspecting;

/// <param name="Code">Where its current code starts, or 0 if it has none.</param>
/// <param name="Token">Its MethodDef token.</param>
/// <param name="ModulePath">Empty for a module that has no file.</param>
internal sealed record RuntimeMethod(ulong Code, int Token, string ModulePath);

internal sealed record ManagedCode(ulong Method, ulong Start, int Size, bool IsJitted);

/// <summary>
/// The questions that only the runtime's DAC can answer. A made-up method or type handle can crash the DAC,
/// so pass only what <see cref="RuntimeStructures"/> or the probe vouches for.
/// </summary>
internal interface IRuntimeInspector : IDisposable
{
    /// <summary>Forgets what was read, after the probe has run something.</summary>
    void Refresh();

    /// <summary>Gives the bytes that could be read, which are none where nothing is mapped.</summary>
    byte[] Read(ulong address, int length);

    RuntimeMethod? DescribeMethod(ulong handle);

    /// <summary>In the runtime's spelling, with its instantiation.</summary>
    string? NameMethod(ulong handle);

    /// <summary>In the runtime's spelling or in ClrMD's.</summary>
    string? NameType(ulong methodTable);

    /// <summary>Its path.</summary>
    string? NameModule(ulong handle);

    string? NameHelper(ulong address);

    /// <summary>The managed code that holds an address.</summary>
    ManagedCode? FindCode(ulong address);

    /// <summary>
    /// Where the code of each IL offset starts, for all instantiations of the method. A negative offset stands for no IL.
    /// </summary>
    IEnumerable<(int IlOffset, ulong Address)> MapIl(ulong code);
}
