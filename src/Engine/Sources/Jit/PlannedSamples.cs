using DisasmDiff.Engine.Metadata;
using DisasmDiff.Engine.Sources.Jit.Naming;
using DisasmDiff.Engine.Sources.Jit.Probes;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Sources.Jit;

internal enum SampleKind
{
    VirtualCall,
    NativeCall,
    ThreadStatic,

    /// <summary>A static whose class is left uninitialised, so that nothing may run to find its address.</summary>
    Static,
}

/// <summary>A method of the token assembly that only uses what <paramref name="Symbol"/> names.</summary>
internal sealed record PlannedSample(SampleKind Kind, Symbol Symbol, Token Token)
{
    /// <summary>A field's class.</summary>
    public Symbol? Owner { get; init; }

    /// <summary>A native method itself.</summary>
    public Token? Callee { get; init; }
}

/// <summary>The samples of all that a plan's methods may use, by <see cref="KeyOf(StaticField)"/> or by definition.</summary>
internal sealed class PlannedSamples(AssemblySet assemblies, Func<InlineWalk> newWalk, Dictionary<object, PlannedSample> samples)
{
    public IEnumerable<PlannedSample> All => samples.Values;

    public static object KeyOf(StaticField field) => (field.Definition, field.Owner.FullName);

    /// <summary>The samples of what one method may use, each with the method that it stands for there, if any.</summary>
    public ILookup<PlannedSample, ClosedMethod?> UsedBy(ClosedMethod method, IReadOnlySet<string>? called)
    {
        lock (assemblies.MetadataLock)
        {
            InlineWalk walk = newWalk();
            walk.Called = called;
            walk.Visit([method]);
            var calls = walk.VirtualCalls.Concat(walk.NativeCalls).Where(callee => samples.ContainsKey(callee.Definition));
            var fields = walk.Statics.Concat(walk.ThreadStatics).Select(KeyOf).Where(samples.ContainsKey);
            return calls.Select(callee => (Key: (object)callee.Definition, Callee: (ClosedMethod?)callee))
                .Concat(fields.Select(key => (Key: key, Callee: (ClosedMethod?)null)))
                .ToLookup(use => samples[use.Key], use => use.Callee);
        }
    }

    /// <summary>Null unless they all have the same name.</summary>
    public Symbol? NameOf(IEnumerable<ClosedMethod> callees)
    {
        lock (assemblies.MetadataLock)
            return callees.Select(MetadataSymbols.Of).Distinct().ToList() is [var only] ? only : null;
    }
}
