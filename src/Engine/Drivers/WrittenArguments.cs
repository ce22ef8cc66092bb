using System.Globalization;
using DisasmDiff.Engine.Metadata;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Mono.Cecil;
using static DisasmDiff.Engine.Drivers.CSharpTypes;

namespace DisasmDiff.Engine.Drivers;

/// <summary>
/// Gives the arguments that a user wrote to a method's parameters, as C# would. <c>this:</c> names the receiver.
/// </summary>
internal static class WrittenArguments
{
    private const string ReceiverLabel = "this:";
    private const int LongestText = 10_000, DeepestNesting = 50;

    /// <exception cref="NotCallableException">They do not fit the method.</exception>
    public static PlannedCall For(CatalogEntry entry, string text)
    {
        bool namesReceiver = text.StartsWith(ReceiverLabel, StringComparison.Ordinal);
        List<ArgumentSyntax> arguments = Parse(namesReceiver ? text[ReceiverLabel.Length..] : text);
        string shown = string.Join(", ", arguments);
        List<string> statements = [];
        if (namesReceiver && (arguments is [] || !CallText.HasReceiver(entry.Method.Definition)))
            throw new NotCallableException("'this:' goes before the receiver of an instance method.");

        if (namesReceiver)
        {
            statements.Add($"{Of(entry.Method.DeclaringType)} __this = {arguments[0]};");
            arguments.RemoveAt(0);
        }
        else
        {
            statements.AddRange(CallText.NewReceiver(entry.Method));
        }

        statements.AddRange(MembersOfReceiver(entry.Method, arguments));
        foreach (ParameterDefinition parameter in entry.Method.Definition.Parameters)
        {
            TypeReference type = entry.Method.Context.Apply(parameter.ParameterType);
            statements.Add(CallText.Declare(parameter.Index, type, Take(parameter, type, arguments)));
        }

        return arguments is [var extra, ..]
            ? throw new NotCallableException($"it has no parameter for '{extra}'.")
            : new(entry, Printable.Escape(namesReceiver ? $"{ReceiverLabel} {shown}" : shown), [.. statements]);
    }

    private static List<ArgumentSyntax> Parse(string text)
    {
        int depth = 0;
        if (text.Length > LongestText
            || text.Any(letter => (depth += "([{".Contains(letter) ? 1 : ")]}".Contains(letter) ? -1 : 0) > DeepestNesting))
        {
            throw new NotCallableException(
                $"its arguments have over {LongestText} characters or {DeepestNesting} nested brackets. Build them in a method.");
        }

        // The line break ends a comment.
        ArgumentListSyntax list = SyntaxFactory.ParseArgumentList($"({text}\n)");
        return list.GetDiagnostics().FirstOrDefault(each => each.Severity == DiagnosticSeverity.Error) is { } error
            ? throw new NotCallableException(
                $"'{Printable.Line(text)}' is no C# argument list: {error.GetMessage(CultureInfo.InvariantCulture)}.")
            : [.. list.Arguments];
    }

    private static IEnumerable<string> MembersOfReceiver(ClosedMethod method, List<ArgumentSyntax> arguments)
    {
        if (!CallText.HasReceiver(method.Definition))
            return [];

        TypeDefinition type = method.Definition.DeclaringType;
        IEnumerable<string> members = type.Fields.Where(field => !field.IsStatic).Select(field => field.Name)
            .Concat(type.Properties.Where(property => property.HasThis).Select(property => property.Name));
        return arguments.SelectMany(argument => argument.Expression.DescendantNodesAndSelf())
            .OfType<IdentifierNameSyntax>()
            .Where(name => name.Parent is not MemberAccessExpressionSyntax access || access.Name != name)
            .Select(name => name.Identifier.ValueText)
            .Intersect(members)
            .Select(name => $"var @{name} = __this.@{name};");
    }

    private static string Take(ParameterDefinition parameter, TypeReference type, List<ArgumentSyntax> arguments)
    {
        ArgumentSyntax? argument = arguments.Find(each => each.NameColon?.Name.Identifier.ValueText == parameter.Name)
            ?? arguments.Find(each => each.NameColon is null);
        if (parameter.CustomAttributes.Any(
            each => each.AttributeType.Name is "ParamArrayAttribute" or "ParamCollectionAttribute"))
        {
            string rest = string.Join(", ", arguments.Select(each => each.Expression));
            bool isArray = type.IsArray;
            arguments.Clear();
            return isArray ? $"__Driver.Gather<{Of(((ArrayType)type).ElementType)}>({rest})"
                : rest.StartsWith('[') ? rest
                : $"[{rest}]";
        }

        // An out argument may be left out, since it says nothing.
        if (CallText.IsOut(parameter))
        {
            if (argument?.RefKindKeyword.IsKind(SyntaxKind.OutKeyword) == true)
                arguments.Remove(argument);
            return "default";
        }

        if (argument is null)
        {
            return parameter.HasConstant
                ? Constant(parameter.Constant, type is ByReferenceType reference ? reference.ElementType : type)
                : throw new NotCallableException($"there is no argument for '{parameter.Name}'.");
        }

        arguments.Remove(argument);
        bool isVariable = argument.Expression is IdentifierNameSyntax or MemberAccessExpressionSyntax
            or ElementAccessExpressionSyntax
            or InvocationExpressionSyntax;
        return argument.RefKindKeyword.IsKind(SyntaxKind.RefKeyword) && isVariable
            ? $"ref {argument.Expression}"
            : argument.Expression.ToString();
    }
}
