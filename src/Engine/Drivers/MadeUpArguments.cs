using System.Globalization;
using DisasmDiff.Engine.Metadata;
using Mono.Cecil;
using static DisasmDiff.Engine.Drivers.CSharpTypes;

namespace DisasmDiff.Engine.Drivers;

/// <summary>
/// Makes up a method's arguments. They depend only on the order of its numbers and of its collections, so two methods that take
/// the same things in other containers or under other names get the same values.
/// </summary>
internal sealed class MadeUpArguments
{
    private const int Length = 1000, InnerLength = 32, WordLength = 8;

    // Each is a valid index and divisor, and the first few are a valid offset and count.
    private static readonly int[] Numbers = [100, 37, 11, 5, 3, 2, 7, 13];

    private static readonly string[] Arrays =
    [
        "Span", "ReadOnlySpan", "Memory", "ReadOnlyMemory", "ArraySegment",
        "IEnumerable", "ICollection", "IList", "IReadOnlyCollection", "IReadOnlyList",
    ];

    private static readonly string[] Collections = ["List", "HashSet", "SortedSet", "Queue", "Stack", "LinkedList"];

    private int numbers;
    private int seeds;

    /// <exception cref="NotCallableException">Nothing can be made up for a parameter.</exception>
    public static PlannedCall For(CatalogEntry entry)
    {
        var maker = new MadeUpArguments();
        List<string> statements = [.. CallText.NewReceiver(entry.Method)];
        List<(string Name, string Value)> chosen = [];
        foreach (ParameterDefinition parameter in entry.Method.Definition.Parameters)
        {
            TypeReference type = entry.Method.Context.Apply(parameter.ParameterType);
            if (CallText.IsOut(parameter))
            {
                statements.Add(CallText.Declare(parameter.Index, type, "default"));
                continue;
            }

            (string code, string description) = maker.Argument(type) ?? throw new NotCallableException(
                $"no {TypeNames.Short(type)} can be made up for '{parameter.Name}'. {CallText.HowToGiveArguments}");
            statements.Add($"__Driver.Seed({maker.seeds}); {CallText.Declare(parameter.Index, type, code)}");
            chosen.Add((parameter.Name, description));
        }

        return new(entry, string.Join(", ", chosen.Select(each => $"{each.Name}: {each.Value}")), [.. statements])
        {
            DataKey = string.Join(", ", chosen.Select(each => each.Value)),
            IsMadeUp = chosen.Count > 0,
        };
    }

    private static bool IsFraction(TypeReference type) =>
        IsFramework(type) && type.Name is "Single" or "Double" or "Decimal" or "Half";

    private static bool IsNumber(TypeReference type) => IsFraction(type)
        || type is { IsPrimitive: true, MetadataType: not (MetadataType.Boolean or MetadataType.Char) }
        || (IsFramework(type) && type.Name is "Int128" or "UInt128" or "BigInteger");

    // Halves add up exactly in any order, so a vectorised sum has the same result.
    private static string Number(TypeReference type, string whole) =>
        $"({Of(type)})({whole}{(IsFraction(type) ? " + 0.5" : "")})";

    private static (string Code, string Plural)? Element(TypeReference type, int length)
    {
        int most = type.MetadataType switch { MetadataType.Byte => 255, MetadataType.SByte => 127, _ => Length - 1 };
        return type switch
        {
            _ when IsNumber(type) =>
                (Number(type, $"__Driver.Next({most})"), $"{(IsFraction(type) ? "fractions" : "numbers")} to {most}"),
            { MetadataType: MetadataType.Boolean } => ("__Driver.Next(2) == 1", "bools"),
            { MetadataType: MetadataType.Char } => ("(char)('a' - 1 + __Driver.Next(26))", "letters"),
            { MetadataType: MetadataType.String } => ($"__Driver.Letters({WordLength})", "words"),
            _ => Vector(type) is { } vector ? (vector, "vectors")
                : Collection(type, length) is var (code, description) ? (code, $"times {description}")
                : null,
        };
    }

