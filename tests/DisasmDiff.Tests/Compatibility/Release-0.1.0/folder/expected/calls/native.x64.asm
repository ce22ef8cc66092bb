; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] Native.Abs(int)
    ; skipped: it is extern: its code is native. Look at a method that calls it.

[x86-64-v3 8] Native.Abs(int)
    ; skipped: it is extern: its code is native. Look at a method that calls it.

[x86-64-v3 10-11] Native.Abs(int)
    ; skipped: it is extern: its code is native. Look at a method that calls it.

[x86-64-v3 6] Native.Magnitude(int)
    ; bytes 157, instructions 43
    push rbp
    push r15
    push r14
    push r13
    push r12
    push rbx
    sub rsp, 72
    lea rbp, [rsp+112]
    mov ebx, edi
    lea rdi, [rbp-104]
    mov rsi, r10
    call <CORINFO_HELP_INIT_PINVOKE_FRAME>
    mov r14, rax
    mov rdi, rsp
    mov [rbp-72], rdi
    mov rdi, rbp
    mov [rbp-56], rdi
    mov edi, ebx
    mov rax, <address 1>
    mov [rbp-88], rax
    lea rax, L1
    mov [rbp-64], rax
    lea rax, [rbp-104]
    mov [r14+16], rax
    mov byte ptr [r14+12], 0
    mov rax, <address 2>
    call [rax]
L1:
    mov byte ptr [r14+12], 1
    mov rdi, <address 3>
    cmp dword ptr [rdi], 0
    je L2
    mov rsi, <CORINFO_HELP_STOP_FOR_GC>
    call [rsi] ; CORINFO_HELP_STOP_FOR_GC
L2:
    mov rdi, [rbp-96]
    mov [r14+16], rdi
    add rsp, 72
    pop rbx
    pop r12
    pop r13
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 8] Native.Magnitude(int)
    ; bytes 139, instructions 40
    push rbp
    push r15
    push r14
    push r13
    push r12
    push rbx
    sub rsp, 72
    lea rbp, [rsp+112]
    mov ebx, edi
    lea rdi, [rbp-104]
    mov rsi, r10
    call <CORINFO_HELP_INIT_PINVOKE_FRAME>
    mov r15, rax
    mov rdi, rsp
    mov [rbp-72], rdi
    mov rdi, rbp
    mov [rbp-56], rdi
    mov edi, ebx
    mov rax, <address 1>
    mov [rbp-88], rax
    lea rax, L1
    mov [rbp-64], rax
    lea rax, [rbp-104]
    mov [r15+16], rax
    mov byte ptr [r15+12], 0
    call [<Native.Abs(int)>]
L1:
    mov byte ptr [r15+12], 1
    cmp dword ptr [<address 2>], 0
    je L2
    call [<CORINFO_HELP_STOP_FOR_GC>]
L2:
    mov rcx, [rbp-96]
    mov [r15+16], rcx
    add rsp, 72
    pop rbx
    pop r12
    pop r13
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 10] Native.Magnitude(int)
    ; bytes 139, instructions 40
    push rbp
    push r15
    push r14
    push r13
    push r12
    push rbx
    sub rsp, 56
    vzeroupper
    lea rbp, [rsp+96]
    mov ebx, edi
    lea rdi, [rbp-96]
    call <CORINFO_HELP_INIT_PINVOKE_FRAME>
    mov r15, rax
    mov rdi, rsp
    mov [rbp-72], rdi
    mov rdi, rbp
    mov [rbp-56], rdi
    mov edi, ebx
    mov rax, <address 1>
    mov [rbp-80], rax
    lea rax, L1
    mov [rbp-64], rax
    lea rax, [rbp-96]
    mov [r15+8], rax
    mov byte ptr [r15+4], 0
    call [<Native.Abs(int)>]
L1:
    mov byte ptr [r15+4], 1
    cmp dword ptr [<address 2>], 0
    je L2
    call [<CORINFO_HELP_STOP_FOR_GC>]
L2:
    mov rcx, [rbp-88]
    mov [r15+8], rcx
    add rsp, 56
    pop rbx
    pop r12
    pop r13
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 11] Native.Magnitude(int)
    ; bytes 139, instructions 40
    push rbp
    push r15
    push r14
    push r13
    push r12
    push rbx
    sub rsp, 56
    vzeroupper
    lea rbp, [rsp+96]
    mov ebx, edi
    lea rdi, [rbp-96]
    call <address 1>
    mov r15, rax
    mov rdi, rsp
    mov [rbp-72], rdi
    mov rdi, rbp
    mov [rbp-56], rdi
    mov edi, ebx
    mov rax, <address 2>
    mov [rbp-80], rax
    lea rax, L1
    mov [rbp-64], rax
    lea rax, [rbp-96]
    mov [r15+8], rax
    mov byte ptr [r15+4], 0
    call [<Native.Abs(int)>]
L1:
    mov byte ptr [r15+4], 1
    cmp dword ptr [<address 3>], 0
    je L2
    call [<address 4>]
L2:
    mov rcx, [rbp-88]
    mov [r15+8], rcx
    add rsp, 56
    pop rbx
    pop r12
    pop r13
    pop r14
    pop r15
    pop rbp
    ret
