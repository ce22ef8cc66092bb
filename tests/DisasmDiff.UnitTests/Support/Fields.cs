using System.Collections;
using System.Reflection;

namespace DisasmDiff.Tests.Support;

/// <summary>Looks at all that a value holds, public or not, so that a field which is added later is seen too.</summary>
internal static class Fields
{
    /// <summary>A line for each plain value inside, with the way to it.</summary>
    public static List<string> Of(object value) => [.. Walk(value, "", null).Select(leaf => $"{leaf.Path} = {leaf.Value}")];

    /// <summary>The fields that are null, zero, false or empty wherever they occur in the value.</summary>
    public static List<string> NeverSet(object value) =>
    [
        .. Walk(value, "", null)
            .GroupBy(leaf => leaf.Field, leaf => leaf.Value)
            .Where(values => values.All(IsDefault))
            .Select(values => $"{values.Key.DeclaringType.Name}.{NameOf(values.Key)}"),
    ];

    private static bool IsDefault(object value) =>
        value is null or "" || (value.GetType().IsValueType && value.Equals(Activator.CreateInstance(value.GetType())));

    private static string NameOf(FieldInfo field) => field.Name.TrimStart('<').Split('>')[0];

    private static IEnumerable<(string Path, FieldInfo Field, object Value)> Walk(object value, string path, FieldInfo field)
    {
        if (value is null or string or Enum || value.GetType().IsPrimitive)
            return [(path, field, value)];
        if (value is IEnumerable sequence)
        {
            List<object> items = [.. sequence.Cast<object>()];
            return [(path, field, items.Count), .. items.SelectMany((item, index) => Walk(item, $"{path}[{index}]", field))];
        }

        return [(path, field ?? FieldsOf(value.GetType()).First(), value.GetType().Name), .. FieldsOf(value.GetType())
            .SelectMany(inner => Walk(inner.GetValue(value), $"{path}.{NameOf(inner)}", inner))];
    }

    private static IEnumerable<FieldInfo> FieldsOf(Type type) => type is null
        ? []
        : type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly)
            .Concat(FieldsOf(type.BaseType));
}
