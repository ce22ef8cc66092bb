using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace DisasmDiff.Engine.Compiling;

/// <summary>The metadata names of the methods that a declaration compiles to.</summary>
internal static class MemberNames
{
    /// <summary>None for a type, and null for what declares no code.</summary>
    public static ImmutableArray<string>? Of(SyntaxNode node) => node switch
    {
        TypeDeclarationSyntax => [],
        MethodDeclarationSyntax method => [method.Identifier.ValueText],
        LocalFunctionStatementSyntax function => [function.Identifier.ValueText],
        ConstructorDeclarationSyntax constructor => [constructor.Modifiers.Any(SyntaxKind.StaticKeyword) ? ".cctor" : ".ctor"],
        DestructorDeclarationSyntax => ["Finalize"],
        ConversionOperatorDeclarationSyntax conversion => [Operator(
            conversion.CheckedKeyword, conversion.ImplicitOrExplicitKeyword.Text == "implicit" ? "Implicit" : "Explicit")],
        OperatorDeclarationSyntax declaration => [Operator(
            declaration.CheckedKeyword,
            OperatorName(declaration.OperatorToken.Text, declaration.ParameterList.Parameters.Count))],
        AccessorDeclarationSyntax { Parent.Parent: BasePropertyDeclarationSyntax property } accessor =>
            [Accessor(accessor, property)],
        BasePropertyDeclarationSyntax { AccessorList: { } list } property =>
            [.. list.Accessors.Select(each => Accessor(each, property))],
        BasePropertyDeclarationSyntax property => [$"get_{PropertyName(property)}"],
        _ => null,
    };

    private static string Accessor(AccessorDeclarationSyntax accessor, BasePropertyDeclarationSyntax property) =>
        $"{(accessor.Keyword.Text == "init" ? "set" : accessor.Keyword.Text)}_{PropertyName(property)}";

    private static string PropertyName(BasePropertyDeclarationSyntax member) => member switch
    {
        PropertyDeclarationSyntax property => property.Identifier.ValueText,
        EventDeclarationSyntax declaration => declaration.Identifier.ValueText,
        _ => member.AttributeLists.SelectMany(list => list.Attributes)
            .Where(attribute => attribute.Name.ToString().Contains("IndexerName", StringComparison.Ordinal))
            .SelectMany(attribute => attribute.DescendantNodes().OfType<LiteralExpressionSyntax>())
            .FirstOrDefault()?.Token.ValueText ?? "Item",
    };

    private static string Operator(SyntaxToken isChecked, string name) =>
        isChecked.IsKind(SyntaxKind.CheckedKeyword) ? $"op_Checked{name}" : $"op_{name}";

    private static string OperatorName(string symbol, int parameters) => symbol switch
    {
        "++" or "--" when parameters == 0 => OperatorName(symbol, 1) + "Assignment",
        "+" => parameters == 1 ? "UnaryPlus" : "Addition",
        "-" => parameters == 1 ? "UnaryNegation" : "Subtraction",
        "*" => "Multiply",
        "*=" => "MultiplicationAssignment",
        "/" => "Division",
        "%" => "Modulus",
        "&" => "BitwiseAnd",
        "|" => "BitwiseOr",
        "^" => "ExclusiveOr",
        "!" => "LogicalNot",
        "~" => "OnesComplement",
        "++" => "Increment",
        "--" => "Decrement",
        "<<" => "LeftShift",
        ">>" => "RightShift",
        ">>>" => "UnsignedRightShift",
        "==" => "Equality",
        "!=" => "Inequality",
        "<" => "LessThan",
        ">" => "GreaterThan",
        "<=" => "LessThanOrEqual",
        ">=" => "GreaterThanOrEqual",
        "true" => "True",
        "false" => "False",
        [.. var binary, '='] => OperatorName(binary, 2) + "Assignment",
        _ => symbol,
    };
}
