using DisasmDiff.Engine.Metadata;
using Mono.Cecil;
using static DisasmDiff.Engine.Drivers.CSharpTypes;

namespace DisasmDiff.Engine.Drivers;

/// <summary>
/// Calls a BenchmarkDotNet method as that library would: on one instance for each combination of parameters and arguments,
/// after its set-up.
/// </summary>
internal sealed class Benchmarks
{
    private readonly CatalogEntry entry;
    private readonly MethodDefinition method;
    private readonly List<IMemberDefinition> members = [];

    private Benchmarks(CatalogEntry entry)
    {
        (this.entry, method) = (entry, entry.Method.Definition);
        for (TypeDefinition? type = method.DeclaringType; type is not null && !IsFramework(type); type = type.BaseType?.Resolve())
            members.AddRange([.. type.Fields, .. type.Properties, .. type.Methods]);
    }

    private string Class => Of(entry.Method.DeclaringType);

    public static bool IsBenchmark(MethodDefinition method) => AttributesOf(method, "Benchmark").Any();

    /// <summary>An input's benchmarks, each with its own categories as one text.</summary>
    public static ImmutableArray<(string Name, bool IsBaseline, string Categories)> In(BuiltInput built)
    {
        List<(string, bool, string)> found = [];
        foreach (string path in built.Kind == InputKind.Framework ? [] : built.Assemblies)
        {
            using var module = ModuleDefinition.ReadModule(path);
            found.AddRange(module.GetTypes().SelectMany(type => type.Methods).Where(IsBenchmark)
                .Select(method => (MethodNames.Of(method, []), IsBaseline(method), CategoriesOf(method))));
        }

        return [.. found];
    }

    private static string CategoriesOf(MethodDefinition method) => string.Join(", ", AttributesOf(method, "BenchmarkCategory")
        .SelectMany(attribute => attribute.ConstructorArguments[0].Value as CustomAttributeArgument[] ?? [])
        .Select(category => $"{category.Value}").Order(StringComparer.Ordinal));

    private static bool IsBaseline(MethodDefinition method) => AttributesOf(method, "Benchmark")
        .Any(attribute => attribute.Properties.Any(property => property is { Name: "Baseline", Argument.Value: true }));

    public static PlannedCall For(CatalogEntry entry) => new Benchmarks(entry).Plan();

    private static IEnumerable<CustomAttribute> AttributesOf(ICustomAttributeProvider member, string name) =>
        member.CustomAttributes
        .Where(attribute => attribute.AttributeType.FullName == $"BenchmarkDotNet.Attributes.{name}Attribute");

    private static string ArrayOf(CustomAttribute attribute) =>
        attribute.ConstructorArguments[0].Value is CustomAttributeArgument[] items
        ? $"new object[] {{ {string.Join(", ", items.Select(Constant))} }}"
        : "new object[] { null }";

    private static TypeReference TypeOf(IMemberDefinition member) =>
        member is PropertyDefinition property ? property.PropertyType : ((FieldDefinition)member).FieldType;

    private static bool IsStatic(IMemberDefinition member) =>
        member is FieldDefinition { IsStatic: true } or MethodDefinition { IsStatic: true }
            or PropertyDefinition { HasThis: false };

    // A span's argument is given as the array or string that it converts from.
    private static string Converted(TypeReference type, string value) => ElementOfSpan(type) switch
    {
        null => $"__Driver.As<{Of(type is ByReferenceType reference ? reference.ElementType : type)}>({value})",
        { MetadataType: MetadataType.Char } => $"({value} as string)?.ToCharArray() ?? (char[]){value}",
        var element => $"({Of(element)}[]){value}",
    };

