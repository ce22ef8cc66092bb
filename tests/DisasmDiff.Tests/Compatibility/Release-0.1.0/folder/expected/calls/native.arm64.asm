; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Native.Abs(int)
    ; skipped: it is extern: its code is native. Look at a method that calls it.

[neoverse-n1 10] Native.Abs(int)
    ; skipped: it is extern: its code is native. Look at a method that calls it.

[neoverse-n1 7] Native.Magnitude(int)
    ; bytes 204, instructions 51
    stp x29, x30, [sp, #-176]!
    stp x19, x20, [sp, #96]
    stp x21, x22, [sp, #112]
    stp x23, x24, [sp, #128]
    stp x25, x26, [sp, #144]
    stp x27, x28, [sp, #160]
    mov x29, sp
    mov w19, w0
    add x0, x29, #32
    mov x1, x12
    bl <CORINFO_HELP_INIT_PINVOKE_FRAME>
    mov x20, x0
    mov x0, sp
    str x0, [x29, #64]
    mov x0, x29
    str x0, [x29, #80]
    mov w0, w19
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x29, #48]
    adr x1, L1
    str x1, [x29, #72]
    add x1, x29, #32
    str x1, [x20, #16]
    strb wzr, [x20, #12]
    mov x1, <Native.Abs(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; Native.Abs(int)
L1:
    mov w19, w0
    mov w0, #1
    strb w0, [x20, #12]
    mov x0, <address 2>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr w0, [x0]
    cmp w0, #0
    b.eq L2
    bl <CORINFO_HELP_STOP_FOR_GC>
L2:
    ldr x0, [x29, #40]
    str x0, [x20, #16]
    mov w0, w19
    ldp x27, x28, [sp, #160]
    ldp x25, x26, [sp, #144]
    ldp x23, x24, [sp, #128]
    ldp x21, x22, [sp, #112]
    ldp x19, x20, [sp, #96]
    ldp x29, x30, [sp], #176
    ret

[neoverse-n1 10] Native.Magnitude(int)
    ; bytes 200, instructions 50
    stp x29, x30, [sp, #-160]!
    stp x19, x20, [sp, #80]
    stp x21, x22, [sp, #96]
    stp x23, x24, [sp, #112]
    stp x25, x26, [sp, #128]
    stp x27, x28, [sp, #144]
    mov x29, sp
    mov w19, w0
    add x0, x29, #24
    bl <CORINFO_HELP_INIT_PINVOKE_FRAME>
    mov x20, x0
    mov x0, sp
    str x0, [x29, #48]
    mov x0, x29
    str x0, [x29, #64]
    mov w0, w19
    mov x1, <address 1>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    str x1, [x29, #40]
    adr x1, L1
    str x1, [x29, #56]
    add x1, x29, #24
    str x1, [x20, #8]
    strb wzr, [x20, #4]
    mov x1, <Native.Abs(int)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; Native.Abs(int)
L1:
    mov w19, w0
    mov w0, #1
    strb w0, [x20, #4]
    mov x0, <address 2>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr w0, [x0]
    cmp w0, #0
    b.eq L2
    bl <CORINFO_HELP_STOP_FOR_GC>
L2:
    ldr x0, [x29, #32]
    str x0, [x20, #8]
    asr w0, w19, #0
    ldp x27, x28, [sp, #144]
    ldp x25, x26, [sp, #128]
    ldp x23, x24, [sp, #112]
    ldp x21, x22, [sp, #96]
    ldp x19, x20, [sp, #80]
    ldp x29, x30, [sp], #160
    ret
