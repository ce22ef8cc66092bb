; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Box<string>.Copy()
    ; bytes 84, instructions 21
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    str x0, [x29, #16]
    mov x19, x0
    ldr x0, [x19]
    ldr x1, [x0, #48]
    ldr x1, [x1]
    ldr x1, [x1, #16]
    cbz x1, L1
    b L2
L1:
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    bl <CORINFO_HELP_RUNTIMEHANDLE_CLASS>
    mov x1, x0
L2:
    mov x0, x1
    bl <CORINFO_HELP_NEWSFAST>
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Box<string>.Copy()
    ; bytes 100, instructions 25
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    str x0, [x29, #16]
    mov x19, x0
    ldr x0, [x19]
    ldr x1, [x0, #48]
    ldr x1, [x1]
    ldr x1, [x1, #16]
    cbz x1, L2
L1:
    mov x0, x1
    bl <CORINFO_HELP_NEWSFAST>
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret
L2:
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    mov x2, <CORINFO_HELP_RUNTIMEHANDLE_CLASS>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; CORINFO_HELP_RUNTIMEHANDLE_CLASS
    mov x1, x0
    b L1

[neoverse-n1 7] Generics.IsList<string>(object)
    ; bytes 104, instructions 26
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    str x0, [x29, #16]
    mov x19, x1
    ldr x1, [x0, #16]
    ldr x1, [x1, #16]
    cbz x1, L1
    b L2
L1:
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    bl <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    mov x1, x0
L2:
    mov x0, x1
    mov x1, x19
    mov x2, <CORINFO_HELP_ISINSTANCEOFCLASS>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; CORINFO_HELP_ISINSTANCEOFCLASS
    cmp x0, #0
    cset x0, ne
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret

[neoverse-n1 10] Generics.IsList<string>(object)
    ; bytes 100, instructions 25
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    str x0, [x29, #16]
    mov x19, x1
    ldr x1, [x0, #24]
    ldr x2, [x1, #16]
    cbz x2, L2
    mov x0, x2
L1:
    mov x1, x19
    bl <CORINFO_HELP_ISINSTANCEOFCLASS>
    cmp x0, #0
    cset x0, ne
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret
L2:
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    mov x2, <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; CORINFO_HELP_RUNTIMEHANDLE_METHOD
    b L1

[neoverse-n1 7] Generics.Make<int>(int)
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    sxtw x1, w0
    mov x0, <int[]>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWARR_1_VC>
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Generics.Make<int>(int)
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    sxtw x1, w0
    mov x0, <int[]>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWARR_1_VC>
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Generics.Make<string>(int)
    ; bytes 84, instructions 21
    stp x29, x30, [sp, #-48]!
    str x19, [sp, #40]
    mov x29, sp
    str x0, [x29, #32]
    mov w19, w1
    ldr x1, [x0, #16]
    ldr x1, [x1, #16]
    cbz x1, L1
    str x1, [x29, #24]
    b L2
L1:
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    bl <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    str x0, [x29, #24]
L2:
    sxtw x1, w19
    ldr x0, [x29, #24]
    bl <CORINFO_HELP_NEWARR_1_OBJ>
    ldr x19, [sp, #40]
    ldp x29, x30, [sp], #48
    ret

[neoverse-n1 10] Generics.Make<string>(int)
    ; bytes 92, instructions 23
    stp x29, x30, [sp, #-32]!
    str x19, [sp, #24]
    mov x29, sp
    str x0, [x29, #16]
    mov w19, w1
    ldr x1, [x0, #24]
    ldr x2, [x1, #16]
    cbz x2, L2
    mov x0, x2
L1:
    sxtw x1, w19
    bl <CORINFO_HELP_NEWARR_1_OBJ>
    ldr x19, [sp, #24]
    ldp x29, x30, [sp], #32
    ret
L2:
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    mov x2, <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; CORINFO_HELP_RUNTIMEHANDLE_METHOD
    b L1
