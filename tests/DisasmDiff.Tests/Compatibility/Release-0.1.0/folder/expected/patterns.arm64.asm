; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Add(Vector128<int>, Vector128<int>)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    add v0.4s, v0.4s, v1.4s
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Add(Vector128<int>, Vector128<int>)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    add v0.4s, v0.4s, v1.4s
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Bump(ref int, int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldaddal w1, w0, [x0]
    add w0, w0, w1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Bump(ref int, int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldaddal w1, w0, [x0]
    add w0, w0, w1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Checked(int, int, int)
    ; bytes 48, instructions 12
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    smull x0, w0, w1
    lsr x3, x0, #32
    cmp w3, w0, asr #31
    b.ne L1
    adds w0, w0, w2
    b.vs L1
    ldp x29, x30, [sp], #16
    ret
L1:
    bl <CORINFO_HELP_OVERFLOW>
    brk #0

[neoverse-n1 10] Checked(int, int, int)
    ; bytes 48, instructions 12
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    smull x0, w0, w1
    lsr x3, x0, #32
    cmp w3, w0, asr #31
    b.ne L1
    adds w0, w0, w2
    b.vs L1
    ldp x29, x30, [sp], #16
    ret
L1:
    bl <CORINFO_HELP_OVERFLOW>
    brk #0xf000

[neoverse-n1 7] Greet()
    ; bytes 48, instructions 12
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <"hello">
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x0, [x0]
    mov x1, <Log(string)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    ldp x29, x30, [sp], #16
    br x1 ; Log(string)

[neoverse-n1 10] Greet()
    ; bytes 44, instructions 11
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <"hello">
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov x1, <Log(string)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    ldp x29, x30, [sp], #16
    br x1 ; Log(string)

[neoverse-n1 7] Larger(int, int)
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    cmp w0, w1
    b.gt L1
    mov w0, w1
    ldp x29, x30, [sp], #16
    ret
L1:
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Larger(int, int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    cmp w0, w1
    csel w0, w0, w1, gt
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Log(string)
    ; bytes 16, instructions 4
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Log(string)
    ; bytes 16, instructions 4
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Mix(int, int, int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mul w0, w0, w1
    eor w0, w0, w2
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Mix(int, int, int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mul w0, w0, w1
    eor w0, w0, w2
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] MixUnsigned(uint, uint, uint)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mul w0, w0, w1
    eor w0, w0, w2
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] MixUnsigned(uint, uint, uint)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mul w0, w0, w1
    eor w0, w0, w2
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Pair(long*, long, long)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    str x1, [x0, #8]
    str x2, [x0, #16]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Pair(long*, long, long)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    stp x1, x2, [x0, #8]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Same(int)
    ; bytes 16, instructions 4
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Same(int)
    ; bytes 16, instructions 4
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Stride(int*, int, int)
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w3, wzr
    mov w4, wzr
    cmp w1, #0
    b.le L2
L1:
    ldr w5, [x0, w4, sxtw #2]
    add w3, w5, w3
    add w4, w4, w2
    cmp w4, w1
    b.lt L1
L2:
    mov w0, w3
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Stride(int*, int, int)
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w3, wzr
    mov w4, wzr
    cmp w1, #0
    b.le L2
L1:
    ldr w5, [x0, w4, sxtw #2]
    add w3, w5, w3
    add w4, w4, w2
    cmp w4, w1
    b.lt L1
L2:
    mov w0, w3
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Total(int[], int)
    ; bytes 132, instructions 33
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w2, wzr
    mov w3, wzr
    cmp w1, #0
    b.le L3
    cbz x0, L2
    cmp w1, #0
    b.lt L2
    ldr w4, [x0, #8]
    cmp w4, w1
    b.lt L2
    add x4, x0, #16
L1:
    ldr w0, [x4, w3, uxtw #2]
    add w2, w0, w2
    add w3, w3, #1
    cmp w3, w1
    b.lt L1
    b L3
L2:
    ldr w4, [x0, #8]
    cmp w3, w4
    b.hs L4
    add x4, x0, #16
    ldr w4, [x4, w3, uxtw #2]
    add w2, w4, w2
    add w3, w3, #1
    cmp w3, w1
    b.lt L2
L3:
    mov w0, w2
    ldp x29, x30, [sp], #16
    ret
L4:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0

[neoverse-n1 10] Total(int[], int)
    ; bytes 120, instructions 30
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w2, wzr
    mov w3, wzr
    cmp w1, #0
    b.le L2
    cbz x0, L3
    ldr w4, [x0, #8]
    cmp w4, w1
    b.lt L3
    add x4, x0, #16
L1:
    ldr w0, [x4], #4
    add w2, w0, w2
    sub w1, w1, #1
    cbnz w1, L1
L2:
    mov w0, w2
    ldp x29, x30, [sp], #16
    ret
L3:
    ldr w4, [x0, #8]
    cmp w3, w4
    b.hs L4
    add x4, x0, #16
    ldr w4, [x4, w3, uxtw #2]
    add w2, w4, w2
    add w3, w3, #1
    cmp w3, w1
    b.lt L3
    b L2
L4:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0xf000
