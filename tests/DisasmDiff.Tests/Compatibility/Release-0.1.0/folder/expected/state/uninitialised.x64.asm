; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] Lazy.static Lazy()
    ; bytes 70, instructions 17
    push rbp
    sub rsp, 16
    lea rbp, [rsp+16]
    xor eax, eax
    mov [rbp-8], rax
    mov rdi, <object>
    call <CORINFO_HELP_NEWSFAST>
    mov [rbp-8], rax
    mov rdi, [rbp-8]
    call <System.Object.Object()>
    mov rdi, <address 1>
    mov rsi, [rbp-8]
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    nop
    add rsp, 16
    pop rbp
    ret

[x86-64-v3 8] Lazy.static Lazy()
    ; bytes 71, instructions 17
    push rbp
    sub rsp, 16
    lea rbp, [rsp+16]
    xor eax, eax
    mov [rbp-8], rax
    mov rdi, <object>
    call <CORINFO_HELP_NEWSFAST>
    mov [rbp-8], rax
    mov rdi, [rbp-8]
    call [<System.Object.Object()>]
    mov rsi, [rbp-8]
    mov rdi, <address 1>
    call <CORINFO_HELP_ASSIGN_REF>
    nop
    add rsp, 16
    pop rbp
    ret

[x86-64-v3 10] Lazy.static Lazy()
    ; bytes 40, instructions 9
    push rax
    mov rdi, <object>
    call <CORINFO_HELP_NEWSFAST>
    mov rdi, <address 1>
    mov rsi, rax
    call <CORINFO_HELP_ASSIGN_REF>
    nop
    add rsp, 8
    ret

[x86-64-v3 11] Lazy.static Lazy()
    ; bytes 40, instructions 9
    push rax
    mov rdi, <object>
    call <CORINFO_HELP_NEWSFAST>
    mov rsi, rax
    mov rdi, <address 1>
    call <CORINFO_HELP_ASSIGN_REF>
    nop
    add rsp, 8
    ret

[x86-64-v3 6] Limits.static Limits()
    ; bytes 22, instructions 6
    push rbp
    mov rbp, rsp
    mov rax, <address 1>
    mov dword ptr [rax], 40
    pop rbp
    ret

[x86-64-v3 8] Limits.static Limits()
    ; bytes 16, instructions 5
    push rbp
    mov rbp, rsp
    mov dword ptr [<address 1>], 40
    pop rbp
    ret

[x86-64-v3 10-11] Limits.static Limits()
    ; bytes 11, instructions 2
    mov dword ptr [<address 1>], 40
    ret

[x86-64-v3 6] Reader.Gate()
    ; bytes 39, instructions 8
    push rax
    mov rdi, <address 1>
    mov esi, 4
    call <CORINFO_HELP_GETSHARED_NONGCSTATIC_BASE>
    mov rax, <address 2>
    mov rax, [rax]
    add rsp, 8
    ret

[x86-64-v3 8] Reader.Gate()
    ; bytes 50, instructions 11
    push rax
    test byte ptr [<address 1>], 1
    je L2
L1:
    mov rax, <address 2>
    mov rax, [rax]
    add rsp, 8
    ret
L2:
    mov rdi, <address 3>
    mov esi, 2
    call <CORINFO_HELP_GETSHARED_NONGCSTATIC_BASE>
    jmp L1

[x86-64-v3 10-11] Reader.Gate()
    ; bytes 45, instructions 10
    push rax
    test byte ptr [<address 1>], 1
    je L2
L1:
    mov rax, <address 2>
    mov rax, [rax]
    add rsp, 8
    ret
L2:
    mov rdi, <Lazy>
    call <CORINFO_HELP_GET_GCSTATIC_BASE>
    jmp L1

[x86-64-v3 6] Reader.Most()
    ; bytes 38, instructions 8
    push rax
    mov rdi, <address 1>
    mov esi, 3
    call <CORINFO_HELP_GETSHARED_NONGCSTATIC_BASE>
    mov rax, <address 2>
    mov eax, [rax]
    add rsp, 8
    ret

[x86-64-v3 8] Reader.Most()
    ; bytes 43, instructions 10
    push rax
    test byte ptr [<address 1>], 1
    je L2
L1:
    mov eax, [<address 2>]
    add rsp, 8
    ret
L2:
    mov rdi, <address 3>
    mov esi, 1
    call <CORINFO_HELP_GETSHARED_NONGCSTATIC_BASE>
    jmp L1

[x86-64-v3 10-11] Reader.Most()
    ; bytes 39, instructions 9
    push rax
    test byte ptr [<address 1>], 1
    je L2
L1:
    mov eax, [<address 2>]
    add rsp, 8
    ret
L2:
    mov rdi, <Limits>
    call [<CORINFO_HELP_GET_NONGCSTATIC_BASE>]
    jmp L1
