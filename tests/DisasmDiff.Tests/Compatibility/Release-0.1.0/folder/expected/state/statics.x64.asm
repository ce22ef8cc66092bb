; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] Counters.Hit()
    ; bytes 27, instructions 5
    mov rax, <Counters.hits>
    inc dword ptr [rax]
    mov rax, <Counters.total>
    add qword ptr [rax], 3
    ret

[x86-64-v3 8] Counters.Hit()
    ; bytes 27, instructions 5
    mov rax, <Counters.hits>
    inc dword ptr [rax]
    mov rax, <Counters.total>
    add qword ptr [rax], 3
    ret

[x86-64-v3 10-11] Counters.Hit()
    ; bytes 27, instructions 5
    mov rax, <Counters.hits>
    inc dword ptr [rax]
    mov rax, <Counters.total>
    add qword ptr [rax], 3
    ret

[x86-64-v3 6] Counters.static Counters()
    ; bytes 33, instructions 9
    push rbp
    mov rbp, rsp
    mov edi, 3
    mov esi, 2
    call <System.Math.Max(int, int)>
    mov rdi, <Counters.Step>
    mov [rdi], eax
    pop rbp
    ret

[x86-64-v3 8] Counters.static Counters()
    ; bytes 28, instructions 8
    push rbp
    mov rbp, rsp
    mov edi, 3
    mov esi, 2
    call [<System.Math.Max(int, int)>]
    mov [<Counters.Step>], eax
    pop rbp
    ret

[x86-64-v3 10-11] Counters.static Counters()
    ; bytes 11, instructions 2
    mov dword ptr [<Counters.Step>], 3
    ret
