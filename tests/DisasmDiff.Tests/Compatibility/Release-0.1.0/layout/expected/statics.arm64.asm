; disasmdiff golden, format 1
; os: linux
; runtimes: 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 9-10] Two(string)
    ; bytes 100, instructions 25
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x1, <N.a>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x14, [x1]
    add x2, x14, #1
    str x2, [x1]
    mov x3, <N.s>
    movk x3, <...>, lsl #16
    movk x3, <...>, lsl #32
    mov x14, x3
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
    add x14, x3, #16
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x0, <"k">
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    str x0, [x3, #8]
    ldr x0, [x1, #8]
    add x0, x0, x2
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 11] Two(string)
    ; bytes 104, instructions 26
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    mov x1, <N.a>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x14, [x1]
    add x2, x14, #1
    str x2, [x1]
    mov x14, <N.s>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    str x14, [x29, #24]
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
    add x14, x14, #16
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
    mov x0, <"k">
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x14, [x29, #24]
    str x0, [x14, #8]
    ldr x0, [x1, #8]
    add x0, x0, x2
    ldp x29, x30, [sp], #32
    ret
