using DisasmDiff.Engine.Metadata;
using DisasmDiff.Patterns.Matching;
using Mono.Cecil;

namespace DisasmDiff.Engine.Drivers;

/// <summary>The calls to make, and by a method's name why others are not made.</summary>
internal sealed record CallPlan(ImmutableArray<PlannedCall> Calls, ImmutableArray<(string Method, string Reason)> Refusals);

/// <summary>Decides which arguments each selected method gets. Hold the assemblies' lock while using it.</summary>
/// <param name="selection">The methods.</param>
/// <param name="directives">The input's, also when the methods are a subject's.</param>
/// <param name="options">What was asked for.</param>
internal sealed class CallPlanner(Selection selection, ImmutableArray<Directive> directives, RunOptions options)
{
    public CallPlan Plan()
    {
        List<PlannedCall> calls = [];
        List<(string, string)> refusals = [];
        foreach (CatalogEntry entry in selection.Chosen.Where(entry => entry.SkipReason is null))
        {
            foreach (Func<PlannedCall> plan in options.Wants(entry.Name, selection.OriginOf(entry)) ? WaysToCall(entry) : [])
            {
                try
                {
                    PlannedCall call = plan();
                    _ = CallText.Body(call);
                    calls.Add(call with { ReturnsLazily = ReturnsLazily(entry.Method.Definition) });
                }
                catch (NotCallableException refusal)
                {
                    refusals.Add((entry.Name, refusal.Message));
                }
            }
        }

        return new([.. calls], [.. refusals]);
    }

    private static bool IsRunLine(Directive directive) => directive.Name == RunOptions.DirectiveName;

    private static bool IsPartOfAnother(CatalogEntry entry) =>
        entry.IsAsyncBody || GeneratedCode.IsGenerated(entry.Method.Definition.DeclaringType);

    // An iterator, or a query that is returned as it was built.
    private static bool ReturnsLazily(MethodDefinition method) =>
        method.ReturnType.Name is "IEnumerable`1" or "IOrderedEnumerable`1"
        && (GeneratedCode.StateMachineOf(method) is not null
            || (method.Body.Instructions is [.., { Operand: MethodReference last }, _]
                && last.DeclaringType.FullName == "System.Linq.Enumerable" && last.ReturnType.Name == method.ReturnType.Name));

    private static string? WhyNotUnasked(MethodDefinition method) => method switch
    {
        _ when method == method.Module.EntryPoint || method.Name == "<Main>$" => "it is the program's entry point.",
        { Name: "Finalize", IsVirtual: true } => "it is a finalizer.",
        _ when method.DeclaringType.Methods.Any(Benchmarks.IsBenchmark) => RunOptions.NoBenchmarkReason,
        _ => null,
    };

    private static PlannedCall FromLine(CatalogEntry entry, Directive line, bool isOwn)
    {
        try
        {
            return WrittenArguments.For(entry, line.Argument) with { Line = line, IsOwnLine = isOwn };
        }
        catch (NotCallableException refusal) when (isOwn)
        {
            throw new CompileException($"{line.Position}: {entry.Name} cannot be run: {refusal.Message}");
        }
    }

    private IEnumerable<Func<PlannedCall>> WaysToCall(CatalogEntry entry)
    {
        static Func<PlannedCall> Refuse(string reason) => () => throw new NotCallableException(reason);

        MethodDefinition method = entry.Method.Definition;
        if (entry.IsAsyncBody || GeneratedCode.IsStateMachine(method.DeclaringType))
            return [Refuse(RunOptions.StateMachineReason)];
        if (IsPartOfAnother(entry))
            return [Refuse(RunOptions.LambdaReason)];
        if (method is { IsConstructor: true, IsStatic: true })
            return [Refuse("it is a static constructor, which runs only once.")];
        if (!options.Arguments.IsEmpty)
            return options.Arguments.Select(text => (Func<PlannedCall>)(() => WrittenArguments.For(entry, text)));

        (Directive[] own, Directive[] lent) = (OwnLines(entry), LentLines(entry));
        Directive[] lines = own is [] || (options.PrefersLent && lent is not []) ? lent : own;
        if (lines is not [])
            return lines.Select(line => (Func<PlannedCall>)(() => FromLine(entry, line, isOwn: lines == own)));
        if (Benchmarks.IsBenchmark(method))
            return [() => Benchmarks.For(entry)];

        return [WhyNotUnasked(method) is { } reason ? Refuse(reason) : () => MadeUpArguments.For(entry)];
    }

    private Directive[] OwnLines(CatalogEntry entry)
    {
        MethodOrigin? origin = selection.OriginOf(entry);
        return
        [
            .. directives.Index().Where(each => IsRunLine(each.Item)).Where(each => Subject.Below(directives, each.Index) switch
            {
                [] => selection.Subject is null && origin is not null && each.Item.Member?.Declares(origin) == true,
                var subjects => subjects.Any(subject => subject.Position == origin?.Position),
            }).Select(each => each.Item),
        ];
    }

    // Another input's lines can be matched only by name, so that must be unambiguous on both sides.
    private Directive[] LentLines(CatalogEntry entry)
    {
        if (options.Baseline is { } glob)
        {
            return selection.Chosen.FirstOrDefault(each => each.Matches(new NameGlob(glob))) is { } baseline
                ? OwnLines(baseline)
                : [];
        }

        string? NameOf(CatalogEntry each) => selection.OriginOf(each)?.Name;
        var lent =
            options.Lent.Where(IsRunLine).Where(line => line.Member is not null).GroupBy(line => line.Member!.Start).ToList();
        if (lent is [])
            return [];

        CatalogEntry[] written =
            [.. selection.Chosen.Where(each => !IsPartOfAnother(each)).DistinctBy(each => each.Method.Definition)];
        var namesakes = lent.FindAll(lines => lines.First().Member!.Names.Contains(NameOf(entry) ?? ""));
        if (namesakes is [var lines] && written.Count(each => NameOf(each) == NameOf(entry)) == 1)
            return [.. lines];

        return written.Length == 1 && lent is [var only] ? [.. only] : [];
    }
}
