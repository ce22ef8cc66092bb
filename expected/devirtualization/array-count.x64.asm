; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 6] Count(int[])
    ; bytes 33, instructions 8
    push rbp
    mov rbp, rsp
    mov r11, <System.Collections.Generic.ICollection<int>.Count.get>
    mov rax, <System.Collections.Generic.ICollection<int>.Count.get>
    mov rax, [rax]
    cmp [rdi], edi
    pop rbp
    jmp rax ; System.Collections.Generic.ICollection<int>.Count.get

[x86-64-v3 7-9] Count(int[])
    ; bytes 20, instructions 6
    push rbp
    mov rbp, rsp
    mov r11, <System.Collections.Generic.ICollection<int>.Count.get>
    cmp [rdi], edi
    pop rbp
    jmp [r11] ; System.Collections.Generic.ICollection<int>.Count.get

[x86-64-v3 10-11] Count(int[])
    ; bytes 4, instructions 2
    mov eax, [rdi+8]
    ret
