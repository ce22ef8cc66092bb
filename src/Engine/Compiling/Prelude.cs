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

        """;

    // SharpLab shows values with these. Here they only keep their arguments alive.
    private const string Inspection = """
        [Microsoft.CodeAnalysis.Embedded]
        internal static class Inspect
        {
            [MethodImpl(MethodImplOptions.NoInlining)] public static void Heap(object value) { }
            [MethodImpl(MethodImplOptions.NoInlining)] public static void Stack<T>(in T value) { }
            [MethodImpl(MethodImplOptions.NoInlining)] public static void MemoryGraph(params object[] values) { }
            [MethodImpl(MethodImplOptions.NoInlining)] public static void Allocations(Action action) => action();
        }
        [Microsoft.CodeAnalysis.Embedded]
        internal static class SharpLabObjectExtensions
        {
            [MethodImpl(MethodImplOptions.NoInlining)] public static T Dump<T>(this T value) => value;
            [MethodImpl(MethodImplOptions.NoInlining)] public static T Inspect<T>(this T value, string title = null) => value;
        }
        namespace SharpLab.Runtime
        {
            [Microsoft.CodeAnalysis.Embedded]
            internal sealed class NoILRewritingAttribute : Attribute { }
        }

        """;

    private const string Embedded = """
        namespace Microsoft.CodeAnalysis
        {
            [Embedded]
            internal sealed class EmbeddedAttribute : Attribute { }
        }
        """;

    private static readonly string[] InspectCalls =
        ["Inspect.Heap(", "Inspect.Stack(", "Inspect.MemoryGraph(", "Inspect.Allocations(", ".Dump()", ".Inspect("];

    private static readonly string[] OwnInspection = ["class Inspect", " Dump(", " Dump<", " Inspect(", " Inspect<"];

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
        foreach (PastedFramework framework in PastedFramework.In(files))
            text.Append("global using ").Append(framework.Namespace).Append(";\n");
        if (hasBareMembers)
            text.Append($"global using static {BuiltInput.BareMethodsClass};\n");
        bool hasGeneric = (Mentions("JitGeneric") || Mentions("SharpLab.Runtime")) && !Mentions("class JitGenericAttribute");
        bool inspects = (InspectCalls.Any(Mentions) || Mentions("NoILRewriting"))
            && !OwnInspection.Any(Mentions);
        text.Append(hasGeneric ? JitGeneric : "").Append(inspects ? Inspection : "")
            .Append(hasGeneric || inspects ? Embedded : "");
        return text.ToString();

        bool Mentions(string name) => files.Any(file => file.Text.Contains(name, StringComparison.Ordinal));
    }
}
