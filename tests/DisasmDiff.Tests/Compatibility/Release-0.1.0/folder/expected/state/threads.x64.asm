; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] PerThread.Enter()
    ; bytes 36, instructions 10
    push rax
    mov rdi, <address 1>
    mov esi, 3
    call <CORINFO_HELP_GETSHARED_NONGCTHREADSTATIC_BASE>
    mov edi, [rax+28]
    inc edi
    mov [rax+28], edi
    mov eax, edi
    add rsp, 8
    ret

[x86-64-v3 8] PerThread.Enter()
    ; bytes 68, instructions 20
    push rbp
    mov rbp, rsp
    mov rdi, <address 1>
    mov rax, <address 2>
    call rax
    cmp dword ptr [rax], 2
    jl L2
    mov rax, [rax+8]
    mov rax, [rax+16]
    test rax, rax
    je L2
L1:
    mov edi, [rax+28]
    inc edi
    mov [rax+28], edi
    mov eax, edi
    pop rbp
    ret
L2:
    mov edi, 2
    call <CORINFO_HELP_GETSHARED_NONGCTHREADSTATIC_BASE_NOCTOR_OPTIMIZED>
    jmp L1

[x86-64-v3 10-11] PerThread.Enter()
    ; bytes 42, instructions 11
    push rax
    mov rdi, <address 1>
    mov rax, <address 2>
    call rax
    add rax, 76
    mov ecx, [rax+16]
    inc ecx
    mov [rax+16], ecx
    mov eax, ecx
    add rsp, 8
    ret

[x86-64-v3 6] PerThread.Owner()
    ; bytes 29, instructions 7
    push rax
    mov rdi, <address 1>
    mov esi, 3
    call <CORINFO_HELP_GETSHARED_GCTHREADSTATIC_BASE>
    mov rax, [rax]
    add rsp, 8
    ret

[x86-64-v3 8] PerThread.Owner()
    ; bytes 72, instructions 20
    push rbp
    mov rbp, rsp
    mov rdi, <address 1>
    mov rax, <address 2>
    call rax
    cmp dword ptr [rax+16], 2
    jl L2
    mov rax, [rax+24]
    mov rax, [rax+16]
    test rax, rax
    je L2
    mov rcx, [rax]
    add rcx, 16
L1:
    mov rax, [rcx]
    pop rbp
    ret
L2:
    mov edi, 2
    call <CORINFO_HELP_GETSHARED_GCTHREADSTATIC_BASE_NOCTOR_OPTIMIZED>
    mov rcx, rax
    jmp L1

[x86-64-v3 10-11] PerThread.Owner()
    ; bytes 63, instructions 17
    push rbp
    mov rbp, rsp
    mov rdi, <address 1>
    mov rax, <address 2>
    call rax
    cmp dword ptr [rax], 4
    jle L2
    mov rdi, [rax+8]
    mov rax, [rdi+32]
    test rax, rax
    je L2
L1:
    mov rax, [rax+16]
    pop rbp
    ret
L2:
    mov edi, 4
    call [<CORINFO_HELP_GETDYNAMIC_GCTHREADSTATIC_BASE_NOCTOR_OPTIMIZED>]
    jmp L1
