; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 10-11] LookUp(int[], Vector128<int>)
    ; bytes 96, instructions 24
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    str x0, [x29, #24]
    cbz x0, L1
    ldr w1, [x0, #8]
    cbz w1, L1
    add x0, x0, #16
    b L2
L1:
    mov x0, xzr
L2:
    smov x1, v0.s[0]
    ldr w1, [x0, w1, sxtw #2]
    mov v16.s[0], w1
    smov x1, v0.s[1]
    ldr w1, [x0, w1, sxtw #2]
    mov v16.s[1], w1
    smov x1, v0.s[2]
    ldr w1, [x0, w1, sxtw #2]
    mov v16.s[2], w1
    smov x1, v0.s[3]
    ldr w0, [x0, w1, sxtw #2]
    mov v0.16b, v16.16b
    mov v0.s[3], w0
    ldp x29, x30, [sp], #32
    ret

[neoverse-v2 10-11] LookUp(int[], Vector128<int>)
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    str x0, [x29, #24]
    cbz x0, L1
    ldr w1, [x0, #8]
    cbz w1, L1
    add x0, x0, #16
    b L2
L1:
    mov x0, xzr
L2:
    ptrue p0.s
    ld1w {z0.s}, p0/z, [x0, z0.s, sxtw #2]
    ldp x29, x30, [sp], #32
    ret
