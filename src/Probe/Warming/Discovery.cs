using System.Reflection;

namespace DisasmDiff.Probe.Warming;

/// <summary>Finds what a driver's assembly has to call.</summary>
internal static class Discovery
{
    private const int MostCombinations = 64;

    private static readonly string[] Tests = ["Fact", "Test", "TestCase", "TestCaseSource", "TestMethod"];

    /// <summary>Its benchmarks, or else its tests, or else its entry point. With arguments, only the last.</summary>
    public static Round RoundOf(Assembly assembly, string[] arguments, string filter, Action<bool> enterFolder)
    {
        var benchmarks = arguments.Length > 0 ? [] : Marked(assembly, "Benchmark");
        var all = arguments.Length > 0 || benchmarks.Count > 0 ? benchmarks : Marked(assembly, Tests);
        enterFolder(all.Count > 0);
        if (all.Count == 0)
        {
            return filter != "" ? throw new NothingToCallException("is run as a program, which --filter does not apply to")
                : assembly.EntryPoint is { } main ? new ProgramRound(main, arguments) { IsEntryPoint = true }
                : throw new NothingToCallException("has no entry point, test or benchmark");
        }

        var chosen = all.FindAll(each => Matches($"{each.Type.FullName}.{each.Method.Name}", filter));
        if (chosen.Count > 0)
            return new CaseRound([.. chosen.SelectMany(each => CasesOf(each.Type, each.Method))]);

        string some = string.Join(", ", all.Select(each => each.Type.Name).Distinct().Take(10));
        throw new NothingToCallException($"has no test or benchmark with '{filter}' in its name. Its classes include {some}");
    }

    private static bool Matches(string name, string filter)
    {
        int at = 0;
        foreach (string part in filter.Split('*'))
        {
            if ((at = name.IndexOf(part, at, StringComparison.OrdinalIgnoreCase)) < 0)
                return false;
            at += part.Length;
        }

        return true;
    }

    private static List<(Type Type, MethodInfo Method)> Marked(Assembly assembly, params string[] marks) =>
    [
        .. from type in TypesOf(assembly)
           where !type.ContainsGenericParameters && (!type.IsAbstract || type.IsSealed) && !Marks.Has(type, "Ignore", "Explicit")
           from method in type.GetMethods(Marks.AnyMember & ~BindingFlags.NonPublic)
           where Marks.On(method, marks).Any(mark => !Marks.Named(mark, "Skip", "Ignore").Any())
               && !Marks.Has(method, "Ignore", "Explicit")
           select (type, method),
    ];

    private static IEnumerable<Type> TypesOf(Assembly assembly)
    {
        try
        {
            return assembly.GetTypes();
        }
        catch (ReflectionTypeLoadException error)
        {
            return error.Types.OfType<Type>();
        }
    }

    // What cannot be set up becomes a case that fails, so that it is counted and told.
    private static List<TestCase> CasesOf(Type type, MethodInfo method)
    {
        try
        {
            List<TestCase> cases =
            [
                .. from row in Rows.Of(type, method)
                   from values in Combinations(type)
                   select new TestCase(type, method, row, values),
            ];
            return cases.Count > 0
                ? cases
                : throw new NotSupportedException("its arguments come from no attribute that is known.");
        }
        catch (Exception error)
        {
            return [new(type, method, () => throw error, [])];
        }
    }

    private static IEnumerable<(MemberInfo Member, object? Value)[]> Combinations(Type type)
    {
        IEnumerable<(MemberInfo, object?)[]> all = [[]];
        foreach (MemberInfo member in type.GetMembers(Marks.AnyMember).Where(each => each is FieldInfo or PropertyInfo))
        {
            Type kind = (member as FieldInfo)?.FieldType ?? ((PropertyInfo)member).PropertyType;
            object?[] values =
            [
                .. Marks.On(member, "Params").SelectMany(Marks.Values),
                .. Marks.On(member, "ParamsSource").SelectMany(mark => Rows.ItemsOf(type, mark)),
                .. Marks.On(member, "ParamsAllValues")
                    .SelectMany(_ => kind.IsEnum ? Enum.GetValues(kind).Cast<object>() : [false, true]),
            ];
            if (values.Length > 0)
                all = all.SelectMany(_ => values, (earlier, value) => ((MemberInfo, object?)[])[.. earlier, (member, value)]);
        }

        return all.Take(MostCombinations);
    }
}
