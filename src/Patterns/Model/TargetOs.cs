namespace DisasmDiff.Patterns.Model;

/// <summary>The operating system that code is compiled for, which decides its calling convention.</summary>
internal enum TargetOs
{
    Linux,
    Windows,
    MacOS,
}
