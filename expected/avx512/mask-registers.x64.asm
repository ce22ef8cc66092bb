; disasmdiff golden, format 2
; os: linux
; runtimes: 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: none

[x86-64-v3 10-11] Find(byte[], byte)
    ; bytes 70, instructions 21
    push rax
    cmp dword ptr [rdi+8], 0
    jbe L1
    add rdi, 16
    vmovups ymm0, [rdi]
    vmovups ymm1, [rdi+32]
    vmovd xmm2, esi
    vpbroadcastb ymm2, xmm2
    vpcmpeqb ymm0, ymm2, ymm0
    vpcmpeqb ymm1, ymm2, ymm1
    vpmovmskb eax, ymm0
    mov eax, eax
    vpmovmskb ecx, ymm1
    mov ecx, ecx
    shl rcx, 32
    or rax, rcx
    vzeroupper
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v3+aot/linux 10] Find(byte[], byte)
    ; bytes 70, instructions 21
    push rax
    cmp dword ptr [rdi+8], 0
    jbe L1
    add rdi, 16
    vmovups ymm0, [rdi]
    vmovups ymm1, [rdi+32]
    vmovd xmm2, esi
    vpbroadcastb ymm2, xmm2
    vpcmpeqb ymm0, ymm2, ymm0
    vpcmpeqb ymm1, ymm2, ymm1
    vpmovmskb eax, ymm0
    mov eax, eax
    vpmovmskb ecx, ymm1
    mov ecx, ecx
    shl rcx, 32
    or rax, rcx
    vzeroupper
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3

[x86-64-v4+aot/linux 10] Find(byte[], byte)
    ; bytes 42, instructions 11
    push rax
    cmp dword ptr [rdi+8], 0
    jbe L1
    vpbroadcastb zmm0, esi
    vpcmpeqb k1, zmm0, zmmword ptr [rdi+16]
    kmovq rax, k1
    vzeroupper
    add rsp, 8
    ret
L1:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3
