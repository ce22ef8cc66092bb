using DisasmDiff.Engine.Speed;
using DisasmDiff.Patterns.Flow;
using DisasmDiff.Patterns.Matching;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Patterns.Rules;

namespace DisasmDiff.Engine.Analysis;

/// <summary>The worst comes last.</summary>
internal enum PortLoss
{
    Ordering,
    Fallback,
    Narrower,
    Scalar,
    MayThrow,
    OtherResult,
    Throws,
}

/// <summary>Something that a method loses on another architecture.</summary>
/// <param name="Loss">Its kind.</param>
/// <param name="Text">A phrase, without the place.</param>
/// <param name="Source">Where it is, when the source is known.</param>
/// <param name="Size">Orders those of one kind.</param>
internal sealed record PortFinding(PortLoss Loss, string Text, SourceLine? Source, double Size = 0)
{
    public string Phrase => Source is null ? Text : $"{Text} ({Path.GetFileName(Source.File)}:{Source.Line})";
}

/// <summary>Finds what a method loses when it moves to another architecture. Sizes and counts say nothing about that.</summary>
internal sealed class PortFindings
{
    // One architecture's idiom can be twice another's. More than this is a fallback.
    private const double FallbackFactor = 3, LeastFallbackCycles = 4;

    // Less will do where an instruction has no counterpart.
    private const double LackFactor = 1.5, LeastLackCycles = 1;

    private static readonly Rule Vector = RuleSet.BuiltIn.Find("vector")!, VectorMove = RuleSet.BuiltIn.Find("vector-move")!;

    private readonly MatchedListing from;
    private readonly MatchedListing to;
    private readonly string here;
    private readonly string there;

    private PortFindings(MatchedListing from, MatchedListing to) =>
        (this.from, this.to, here, there) = (from, to, from.Listing.Target.Arch.Name(), to.Listing.Target.Arch.Name());

    /// <summary>The worst first.</summary>
    public static ImmutableArray<PortFinding> Between(MatchedListing from, MatchedListing to) =>
        [.. new PortFindings(from, to).Find().Distinct().OrderByDescending(each => (each.Loss, each.Size))];

    private static SourceLine? SourceAt(Listing listing, int index) =>
        listing.Instructions.Take(index + 1).Select(each => listing.SourceLines.GetValueOrDefault(each.Offset))
            .LastOrDefault(line => line is not null)
        ?? listing.SourceLines.OrderBy(line => line.Key).FirstOrDefault().Value;

    private static IEnumerable<int> InstructionsOf(LoopWork loop) =>
        loop.Shape.Loop.Blocks.Select(block => loop.Listing.Flow.Blocks[block])
            .SelectMany(block => Enumerable.Range(block.Start, block.End - block.Start));

    private static SourceLine? SourceOf(LoopWork loop) =>
        SourceAt(loop.Listing, loop.Listing.Flow.Blocks[loop.Shape.Loop.Header].Start);

    private static bool IsVectorised(LoopWork loop) => new[] { Vector, VectorMove }
        .SelectMany(rule => rule.Match(loop.Listing.Flow, Scope.HotLoop))
        .IntersectBy(InstructionsOf(loop), match => match.Instructions[0])
        .Any(match => match.Rule == Vector || loop.Shape.IsWide);

    private static IEnumerable<LoopWork> Innermost(Workload work) =>
        work.Loops.Where(loop => loop.Shape.Role == LoopRole.Main)
            .SelectMany(loop => loop.Turn.Loops.IsEmpty ? [loop] : Innermost(loop.Turn));

    private static IEnumerable<Workload> AllOf(Workload work) => work.Loops.SelectMany(loop => AllOf(loop.Turn)).Prepend(work);

    private static bool OnlyThrows(Listing listing) => listing.Flow.Blocks[0].Kind == BlockKind.Throws;

    /// <summary>
    /// The instruction that leads to the exception: a missing intrinsic, the exception's type, or a callee with either.
    /// </summary>
    private static int? Unsupported(Listing listing, MatchedListing side, int depth = 0)
    {
        const int DeepestCallee = 8;
        string foreign = $"System.Runtime.Intrinsics.{(listing.Target.Arch == Arch.X64 ? "Arm" : "X86")}.";
        bool IsSign(Symbol symbol) => symbol.Name.StartsWith(foreign, StringComparison.Ordinal)
            || symbol.Name.Replace("_", "").Contains("PlatformNotSupported", StringComparison.OrdinalIgnoreCase)
            || (symbol.Kind == SymbolKind.Method && depth < DeepestCallee && side.Neighbour(symbol.Name) is { } callee
                && OnlyThrows(callee) && Unsupported(callee, side, depth + 1) is not null);

        return listing.Instructions.Index().Where(each => each.Item.Symbols().Any(IsSign)).Select(each => (int?)each.Index)
            .FirstOrDefault();
    }

