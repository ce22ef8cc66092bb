using System.Text;

namespace DisasmDiff.Engine.Compiling;

/// <summary>The source that every snippet is compiled with.</summary>
internal static class Prelude
{
    // Embedded marks these types as no part of the user's code, so their methods are not listed.
    private const string JitGeneric = """
        global using SharpLab.Runtime;
        namespace SharpLab.Runtime
        {
            [Microsoft.CodeAnalysis.Embedded, AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
            internal sealed class JitGenericAttribute : Attribute
            {
                public JitGenericAttribute(params Type[] argumentTypes) { }
            }
        }
        namespace Microsoft.CodeAnalysis
        {
            [Embedded]
            internal sealed class EmbeddedAttribute : Attribute { }
        }
        """;

    public static ImmutableArray<string> Namespaces { get; } =
    [
        "System", "System.Buffers", "System.Buffers.Binary", "System.Collections.Generic", "System.Diagnostics",
        "System.Diagnostics.CodeAnalysis", "System.IO", "System.Linq", "System.Net.Http", "System.Numerics",
        "System.Runtime.CompilerServices", "System.Runtime.InteropServices", "System.Runtime.Intrinsics",
        "System.Runtime.Intrinsics.Arm", "System.Runtime.Intrinsics.X86", "System.Text", "System.Threading",
        "System.Threading.Tasks",
    ];

    /// <summary>Each of <paramref name="aliases"/> is written as in <c>Aes = System.Security.Cryptography.Aes</c>.</summary>
    public static string For(IReadOnlyList<SourceFile> files, bool hasBareMembers, IEnumerable<string> aliases)
    {
        var text = new StringBuilder();
        foreach (var import in Namespaces.Concat(aliases))
            text.Append("global using ").Append(import).Append(";\n");
        if (PastedBenchmarks.AreIn(files))
            text.Append("global using BenchmarkDotNet.Attributes;\n");
        if (hasBareMembers)
            text.Append($"global using static {BuiltInput.BareMethodsClass};\n");
        if ((Mentions("JitGeneric") || Mentions("SharpLab.Runtime")) && !Mentions("class JitGenericAttribute"))
            text.Append(JitGeneric);
        return text.ToString();

        bool Mentions(string name) => files.Any(file => file.Text.Contains(name, StringComparison.Ordinal));
    }
}
