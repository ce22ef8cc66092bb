; disasmdiff golden, format 1
; os: linux
; runtimes: 10.0.12
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 10] Item.Price()
    ; skipped: it is abstract, so it has no code. Look at a method that implements it.

[x86-64-v3 10] Next(int)
    ; bytes 4, instructions 2
    lea eax, [rdi+1]
    ret
