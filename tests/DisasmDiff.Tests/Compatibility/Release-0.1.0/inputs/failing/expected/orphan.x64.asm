; disasmdiff golden, format 1
; os: linux
; runtimes: 10.0.12
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 10] Orphan()
    ; bytes 6, instructions 2
    mov eax, 1
    ret
