using DisasmDiff.Benchmarks;

if (args is not [var tool, .. var wanted])
{
    Console.Error.WriteLine("usage: benchmarks/run [ROW...]");
    return 2;
}

using var bench = await Workbench.CreateAsync(tool);
var snippets = new SnippetRows(bench);
var corpus = new CorpusRows(bench);
var libraries = new LibraryRows(bench);
(string Name, Func<Task<Ratio>> Measure)[] rows =
[
    ("new", snippets.NewDiffAsync),
    ("again", snippets.SameDiffAsync),
    ("watch", snippets.WatchAsync),
    ("corpus", corpus.WholeAsync),
    ("edit", corpus.AfterOneEditAsync),
    ("json", libraries.JsonAsync),
    ("json-plain", libraries.PlainJsonAsync),
    ("corelib", libraries.CoreLibAsync),
    ("align", AlignmentRow.MeasureAsync),
];
if (wanted.Except(rows.Select(row => row.Name)).FirstOrDefault() is { } unknown)
{
    Console.Error.WriteLine($"There is no row '{unknown}'. The rows are: {string.Join(", ", rows.Select(row => row.Name))}.");
    return 2;
}

Console.WriteLine("| Row | Work | Baseline | Ratio | Goal |\n|---|---|---|---|---|");
foreach (var (name, measure) in rows.Where(row => wanted.Length == 0 || wanted.Contains(row.Name)))
    Console.WriteLine($"| {name} | {await measure()} |");

return 0;
