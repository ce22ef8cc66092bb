using DisasmDiff.Engine.Tracing;
using DisasmDiff.Patterns.Matching;
using Mono.Cecil;

namespace DisasmDiff.Engine.Sources.Jit.Running;

/// <summary>A trace's blocks by the code that they belong to.</summary>
internal sealed class CallProfile
{
    // Where each of these runs, some of the call's work is done elsewhere or later.
    private static readonly NameGlob[] Waits = Globs(
        "Monitor.Wait", "WaitHandle.Wait*", "Thread.Join*", "Thread.Sleep*", "Task.SpinThenBlockingWait",
        "Thread.StartCore", "Process.StartCore", "ThreadPoolWorkQueue.Enqueue*",
        "TimerQueue.UpdateTimer", "SemaphoreSlim.WaitUntilCountOrTimeout");

    private static readonly (NameGlob[] Callees, string Cause)[] Chances =
    [
        (Globs("Marvin.ComputeHash32*"), "hashes strings, with a seed that differs in each process"),
        (Globs("RuntimeHelpers.GetHashCode*", "object.GetHashCode"), "uses objects' default hash codes, which are random"),
        (Globs("Random.XoshiroImpl.*", "Random.ThreadSafeRandom.*", "Guid.NewGuid"), "draws random numbers with no fixed seed"),
        (Globs("DateTime.UtcNow.get", "DateTime.Now.get", "Stopwatch.*"), "reads the clock"),
    ];

    private readonly ulong entry;
    private readonly ILookup<CodeOwner, BlockCount> blocks;

    public CallProfile(Trace trace, ulong entry, CodeOwners owners)
    {
        this.entry = entry;
        blocks = trace.Counts.ToLookup(count => owners.Of(count.Block));
    }

    public long Executed => blocks.Where(owner => owner.Key.Code is not null).Sum(InstructionsOf);

    public long NativeExecuted => blocks.Where(owner => owner.Key.Code is null).Sum(InstructionsOf);

    public bool RanPrecompiledCode => blocks.Any(owner => owner.Key.Code is { IsJitted: false });

    public bool RanFrameworkCode => blocks.Any(owner => owner.Key.IsFramework);

    /// <summary>A callee that hands work to another thread, or waits for one.</summary>
    public string? Wait => CalleeAmong(Waits);

    public ImmutableSortedDictionary<int, long> Hits => blocks.Where(owner => owner.Key.Code?.Start == entry)
        .SelectMany(owner => owner)
        .SelectMany(count => count.Block.InstructionAddresses(), (count, address) => (Offset: (int)(address - entry), count.Runs))
        .AggregateBy(hit => hit.Offset, 0L, (sum, hit) => sum + hit.Runs)
        .ToImmutableSortedDictionary();

    public ImmutableArray<CalleeCount> Callees =>
    [
        .. blocks.Where(owner => owner.Key.Code?.Start != entry)
            .GroupBy(owner => (owner.Key.Name, IsNative: owner.Key.Code is null))
            .Select(
                same => new CalleeCount(same.Key.Name, same.Key.IsNative ? null : same.Sum(CallsOf), same.Sum(InstructionsOf)))
            .OrderByDescending(callee => callee.Executed)
            .ThenBy(callee => callee.Method, StringComparer.Ordinal),
    ];

    /// <summary>Completes "It …": why another process may count otherwise. Hold the assemblies' lock.</summary>
    public string? Chance() => Chances.FirstOrDefault(chance => CalleeAmong(chance.Callees) is not null).Cause
        ?? (blocks.Any(owner => UsesHashCode(owner.Key.Definition)) ? "uses HashCode, whose seed differs in each process" : null);

    private static NameGlob[] Globs(params string[] patterns) => [.. patterns.Select(pattern => new NameGlob(pattern))];

    private static long InstructionsOf(IEnumerable<BlockCount> counts) => counts.Sum(count => count.Instructions);

    // A method with no prolog can loop back to its first instruction.
    private static long CallsOf(IGrouping<CodeOwner, BlockCount> owner) => owner.Sum(count =>
        (count.Block.Address == owner.Key.Code!.Start ? count.Runs : 0)
        - (count.Block.Target != owner.Key.Code.Start ? 0
            : count.Block.Exit switch { BlockExit.Jump => count.Runs, BlockExit.ConditionalJump => count.Taken, _ => 0 }));

    // Its methods are mostly inlined, so no callee shows them.
    private static bool UsesHashCode(MethodDefinition? method) => method is { HasBody: true }
        && method.Body.Instructions.Any(each => each.Operand is MemberReference { DeclaringType.FullName: "System.HashCode" });

    private string? CalleeAmong(NameGlob[] globs) => blocks.Select(owner => owner.Key)
        .FirstOrDefault(owner => owner.IsFramework && globs.Any(glob => glob.FitsMethod(owner.Name)))?.Name;
}
