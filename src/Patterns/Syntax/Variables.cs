namespace DisasmDiff.Patterns.Syntax;

/// <summary>The <c>$names</c> that a pattern has used so far. Each stands for a register or for a number, never both.</summary>
internal sealed class Variables(Scanner scanner)
{
    private readonly Dictionary<string, bool> isRegister = [];
    private readonly HashSet<string> bound = [];

    /// <summary>Set while reading what must not match: a name there gets no value.</summary>
    public bool Negated { get; set; }

    public string Declare(bool register)
    {
        int start = scanner.Position;
        string name = ReadName();
        if (!isRegister.TryAdd(name, register) && isRegister[name] != register)
            throw scanner.Error($"{name} names both a register and a number. Give one of them another name.", start);
        if (!Negated)
            bound.Add(name);
        return name;
    }

    public (string Name, bool IsRegister) Use()
    {
        int start = scanner.Position;
        string name = ReadName();
        return bound.Contains(name)
            ? (name, isRegister[name])
            : throw scanner.Error($"no instruction gives {name} a value.", start);
    }

    private string ReadName()
    {
        scanner.Expect("$");
        return scanner.ReadWord() is { Length: > 0 } name ? "$" + name : throw scanner.Expected("a name after '$'");
    }
}