    private PortFinding[] Find()
    {
        PortFinding[] throwing = [.. Exceptions()];
        if (OnlyThrows(from.Listing) || throwing is [{ Loss: PortLoss.Throws }])
            return throwing;

        var (before, after) = (new Absorption(from.Listing, from.Neighbour), new Absorption(to.Listing, to.Neighbour));
        Absorption.Balance(before, after);
        var (had, has) = (before.Weigh(), after.Weigh());
        PortFinding[] loops = [.. Loops([.. Innermost(had)], [.. Innermost(has)])];
        return [.. throwing, .. Results(), .. loops, .. loops is [] ? Fallbacks(had, has) : [], .. Orderings()];
    }

    private IEnumerable<PortFinding> Exceptions()
    {
        const string Exception = "PlatformNotSupportedException";
        if (Unsupported(to.Listing, to) is not { } index)
        {
            if (OnlyThrows(to.Listing) && !OnlyThrows(from.Listing))
                yield return new(PortLoss.Throws, $"can only throw on {there}", SourceAt(to.Listing, 0));
            yield break;
        }

        SourceLine? source = SourceAt(to.Listing, index);
        bool isCertain = OnlyThrows(to.Listing)
            || new Paths(to.Listing, null).Cheapest(block => block == to.Listing.Flow.BlockOf(index) ? 1 : 0) > 0;
        if (isCertain && !OnlyThrows(from.Listing))
            yield return new(PortLoss.Throws, $"can only throw {Exception} on {there}", source);
        else if (Unsupported(from.Listing, from) is null)
            yield return new(PortLoss.MayThrow, $"has a path that throws {Exception} on {there}", source);
    }

    private IEnumerable<PortFinding> Results()
    {
        SourceLine? source = SourceAt(to.Listing, 0);
        foreach (RunPair pair in RunChange.Between(from.Listing, to.Listing).Where(pair => pair.ResultsDiffer).Take(1))
        {
            string text = pair.Difference is { Where: not "" and var where }
                ? $"leaves other values{where} on {there} than on {here}"
                : $"gives {pair.From.Result} on {here} and {pair.To.Result} on {there}";
            yield return new(PortLoss.OtherResult, text, source);
        }

        foreach (string reason in from.Listing.Runs.Length > to.Listing.Runs.Length
            ? to.Listing.NotRun.Except(from.Listing.NotRun)
            : [])
        {
            yield return new(PortLoss.OtherResult, $"ran on {here}, but on {there} {reason.Split(". ")[0].TrimEnd('.')}", source);
        }
    }

    // The widest are taken to correspond, since the two sides' loops are often other lines of the source.
    private IEnumerable<PortFinding> Loops(LoopWork[] before, LoopWork[] after)
    {
        static int BytesOf(LoopWork? loop) => loop?.Shape.Stride?.Bytes ?? 0;
        static string Turn(LoopWork? loop) =>
            BytesOf(loop) switch { 0 => "", 1 => " (1 byte a turn)", var bytes => $" ({bytes} bytes a turn)" };
        PortFinding Narrower(LoopWork loop, int bytes) => new(
            PortLoss.Narrower,
            $"a hot loop takes {BytesOf(loop)} bytes a turn on {here} and {bytes} on {there}",
            SourceOf(loop),
            (double)BytesOf(loop) / bytes);

        var vectors = new Queue<LoopWork>(after.Where(IsVectorised).OrderByDescending(BytesOf));
        var scalars = new Queue<LoopWork>(after.Except(vectors));
        foreach (LoopWork loop in before.Where(IsVectorised).OrderByDescending(BytesOf))
        {
            if (vectors.TryDequeue(out LoopWork? vector))
            {
                if (BytesOf(vector) > 0 && BytesOf(vector) < BytesOf(loop))
                    yield return Narrower(loop, BytesOf(vector));
            }
            else if (scalars.TryDequeue(out LoopWork? scalar))
            {
                string text = $"a hot loop is vectorised on {here}{Turn(loop)} and scalar on {there}{Turn(scalar)}";
                yield return new(PortLoss.Scalar, text, SourceOf(loop), (double)BytesOf(loop) / Math.Max(1, BytesOf(scalar)));
            }
        }

        // A loop may take a word at a time on one side, and leave the other only its tail.
        int widest = after.Select(BytesOf).DefaultIfEmpty().Max();
        foreach (LoopWork loop in before.Where(loop => loop.Shape.HasTail && !IsVectorised(loop)))
        {
            if (widest > 0 && widest < BytesOf(loop))
                yield return Narrower(loop, widest);
        }
    }

