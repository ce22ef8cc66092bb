; disasmdiff golden, format 1
; os: linux
; runtimes: 10.0.12
; compiler: Roslyn 5.12.0
; switches: none

[max 10] Kernel.Report(string, long)
    ; bytes 16, instructions 4
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldp x29, x30, [sp], #16
    ret

[max 10] Kernel.Sum(int*, int)
    ; bytes 160, instructions 40
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    movi v16.4s, #0
    mov w2, wzr
    cmp w1, #0
    b.le L2
    mov x3, <Kernel.calls>
    movk x3, <...>, lsl #16
    movk x3, <...>, lsl #32
    mov x4, <Kernel.table>
    movk x4, <...>, lsl #16
    movk x4, <...>, lsl #32
    ldr x4, [x4]
    .inst 0x04a0e3e5
    nop
    nop
L1:
    .inst 0x25a10440
    sbfiz x6, x2, #2, #32
    add x6, x0, x6
    .inst 0xa540a0d1
    .inst 0x04b10210
    ldr w6, [x3]
    ldr w7, [x4, #8]
    add w6, w6, w7
    str w6, [x3]
    add w2, w2, w5
    cmp w2, w1
    b.lt L1
L2:
    .inst 0x2598e3e0
    .inst 0x04802210
    mov x1, v16.d[0]
    mov x0, <"sum">
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov x2, <Kernel.Report(string, long)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    ldp x29, x30, [sp], #16
    br x2 ; Kernel.Report(string, long)

[max 10] Kernel.static Kernel()
    ; bytes 56, instructions 14
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x0, <int[]>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    mov x1, #64
    bl <CORINFO_HELP_NEWARR_1_VC>
    mov x14, <Kernel.table>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    mov x15, x0
    bl <CORINFO_HELP_ASSIGN_REF>
    ldp x29, x30, [sp], #16
    ret
