using System.Collections;
using System.Globalization;
using System.Reflection;

namespace DisasmDiff.Probe.Warming;

/// <summary>The arguments that a test's or a benchmark's attributes give it.</summary>
internal static class Rows
{
    /// <summary>A row is made anew for each call where that is cheap, since a test may change its arguments.</summary>
    public static IEnumerable<Func<object?[]>> Of(Type type, MethodInfo method)
    {
        int count = method.GetParameters().Length;
        foreach (CustomAttributeData mark in Marks.On(method, "InlineData", "TestCase", "DataRow", "Arguments"))
            yield return () => Marks.Values(mark);

        string[] sources = ["MemberData", "ClassData", "TestCaseSource", "DynamicData", "ArgumentsSource"];
        foreach (CustomAttributeData mark in Marks.On(method, sources))
        {
            foreach (object? item in ItemsOf(type, mark))
                yield return () => RowOf(item, count);
        }

        if (count == 0)
            yield return () => [];
    }

    /// <summary>The items of the member or the class that an attribute names.</summary>
    public static IEnumerable<object?> ItemsOf(Type type, CustomAttributeData mark)
    {
        object?[] values = Marks.Values(mark);
        string? name = values.OfType<string>().FirstOrDefault();
        bool passesTheRest = Marks.Is(mark.AttributeType, "MemberData");
        Type owner = Marks.Named(mark, "MemberType").Concat(passesTheRest ? [] : values).OfType<Type>().FirstOrDefault() ?? type;
        object? Instance(bool isStatic) => isStatic ? null : Activator.CreateInstance(owner, nonPublic: true);

        object? source = name is null ? Instance(isStatic: false) : owner.GetMember(name, Marks.AnyMember).FirstOrDefault() switch
        {
            FieldInfo field => field.GetValue(Instance(field.IsStatic)),
            PropertyInfo property => property.GetValue(Instance(property.GetMethod!.IsStatic)),
            MethodInfo method =>
                method.Invoke(Instance(method.IsStatic), Fit(passesTheRest ? values[1..] : [], method.GetParameters())),
            _ => throw new MissingMemberException(owner.Name, name),
        };
        return ((IEnumerable)source!).Cast<object?>();
    }

    public static object?[] Fit(object?[] row, ParameterInfo[] parameters) =>
        [.. parameters.Select(
            (parameter, index) => index < row.Length ? Fit(row[index], parameter.ParameterType) : Type.Missing)];

    public static object? Fit(object? value, Type type)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (value is not IConvertible || type.IsInstanceOfType(value))
            return value;

        return type.IsEnum ? Enum.ToObject(type, value) : Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
    }

    // NUnit and xunit 3 wrap a row in a class of their own.
    private static object?[] RowOf(object? item, int count)
    {
        Type? type = item?.GetType();
        object? values = type?.GetProperty("Arguments")?.GetValue(item) ?? type?.GetMethod("GetData", [])?.Invoke(item, [])
            ?? item;
        return values is object?[] row && row.GetType() == typeof(object[]) && (count > 1 || row.Length == 1) ? row : [item];
    }
}