    private static string? Vector(TypeReference type)
    {
        if (ElementOf(type, "Vector", "Vector64", "Vector128", "Vector256", "Vector512") is { } lane)
            return $"__Driver.Lanes<{Of(type)}, {Of(lane)}>({Many(lane, InnerLength * 2)?.Code})";

        bool holdsFloats = type.Namespace == "System.Numerics" && type.Name is "Vector2" or "Vector3" or "Vector4" or "Matrix4x4";
        return holdsFloats ? $"__Driver.Lanes<{Of(type)}, float>(__Driver.Many(16, () => __Driver.Next(999) + 0.5f))" : null;
    }

    private static (string Code, string Description)? Many(TypeReference element, int length)
    {
        bool isNested = element.IsArray || (element.IsGenericInstance && Vector(element) is null);
        int count = isNested ? InnerLength : length;
        return Element(element, InnerLength) is var (code, plural)
            ? ($"__Driver.Many<{Of(element)}>({count}, () => {code})", string.Create(
                CultureInfo.InvariantCulture, $"{count} random {plural}"))
            : null;
    }

    private static (string Code, string Description)? Collection(TypeReference type, int length)
    {
        (string, string)? Wrapped(TypeReference element, Func<string, string> wrap) =>
            Many(element, length) is var (code, description) ? (wrap(code), description) : null;

        return type switch
        {
            { MetadataType: MetadataType.String } => ($"__Driver.Letters({length})", $"{length} random letters"),
            ArrayType { IsVector: true } array => Many(array.ElementType, length),
            ArrayType { Rank: 2 } grid when Element(grid.ElementType, InnerLength) is var (code, plural) =>
                ($"__Driver.Grid<{Of(grid.ElementType)}>({InnerLength}, () => {code})",
                    $"{InnerLength} by {InnerLength} random {plural}"),
            PointerType { ElementType: var pointee } when IsNumber(pointee) || pointee.MetadataType == MetadataType.Char =>
                Many(pointee, length),
            _ when ElementOf(type, Arrays) is { } element => Many(element, length),
            _ when ElementOf(type, Collections) is { } element => Wrapped(element, items => $"new {Of(type)}({items})"),
            _ when ElementOf(type, "ISet", "IReadOnlySet") is { } element =>
                Wrapped(element, items => $"new global::System.Collections.Generic.HashSet<{Of(element)}>({items})"),
            _ when ElementOf(type, "ImmutableArray") is { } element =>
                Wrapped(element, items => $"global::System.Collections.Immutable.ImmutableArray.Create({items})"),
            GenericInstanceType { GenericArguments: [var key, var value] }
                when IsFramework(type) && NameOf(type) is "Dictionary" or "IDictionary" or "IReadOnlyDictionary"
                && Many(value, length) is var (values, _) => Wrapped(key, keys => $"__Driver.Map({keys}, {values})"),
            _ => null,
        };
    }

    private (string Code, string Description)? Argument(TypeReference type)
    {
        if (type is ByReferenceType { ElementType: var referent })
        {
            // A method may well go on from a reference to a number, as from a pointer.
            seeds += IsNumber(referent) ? 1 : 0;
            return IsNumber(referent) && Many(referent, Length) is var (items, description)
                ? ($"ref {items}[0]", description)
                : Argument(referent);
        }

        if (ElementOf(type, "Nullable") is { } held)
            return Argument(held);

        if (Scalar(type) is { } scalar)
            return scalar;

        seeds++;
        return Vector(type) is { } vector ? (vector, "a random vector") : Collection(type, Length);
    }

    private (string Code, string Description)? Scalar(TypeReference type)
    {
        if (IsNumber(type))
        {
            string number = Numbers[numbers++ % Numbers.Length].ToString(CultureInfo.InvariantCulture);
            return (Number(type, number), IsFraction(type) ? number + ".5" : number);
        }

        return type switch
        {
            { MetadataType: MetadataType.Boolean } => ("true", "true"),
            { MetadataType: MetadataType.Char } => ("'e'", "'e'"),
            { FullName: "System.Threading.CancellationToken" } => ("default", "default"),
            { IsValueType: true } when type.Resolve() is { IsEnum: true } choices
                && choices.Fields.FirstOrDefault(field => field.IsLiteral) is { } first =>
                    (Constant(first.Constant, type), first.Name),
            _ => null,
        };
    }
}
