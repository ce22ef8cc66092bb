; disasmdiff golden, format 2
; os: linux
; runtimes: 6.0.36, 7.0.20, 8.0.31, 9.0.20, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 6] ByReference(Record[], Record[])
    ; bytes 70, instructions 19
    push rax
    vzeroupper
    cmp dword ptr [rsi+8], 1
    jbe L1
    add rsi, 80
    cmp dword ptr [rdi+8], 0
    jbe L1
    vmovdqu xmm0, [rsi]
    vmovdqu [rdi+16], xmm0
    vmovdqu xmm0, [rsi+16]
    vmovdqu [rdi+32], xmm0
    vmovdqu xmm0, [rsi+32]
    vmovdqu [rdi+48], xmm0
    vmovdqu xmm0, [rsi+48]
    vmovdqu [rdi+64], xmm0
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 7-8] ByReference(Record[], Record[])
    ; bytes 50, instructions 15
    push rax
    vzeroupper
    cmp dword ptr [rsi+8], 1
    jbe L1
    add rsi, 80
    cmp dword ptr [rdi+8], 0
    jbe L1
    vmovdqu ymm0, [rsi]
    vmovdqu [rdi+16], ymm0
    vmovdqu ymm0, [rsi+32]
    vmovdqu [rdi+48], ymm0
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 9-11] ByReference(Record[], Record[])
    ; bytes 50, instructions 15
    push rax
    cmp dword ptr [rsi+8], 1
    jbe L1
    add rsi, 80
    cmp dword ptr [rdi+8], 0
    jbe L1
    vmovdqu ymm0, [rsi]
    vmovdqu [rdi+16], ymm0
    vmovdqu ymm0, [rsi+32]
    vmovdqu [rdi+48], ymm0
    vzeroupper
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 6] ByValue(Record[], Record[])
    ; bytes 121, instructions 26
    sub rsp, 72
    vzeroupper
    cmp dword ptr [rsi+8], 1
    jbe L1
    vmovdqu xmm0, [rsi+80]
    vmovdqu [rsp+8], xmm0
    vmovdqu xmm0, [rsi+96]
    vmovdqu [rsp+24], xmm0
    vmovdqu xmm0, [rsi+112]
    vmovdqu [rsp+40], xmm0
    vmovdqu xmm0, [rsi+128]
    vmovdqu [rsp+56], xmm0
    cmp dword ptr [rdi+8], 0
    jbe L1
    vmovdqu xmm0, [rsp+8]
    vmovdqu [rdi+16], xmm0
    vmovdqu xmm0, [rsp+24]
    vmovdqu [rdi+32], xmm0
    vmovdqu xmm0, [rsp+40]
    vmovdqu [rdi+48], xmm0
    vmovdqu xmm0, [rsp+56]
    vmovdqu [rdi+64], xmm0
    add rsp, 72
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 7-8] ByValue(Record[], Record[])
    ; bytes 74, instructions 18
    sub rsp, 72
    vzeroupper
    cmp dword ptr [rsi+8], 1
    jbe L1
    vmovdqu ymm0, [rsi+80]
    vmovdqu [rsp+8], ymm0
    vmovdqu ymm0, [rsi+112]
    vmovdqu [rsp+40], ymm0
    cmp dword ptr [rdi+8], 0
    jbe L1
    vmovdqu ymm0, [rsp+8]
    vmovdqu [rdi+16], ymm0
    vmovdqu ymm0, [rsp+40]
    vmovdqu [rdi+48], ymm0
    add rsp, 72
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3 9-11] ByValue(Record[], Record[])
    ; bytes 74, instructions 18
    sub rsp, 72
    cmp dword ptr [rsi+8], 1
    jbe L1
    vmovdqu ymm0, [rsi+80]
    vmovdqu [rsp+8], ymm0
    vmovdqu ymm0, [rsi+112]
    vmovdqu [rsp+40], ymm0
    cmp dword ptr [rdi+8], 0
    jbe L1
    vmovdqu ymm0, [rsp+8]
    vmovdqu [rdi+16], ymm0
    vmovdqu ymm0, [rsp+40]
    vmovdqu [rdi+48], ymm0
    vzeroupper
    add rsp, 72
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3
