using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace DisasmDiff.Tests.Architecture;

/// <summary>Finds, with the compiler's own binding, the files of a project that use a later folder than their own.</summary>
internal static class Layers
{
    private const string ImplicitUsings = """
        global using System;
        global using System.Collections.Generic;
        global using System.Collections.Immutable;
        global using System.Linq;
        """;

    /// <param name="order">Every folder, the earliest first. The project's own folder is the empty string.</param>
    /// <param name="files">The text of each file, by its path within the project.</param>
    public static List<string> Violations(string[] order, IEnumerable<(string Path, string Text)> files)
    {
        List<SyntaxTree> trees = [.. files.Select(file => CSharpSyntaxTree.ParseText(file.Text, path: file.Path))];
        var compilation = CSharpCompilation.Create("Layers", [.. trees, CSharpSyntaxTree.ParseText(ImplicitUsings)]);
        int RankOf(string path) => Array.IndexOf(order, Path.GetDirectoryName(path).Replace('\\', '/'));

        var declared = compilation.GetSymbolsWithName(_ => true, SymbolFilter.Type)
            .SelectMany(type => type.Locations.Select(place => (type.Name, Rank: RankOf(place.SourceTree.FilePath))))
            .ToLookup(type => type.Name, type => type.Rank);

        List<string> found =
            [.. trees.Where(tree => RankOf(tree.FilePath) < 0).Select(tree => $"{tree.FilePath} is in no layer")];
        foreach (SyntaxTree tree in trees)
        {
            // Binding is slow, so it is asked only about the names of later types. Imports cover extension methods.
            int own = RankOf(tree.FilePath);
            SemanticModel model = compilation.GetSemanticModel(tree);
            var names = tree.GetRoot().DescendantNodes().OfType<SimpleNameSyntax>()
                .Where(name => declared[name.Identifier.Text].Any(rank => rank > own))
                .Select(name => model.GetSymbolInfo(name).Symbol)
                .OfType<INamedTypeSymbol>();
            var imported = tree.GetCompilationUnitRoot().Usings
                .Select(import => model.GetSymbolInfo(import.NamespaceOrType).Symbol)
                .OfType<INamespaceSymbol>()
                .Select(space => space.GetTypeMembers().MinBy(type => RankOf(type.Locations[0].SourceTree.FilePath)));
            found.AddRange(names.Concat(imported)
                .Select(type => type?.Locations.FirstOrDefault()?.SourceTree?.FilePath)
                .Where(path => path is not null && own >= 0 && RankOf(path) > own)
                .Select(path => $"{tree.FilePath} uses {path}")
                .Distinct());
        }

        return found;
    }
}
