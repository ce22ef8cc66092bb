using DisasmDiff.Engine.Inputs;
using DisasmDiff.Engine.Sources;

namespace DisasmDiff.Engine;

/// <summary>Chooses targets where an input brings its own code.</summary>
internal static class CapturedSides
{
    public static Target TargetOf(CapturedInput input, IEnumerable<string?> named, RequestContext context)
    {
        Target own = input.Target;
        bool Fits(Target target) => (target.Runtime.Major, target.Arch) == (own.Runtime.Major, own.Arch);
        return named.OfType<string>().All(text => context.ParseTargets(text).Any(Fits))
            ? own
            : throw new DisasmDiffException($"{input.Name} holds code for {own} alone. Leave out the target.");
    }

    /// <summary>
    /// Null when neither does. Another input is compiled for the captured one's target, and one alone is compared with its own
    /// Tier-0 code.
    /// </summary>
    public static (Side From, Side To)? PairOf(DiffRequest request, IInput before, IInput after, RequestContext context)
    {
        if ((after as CapturedInput ?? before as CapturedInput) is not { } captured)
            return null;

        Side SideOf(IInput input, string? named, IEnumerable<KeyValuePair<string, string>> switches)
        {
            if (input is CapturedInput own)
                return new(own, TargetOf(own, [named], context), context.Options);

            ImmutableArray<Target> targets = named is null ? [captured.Target] : context.ParseTargets(named);
            return new(input, targets.FirstOrDefault(target => target.Arch == captured.Target.Arch, targets[0]),
                context.Options.With(switches));
        }

        Side first = SideOf(before, request.From, request.FromSwitches);
        if (before == after)
            first = first with { Options = first.Options with { Jit = first.Options.Jit with { Tier = Tier.Tier0 } } };
        return (first, SideOf(after, request.To, request.ToSwitches));
    }
}
