; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 10-11] LookUp(int[], Vector128<int>)
    ; bytes 62, instructions 20
    push rbp
    sub rsp, 16
    lea rbp, [rsp+16]
    mov [rbp-8], rsi
    test rsi, rsi
    je L1
    mov eax, [rsi+8]
    test eax, eax
    je L1
    add rsi, 16
    jmp L2
L1:
    xor esi, esi
L2:
    vmovaps xmm0, [rbp+16]
    vpcmpeqd xmm1, xmm1, xmm1
    vpgatherdd xmm2, dword ptr [rsi+xmm0*4], xmm1
    vmovups [rdi], xmm2
    mov rax, rdi
    add rsp, 16
    pop rbp
    ret
