; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 8] Add(Vector128<int>, Vector128<int>)
    ; bytes 23, instructions 6
    vzeroupper
    vmovaps xmm0, [rsp+8]
    vpaddd xmm0, xmm0, [rsp+24]
    vmovups [rdi], xmm0
    mov rax, rdi
    ret

[x86-64-v3 10-11] Add(Vector128<int>, Vector128<int>)
    ; bytes 20, instructions 5
    vmovaps xmm0, [rsp+8]
    vpaddd xmm0, xmm0, [rsp+24]
    vmovups [rdi], xmm0
    mov rax, rdi
    ret

[x86-64-v3 6] Bump(ref int, int)
    ; bytes 9, instructions 4
    mov eax, esi
    lock xadd [rdi], eax
    add eax, esi
    ret

[x86-64-v3 8] Bump(ref int, int)
    ; bytes 9, instructions 4
    mov eax, esi
    lock xadd [rdi], eax
    add eax, esi
    ret

[x86-64-v3 10-11] Bump(ref int, int)
    ; bytes 9, instructions 4
    mov eax, esi
    lock xadd [rdi], eax
    add eax, esi
    ret

[x86-64-v3 6] Checked(int, int, int)
    ; bytes 23, instructions 10
    push rax
    mov eax, edi
    imul eax, esi
    jo L1
    add eax, edx
    jo L1
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_OVERFLOW>
    int3

[x86-64-v3 8] Checked(int, int, int)
    ; bytes 23, instructions 10
    push rax
    mov eax, edi
    imul eax, esi
    jo L1
    add eax, edx
    jo L1
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_OVERFLOW>
    int3

[x86-64-v3 10-11] Checked(int, int, int)
    ; bytes 23, instructions 10
    push rax
    mov eax, edi
    imul eax, esi
    jo L1
    add eax, edx
    jo L1
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_OVERFLOW>
    int3

[x86-64-v3 6] Greet()
    ; bytes 18, instructions 3
    mov rdi, <"hello">
    mov rdi, [rdi]
    jmp <Log(string)>

[x86-64-v3 8] Greet()
    ; bytes 16, instructions 2
    mov rdi, <"hello">
    jmp [<Log(string)>]

[x86-64-v3 10-11] Greet()
    ; bytes 16, instructions 2
    mov rdi, <"hello">
    jmp [<Log(string)>]

[x86-64-v3 6] Larger(int, int)
    ; bytes 10, instructions 6
    cmp edi, esi
    jg L1
    mov eax, esi
    ret
L1:
    mov eax, edi
    ret

[x86-64-v3 8] Larger(int, int)
    ; bytes 8, instructions 4
    cmp edi, esi
    mov eax, esi
    cmovg eax, edi
    ret

[x86-64-v3 10-11] Larger(int, int)
    ; bytes 8, instructions 4
    cmp edi, esi
    mov eax, esi
    cmovg eax, edi
    ret

[x86-64-v3 6] Log(string)
    ; bytes 1, instructions 1
    ret

[x86-64-v3 8] Log(string)
    ; bytes 1, instructions 1
    ret

[x86-64-v3 10-11] Log(string)
    ; bytes 1, instructions 1
    ret

[x86-64-v3 6] Mix(int, int, int)
    ; bytes 8, instructions 4
    mov eax, edi
    imul eax, esi
    xor eax, edx
    ret

[x86-64-v3 8] Mix(int, int, int)
    ; bytes 8, instructions 4
    mov eax, edi
    imul eax, esi
    xor eax, edx
    ret

[x86-64-v3 10-11] Mix(int, int, int)
    ; bytes 8, instructions 4
    mov eax, edi
    imul eax, esi
    xor eax, edx
    ret

[x86-64-v3 6] MixUnsigned(uint, uint, uint)
    ; bytes 8, instructions 4
    mov eax, edi
    imul eax, esi
    xor eax, edx
    ret

[x86-64-v3 8] MixUnsigned(uint, uint, uint)
    ; bytes 8, instructions 4
    mov eax, edi
    imul eax, esi
    xor eax, edx
    ret

[x86-64-v3 10-11] MixUnsigned(uint, uint, uint)
    ; bytes 8, instructions 4
    mov eax, edi
    imul eax, esi
    xor eax, edx
    ret

