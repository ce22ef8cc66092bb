; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 6] WithPostage(int)
    ; bytes 124, instructions 31
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #24]
    str x21, [sp, #40]
    mov x29, sp
    mov w19, w0
    mov x20, <<>c__DisplayClass0_0>
    movk x20, <...>, lsl #16
    movk x20, <...>, lsl #32
    mov x0, x20
    bl <CORINFO_HELP_NEWSFAST>
    mov x21, x0
    str w19, [x21, #8]
    mov x0, <offset to System.Func<int, int>>
    add x0, x20, x0
    bl <CORINFO_HELP_NEWSFAST>
    add x14, x0, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x1, <WithPostage(int).lambda#1(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x0, #24]
    str x0, [x29, #16]
    ldr x0, [x0, #8]
    mov w1, #2
    ldr x16, [x29, #16]
    ldr x16, [x16, #24]
    ldr x21, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #48
    br x16

[neoverse-n1 7] WithPostage(int)
    ; bytes 120, instructions 30
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #24]
    str x21, [sp, #40]
    mov x29, sp
    mov w19, w0
    mov x20, <<>c__DisplayClass0_0>
    movk x20, <...>, lsl #16
    movk x20, <...>, lsl #32
    mov x0, x20
    bl <CORINFO_HELP_NEWSFAST>
    mov x21, x0
    str w19, [x21, #8]
    add x0, x20, <offset to System.Func<int, int>>
    bl <CORINFO_HELP_NEWSFAST>
    str x0, [x29, #16]
    add x14, x0, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x1, <WithPostage(int).lambda#1(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x0, #24]
    ldr x0, [x0, #8]
    mov w1, #2
    ldr x2, [x29, #16]
    ldr x2, [x2, #24]
    ldr x21, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #48
    br x2

[neoverse-n1 8-9] WithPostage(int)
    ; bytes 116, instructions 29
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #24]
    str x21, [sp, #40]
    mov x29, sp
    mov w19, w0
    mov x20, <<>c__DisplayClass0_0>
    movk x20, <...>, lsl #16
    movk x20, <...>, lsl #32
    mov x0, x20
    bl <CORINFO_HELP_NEWSFAST>
    mov x21, x0
    str w19, [x21, #8]
    add x0, x20, <offset to System.Func<int, int>>
    bl <CORINFO_HELP_NEWSFAST>
    mov x2, x0
    add x14, x2, #8
    mov x15, x21
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x1, <WithPostage(int).lambda#1(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x2, #24]
    mov w1, #2
    ldr x0, [x2, #8]
    ldr x2, [x2, #24]
    ldr x21, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #48
    br x2

[neoverse-n1 10-11] WithPostage(int)
    ; bytes 64, instructions 16
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    mov w19, w0
    mov x0, <<>c__DisplayClass0_0>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    str w19, [x0, #8]
    mov w1, #2
    mov x2, <WithPostage(int).lambda#1(int)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    br x2 ; WithPostage(int).lambda#1(int)

[neoverse-n1 6-11] WithPostage(int).lambda#1(int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w0, [x0, #8]
    add w0, w1, w0
    ldp x29, x30, [sp], #16
    ret
