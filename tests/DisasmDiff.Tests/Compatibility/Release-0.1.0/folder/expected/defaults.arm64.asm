; disasmdiff golden, format 1
; os: linux
; runtimes: 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 10] Half(int)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    add w0, w0, w0, lsr #31
    asr w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Pick(int)
    ; bytes 92, instructions 23
    stp x29, x30, [sp, #-16]!
    mov x29, sp
L1:
    cmp w0, #4
    b.hi L7
    mov w0, w0
    adr x1, <jump table>
    ldr w1, [x1, x0, lsl #2]
    adr x2, L1
    add x1, x1, x2
    br x1 ; L6, L5, L4, L3, L2
L2:
    mov w0, #23
    b L8
L3:
    mov w0, #19
    b L8
L4:
    mov w0, #4
    b L8
L5:
    mov w0, #9
    b L8
L6:
    mov w0, #7
    b L8
L7:
    mov w0, #-1
L8:
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Scale(double)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    fmov d16, #1.5
    fmul d0, d0, d16
    ldp x29, x30, [sp], #16
    ret
