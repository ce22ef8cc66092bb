; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Lambdas.Both(string)
    ; bytes 196, instructions 49
    stp x29, x30, [sp, #-64]!
    stp x19, x20, [sp, #24]
    stp x21, x22, [sp, #40]
    str x23, [sp, #56]
    mov x29, sp
    mov x19, x0
    mov x20, <Lambdas.<>c__DisplayClass3_0>
    movk x20, <...>, lsl #16
    movk x20, <...>, lsl #32
    mov x0, x20
    bl <CORINFO_HELP_NEWSFAST>
    mov x21, x0
    add x14, x21, #8
    mov x15, x19
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x19, <System.Func<IComparable>>
    movk x19, <...>, lsl #16
    movk x19, <...>, lsl #32
    mov x0, x19
    bl <CORINFO_HELP_NEWSFAST>
    mov x22, x0
    add x14, x22, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x23, <Lambdas.Both(string).lambda#1()>
    movk x23, <...>, lsl #16
    movk x23, <...>, lsl #32
    str x23, [x22, #24]
    add x0, x19, <offset to System.Action<IComparable>>
    bl <CORINFO_HELP_NEWSFAST>
    mov x19, x0
    add x14, x19, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    add x0, x23, <offset to Lambdas.Both(string).lambda#2(IComparable)>
    str x0, [x19, #24]
    add x0, x20, <offset to System.Tuple<object, object>>
    bl <CORINFO_HELP_NEWSFAST>
    add x14, x0, #8
    mov x15, x22
    bl <CORINFO_HELP_ASSIGN_REF>
    add x14, x0, #16
    mov x15, x19
    bl <CORINFO_HELP_ASSIGN_REF>
    ldr x23, [sp, #56]
    ldp x21, x22, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #64
    ret

[neoverse-n1 10] Lambdas.Both(string)
    ; bytes 184, instructions 46
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #16]
    stp x21, x22, [sp, #32]
    mov x29, sp
    mov x19, x0
    mov x20, <System.Func<IComparable>>
    movk x20, <...>, lsl #16
    movk x20, <...>, lsl #32
    add x0, x20, <offset to Lambdas.<>c__DisplayClass3_0>
    bl <CORINFO_HELP_NEWSFAST>
    mov x21, x0
    add x14, x21, #8
    mov x15, x19
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x0, x20
    bl <CORINFO_HELP_NEWSFAST>
    mov x19, x0
    add x14, x19, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x22, <Lambdas.Both(string).lambda#1()>
    movk x22, <...>, lsl #16
    movk x22, <...>, lsl #32
    str x22, [x19, #24]
    add x0, x20, <offset to System.Action<IComparable>>
    bl <CORINFO_HELP_NEWSFAST>
    mov x20, x0
    add x14, x20, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    add x0, x22, <offset to Lambdas.Both(string).lambda#2(IComparable)>
    str x0, [x20, #24]
    mov x0, <System.Tuple<object, object>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    add x14, x0, #8
    mov x15, x19
    bl <CORINFO_HELP_ASSIGN_REF>
    add x14, x0, #16
    mov x15, x20
    bl <CORINFO_HELP_ASSIGN_REF>
    ldp x21, x22, [sp, #32]
    ldp x19, x20, [sp, #16]
    ldp x29, x30, [sp], #48
    ret

[neoverse-n1 7] Lambdas.Both(string).lambda#1()
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    mov x19, x0
    mov x0, <int>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    ldr x1, [x19, #8]
    ldr w1, [x1, #8]
    str w1, [x0, #8]
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Lambdas.Both(string).lambda#1()
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    mov x19, x0
    mov x0, <int>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    ldr x1, [x19, #8]
    ldr w1, [x1, #8]
    str w1, [x0, #8]
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 7] Lambdas.Both(string).lambda#2(IComparable)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr x0, [x0, #8]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Lambdas.Both(string).lambda#2(IComparable)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr x0, [x0, #8]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Lambdas.Cached()
    ; bytes 100, instructions 25
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    mov x19, <Lambdas.<>c.<>9__1_0>
    movk x19, <...>, lsl #16
    movk x19, <...>, lsl #32
    ldr x0, [x19]
    cbnz x0, L1
    mov x0, <System.Func<int, int>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    ldur x15, [x19, #-8] ; Lambdas.<>c.<>9
    add x14, x0, #8
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x14, <Lambdas.Cached().lambda#1(int)>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    str x14, [x0, #24]
    mov x14, x19
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
L1:
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Lambdas.Cached()
    ; bytes 100, instructions 25
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    mov x19, <Lambdas.<>c.<>9__1_0>
    movk x19, <...>, lsl #16
    movk x19, <...>, lsl #32
    ldr x0, [x19]
    cbnz x0, L1
    mov x0, <System.Func<int, int>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    ldur x15, [x19, #-8] ; Lambdas.<>c.<>9
    add x14, x0, #8
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x14, <Lambdas.Cached().lambda#1(int)>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    str x14, [x0, #24]
    mov x14, x19
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
L1:
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 7] Lambdas.Cached().lambda#1(int)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    lsl w0, w1, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Lambdas.Cached().lambda#1(int)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    lsl w0, w1, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Lambdas.Closure(int)
    ; bytes 96, instructions 24
    stp x29, x30, [sp, #-32]!
    stp x19, x20, [sp, #16]
    mov x29, sp
    mov w19, w0
    mov x0, <Lambdas.<>c__DisplayClass2_0>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    mov x20, x0
    str w19, [x20, #8]
    mov x0, <System.Func<int, int>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    add x14, x0, #8
    mov x15, x20
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x1, <Lambdas.Closure(int).lambda#1(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x0, #24]
    ldp x19, x20, [sp, #16]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Lambdas.Closure(int)
    ; bytes 96, instructions 24
    stp x29, x30, [sp, #-32]!
    stp x19, x20, [sp, #16]
    mov x29, sp
    mov w19, w0
    mov x0, <Lambdas.<>c__DisplayClass2_0>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    mov x20, x0
    str w19, [x20, #8]
    mov x0, <System.Func<int, int>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    add x14, x0, #8
    mov x15, x20
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x1, <Lambdas.Closure(int).lambda#1(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x0, #24]
    ldp x19, x20, [sp, #16]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 7] Lambdas.Closure(int).lambda#1(int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w0, [x0, #8]
    add w0, w1, w0
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Lambdas.Closure(int).lambda#1(int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w0, [x0, #8]
    add w0, w1, w0
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Lambdas.Local(int)
    ; bytes 40, instructions 10
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x1, <Lambdas.Local(int).Step(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; Lambdas.Local(int).Step(int)
    add w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Lambdas.Local(int)
    ; bytes 40, instructions 10
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x1, <Lambdas.Local(int).Step(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; Lambdas.Local(int).Step(int)
    add w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Lambdas.Local(int).Step(int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w1, #3
    mul w0, w0, w1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Lambdas.Local(int).Step(int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w1, #3
    mul w0, w0, w1
    ldp x29, x30, [sp], #16
    ret
