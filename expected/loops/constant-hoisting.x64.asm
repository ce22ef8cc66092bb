; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 6] Advance(Vector128<int>, int)
    ; bytes 55, instructions 17
    push rbp
    vzeroupper
    mov rbp, rsp
    vmovupd xmm0, [rbp+16]
    xor eax, eax
    test esi, esi
    jle L2
    nop
    nop
L1:
    vpaddd xmm0, xmm0, [<0x00000001, 0x00000002, 0x00000003, 0x00000004>]
    inc eax
    cmp eax, esi
    jl L1
L2:
    vmovupd [rdi], xmm0
    mov rax, rdi
    pop rbp
    ret

[x86-64-v3 7] Advance(Vector128<int>, int)
    ; bytes 51, instructions 17
    push rbp
    vzeroupper
    mov rbp, rsp
    vmovupd xmm0, [rbp+16]
    xor edx, edx
    test esi, esi
    jle L2
    vmovupd xmm1, [<0x00000001, 0x00000002, 0x00000003, 0x00000004>]
    nop
L1:
    vpaddd xmm0, xmm0, xmm1
    inc edx
    cmp edx, esi
    jl L1
L2:
    vmovupd [rdi], xmm0
    mov rax, rdi
    pop rbp
    ret

[x86-64-v3 8] Advance(Vector128<int>, int)
    ; bytes 51, instructions 17
    push rbp
    vzeroupper
    mov rbp, rsp
    vmovups xmm0, [rbp+16]
    xor eax, eax
    test esi, esi
    jle L2
    vmovups xmm1, [<0x00000001, 0x00000002, 0x00000003, 0x00000004>]
    nop
L1:
    vpaddd xmm0, xmm0, xmm1
    inc eax
    cmp eax, esi
    jl L1
L2:
    vmovups [rdi], xmm0
    mov rax, rdi
    pop rbp
    ret

[x86-64-v3 9-11] Advance(Vector128<int>, int)
    ; bytes 38, instructions 13
    push rbp
    mov rbp, rsp
    vmovups xmm0, [rbp+16]
    test esi, esi
    jle L2
    vmovups xmm1, [<0x00000001, 0x00000002, 0x00000003, 0x00000004>]
L1:
    vpaddd xmm0, xmm1, xmm0
    dec esi
    jne L1
L2:
    vmovups [rdi], xmm0
    mov rax, rdi
    pop rbp
    ret
