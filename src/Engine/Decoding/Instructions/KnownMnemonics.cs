using System.Text.RegularExpressions;
using DisasmDiff.Patterns.Model;
using Gee.External.Capstone.Arm64;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>The mnemonics that the decoders can give. A pattern with any other could never match.</summary>
internal static partial class KnownMnemonics
{
    public static bool Contains(Arch arch, string mnemonic) => arch == Arch.Arm64
        ? Enum.TryParse<Arm64InstructionId>("ARM64_INS_" + mnemonic, ignoreCase: true, out _) || OtherArm64().IsMatch(mnemonic)
        : Enum.TryParse<Iced.Intel.Mnemonic>(mnemonic, ignoreCase: true, out _) || OtherX64().IsMatch(mnemonic);

    // Capstone's list has no conditions or flag-setting forms, and nothing from after Armv8.0.
    [GeneratedRegex("""
        ^( \.inst | \.byte | b\.(eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le) | (add|sub|and|bic|neg|adc|sbc|ngc)s
         | (casp?|swp|(ld|st)(add|clr|eor|set|[su]max|[su]min))a?l?[bh]? | ldapr[bh]? | ldapurs?[bhw]? | stlur[bh]?
         | [su]dot | sqrdml[as]h | udf | bti | csdb | ret[ab] | (x?pac|aut)[id]\w* | xpaclri )$
        """, RegexOptions.IgnorePatternWhitespace)]
    private static partial Regex OtherArm64();

    // A vector comparison has its predicate in its mnemonic.
    [GeneratedRegex(@"^(\.byte|v?cmp[a-z_]+[ps][sdh]|vpcmp[a-z]+[bwdq])$")]
    private static partial Regex OtherX64();
}
