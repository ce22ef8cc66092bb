; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 6] Count(int[])
    ; bytes 48, instructions 12
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x11, <System.Collections.Generic.ICollection<int>.Count.get>
    movk x11, <...>, lsl #16
    movk x11, <...>, lsl #32
    mov x16, <System.Collections.Generic.ICollection<int>.Count.get>
    movk x16, <...>, lsl #16
    movk x16, <...>, lsl #32
    ldr x16, [x16]
    ldr wzr, [x0]
    ldp x29, x30, [sp], #16
    br x16 ; System.Collections.Generic.ICollection<int>.Count.get

[neoverse-n1 7-9] Count(int[])
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x11, <System.Collections.Generic.ICollection<int>.Count.get>
    movk x11, <...>, lsl #16
    movk x11, <...>, lsl #32
    ldr wzr, [x0]
    ldr x1, [x11]
    ldp x29, x30, [sp], #16
    br x1 ; System.Collections.Generic.ICollection<int>.Count.get

[neoverse-n1 10-11] Count(int[])
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr w0, [x0, #8]
    ldp x29, x30, [sp], #16
    ret
