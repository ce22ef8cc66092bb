; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 10-11] Sum(int[])
    ; bytes 33, instructions 14
    push rbp
    mov rbp, rsp
    xor eax, eax
    mov ecx, [rdi+8]
    test ecx, ecx
    jle L2
    add rdi, 16
L1:
    movsxd rdx, dword ptr [rdi]
    add rax, rdx
    add rdi, 4
    dec ecx
    jne L1
L2:
    pop rbp
    ret
