; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[neoverse-n1 10-11] Mix(Vector128<int>, Vector128<int>, Vector128<int>)
    ; bytes 24, instructions 6
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    and v0.16b, v0.16b, v1.16b
    orr v0.16b, v0.16b, v2.16b
    ldp x29, x30, [sp], #16
    ret
