; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] PerThread.Enter()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov w1, #3
    bl <CORINFO_HELP_GETSHARED_NONGCTHREADSTATIC_BASE>
    ldr w1, [x0, #28]
    add w1, w1, #1
    str w1, [x0, #28]
    mov w0, w1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] PerThread.Enter()
    ; bytes 64, instructions 16
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov x1, <CORINFO_HELP_GETDYNAMIC_NONGCTHREADSTATIC_BASE>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; CORINFO_HELP_GETDYNAMIC_NONGCTHREADSTATIC_BASE
    ldr w1, [x0, #16]
    add w1, w1, #1
    str w1, [x0, #16]
    mov w0, w1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] PerThread.Owner()
    ; bytes 40, instructions 10
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov w1, #3
    bl <CORINFO_HELP_GETSHARED_GCTHREADSTATIC_BASE>
    ldr x0, [x0]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] PerThread.Owner()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov x1, <CORINFO_HELP_GETDYNAMIC_GCTHREADSTATIC_BASE>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; CORINFO_HELP_GETDYNAMIC_GCTHREADSTATIC_BASE
    ldr x0, [x0, #16]
    ldp x29, x30, [sp], #16
    ret
