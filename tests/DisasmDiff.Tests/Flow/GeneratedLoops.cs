namespace DisasmDiff.Tests.Flow;

/// <param name="Name">The method's.</param>
/// <param name="Source">Its declaration.</param>
/// <param name="Loops">How many it has in the source.</param>
/// <param name="Unprovable">How many of those have an index that no test up front can prove.</param>
/// <param name="CleanFrom">The version from which the JIT leaves no check in the copy that runs, if that is known.</param>
internal sealed record GeneratedLoop(string Name, string Source, int Loops, int Unprovable, int? CleanFrom);

/// <summary>Methods put together at random from kinds of collection, loop and statement, with what must hold for each.</summary>
internal sealed class GeneratedLoops(int seed)
{
    private const string Support = """
        static readonly int[] Table = new int[256];
        static int[][] Rows = [];
        [MethodImpl(MethodImplOptions.NoInlining)] static int Use(int x) => x;

        """;

    private static readonly (string Type, string Element, int? ClonedFrom)[] Collections =
    [
        ("int[]", "int", 6), ("int[]", "int", 6), ("byte[]", "byte", 6), ("long[]", "long", 6), ("short[]", "short", 6),
        ("Span<int>", "int", 10), ("Span<byte>", "byte", 10), ("List<int>", "int", null),
    ];

    private static readonly (string Text, int? ClonedFrom)[] Loops =
    [
        ("for (int i = 0; i < n; i++) { BODY }", 6),
        ("for (int i = 0; i < n; i++) { BODY }", 6),
        ("for (int i = m; i < n; i++) { BODY }", 7),
        ("for (int i = 1; i <= n; i++) { BODY }", 7),
        ("for (int i = 0; i < n; i += 2) { BODY }", null),
        ("for (int i = n - 1; i >= 0; i--) { BODY }", null),
        ("for (int i = 0; i < ix.Length; i++) { BODY }", null),
        ("{ int i = 0; do { BODY } while (++i < n); }", null),
    ];

    private static readonly string[] Provable =
    [
        "t += (int)a[i];", "t ^= (int)(a[i] * b[i]);", "b[i] = (ELEMENT)(a[i] + t);", "t = checked(t + (int)a[i]);",
        "if (a[i] == 7) throw new InvalidOperationException();", "if (a[i] == m) return i;", "if (a[i] > 99) break;",
        "t += (int)a[i] / m;", "t += Use((int)a[i]);", "if (a[i] > t) t = (int)a[i];", "t = t * 31 + (int)a[i] % 10;",
        "a[i]++;", "t += (int)a[i] << m;",
    ];

    private static readonly string[] Unprovable =
    [
        "t += (int)a[ix[i]];", "t += (int)a[i * m];", "t = ix[(t ^ (int)a[i]) & 255] ^ (t >> 8);", "ix[(int)a[i]]++;",
        "t += (int)b[t];", "b[ix[i]] = a[i];", "t += (int)a[i ^ m];", "t += (int)a[3 * i];", "t += (int)(a[i] * a[i + m]);",
        "t = Table[(t ^ (int)a[i]) & 511] ^ (t >> 8);", "if (a[i] > 0) t += ix[t];", "t += Rows[ix[i]][i];",
    ];

    private static readonly string[] Choices = ["m < 4", "n <= ix.Length", "m >= 0 && n < ix.Length", "(uint)m > (uint)n"];

    private readonly Random random = new(seed);

    public static string Snippet(IEnumerable<GeneratedLoop> methods) =>
        Support + string.Join('\n', methods.Select(method => method.Source));

    public GeneratedLoop[] Take(int count) => [.. Enumerable.Range(0, count).Select(number => Method($"M{number}"))];

    private GeneratedLoop Method(string name)
    {
        (string type, string element, int? clonedFrom) = Pick(Collections);
        Code code = random.Next(6) switch
        {
            0 => Join($"if ({Pick(Choices)}) {{ FIRST }} else {{ SECOND }}"),
            1 => Join("FIRST SECOND"),
            2 => Nest(Loop()),
            _ => Loop(),
        };
        string source = $"static int {name}({type} a, {type} b, int[] ix, int n, int m) "
            + $"{{ int t = 0; {code.Text.Replace("ELEMENT", element)} return t; }}";
        return new(name, source, code.Loops, code.Unprovable, Later(clonedFrom, code.CleanFrom));
    }

    private Code Loop()
    {
        (string text, int? clonedFrom) = Pick(Loops);
        bool provable = random.Next(2) == 0;
        string[] statements = [Pick(provable ? Provable : Unprovable), random.Next(2) == 0 ? Pick(Provable) : ""];
        random.Shuffle(statements);
        return new(text.Replace("BODY", string.Join(' ', statements)), 1, provable ? 0 : 1, provable ? clonedFrom : null);
    }

    private Code Join(string shape)
    {
        (Code first, Code second) = (Loop(), Loop());
        return new(
            shape.Replace("FIRST", first.Text).Replace("SECOND", second.Text), 2, first.Unprovable + second.Unprovable, null);
    }

    private Code Nest(Code inner) => random.Next(2) == 0
        ? inner with { Text = $"for (int j = 0; j < m; j++) {{ t += j; {inner.Text} }}", Loops = 2 }
        : inner with { Text = $"for (int j = 0; j < m; j++) {{ t += ix[j]; {inner.Text} }}", Loops = 2, CleanFrom = null };

    private static int? Later(int? first, int? second) => first is { } one && second is { } other ? Math.Max(one, other) : null;

    private T Pick<T>(T[] choices) => choices[random.Next(choices.Length)];

    private sealed record Code(string Text, int Loops, int Unprovable, int? CleanFrom);
}
