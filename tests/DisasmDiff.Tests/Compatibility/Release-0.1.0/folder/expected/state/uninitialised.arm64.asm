; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Lazy.static Lazy()
    ; bytes 84, instructions 21
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    str xzr, [x29, #24]
    mov x0, <object>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    str x0, [x29, #24]
    ldr x0, [x29, #24]
    mov x1, <System.Object.Object()>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Object.Object()
    ldr x15, [x29, #24]
    mov x14, <address 1>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    bl <CORINFO_HELP_ASSIGN_REF>
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Lazy.static Lazy()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <object>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    mov x14, <address 1>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Limits.static Limits()
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #40
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str w0, [x1]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Limits.static Limits()
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #40
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str w0, [x1]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Reader.Gate()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov w1, #4
    bl <CORINFO_HELP_GETSHARED_NONGCSTATIC_BASE>
    mov x0, <address 2>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x0, [x0]
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Reader.Gate()
    ; bytes 72, instructions 18
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldapr w0, [x0]
    tbz w0, #0, L2
L1:
    mov x0, <address 2>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x0, [x0]
    ldp x29, x30, [sp], #16
    ret
L2:
    mov x0, <Lazy>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_GET_GCSTATIC_BASE>
    b L1

[neoverse-n1 7] Reader.Most()
    ; bytes 52, instructions 13
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    mov x19, <address 1>
    movk x19, <...>, lsl #16
    movk x19, <...>, lsl #32
    mov x0, x19
    mov w1, #3
    bl <CORINFO_HELP_GETSHARED_NONGCSTATIC_BASE>
    ldr w0, [x19, #56]
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Reader.Most()
    ; bytes 88, instructions 22
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <address 1>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldapr w0, [x0]
    tbz w0, #0, L2
L1:
    mov x0, <address 2>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr w0, [x0]
    ldp x29, x30, [sp], #16
    ret
L2:
    mov x0, <Limits>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov x1, <CORINFO_HELP_GET_NONGCSTATIC_BASE>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; CORINFO_HELP_GET_NONGCSTATIC_BASE
    b L1
