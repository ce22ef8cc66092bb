using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Engine.Decoding.Instructions;

/// <summary>The mnemonics of SVE, SVE2, SHA3, SM4, FP16, BF16, I8MM and CSSC, to check a pattern without LLVM.</summary>
internal static class Arm64Mnemonics
{
    private static readonly HashSet<string> All = Words.Of("""
        abs adclb adclt add addhnb addhnt addp addpl addvl adr aesd aese aesimc aesmc and ands andv asr asrd asrr bcax bdep bext
        bfcvt bfcvtn bfcvtn2 bfcvtnt bfdot bfmlalb bfmlalt bfmmla bgrp bic bics brka brkas brkb brkbs brkn brkns brkpa brkpas
        brkpb brkpbs bsl bsl1n bsl2n cadd cdot clasta clastb cls clz cmla cmpeq cmpge cmpgt cmphi cmphs cmple cmplo cmpls cmplt
        cmpne cnot cnt cntb cntd cnth cntp cntw compact ctermeq ctermne ctz decb decd dech decp decw dupm eor eor3 eorbt eors
        eortb eorv ext fabd fabs facge facgt fadd fadda faddp faddv fcadd fcmeq fcmge fcmgt fcmla fcmle fcmlt fcmne fcmuo fcvt
        fcvtas fcvtau fcvtlt fcvtms fcvtmu fcvtns fcvtnt fcvtnu fcvtps fcvtpu fcvtx fcvtxnt fcvtzs fcvtzu fdiv fdivr fexpa flogb
        fmad fmax fmaxnm fmaxnmp fmaxnmv fmaxp fmaxv fmin fminnm fminnmp fminnmv fminp fminv fmla fmlal fmlal2 fmlalb fmlalt fmls
        fmlsl fmlsl2 fmlslb fmlslt fmov fmsb fmul fmulx fneg fnmad fnmla fnmls fnmsb frecpe frecps frecpx frinta frinti frintm
        frintn frintp frintx frintz frsqrte frsqrts fscale fsqrt fsub fsubr ftmad ftsmul ftssel histcnt histseg incb incd inch
        incp incw index insr lasta lastb ld1b ld1d ld1h ld1rb ld1rd ld1rh ld1rqb ld1rqd ld1rqh ld1rqw ld1rsb ld1rsh ld1rsw ld1rw
        ld1sb ld1sh ld1sw ld1w ld2b ld2d ld2h ld2w ld3b ld3d ld3h ld3w ld4b ld4d ld4h ld4w ldff1b ldff1d ldff1h ldff1sb ldff1sh
        ldff1sw ldff1w ldnf1b ldnf1d ldnf1h ldnf1sb ldnf1sh ldnf1sw ldnf1w ldnt1b ldnt1d ldnt1h ldnt1sb ldnt1sh ldnt1sw ldnt1w ldr
        lsl lslr lsr lsrr mad match mla mls mov movprfx movs msb mul nand nands nbsl neg nmatch nor nors not nots orn orns orr
        orrs orv pfalse pfirst pmul pmullb pmullt pnext prfb prfd prfh prfw ptest ptrue ptrues punpkhi punpklo raddhnb raddhnt
        rax1 rbit rdffr rdffrs rdvl rev revb revh revw rshrnb rshrnt rsubhnb rsubhnt saba sabalb sabalt sabd sabdlb sabdlt sadalp
        saddlb saddlbt saddlt saddv saddwb saddwt sbclb sbclt scvtf sdiv sdivr sdot sel setffr sha512h sha512h2 sha512su0
        sha512su1 shadd shrnb shrnt shsub shsubr sli sm3partw1 sm3partw2 sm3ss1 sm3tt1a sm3tt1b sm3tt2a sm3tt2b sm4e sm4ekey smax
        smaxp smaxv smin sminp sminv smlalb smlalt smlslb smlslt smmla smulh smullb smullt splice sqabs sqadd sqcadd sqdecb sqdecd
        sqdech sqdecp sqdecw sqdmlalb sqdmlalbt sqdmlalt sqdmlslb sqdmlslbt sqdmlslt sqdmulh sqdmullb sqdmullt sqincb sqincd
        sqinch sqincp sqincw sqneg sqrdcmlah sqrdmlah sqrdmlsh sqrdmulh sqrshl sqrshlr sqrshrnb sqrshrnt sqrshrunb sqrshrunt sqshl
        sqshlr sqshlu sqshrnb sqshrnt sqshrunb sqshrunt sqsub sqsubr sqxtnb sqxtnt sqxtunb sqxtunt srhadd sri srshl srshlr srshr
        srsra sshllb sshllt ssra ssublb ssublbt ssublt ssubltb ssubwb ssubwt st1b st1d st1h st1w st2b st2d st2h st2w st3b st3d
        st3h st3w st4b st4d st4h st4w stnt1b stnt1d stnt1h stnt1w str sub subhnb subhnt subr sudot sunpkhi sunpklo suqadd sxtb
        sxth sxtw tbl tbx trn1 trn2 uaba uabalb uabalt uabd uabdlb uabdlt uadalp uaddlb uaddlt uaddv uaddwb uaddwt ucvtf udiv
        udivr udot uhadd uhsub uhsubr umax umaxp umaxv umin uminp uminv umlalb umlalt umlslb umlslt ummla umulh umullb umullt
        uqadd uqdecb uqdecd uqdech uqdecp uqdecw uqincb uqincd uqinch uqincp uqincw uqrshl uqrshlr uqrshrnb uqrshrnt uqshl uqshlr
        uqshrnb uqshrnt uqsub uqsubr uqxtnb uqxtnt urecpe urhadd urshl urshlr urshr ursqrte ursra usdot ushllb ushllt usmmla
        usqadd usra usublb usublt usubwb usubwt uunpkhi uunpklo uxtb uxth uxtw uzp1 uzp2 whilege whilegt whilehi whilehs whilele
        whilelo whilels whilelt whilerw whilewr wrffr xar zip1 zip2
        """);

    public static bool IsOfSecondDecoder(string mnemonic) => All.Contains(mnemonic);
}
