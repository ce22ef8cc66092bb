using MemoryPack;

namespace DisasmDiff.Engine;

[MemoryPackable]
internal sealed partial record SourceLine(string File, int Line, string Text);
