; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 6-7] Cursor.HasMore.get
    ; bytes 32, instructions 8
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w1, [x0]
    ldr w0, [x0, #4]
    cmp w1, w0
    cset x0, lt
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 8-11] Cursor.HasMore.get
    ; bytes 28, instructions 7
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp w1, w0, [x0]
    cmp w1, w0
    cset x0, lt
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 6] Cursor.Take(int)
    ; bytes 60, instructions 15
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w2, [x0, #8]
    add w1, w2, w1
    str w1, [x0, #8]
    ldr w1, [x0, #12]
    mov w2, #1
    add w1, w1, w2
    str w1, [x0, #12]
    ldr w1, [x0]
    ldr w2, [x0, #16]
    add w1, w1, w2
    str w1, [x0]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7-8] Cursor.Take(int)
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w2, [x0, #8]
    add w1, w2, w1
    str w1, [x0, #8]
    ldr w1, [x0, #12]
    add w1, w1, #1
    str w1, [x0, #12]
    ldr w1, [x0]
    ldr w2, [x0, #16]
    add w1, w1, w2
    str w1, [x0]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 9-11] Cursor.Take(int)
    ; bytes 48, instructions 12
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp w2, w3, [x0, #8]
    add w1, w2, w1
    add w2, w3, #1
    stp w1, w2, [x0, #8]
    ldr w1, [x0]
    ldr w2, [x0, #16]
    add w1, w1, w2
    str w1, [x0]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 6] Walk(int[])
    ; bytes 176, instructions 44
    stp x29, x30, [sp, #-64]!
    mov x29, sp
    stp xzr, xzr, [x29, #16]
    str wzr, [x29, #32]
    ldr w1, [x0, #8]
    str w1, [x29, #20]
    mov w2, #1
    str w2, [x29, #32]
    ldp x2, x3, [x29, #16]
    stp x2, x3, [x29, #40]
    ldr w2, [x29, #32]
    str w2, [x29, #56]
    ldr w2, [x29, #40]
    ldr w3, [x29, #44]
    cmp w2, w3
    b.ge L2
L1:
    ldr w2, [x29, #40]
    mov w4, w2
    cmp w4, w1
    b.hs L3
    sxtw x4, w4
    lsl x4, x4, #2
    mov x5, #16
    add x4, x4, x5
    ldr w4, [x0, x4]
    ldr w5, [x29, #48]
    add w4, w5, w4
    str w4, [x29, #48]
    ldr w4, [x29, #52]
    mov w5, #1
    add w4, w4, w5
    str w4, [x29, #52]
    ldr w4, [x29, #56]
    add w2, w2, w4
    str w2, [x29, #40]
    cmp w2, w3
    b.lt L1
L2:
    ldr w0, [x29, #48]
    ldr w1, [x29, #52]
    add w0, w0, w1
    ldp x29, x30, [sp], #64
    ret
L3:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 7] Walk(int[])
    ; bytes 156, instructions 39
    stp x29, x30, [sp, #-64]!
    mov x29, sp
    stp xzr, xzr, [x29, #16]
    str wzr, [x29, #32]
    ldr w1, [x0, #8]
    str w1, [x29, #20]
    mov w2, #1
    str w2, [x29, #32]
    ldp x2, x3, [x29, #16]
    stp x2, x3, [x29, #40]
    ldr w2, [x29, #32]
    str w2, [x29, #56]
    cmp w1, #0
    b.le L2
    add x0, x0, #16
    nop
L1:
    ldr w2, [x29, #40]
    mov w3, w2
    cmp w3, w1
    b.hs L3
    ldr w3, [x0, w3, uxtw #2]
    ldr w4, [x29, #48]
    add w3, w3, w4
    str w3, [x29, #48]
    ldr w3, [x29, #52]
    add w3, w3, #1
    str w3, [x29, #52]
    ldr w3, [x29, #56]
    add w2, w2, w3
    str w2, [x29, #40]
    cmp w2, w1
    b.lt L1
L2:
    ldr w0, [x29, #48]
    ldr w1, [x29, #52]
    add w0, w0, w1
    ldp x29, x30, [sp], #64
    ret
L3:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 8] Walk(int[])
    ; bytes 72, instructions 18
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w1, [x0, #8]
    mov w2, wzr
    mov w3, wzr
    mov w4, wzr
    cmp w1, #0
    b.le L2
    add x0, x0, #16
L1:
    ldr w5, [x0, w2, uxtw #2]
    add w3, w5, w3
    add w4, w4, #1
    add w2, w2, #1
    cmp w2, w1
    b.lt L1
L2:
    add w0, w3, w4
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 9-10] Walk(int[])
    ; bytes 64, instructions 16
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w1, [x0, #8]
    mov w2, wzr
    mov w3, wzr
    cmp w1, #0
    b.le L2
    add x0, x0, #16
L1:
    ldr w4, [x0], #4
    add w2, w4, w2
    add w3, w3, #1
    sub w1, w1, #1
    cbnz w1, L1
L2:
    add w0, w2, w3
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 11] Walk(int[])
    ; bytes 64, instructions 16
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w1, [x0, #8]
    mov w2, wzr
    mov w3, wzr
    cbz w1, L2
    add x0, x0, #16
    nop
L1:
    ldr w4, [x0], #4
    add w2, w4, w2
    add w3, w3, #1
    sub w1, w1, #1
    cbnz w1, L1
L2:
    add w0, w2, w3
    ldp x29, x30, [sp], #16
    ret
