; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] IPriced.Price()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[neoverse-n1 10] IPriced.Price()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[neoverse-n1 7] Item.Count.get
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Item.Count.get
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Item.Weight()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[neoverse-n1 10] Item.Weight()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[neoverse-n1 7] Till.Hash(object)
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr x1, [x0]
    ldr x1, [x1, #64]
    ldr x1, [x1, #24]
    blr x1
    add w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Till.Hash(object)
    ; bytes 36, instructions 9
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr x1, [x0]
    ldr x1, [x1, #64]
    ldr x1, [x1, #24]
    blr x1
    add w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Till.Interface(IPriced)
    ; bytes 40, instructions 10
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x11, <IPriced.Price()>
    movk x11, <...>, lsl #16
    movk x11, <...>, lsl #32
    ldr x1, [x11]
    blr x1 ; IPriced.Price()
    add w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Till.Interface(IPriced)
    ; bytes 40, instructions 10
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov x11, <IPriced.Price()>
    movk x11, <...>, lsl #16
    movk x11, <...>, lsl #32
    ldr x16, [x11]
    blr x16 ; IPriced.Price()
    add w0, w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Till.Text(ReadOnlySpan<char>)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    bl <System.String.String(ReadOnlySpan<char>)>
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Till.Text(ReadOnlySpan<char>)
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    bl <System.String.Ctor(ReadOnlySpan<char>)>
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 7] Till.Virtual(Item)
    ; bytes 76, instructions 19
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #24]
    str x21, [sp, #40]
    mov x29, sp
    mov x19, x0
    mov x0, x19
    ldr x1, [x19]
    ldr x20, [x1, #64]
    ldr x1, [x20, #32]
    blr x1
    mov w21, w0
    mov x0, x19
    ldr x1, [x20, #40]
    blr x1
    add w0, w21, w0
    ldr x21, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #48
    ret

[neoverse-n1 10] Till.Virtual(Item)
    ; bytes 76, instructions 19
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #24]
    str x21, [sp, #40]
    mov x29, sp
    mov x19, x0
    mov x0, x19
    ldr x1, [x19]
    ldr x20, [x1, #64]
    ldr x1, [x20, #32]
    blr x1
    mov w21, w0
    mov x0, x19
    ldr x1, [x20, #40]
    blr x1
    add w0, w21, w0
    ldr x21, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #48
    ret

[neoverse-n1 7] Till.VirtualTail(Item)
    ; bytes 28, instructions 7
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr x1, [x0]
    ldr x1, [x1, #64]
    ldr x1, [x1, #32]
    ldp x29, x30, [sp], #16
    br x1

[neoverse-n1 10] Till.VirtualTail(Item)
    ; bytes 28, instructions 7
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    ldr x1, [x0]
    ldr x1, [x1, #64]
    ldr x1, [x1, #32]
    ldp x29, x30, [sp], #16
    br x1