    private IEnumerable<PortFinding> Fallbacks(Workload before, Workload after)
    {
        string[] called = [.. AllOf(before).SelectMany(work => work.Calls.Keys)], calls =
            [.. AllOf(after).SelectMany(work => work.Calls.Keys)];

        // What was a call before may only have been inlined now, with calls and loops of its own.
        bool lostACall = called.Except(calls).Any();
        foreach (string callee in calls.Except(called))
        {
            if (lostACall && !callee.Contains("SoftwareFallback", StringComparison.Ordinal))
                continue;

            var site = to.Listing.Instructions.Index()
                .FirstOrDefault(each => each.Item.IsCall() && CallCost.Of(each.Item).Name == callee);
            string text = $"calls {new MethodId(callee).ShortName} on {there}, where {here} needs no call";
            yield return new(
                PortLoss.Fallback, text, SourceAt(to.Listing, site.Index), 1 + to.Listing.Flow.LoopDepth(site.Index));
        }

        if (lostACall)
            yield break;

        var pairing = new LoopPairing([.. Innermost(before)], [.. Innermost(after)]);
        bool isDeeper = AllOf(after).Count() > AllOf(before).Count() && Innermost(after)
            .Max(loop => loop.Shape.Loop.Depth) > Innermost(before).Select(loop => loop.Shape.Loop.Depth).DefaultIfEmpty().Max();

        // At Tier-1 the order of blocks decides which loops count, and two profiles may order the same loops otherwise.
        bool hasAsMany = to.Listing.Tier == Tier.Tier1 && from.Listing.Flow.HotLoops.Count() == to.Listing.Flow.HotLoops.Count();
        foreach (LoopWork loop in hasAsMany ? []
            : isDeeper ? Innermost(after).OrderByDescending(loop => loop.Shape.Loop.Depth).Take(1)
            : pairing.Added.Where(loop => !pairing.IsCopy(loop)))
        {
            yield return new(
                PortLoss.Fallback, $"has a loop on {there}, where {here} needs none", SourceOf(loop), loop.Shape.Loop.Depth + 1);
        }

        foreach ((LoopWork had, LoopWork has) in pairing.Pairs)
        {
            IEnumerable<Instruction> code = InstructionsOf(had).Select(index => had.Listing.Instructions[index]);
            if (had.Shape.Stride?.Bytes == has.Shape.Stride?.Bytes && LongSequence(had.Turn, has.Turn, code) is { } text)
                yield return new(PortLoss.Fallback, $"a hot loop {text}", SourceOf(has));
        }

        ControlFlow flow = from.Listing.Flow;
        var around = flow.Instructions.Where((_, index) => flow.IsHot(index) && flow.LoopDepth(index) == 0);
        if (LongSequence(before, after, around) is { } phrase)
            yield return new(PortLoss.Fallback, $"it {phrase}", SourceAt(to.Listing, 0));
    }

    private string? LongSequence(Workload had, Workload has, IEnumerable<Instruction> code)
    {
        bool IsDearer(double factor, double cycles) =>
            has.Dearest >= factor * had.Dearest && has.Dearest - had.Dearest >= cycles && has.Heavy.IsSubsetOf(had.Heavy);

        string? lacking = code.Select(each => each.Mnemonic)
            .FirstOrDefault(name => name.TrimStart('v') is "pmovmskb" or "movmskps" or "movmskpd" or "pdep" or "pext");
        if (lacking is not null && IsDearer(LackFactor, LeastLackCycles))
            return $"takes a long sequence on {there}, which has no {lacking}";

        return IsDearer(FallbackFactor, LeastFallbackCycles)
            ? $"takes a long sequence on {there} for what {here} does directly"
            : null;
    }

    private IEnumerable<PortFinding> Orderings()
    {
        static ILookup<string, int> Of(Listing listing) => listing.Instructions.Index()
            .Where(each => listing.Flow.IsHot(each.Index))
            .Select(each => (each.Index, Operation: Operation.Of(each.Item, listing.Flow.EffectsOf(each.Index))))
            .Where(each => each.Operation.Orders)
            .ToLookup(each => each.Operation.Name, each => each.Index);

        ILookup<string, int> had = Of(from.Listing);
        foreach (var kind in Of(to.Listing).Where(kind => kind.Count() > had[kind.Key].Count()))
        {
            int deepest = kind.MaxBy(to.Listing.Flow.LoopDepth), depth = to.Listing.Flow.LoopDepth(deepest);
            string more = kind.Count() > 1 ? $" {kind.Count()} times" : "";
            string text = $"needs {kind.Key}{more}{(depth > 0 ? " in a hot loop" : "")} on {there}, which is free on {here}";
            yield return new(PortLoss.Ordering, text, SourceAt(to.Listing, deepest), depth);
        }
    }
}
