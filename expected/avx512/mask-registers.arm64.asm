; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 10-11] Find(byte[], byte)
    ; bytes 232, instructions 58
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w2, [x0, #8]
    cbz w2, L1
    add x0, x0, #16
    ldp q16, q17, [x0]
    ldp q18, q19, [x0, #32]
    uxtb w0, w1
    dup v20.16b, w0
    cmeq v16.16b, v16.16b, v20.16b
    cmeq v17.16b, v17.16b, v20.16b
    cmeq v18.16b, v18.16b, v20.16b
    cmeq v19.16b, v19.16b, v20.16b
    movi v20.16b, #0x80
    and v16.16b, v16.16b, v20.16b
    ldr q20, <2 x 0x00fffefdfcfbfaf9>
    ushl v16.16b, v16.16b, v20.16b
    ushll2 v20.8h, v16.16b, #0
    shl v20.8h, v20.8h, #8
    uaddw v16.8h, v20.8h, v16.8b
    addv h16, v16.8h
    umov w0, v16.h[0]
    movi v16.16b, #0x80
    and v16.16b, v17.16b, v16.16b
    ldr q17, <2 x 0x00fffefdfcfbfaf9>
    ushl v16.16b, v16.16b, v17.16b
    ushll2 v17.8h, v16.16b, #0
    shl v17.8h, v17.8h, #8
    uaddw v16.8h, v17.8h, v16.8b
    addv h16, v16.8h
    umov w1, v16.h[0]
    orr w0, w0, w1, lsl #16
    mov w0, w0
    movi v16.16b, #0x80
    and v16.16b, v18.16b, v16.16b
    ldr q17, <2 x 0x00fffefdfcfbfaf9>
    ushl v16.16b, v16.16b, v17.16b
    ushll2 v17.8h, v16.16b, #0
    shl v17.8h, v17.8h, #8
    uaddw v16.8h, v17.8h, v16.8b
    addv h16, v16.8h
    umov w1, v16.h[0]
    movi v16.16b, #0x80
    and v16.16b, v19.16b, v16.16b
    ldr q17, <2 x 0x00fffefdfcfbfaf9>
    ushl v16.16b, v16.16b, v17.16b
    ushll2 v17.8h, v16.16b, #0
    shl v17.8h, v17.8h, #8
    uaddw v16.8h, v17.8h, v16.8b
    addv h16, v16.8h
    umov w2, v16.h[0]
    orr w1, w1, w2, lsl #16
    mov w1, w1
    orr x0, x0, x1, lsl #32
    ldp x29, x30, [sp], #16
    ret
L1:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0xf000
