using DisasmDiff.Patterns.Isa.Common;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Patterns.Matching;

/// <summary>The values of a pattern's <c>$names</c>: an immutable list, so that backtracking has nothing to undo.</summary>
internal sealed record Bindings(string Name, Register? Register, long Number, Bindings? Earlier)
{
    public static Bindings None { get; } = new("", null, 0, null);

    public RegisterSet Registers => RegisterSet.Of(Register) | (Earlier?.Registers ?? RegisterSet.None);

    public Bindings? Find(string name) => Name == name ? this : Earlier?.Find(name);

    /// <summary>Null when the name already stands for another register. Its width doesn't matter.</summary>
    public Bindings? Bind(string name, Register register) =>
        Find(name) is not { } bound ? new(name, register, 0, this) : bound.Register!.SharesStorageWith(register) ? this : null;

    public Bindings? Bind(string name, long number) =>
        Find(name) is not { } bound ? new(name, null, number, this) : bound.Number == number ? this : null;

    public IEnumerable<Bindings> InOrder() => Earlier is null ? [] : Earlier.InOrder().Append(this);

    public override string ToString() => $"{Name} is {Register?.Name ?? NumberText.Plain(Number)}";
}
