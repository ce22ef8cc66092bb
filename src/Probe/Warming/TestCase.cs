using System.Diagnostics.CodeAnalysis;
using System.Reflection;

namespace DisasmDiff.Probe.Warming;

/// <summary>One test or benchmark with one row of arguments, called as its framework would call it.</summary>
/// <param name="type">Its class, which may inherit it.</param>
/// <param name="method">The test or benchmark.</param>
/// <param name="row">Gives its arguments.</param>
/// <param name="parameters">The values of a benchmark class's parameters.</param>
internal sealed class TestCase(Type type, MethodInfo method, Func<object?[]> row, (MemberInfo Member, object? Value)[] parameters)
{
    private static readonly Dictionary<Type, object?> Fixtures = [];

    private readonly bool isBenchmark = Marks.Has(method, "Benchmark");
    private (MethodInfo[] Before, MethodInfo[] After)? steps;
    private object? instance;
    private object?[] arguments = [];

    public string Name => $"{type.Name}.{method.Name}";

    public void Run()
    {
        // NUnit and BenchmarkDotNet keep one instance; the others make one for each call.
        bool isFirst = steps is null;
        bool isKept = isBenchmark || Marks.Has(method, "Test", "TestCase", "TestCaseSource");
        (MethodInfo[] before, MethodInfo[] after) = steps ??=
            (Steps("SetUp", "TestInitialize", "IterationSetup"), Steps("TearDown", "TestCleanup", "IterationCleanup"));
        if (isFirst || !isKept)
            instance = method.IsStatic && type.IsAbstract ? null : Create(type);
        if (isFirst)
            SetUpOnce();
        if (isFirst || !isBenchmark)
            arguments = Rows.Fit(row(), method.GetParameters());

        CallAll(before);
        _ = Round.Call(method, instance, arguments);
        CallAll(after);
        if (!isKept)
            (instance as IDisposable)?.Dispose();
    }

    private static object? Create(Type type)
    {
        if (type.IsInterface)
            return Silent.Make(type);

        ConstructorInfo constructor = type.GetConstructors(Marks.AnyInstance).MinBy(each => each.GetParameters().Length)!;
        object made = constructor.Invoke([.. constructor.GetParameters().Select(each => FixtureOf(each.ParameterType))]);
        if (type.GetInterface("IAsyncLifetime")?.GetMethod("InitializeAsync") is { } initialize)
            _ = Round.Call(initialize, made, []);
        return made;
    }

    private static object? FixtureOf(Type type) =>
        Fixtures.TryGetValue(type, out object? made) ? made : Fixtures[type] = Create(type);

    private void SetUpOnce()
    {
        foreach ((MemberInfo member, object? value) in parameters)
        {
            (member as FieldInfo)?.SetValue(instance, Rows.Fit(value, ((FieldInfo)member).FieldType));
            (member as PropertyInfo)?.SetValue(instance, Rows.Fit(value, ((PropertyInfo)member).PropertyType));
        }

        CallAll(Steps("GlobalSetup", "OneTimeSetUp", "ClassInitialize"));
    }

    private void CallAll(MethodInfo[] methods)
    {
        foreach (MethodInfo step in methods)
            _ = Round.Call(step, instance, new object?[step.GetParameters().Length]);
    }

    // BenchmarkDotNet's may be for some benchmarks only. A base class's come first.
    private MethodInfo[] Steps(params string[] marks) =>
    [
        .. Enumerable.Reverse(type.GetMethods(Marks.AnyMember)).Where(step => Marks.On(step, marks).Any(mark =>
            Marks.Named(mark, "Target", "Targets").ToList() is var targets
                && (targets.Count == 0 || targets.Contains(method.Name)))),
    ];

    /// <summary>Stands in for a framework's own service, such as xunit's output.</summary>
    [SuppressMessage("Performance", "CA1852", Justification = "DispatchProxy derives from it at run time.")]
    public class Silent : DispatchProxy
    {
        public static object? Make(Type service) => typeof(DispatchProxy).GetMethod(nameof(DispatchProxy.Create), 2, [])!
            .MakeGenericMethod(service, typeof(Silent)).Invoke(null, []);

        protected override object? Invoke(MethodInfo? targetMethod, object?[]? args) => null;
    }
}
