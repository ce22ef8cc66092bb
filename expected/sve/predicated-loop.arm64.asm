; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 10-11] Sum(int[])
    ; bytes 60, instructions 15
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x1, xzr
    ldr w2, [x0, #8]
    cmp w2, #0
    b.le L2
    add x0, x0, #16
    nop
L1:
    ldr w3, [x0], #4
    add x1, x1, w3, sxtw
    sub w2, w2, #1
    cbnz w2, L1
L2:
    mov x0, x1
    ldp x29, x30, [sp], #16
    ret

[neoverse-v2 10] Sum(int[])
    ; bytes 120, instructions 30
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    str xzr, [x29, #24]
    movi v16.4s, #0
    str x0, [x29, #24]
    cbz x0, L1
    ldr w1, [x0, #8]
    cbz w1, L1
    add x2, x0, #16
    b L2
L1:
    mov x2, xzr
L2:
    mov w3, wzr
    ldr w1, [x0, #8]
    cmp w1, #0
    b.le L4
    cntw x0
L3:
    whilelt p0.s, w3, w1
    sbfiz x4, x3, #2, #32
    add x4, x2, x4
    ld1w {z17.s}, p0/z, [x4]
    add z16.s, z16.s, z17.s
    add w3, w3, w0
    cmp w1, w3
    b.gt L3
L4:
    str xzr, [x29, #24]
    ptrue p0.s
    saddv d16, p0, z16.s
    mov x0, v16.d[0]
    ldp x29, x30, [sp], #32
    ret

[neoverse-v2 11] Sum(int[])
    ; bytes 120, instructions 30
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    str xzr, [x29, #24]
    movi v16.4s, #0
    str x0, [x29, #24]
    cbz x0, L1
    ldr w1, [x0, #8]
    cbz w1, L1
    add x2, x0, #16
    b L2
L1:
    mov x2, xzr
L2:
    mov w3, wzr
    ldr w1, [x0, #8]
    cmp w1, #0
    b.le L4
    cntw x0
L3:
    whilelt p0.s, w3, w1
    sbfiz x4, x3, #2, #32
    add x4, x2, x4
    ld1w {z17.s}, p0/z, [x4]
    add z16.s, z16.s, z17.s
    add w3, w3, w0
    cmp w1, w3
    b.gt L3
L4:
    str xzr, [x29, #24]
    ptrue p0.s
    saddv d16, p0, z16.s
    fmov x0, d16
    ldp x29, x30, [sp], #32
    ret
