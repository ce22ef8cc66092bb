using System.Reflection;

namespace DisasmDiff.Probe.Warming;

/// <summary>Reads attributes by their names, so that the probe needs no version of any test framework.</summary>
internal static class Marks
{
    public const BindingFlags AnyInstance = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;
    public const BindingFlags AnyMember = AnyInstance | BindingFlags.Static | BindingFlags.FlattenHierarchy;

    public static bool Has(MemberInfo member, params string[] names) => On(member, names).Any();

    /// <summary>The attributes that have one of the names, or derive from one that has.</summary>
    public static IEnumerable<CustomAttributeData> On(MemberInfo member, params string[] names) =>
        member.CustomAttributes.Where(mark => names.Any(name => Is(mark.AttributeType, name)));

    public static bool Is(Type? type, string name) =>
        type is not null && (type.Name == name + "Attribute" || Is(type.BaseType, name));

    /// <summary>Its constructor's arguments, with those of a <c>params object[]</c> in its place.</summary>
    public static object?[] Values(CustomAttributeData mark) =>
    [
        .. mark.ConstructorArguments.SelectMany((argument, index) =>
            mark.Constructor.GetParameters()[index].IsDefined(typeof(ParamArrayAttribute)) && ValueOf(argument) is object?[] rest
                ? rest
                : [ValueOf(argument)]),
    ];

    public static IEnumerable<object?> Named(CustomAttributeData mark, params string[] names) => mark.NamedArguments
        .Where(argument => names.Contains(argument.MemberName))
        .SelectMany(argument => ValueOf(argument.TypedValue) is var value && value is object?[] many ? many : [value]);

    private static object? ValueOf(CustomAttributeTypedArgument argument)
    {
        if (argument.Value is not IReadOnlyList<CustomAttributeTypedArgument> items)
        {
            return argument is { ArgumentType.IsEnum: true, Value: { } number }
                ? Enum.ToObject(argument.ArgumentType, number)
                : argument.Value;
        }

        var array = Array.CreateInstance(argument.ArgumentType.GetElementType()!, items.Count);
        for (int i = 0; i < items.Count; i++)
            array.SetValue(ValueOf(items[i]), i);
        return array;
    }
}
