; disasmdiff golden, format 1
; os: linux
; runtimes: 8.0.31
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 8] Half(int)
    ; bytes 10, instructions 5
    mov eax, edi
    shr eax, 31
    add eax, edi
    sar eax, 1
    ret

[x86-64-v3 8] Pick(int)
    ; bytes 73, instructions 23
    push rbp
    mov rbp, rsp
L1:
    cmp edi, 4
    ja L7
    mov eax, edi
    lea rcx, [<jump table>]
    mov ecx, [rcx+rax*4]
    lea rdx, L1
    add rcx, rdx
    jmp rcx ; L2, L3, L4, L5, L6
L2:
    mov eax, 7
    jmp L8
L3:
    lea eax, [rdi+rdi*8]
    jmp L8
L4:
    mov eax, 4
    jmp L8
L5:
    mov eax, 19
    jmp L8
L6:
    mov eax, 23
    jmp L8
L7:
    mov eax, -1
L8:
    pop rbp
    ret

[x86-64-v3 8] Scale(double)
    ; bytes 12, instructions 3
    vzeroupper
    vmulsd xmm0, xmm0, qword ptr [<1.5>]
    ret
