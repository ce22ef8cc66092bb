namespace DisasmDiff.Engine.Sources;

internal enum OperandTag : byte
{
    Register,
    RegisterList,
    Immediate,
    Float,
    Memory,
    Label,
    Address,
    Symbol,
    Condition,
    Keyword,
}
