; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 6] ByReference(Record[], Record[])
    ; bytes 88, instructions 22
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w2, [x1, #8]
    cmp w2, #1
    b.ls L1
    mov x2, #80
    add x1, x1, x2
    ldr w2, [x0, #8]
    cmp w2, #0
    b.ls L1
    ldp x2, x3, [x1]
    stp x2, x3, [x0, #16]
    ldp x2, x3, [x1, #16]
    stp x2, x3, [x0, #32]
    ldp x2, x3, [x1, #32]
    stp x2, x3, [x0, #48]
    ldp x2, x3, [x1, #48]
    stp x2, x3, [x0, #64]
    ldp x29, x30, [sp], #16
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 7-9] ByReference(Record[], Record[])
    ; bytes 68, instructions 17
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w2, [x1, #8]
    cmp w2, #1
    b.ls L1
    add x1, x1, #80
    ldr w2, [x0, #8]
    cmp w2, #0
    b.ls L1
    ldp q16, q17, [x1]
    stp q16, q17, [x0, #16]
    ldp q16, q17, [x1, #32]
    stp q16, q17, [x0, #48]
    ldp x29, x30, [sp], #16
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 10-11] ByReference(Record[], Record[])
    ; bytes 64, instructions 16
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w2, [x1, #8]
    cmp w2, #1
    b.ls L1
    add x1, x1, #80
    ldr w2, [x0, #8]
    cbz w2, L1
    ldp q16, q17, [x1]
    stp q16, q17, [x0, #16]
    ldp q16, q17, [x1, #32]
    stp q16, q17, [x0, #48]
    ldp x29, x30, [sp], #16
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0xf000

[neoverse-n1 6] ByValue(Record[], Record[])
    ; bytes 112, instructions 28
    stp x29, x30, [sp, #-80]!
    mov x29, sp
    ldr w2, [x1, #8]
    cmp w2, #1
    b.ls L1
    ldp x2, x3, [x1, #80]
    stp x2, x3, [x29, #16]
    ldp x2, x3, [x1, #96]
    stp x2, x3, [x29, #32]
    ldp x2, x3, [x1, #112]
    stp x2, x3, [x29, #48]
    ldp x2, x3, [x1, #128]
    stp x2, x3, [x29, #64]
    ldr w1, [x0, #8]
    cmp w1, #0
    b.ls L1
    ldp x1, x2, [x29, #16]
    stp x1, x2, [x0, #16]
    ldp x1, x2, [x29, #32]
    stp x1, x2, [x0, #32]
    ldp x1, x2, [x29, #48]
    stp x1, x2, [x0, #48]
    ldp x1, x2, [x29, #64]
    stp x1, x2, [x0, #64]
    ldp x29, x30, [sp], #80
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 7-9] ByValue(Record[], Record[])
    ; bytes 80, instructions 20
    stp x29, x30, [sp, #-80]!
    mov x29, sp
    ldr w2, [x1, #8]
    cmp w2, #1
    b.ls L1
    ldp q16, q17, [x1, #80]
    stp q16, q17, [x29, #16]
    ldp q16, q17, [x1, #112]
    stp q16, q17, [x29, #48]
    ldr w1, [x0, #8]
    cmp w1, #0
    b.ls L1
    ldp q16, q17, [x29, #16]
    stp q16, q17, [x0, #16]
    ldp q16, q17, [x29, #48]
    stp q16, q17, [x0, #48]
    ldp x29, x30, [sp], #80
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 10-11] ByValue(Record[], Record[])
    ; bytes 76, instructions 19
    stp x29, x30, [sp, #-80]!
    mov x29, sp
    ldr w2, [x1, #8]
    cmp w2, #1
    b.ls L1
    ldp q16, q17, [x1, #80]
    stp q16, q17, [x29, #16]
    ldp q16, q17, [x1, #112]
    stp q16, q17, [x29, #48]
    ldr w1, [x0, #8]
    cbz w1, L1
    ldp q16, q17, [x29, #16]
    stp q16, q17, [x0, #16]
    ldp q16, q17, [x29, #48]
    stp q16, q17, [x0, #48]
    ldp x29, x30, [sp], #80
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0xf000
