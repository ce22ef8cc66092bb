; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Counters.Hit()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <Counters.hits>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr w1, [x0]
    add w1, w1, #1
    str w1, [x0]
    ldur x1, [x0, #-12] ; Counters.total
    add x1, x1, #3
    stur x1, [x0, #-12] ; Counters.total
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Counters.Hit()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <Counters.hits>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr w1, [x0]
    add w1, w1, #1
    str w1, [x0]
    ldur x1, [x0, #-12] ; Counters.total
    add x1, x1, #3
    stur x1, [x0, #-12] ; Counters.total
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Counters.static Counters()
    ; bytes 60, instructions 15
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #3
    mov w1, #2
    mov x2, <System.Math.Max(int, int)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Math.Max(int, int)
    mov x1, <Counters.Step>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str w0, [x1]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Counters.static Counters()
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #3
    mov x1, <Counters.Step>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str w0, [x1]
    ldp x29, x30, [sp], #16
    ret
