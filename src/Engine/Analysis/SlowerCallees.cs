using DisasmDiff.Engine.Speed;

namespace DisasmDiff.Engine.Analysis;

/// <summary>Finds the methods that did not regress themselves, but call one that did.</summary>
internal static class SlowerCallees
{
    /// <summary>Tells each such method its nearest regressed callee, which may be several calls away.</summary>
    public static void Note(IReadOnlyList<MethodDiff> methods)
    {
        var pending = new Queue<MethodDiff>(methods.Where(method => method.Verdict == Verdict.Regressed));
        if (pending.Count == 0)
            return;

        var callers = methods.Where(method => method is { Before: not null, After: not null, IsJudgedByRun: false })
            .Where(method => method.Verdict != Verdict.Regressed)
            .SelectMany(method => Absorption.HotCalleesOf(method.After!)
                .Intersect(Absorption.HotCalleesOf(method.Before!)), (method, callee) => (method, callee))
            .ToLookup(call => call.callee, call => call.method);
        while (pending.TryDequeue(out MethodDiff? callee))
        {
            foreach (MethodDiff caller in callers[callee.Method].Where(caller => caller.SlowerCallee is null))
            {
                caller.SlowerCallee = callee.SlowerCallee ?? callee.Method;
                pending.Enqueue(caller);
            }
        }
    }
}
