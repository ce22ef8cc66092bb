using System.Diagnostics;
using System.Runtime.InteropServices;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources;

/// <summary>Reads what <see cref="ListingWriter"/> wrote. The cache has checked the bytes, so they are trusted.</summary>
internal sealed class ListingReader
{
    private readonly BinaryReader reader;
    private readonly List<object?> earlier = [null, null];

    private ListingReader(BinaryReader reader) => this.reader = reader;

    public static TargetListings Read(byte[] bytes, Target target)
    {
        var self = new ListingReader(new BinaryReader(new MemoryStream(bytes)));
        return new TargetListings(
            target,
            self.Many(_ => self.Listing(target)),
            self.Many(_ => new SkippedMethod(target, self.Text()!, self.Text()!) { Origin = self.Origin() }));
    }

    private long Long() => reader.Read7BitEncodedInt64();

    private int Int() => (int)Long();

    private bool Bool() => Long() != 0;

    private int? Lane() => Int() is > 0 and var lane ? lane - 1 : null;

    private ImmutableArray<T> Many<T>(Func<ListingReader, T> read)
    {
        var items = Int() is > 0 and var count ? new T[count] : [];
        for (int i = 0; i < items.Length; i++)
            items[i] = read(this);

        return ImmutableCollectionsMarshal.AsImmutableArray(items);
    }

    private T? Shared<T>(Func<ListingReader, T> read)
        where T : class
    {
        if (Int() is not 1 and var number)
            return (T?)earlier[number];

        // A value gets its number before the values inside it do.
        int place = earlier.Count;
        earlier.Add(null);
        T value = read(this);
        earlier[place] = value;
        return value;
    }

    private string? Text() => Shared(self => self.reader.ReadString());

    private Listing Listing(Target target) => new(target, Text()!, Many(self => self.Instruction()))
    {
        Tier = (Tier)Int(),
        Emulated = Bool(),
        StartsAligned = Bool(),
        IlHash = Text()!,
        Origin = Origin(),
        SourceLines = Many(_ => KeyValuePair.Create(Int(), new SourceLine(Text()!, Int(), Text()!))).ToImmutableDictionary(),
        JitListing = Text(),
        Notes = Many(self => self.Text()!),
    };

    private MethodOrigin? Origin() =>
        Shared(_ => new MethodOrigin(Text()!, new SourcePosition(Text()!, Int(), Int()) { Path = Text()! }));

    private Instruction Instruction() => new(
        Int(),
        ImmutableCollectionsMarshal.AsImmutableArray(reader.ReadBytes(Int())),
        Text()!,
        Many(self => self.Operand()),
        (FlowKind)Int())
    {
        Prefix = Text(),
        Label = Text(),
        Callee = Symbol(),
        Accessed = Symbol(),
        TableTargets = Many(self => (LabelOperand)self.Operand()),
        Masking = Shared(self => new Masking(self.Register()!, self.Bool())),
        Spelling = Shared(self => new Spelling(self.Text()!, self.Many(inner => inner.Text()!))),
    };

    private Operand Operand() => Shared(self => self.NewOperand())!;

    private Operand NewOperand() => (OperandTag)Int() switch
    {
        OperandTag.Register => new RegisterOperand(Register()!) { Arrangement = Text(), Lane = Lane(), Modifier = Modifier() },
        OperandTag.RegisterList => new RegisterListOperand(Many(self => (RegisterOperand)self.Operand()), Lane()),
        OperandTag.Immediate => new ImmediateOperand(Long(), Modifier()),
        OperandTag.Float => new FloatOperand(BitConverter.Int64BitsToDouble(Long())),
        OperandTag.Memory => new MemoryOperand
        {
            Base = Register(),
            Index = Register(),
            Segment = Register(),
            Modifier = Modifier(),
            Symbol = Symbol(),
            Displacement = Long(),
            Writeback = (Writeback)Int(),
            Size = Int(),
            Broadcast = Int(),
            Address = Bool() ? (ulong)Long() : null,
        },
        OperandTag.Label => new LabelOperand(Int(), Text()!),
        OperandTag.Address => new AddressOperand((ulong)Long()),
        OperandTag.Symbol => new SymbolOperand(Symbol()!, Modifier()) { IsContinuation = Bool() },
        OperandTag.Condition => new ConditionOperand(Text()!),
        OperandTag.Keyword => new KeywordOperand(Text()!),
        _ => throw new UnreachableException(),
    };

    private Register? Register() => Shared(self => new Register(self.Text()!, (RegisterKind)self.Int(), self.Int(), self.Int()));

    private Modifier? Modifier() => Shared(self => new Modifier(self.Text()!, self.Int()));

    private Symbol? Symbol() => Shared(self => new Symbol((SymbolKind)self.Int(), self.Text()!) { NeverReturns = self.Bool() });
}