[x86-64-v3 6] Pair(long*, long, long)
    ; bytes 9, instructions 3
    mov [rdi+8], rsi
    mov [rdi+16], rdx
    ret

[x86-64-v3 8] Pair(long*, long, long)
    ; bytes 9, instructions 3
    mov [rdi+8], rsi
    mov [rdi+16], rdx
    ret

[x86-64-v3 10-11] Pair(long*, long, long)
    ; bytes 9, instructions 3
    mov [rdi+8], rsi
    mov [rdi+16], rdx
    ret

[x86-64-v3 6] Same(int)
    ; bytes 3, instructions 2
    mov eax, edi
    ret

[x86-64-v3 8] Same(int)
    ; bytes 3, instructions 2
    mov eax, edi
    ret

[x86-64-v3 10-11] Same(int)
    ; bytes 3, instructions 2
    mov eax, edi
    ret

[x86-64-v3 6] Stride(int*, int, int)
    ; bytes 27, instructions 13
    push rbp
    mov rbp, rsp
    xor eax, eax
    xor ecx, ecx
    test esi, esi
    jle L2
L1:
    movsxd r8, ecx
    add eax, [rdi+r8*4]
    add ecx, edx
    cmp ecx, esi
    jl L1
L2:
    pop rbp
    ret

[x86-64-v3 8] Stride(int*, int, int)
    ; bytes 27, instructions 13
    push rbp
    mov rbp, rsp
    xor eax, eax
    xor ecx, ecx
    test esi, esi
    jle L2
L1:
    movsxd r8, ecx
    add eax, [rdi+r8*4]
    add ecx, edx
    cmp ecx, esi
    jl L1
L2:
    pop rbp
    ret

[x86-64-v3 10-11] Stride(int*, int, int)
    ; bytes 27, instructions 13
    push rbp
    mov rbp, rsp
    xor eax, eax
    xor ecx, ecx
    test esi, esi
    jle L2
L1:
    movsxd r8, ecx
    add eax, [rdi+r8*4]
    add ecx, edx
    cmp ecx, esi
    jl L1
L2:
    pop rbp
    ret

[x86-64-v3 6] Total(int[], int)
    ; bytes 82, instructions 33
    push rbp
    mov rbp, rsp
    xor eax, eax
    xor edx, edx
    test esi, esi
    jle L3
    test rdi, rdi
    je L2
    cmp [rdi+8], esi
    setge cl
    movzx ecx, cl
    mov r8d, esi
    not r8d
    shr r8d, 31
    test r8d, ecx
    je L2
L1:
    movsxd rcx, edx
    add eax, [rdi+rcx*4+16]
    inc edx
    cmp edx, esi
    jl L1
    jmp L3
L2:
    cmp edx, [rdi+8]
    jae L4
    movsxd rcx, edx
    add eax, [rdi+rcx*4+16]
    inc edx
    cmp edx, esi
    jl L2
L3:
    pop rbp
    ret
L4:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 8] Total(int[], int)
    ; bytes 61, instructions 27
    push rbp
    mov rbp, rsp
    xor eax, eax
    xor ecx, ecx
    test esi, esi
    jle L3
    test rdi, rdi
    je L2
    cmp [rdi+8], esi
    jl L2
L1:
    mov edx, ecx
    add eax, [rdi+rdx*4+16]
    inc ecx
    cmp ecx, esi
    jl L1
    jmp L3
L2:
    cmp ecx, [rdi+8]
    jae L4
    mov edx, ecx
    add eax, [rdi+rdx*4+16]
    inc ecx
    cmp ecx, esi
    jl L2
L3:
    pop rbp
    ret
L4:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 10-11] Total(int[], int)
    ; bytes 63, instructions 27
    push rbp
    mov rbp, rsp
    xor eax, eax
    xor ecx, ecx
    test esi, esi
    jle L2
    test rdi, rdi
    je L3
    cmp [rdi+8], esi
    jl L3
    add rdi, 16
L1:
    add eax, [rdi]
    add rdi, 4
    dec esi
    jne L1
L2:
    pop rbp
    ret
L3:
    cmp ecx, [rdi+8]
    jae L4
    mov edx, ecx
    add eax, [rdi+rdx*4+16]
    inc ecx
    cmp ecx, esi
    jl L3
    jmp L2
L4:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3