    private PlannedCall Plan()
    {
        _ = CallText.NewReceiver(entry.Method);
        var parameters = members.Where(member => member is not MethodDefinition)
            .Select(member => (Member: member, Values: ValuesOf(member)))
            .Where(parameter => parameter.Values is not null)
            .ToList();

        // The last parameter changes fastest, as in BenchmarkDotNet's table.
        IEnumerable<string> choices = parameters.Index().Reverse().Select(each => $$"""
            var __values{{each.Index}} = {{each.Item.Values}};
            if (__values{{each.Index}}.Length == 0) return null;
            var __chosen{{each.Index}} = __values{{each.Index}}[__index % __values{{each.Index}}.Length];
            __index /= __values{{each.Index}}.Length;
            {{Access(each.Item.Member)}} =
                {{Converted(entry.Method.Context.Apply(TypeOf(each.Item.Member)), $"__chosen{each.Index}")}};
            """);
        IEnumerable<string> labels = parameters.Select((_, index) => $"__chosen{index}")
            .Concat(method.Parameters.Select(parameter => $"__Arguments()[{parameter.Index}]"));
        string variants = $$"""
            static {{Class}} __this;
            static int __row;
            {{CallText.Unoptimised}} static object[] __Rows() => {{Rows()}};
            {{CallText.Unoptimised}} static object[] __Arguments() => __Driver.Row(__Rows()[__row], {{method.Parameters.Count}});
            {{CallText.Unoptimised}} static object[] __Choose(int __index)
            {
                if (__index > 0) { {{CallsOf("GlobalCleanup")}} }
                __this = new {{Class}}();
                int __rows = __Rows().Length;
                if (__rows == 0) return null;
                (__row, __index) = (__index % __rows, __index / __rows);
                {{string.Join('\n', choices)}}
                if (__index > 0) return null;
                {{CallsOf("GlobalSetup")}}
                return new object[] { {{string.Join(", ", labels)}} };
            }
            """;
        IEnumerable<string> arguments = method.Parameters
            .Select(parameter => (parameter.Index, Type: entry.Method.Context.Apply(parameter.ParameterType)))
            .Select(each => CallText.Declare(each.Index, each.Type, Converted(each.Type, $"__arguments[{each.Index}]")));
        return new(entry, "", [CallsOf("IterationSetup"), "var __arguments = __Arguments();", .. arguments])
        {
            Variants = variants,
            VariantNames = [.. parameters.Select(each => each.Member.Name), .. method.Parameters.Select(each => each.Name)],
        };
    }

    private string Access(IMemberDefinition member) => $"{(IsStatic(member) ? Class : "__this")}.@{member.Name}";

    private string? ValuesOf(IMemberDefinition member)
    {
        if (AttributesOf(member, "Params").FirstOrDefault() is { } listed)
            return ArrayOf(listed);
        if (AttributesOf(member, "ParamsSource").FirstOrDefault() is { } source)
            return FromSource(source);

        return AttributesOf(member, "ParamsAllValues").Any() ? $"__Driver.AllValues(typeof({Of(TypeOf(member))}))" : null;
    }

    private string Rows()
    {
        if (AttributesOf(method, "ArgumentsSource").FirstOrDefault() is { } source)
            return FromSource(source);

        string[] rows = [.. AttributesOf(method, "Arguments").Select(ArrayOf)];
        return rows is [] && method.HasParameters
            ? throw new NotCallableException("it is a benchmark with parameters, and has no [Arguments] or [ArgumentsSource].")
            : $"new object[] {{ {(rows is [] ? "new object[0]" : string.Join(", ", rows))} }}";
    }

    private string FromSource(CustomAttribute attribute)
    {
        string name = (string)attribute.ConstructorArguments[^1].Value;
        var elsewhere = attribute.ConstructorArguments[0].Value as TypeReference;
        IEnumerable<IMemberDefinition> candidates = elsewhere?.Resolve() is { } type
            ? [.. type.Properties, .. type.Methods]
            : members;
        IMemberDefinition source = candidates.FirstOrDefault(member => member.Name == name)
            ?? throw new NotCallableException($"its class has no member '{name}' to take values from.");
        string owner = elsewhere is null
            ? Access(source)
            : $"{(IsStatic(source) ? Of(elsewhere) : $"new {Of(elsewhere)}()")}.@{name}";
        return $"__Driver.All({owner}{(source is MethodDefinition ? "()" : "")})";
    }

    // One that names this benchmark takes the place of one that names none.
    private string CallsOf(string attribute)
    {
        static string[] TargetsOf(CustomAttribute marked) =>
        [
            .. marked.Properties.SelectMany(property => property.Argument.Value is CustomAttributeArgument[] names
                ? names.Select(name => (string)name.Value)
                : ((string)property.Argument.Value).Split(',', StringSplitOptions.TrimEntries)),
        ];

        MethodDefinition? step = members.OfType<MethodDefinition>()
            .SelectMany(member => AttributesOf(member, attribute).Select(marked => (Method: member, Targets: TargetsOf(marked))))
            .Where(each => each.Targets is [] || each.Targets.Contains(method.Name))
            .OrderBy(each => each.Targets is [])
            .Select(each => each.Method)
            .FirstOrDefault();
        bool isAsync = step?.ReturnType.Namespace == "System.Threading.Tasks";
        return step is null ? "" : $"{Access(step)}(){(isAsync ? ".GetAwaiter().GetResult()" : "")};";
    }
}
