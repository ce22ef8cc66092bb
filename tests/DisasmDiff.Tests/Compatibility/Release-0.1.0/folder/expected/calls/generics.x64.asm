; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] Box<string>.Copy()
    ; bytes 70, instructions 23
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov rbx, rdi
    mov rdi, [rbx]
    mov rsi, [rdi+48]
    mov rsi, [rsi]
    mov rsi, [rsi+16]
    test rsi, rsi
    je L1
    jmp L2
L1:
    mov rsi, <address 1>
    call <CORINFO_HELP_RUNTIMEHANDLE_CLASS>
    mov rsi, rax
L2:
    mov rdi, rsi
    call <CORINFO_HELP_NEWSFAST>
    nop
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 8] Box<string>.Copy()
    ; bytes 70, instructions 23
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov rbx, rdi
    mov rdi, [rbx]
    mov rsi, [rdi+48]
    mov rsi, [rsi]
    mov rsi, [rsi+16]
    test rsi, rsi
    je L1
    jmp L2
L1:
    mov rsi, <address 1>
    call <CORINFO_HELP_RUNTIMEHANDLE_CLASS>
    mov rsi, rax
L2:
    mov rdi, rsi
    call <CORINFO_HELP_NEWSFAST>
    nop
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 10-11] Box<string>.Copy()
    ; bytes 71, instructions 23
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov rbx, rdi
    mov rdi, [rbx]
    mov rsi, [rdi+48]
    mov rsi, [rsi]
    mov rsi, [rsi+16]
    test rsi, rsi
    je L2
L1:
    mov rdi, rsi
    call <CORINFO_HELP_NEWSFAST>
    nop
    add rsp, 8
    pop rbx
    pop rbp
    ret
L2:
    mov rsi, <address 1>
    call [<CORINFO_HELP_RUNTIMEHANDLE_CLASS>]
    mov rsi, rax
    jmp L1

[x86-64-v3 6] Generics.IsList<string>(object)
    ; bytes 75, instructions 24
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov rbx, rsi
    mov rsi, [rdi+16]
    mov rsi, [rsi+16]
    test rsi, rsi
    je L1
    jmp L2
L1:
    mov rsi, <address 1>
    call <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    mov rsi, rax
L2:
    mov rdi, rsi
    mov rsi, rbx
    call <CORINFO_HELP_ISINSTANCEOFCLASS>
    test rax, rax
    setne al
    movzx eax, al
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 8] Generics.IsList<string>(object)
    ; bytes 76, instructions 24
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov rbx, rsi
    mov rsi, [rdi+16]
    mov rax, [rsi+16]
    test rax, rax
    je L1
    mov rdi, rax
    jmp L2
L1:
    mov rsi, <address 1>
    call <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    mov rdi, rax
L2:
    mov rsi, rbx
    call [<CORINFO_HELP_ISINSTANCEOFCLASS>]
    test rax, rax
    setne al
    movzx eax, al
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 10-11] Generics.IsList<string>(object)
    ; bytes 76, instructions 24
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov rbx, rsi
    mov rsi, [rdi+24]
    mov rax, [rsi+16]
    test rax, rax
    je L2
    mov rdi, rax
L1:
    mov rsi, rbx
    call <CORINFO_HELP_ISINSTANCEOFCLASS>
    test rax, rax
    setne al
    movzx eax, al
    add rsp, 8
    pop rbx
    pop rbp
    ret
L2:
    mov rsi, <address 1>
    call [<CORINFO_HELP_RUNTIMEHANDLE_METHOD>]
    mov rdi, rax
    jmp L1

[x86-64-v3 6] Generics.Make<int>(int)
    ; bytes 25, instructions 7
    push rax
    movsxd rsi, edi
    mov rdi, <int[]>
    call <CORINFO_HELP_NEWARR_1_VC>
    nop
    add rsp, 8
    ret

[x86-64-v3 8] Generics.Make<int>(int)
    ; bytes 25, instructions 7
    push rax
    movsxd rsi, edi
    mov rdi, <int[]>
    call <CORINFO_HELP_NEWARR_1_VC>
    nop
    add rsp, 8
    ret

[x86-64-v3 10-11] Generics.Make<int>(int)
    ; bytes 25, instructions 7
    push rax
    movsxd rsi, edi
    mov rdi, <int[]>
    call <CORINFO_HELP_NEWARR_1_VC>
    nop
    add rsp, 8
    ret

[x86-64-v3 6] Generics.Make<string>(int)
    ; bytes 75, instructions 23
    push rbp
    push rbx
    sub rsp, 24
    lea rbp, [rsp+32]
    mov [rbp-16], rdi
    mov ebx, esi
    mov rsi, [rdi+16]
    mov rsi, [rsi+16]
    test rsi, rsi
    je L1
    mov [rbp-24], rsi
    jmp L2
L1:
    mov rsi, <address 1>
    call <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    mov [rbp-24], rax
L2:
    movsxd rsi, ebx
    mov rdi, [rbp-24]
    call <CORINFO_HELP_NEWARR_1_OBJ>
    nop
    add rsp, 24
    pop rbx
    pop rbp
    ret

[x86-64-v3 8] Generics.Make<string>(int)
    ; bytes 66, instructions 22
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov ebx, esi
    mov rsi, [rdi+16]
    mov rax, [rsi+16]
    test rax, rax
    je L1
    mov rdi, rax
    jmp L2
L1:
    mov rsi, <address 1>
    call <CORINFO_HELP_RUNTIMEHANDLE_METHOD>
    mov rdi, rax
L2:
    movsxd rsi, ebx
    call <CORINFO_HELP_NEWARR_1_OBJ>
    nop
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 10-11] Generics.Make<string>(int)
    ; bytes 67, instructions 22
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov [rbp-16], rdi
    mov ebx, esi
    mov rsi, [rdi+24]
    mov rax, [rsi+16]
    test rax, rax
    je L2
    mov rdi, rax
L1:
    movsxd rsi, ebx
    call <CORINFO_HELP_NEWARR_1_OBJ>
    nop
    add rsp, 8
    pop rbx
    pop rbp
    ret
L2:
    mov rsi, <address 1>
    call [<CORINFO_HELP_RUNTIMEHANDLE_METHOD>]
    mov rdi, rax
    jmp L1
