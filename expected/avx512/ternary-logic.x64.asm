; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 10-11] Mix(Vector128<int>, Vector128<int>, Vector128<int>)
    ; bytes 26, instructions 6
    vmovaps xmm0, [rsp+8]
    vpand xmm0, xmm0, [rsp+24]
    vpor xmm0, xmm0, [rsp+40]
    vmovups [rdi], xmm0
    mov rax, rdi
    ret

[x86-64-v3+aot/linux 10] Mix(Vector128<int>, Vector128<int>, Vector128<int>)
    ; bytes 26, instructions 6
    vmovaps xmm0, [rsp+8]
    vpand xmm0, xmm0, [rsp+24]
    vpor xmm0, xmm0, [rsp+40]
    vmovups [rdi], xmm0
    mov rax, rdi
    ret

[x86-64-v4+aot/linux 10] Mix(Vector128<int>, Vector128<int>, Vector128<int>)
    ; bytes 32, instructions 6
    vmovaps xmm0, [rsp+8]
    vmovaps xmm1, [rsp+24]
    vpternlogd xmm0, xmm1, [rsp+40], 0xea
    vmovups [rdi], xmm0
    mov rax, rdi
    ret
