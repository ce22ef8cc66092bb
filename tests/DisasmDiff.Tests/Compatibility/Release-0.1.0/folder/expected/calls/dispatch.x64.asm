; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] IPriced.Price()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 8] IPriced.Price()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 10-11] IPriced.Price()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 6] Item.Count.get
    ; bytes 6, instructions 2
    mov eax, 1
    ret

[x86-64-v3 8] Item.Count.get
    ; bytes 6, instructions 2
    mov eax, 1
    ret

[x86-64-v3 10-11] Item.Count.get
    ; bytes 6, instructions 2
    mov eax, 1
    ret

[x86-64-v3 6] Item.Weight()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 8] Item.Weight()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 10-11] Item.Weight()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 6] Till.Hash(object)
    ; bytes 18, instructions 8
    push rbp
    mov rbp, rsp
    mov rax, [rdi]
    mov rax, [rax+64]
    call [rax+24]
    inc eax
    pop rbp
    ret

[x86-64-v3 8] Till.Hash(object)
    ; bytes 18, instructions 8
    push rbp
    mov rbp, rsp
    mov rax, [rdi]
    mov rax, [rax+64]
    call [rax+24]
    inc eax
    pop rbp
    ret

[x86-64-v3 10-11] Till.Hash(object)
    ; bytes 18, instructions 8
    push rbp
    mov rbp, rsp
    mov rax, [rdi]
    mov rax, [rax+64]
    call [rax+24]
    inc eax
    pop rbp
    ret

[x86-64-v3 6] Till.Interface(IPriced)
    ; bytes 30, instructions 8
    push rbp
    mov rbp, rsp
    mov r11, <IPriced.Price()>
    mov rax, <IPriced.Price()>
    call [rax] ; IPriced.Price()
    inc eax
    pop rbp
    ret

[x86-64-v3 8] Till.Interface(IPriced)
    ; bytes 21, instructions 7
    push rbp
    mov rbp, rsp
    mov r11, <IPriced.Price()>
    call [r11] ; IPriced.Price()
    inc eax
    pop rbp
    ret

[x86-64-v3 10-11] Till.Interface(IPriced)
    ; bytes 21, instructions 7
    push rbp
    mov rbp, rsp
    mov r11, <IPriced.Price()>
    call [r11] ; IPriced.Price()
    inc eax
    pop rbp
    ret

[x86-64-v3 6] Till.Text(ReadOnlySpan<char>)
    ; bytes 19, instructions 8
    push rax
    mov edx, esi
    mov rsi, rdi
    xor edi, edi
    call <System.String.String(ReadOnlySpan<char>)>
    nop
    add rsp, 8
    ret

[x86-64-v3 8] Till.Text(ReadOnlySpan<char>)
    ; bytes 12, instructions 5
    push rax
    call <System.String.String(ReadOnlySpan<char>)>
    nop
    add rsp, 8
    ret

[x86-64-v3 10-11] Till.Text(ReadOnlySpan<char>)
    ; bytes 12, instructions 5
    push rax
    call <System.String.Ctor(ReadOnlySpan<char>)>
    nop
    add rsp, 8
    ret

[x86-64-v3 6] Till.Virtual(Item)
    ; bytes 53, instructions 21
    push rbp
    push r15
    push r14
    push rbx
    push rax
    lea rbp, [rsp+32]
    mov rbx, rdi
    mov rdi, rbx
    mov rax, [rbx]
    mov r14, [rax+64]
    call [r14+32]
    mov r15d, eax
    mov rdi, rbx
    call [r14+40]
    add eax, r15d
    add rsp, 8
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 8] Till.Virtual(Item)
    ; bytes 53, instructions 21
    push rbp
    push r15
    push r14
    push rbx
    push rax
    lea rbp, [rsp+32]
    mov rbx, rdi
    mov rdi, rbx
    mov rax, [rbx]
    mov r15, [rax+64]
    call [r15+32]
    mov r14d, eax
    mov rdi, rbx
    call [r15+40]
    add eax, r14d
    add rsp, 8
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 10-11] Till.Virtual(Item)
    ; bytes 53, instructions 21
    push rbp
    push r15
    push r14
    push rbx
    push rax
    lea rbp, [rsp+32]
    mov rbx, rdi
    mov rdi, rbx
    mov rax, [rbx]
    mov r15, [rax+64]
    call [r15+32]
    mov r14d, eax
    mov rdi, rbx
    call [r15+40]
    add eax, r14d
    add rsp, 8
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 6] Till.VirtualTail(Item)
    ; bytes 19, instructions 7
    push rbp
    mov rbp, rsp
    mov rax, [rdi]
    mov rax, [rax+64]
    mov rax, [rax+32]
    pop rbp
    jmp rax

[x86-64-v3 8] Till.VirtualTail(Item)
    ; bytes 16, instructions 6
    push rbp
    mov rbp, rsp
    mov rax, [rdi]
    mov rax, [rax+64]
    pop rbp
    jmp [rax+32]

[x86-64-v3 10-11] Till.VirtualTail(Item)
    ; bytes 11, instructions 3
    mov rax, [rdi]
    mov rax, [rax+64]
    jmp [rax+32]
