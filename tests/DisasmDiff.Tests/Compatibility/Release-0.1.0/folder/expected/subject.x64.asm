; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] System.Math.Max(int, int)
    ; bytes 10, instructions 6
    cmp edi, esi
    jge L1
    mov eax, esi
    ret
L1:
    mov eax, edi
    ret

[x86-64-v3 8] System.Math.Max(int, int)
    ; bytes 8, instructions 4
    cmp edi, esi
    mov eax, esi
    cmovge eax, edi
    ret
