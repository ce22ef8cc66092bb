; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 6-11] Cursor.HasMore.get
    ; bytes 12, instructions 5
    mov eax, [rdi]
    cmp eax, [rdi+4]
    setl al
    movzx eax, al
    ret

[x86-64-v3 6-11] Cursor.Take(int)
    ; bytes 12, instructions 5
    add [rdi+8], esi
    inc dword ptr [rdi+12]
    mov eax, [rdi+16]
    add [rdi], eax
    ret

[x86-64-v3 6] Walk(int[])
    ; bytes 122, instructions 40
    push rbp
    sub rsp, 48
    vzeroupper
    lea rbp, [rsp+48]
    xor eax, eax
    vxorps xmm0, xmm0, xmm0
    vmovdqu [rbp-48], xmm0
    mov [rbp-32], eax
    mov eax, [rdi+8]
    mov [rbp-44], eax
    mov dword ptr [rbp-32], 1
    vmovdqu xmm0, [rbp-48]
    vmovdqu [rbp-24], xmm0
    mov esi, [rbp-32]
    mov [rbp-8], esi
    mov esi, [rbp-20]
    cmp [rbp-24], esi
    jge L2
L1:
    mov edx, [rbp-24]
    mov ecx, edx
    cmp ecx, eax
    jae L3
    movsxd rcx, ecx
    mov ecx, [rdi+rcx*4+16]
    add ecx, [rbp-16]
    mov [rbp-16], ecx
    mov ecx, [rbp-12]
    inc ecx
    mov [rbp-12], ecx
    add edx, [rbp-8]
    mov [rbp-24], edx
    cmp edx, esi
    jl L1
L2:
    mov eax, [rbp-16]
    add eax, [rbp-12]
    add rsp, 48
    pop rbp
    ret
L3:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 7] Walk(int[])
    ; bytes 117, instructions 39
    push rbp
    sub rsp, 48
    vzeroupper
    lea rbp, [rsp+48]
    xor eax, eax
    vxorps xmm0, xmm0, xmm0
    vmovdqu [rbp-48], xmm0
    mov [rbp-32], eax
    mov eax, [rdi+8]
    mov [rbp-44], eax
    mov dword ptr [rbp-32], 1
    vmovdqu xmm0, [rbp-48]
    vmovdqu [rbp-24], xmm0
    mov esi, [rbp-32]
    mov [rbp-8], esi
    test eax, eax
    jle L2
L1:
    mov esi, [rbp-24]
    mov edx, esi
    cmp edx, eax
    jae L3
    mov edx, edx
    mov edx, [rdi+rdx*4+16]
    add edx, [rbp-16]
    mov [rbp-16], edx
    mov edx, [rbp-12]
    inc edx
    mov [rbp-12], edx
    add esi, [rbp-8]
    mov [rbp-24], esi
    cmp esi, eax
    jl L1
L2:
    mov eax, [rbp-16]
    add eax, [rbp-12]
    add rsp, 48
    pop rbp
    ret
L3:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 8] Walk(int[])
    ; bytes 53, instructions 19
    push rbp
    mov rbp, rsp
    mov eax, [rdi+8]
    xor ecx, ecx
    xor edx, edx
    xor esi, esi
    test eax, eax
    jle L2
    nop
    nop
L1:
    mov r8d, ecx
    add edx, [rdi+r8*4+16]
    inc esi
    inc ecx
    cmp ecx, eax
    jl L1
L2:
    lea eax, [rdx+rsi]
    pop rbp
    ret

[x86-64-v3 9-10] Walk(int[])
    ; bytes 36, instructions 16
    push rbp
    mov rbp, rsp
    mov eax, [rdi+8]
    xor ecx, ecx
    xor edx, edx
    test eax, eax
    jle L2
    add rdi, 16
L1:
    add ecx, [rdi]
    inc edx
    add rdi, 4
    dec eax
    jne L1
L2:
    lea eax, [rcx+rdx]
    pop rbp
    ret

[x86-64-v3 11] Walk(int[])
    ; bytes 36, instructions 16
    push rbp
    mov rbp, rsp
    mov eax, [rdi+8]
    xor ecx, ecx
    xor edx, edx
    test eax, eax
    je L2
    add rdi, 16
L1:
    add ecx, [rdi]
    inc edx
    add rdi, 4
    dec eax
    jne L1
L2:
    lea eax, [rcx+rdx]
    pop rbp
    ret
