; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 6] Advance(Vector128<int>, int)
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w1, wzr
    cmp w0, #0
    b.le L2
L1:
    ldr q16, <0x00000001, 0x00000002, 0x00000003, 0x00000004>
    add v0.4s, v0.4s, v16.4s
    mov w2, #1
    add w1, w1, w2
    cmp w1, w0
    b.lt L1
L2:
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7-8] Advance(Vector128<int>, int)
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w1, wzr
    cmp w0, #0
    b.le L2
    ldr q16, <0x00000001, 0x00000002, 0x00000003, 0x00000004>
    nop
    nop
L1:
    add v0.4s, v0.4s, v16.4s
    add w1, w1, #1
    cmp w1, w0
    b.lt L1
L2:
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 9-11] Advance(Vector128<int>, int)
    ; bytes 40, instructions 10
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    cmp w0, #0
    b.le L2
    ldr q16, <0x00000001, 0x00000002, 0x00000003, 0x00000004>
L1:
    add v0.4s, v0.4s, v16.4s
    sub w0, w0, #1
    cbnz w0, L1
L2:
    ldp x29, x30, [sp], #16
    ret
