using DisasmDiff.Engine;

namespace DisasmDiff.Tests.Support;

internal static class ListOptionsEdits
{
    /// <summary>The same options, but for those that are named.</summary>
    public static ListOptions But(
        this ListOptions options,
        string[] methods = null,
        string[] instantiations = null,
        Tier? tier = null,
        string warmup = null,
        bool? runStaticConstructors = null,
        TimeSpan? timeout = null,
        X64Decoder? decoder = null,
        bool? withJitListing = null,
        bool? withSource = null) => options with
        {
            Methods = options.Methods with
            {
                Globs = methods?.ToImmutableArray() ?? options.Methods.Globs,
                Instantiations = instantiations?.ToImmutableArray() ?? options.Methods.Instantiations,
            },
            Jit = options.Jit with
            {
                Tier = tier ?? options.Jit.Tier,
                Warmup = warmup ?? options.Jit.Warmup,
                RunStaticConstructors = runStaticConstructors ?? options.Jit.RunStaticConstructors,
                Timeout = timeout ?? options.Jit.Timeout,
            },
            Detail = options.Detail with
            {
                Decoder = decoder ?? options.Detail.Decoder,
                WithJitListing = withJitListing ?? options.Detail.WithJitListing,
                WithSource = withSource ?? options.Detail.WithSource,
            },
        };

    public static ListOptions WithSwitch(this ListOptions options, string name, string value) => options.With([new(name, value)]);
}
