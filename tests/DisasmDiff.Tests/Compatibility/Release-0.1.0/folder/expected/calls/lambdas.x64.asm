; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] Lambdas.Both(string)
    ; bytes 177, instructions 40
    push r15
    push r14
    push rbx
    mov rbx, rdi
    mov rdi, <Lambdas.<>c__DisplayClass3_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r14, rax
    lea rdi, [r14+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <System.Func<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+8]
    mov rsi, r14
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#1()>
    mov [rbx+24], rdi
    mov rdi, <System.Action<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, r14
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#2(IComparable)>
    mov [r15+24], rdi
    mov rdi, <System.Tuple<object, object>>
    call <CORINFO_HELP_NEWSFAST>
    mov r14, rax
    lea rdi, [r14+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    lea rdi, [r14+16]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, r14
    pop rbx
    pop r14
    pop r15
    ret

[x86-64-v3 8] Lambdas.Both(string)
    ; bytes 177, instructions 40
    push r15
    push r14
    push rbx
    mov rbx, rdi
    mov rdi, <Lambdas.<>c__DisplayClass3_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <System.Func<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+8]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#1()>
    mov [rbx+24], rdi
    mov rdi, <System.Action<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov r14, rax
    lea rdi, [r14+8]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#2(IComparable)>
    mov [r14+24], rdi
    mov rdi, <System.Tuple<object, object>>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    lea rdi, [r15+16]
    mov rsi, r14
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, r15
    pop rbx
    pop r14
    pop r15
    ret

[x86-64-v3 10] Lambdas.Both(string)
    ; bytes 177, instructions 40
    push r15
    push r14
    push rbx
    mov rbx, rdi
    mov rdi, <Lambdas.<>c__DisplayClass3_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <System.Func<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+8]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#1()>
    mov [rbx+24], rdi
    mov rdi, <System.Action<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov r14, rax
    lea rdi, [r14+8]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#2(IComparable)>
    mov [r14+24], rdi
    mov rdi, <System.Tuple<object, object>>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    lea rdi, [r15+16]
    mov rsi, r14
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, r15
    pop rbx
    pop r14
    pop r15
    ret

[x86-64-v3 11] Lambdas.Both(string)
    ; bytes 177, instructions 40
    push r15
    push r14
    push rbx
    mov rbx, rdi
    mov rdi, <Lambdas.<>c__DisplayClass3_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <System.Func<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+16]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#1()>
    mov [rbx+24], rdi
    mov rdi, <System.Action<IComparable>>
    call <CORINFO_HELP_NEWSFAST>
    mov r14, rax
    lea rdi, [r14+16]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Both(string).lambda#2(IComparable)>
    mov [r14+24], rdi
    mov rdi, <System.Tuple<object, object>>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    lea rdi, [r15+8]
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    lea rdi, [r15+16]
    mov rsi, r14
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, r15
    pop rbx
    pop r14
    pop r15
    ret

[x86-64-v3 6] Lambdas.Both(string).lambda#1()
    ; bytes 31, instructions 9
    push rbx
    mov rbx, rdi
    mov rdi, <int>
    call <CORINFO_HELP_NEWSFAST>
    mov rdi, [rbx+8]
    mov edi, [rdi+8]
    mov [rax+8], edi
    pop rbx
    ret

[x86-64-v3 8] Lambdas.Both(string).lambda#1()
    ; bytes 31, instructions 9
    push rbx
    mov rbx, rdi
    mov rdi, <int>
    call <CORINFO_HELP_NEWSFAST>
    mov rcx, [rbx+8]
    mov ecx, [rcx+8]
    mov [rax+8], ecx
    pop rbx
    ret

[x86-64-v3 10-11] Lambdas.Both(string).lambda#1()
    ; bytes 31, instructions 9
    push rbx
    mov rbx, rdi
    mov rdi, <int>
    call <CORINFO_HELP_NEWSFAST>
    mov rcx, [rbx+8]
    mov ecx, [rcx+8]
    mov [rax+8], ecx
    pop rbx
    ret

[x86-64-v3 6] Lambdas.Both(string).lambda#2(IComparable)
    ; bytes 5, instructions 2
    mov rax, [rdi+8]
    ret

[x86-64-v3 8] Lambdas.Both(string).lambda#2(IComparable)
    ; bytes 5, instructions 2
    mov rax, [rdi+8]
    ret

[x86-64-v3 10-11] Lambdas.Both(string).lambda#2(IComparable)
    ; bytes 5, instructions 2
    mov rax, [rdi+8]
    ret

[x86-64-v3 6] Lambdas.Cached()
    ; bytes 108, instructions 25
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rax, [rdi]
    test rax, rax
    jne L1
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    mov rdi, <Lambdas.<>c.<>9>
    mov rsi, [rdi]
    lea rdi, [rbx+8]
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Cached().lambda#1(int)>
    mov [rbx+24], rdi
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rsi, rbx
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    mov rax, rbx
L1:
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 8] Lambdas.Cached()
    ; bytes 108, instructions 25
    push rbp
    push rbx
    push rax
    lea rbp, [rsp+16]
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rax, [rdi]
    test rax, rax
    jne L1
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    mov rdi, <Lambdas.<>c.<>9>
    mov rsi, [rdi]
    lea rdi, [rbx+8]
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Cached().lambda#1(int)>
    mov [rbx+24], rdi
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, rbx
L1:
    add rsp, 8
    pop rbx
    pop rbp
    ret

[x86-64-v3 10] Lambdas.Cached()
    ; bytes 96, instructions 20
    push rbx
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rax, [rdi]
    test rax, rax
    jne L1
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    mov rdi, <Lambdas.<>c.<>9>
    mov rsi, [rdi]
    lea rdi, [rbx+8]
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Cached().lambda#1(int)>
    mov [rbx+24], rdi
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, rbx
L1:
    pop rbx
    ret

[x86-64-v3 11] Lambdas.Cached()
    ; bytes 96, instructions 20
    push rbx
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rax, [rdi]
    test rax, rax
    jne L1
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    mov rdi, <Lambdas.<>c.<>9>
    mov rsi, [rdi]
    lea rdi, [rbx+16]
    call <CORINFO_HELP_ASSIGN_REF>
    mov rdi, <Lambdas.Cached().lambda#1(int)>
    mov [rbx+24], rdi
    mov rdi, <Lambdas.<>c.<>9__1_0>
    mov rsi, rbx
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, rbx
L1:
    pop rbx
    ret

[x86-64-v3 6] Lambdas.Cached().lambda#1(int)
    ; bytes 4, instructions 2
    lea eax, [rsi+rsi]
    ret

[x86-64-v3 8] Lambdas.Cached().lambda#1(int)
    ; bytes 4, instructions 2
    lea eax, [rsi+rsi]
    ret

[x86-64-v3 10-11] Lambdas.Cached().lambda#1(int)
    ; bytes 4, instructions 2
    lea eax, [rsi+rsi]
    ret

[x86-64-v3 6] Lambdas.Closure(int)
    ; bytes 83, instructions 21
    push r14
    push rbx
    push rax
    mov ebx, edi
    mov rdi, <Lambdas.<>c__DisplayClass2_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r14, rax
    mov [r14+8], ebx
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+8]
    mov rsi, r14
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, <Lambdas.Closure(int).lambda#1(int)>
    mov [rbx+24], rax
    mov rax, rbx
    add rsp, 8
    pop rbx
    pop r14
    ret

[x86-64-v3 8] Lambdas.Closure(int)
    ; bytes 83, instructions 21
    push r15
    push rbx
    push rax
    mov ebx, edi
    mov rdi, <Lambdas.<>c__DisplayClass2_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    mov [r15+8], ebx
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+8]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, <Lambdas.Closure(int).lambda#1(int)>
    mov [rbx+24], rax
    mov rax, rbx
    add rsp, 8
    pop rbx
    pop r15
    ret

[x86-64-v3 10] Lambdas.Closure(int)
    ; bytes 83, instructions 21
    push r15
    push rbx
    push rax
    mov ebx, edi
    mov rdi, <Lambdas.<>c__DisplayClass2_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    mov [r15+8], ebx
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+8]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, <Lambdas.Closure(int).lambda#1(int)>
    mov [rbx+24], rax
    mov rax, rbx
    add rsp, 8
    pop rbx
    pop r15
    ret

[x86-64-v3 11] Lambdas.Closure(int)
    ; bytes 83, instructions 21
    push r15
    push rbx
    push rax
    mov ebx, edi
    mov rdi, <Lambdas.<>c__DisplayClass2_0>
    call <CORINFO_HELP_NEWSFAST>
    mov r15, rax
    mov [r15+8], ebx
    mov rdi, <System.Func<int, int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rbx, rax
    lea rdi, [rbx+16]
    mov rsi, r15
    call <CORINFO_HELP_ASSIGN_REF>
    mov rax, <Lambdas.Closure(int).lambda#1(int)>
    mov [rbx+24], rax
    mov rax, rbx
    add rsp, 8
    pop rbx
    pop r15
    ret

[x86-64-v3 6] Lambdas.Closure(int).lambda#1(int)
    ; bytes 6, instructions 3
    mov eax, esi
    add eax, [rdi+8]
    ret

[x86-64-v3 8] Lambdas.Closure(int).lambda#1(int)
    ; bytes 6, instructions 3
    mov eax, esi
    add eax, [rdi+8]
    ret

[x86-64-v3 10-11] Lambdas.Closure(int).lambda#1(int)
    ; bytes 6, instructions 3
    mov eax, esi
    add eax, [rdi+8]
    ret

[x86-64-v3 6] Lambdas.Local(int)
    ; bytes 13, instructions 5
    push rax
    call <Lambdas.Local(int).Step(int)>
    inc eax
    add rsp, 8
    ret

[x86-64-v3 8] Lambdas.Local(int)
    ; bytes 14, instructions 5
    push rax
    call [<Lambdas.Local(int).Step(int)>]
    inc eax
    add rsp, 8
    ret

[x86-64-v3 10-11] Lambdas.Local(int)
    ; bytes 14, instructions 5
    push rax
    call [<Lambdas.Local(int).Step(int)>]
    inc eax
    add rsp, 8
    ret

[x86-64-v3 6] Lambdas.Local(int).Step(int)
    ; bytes 4, instructions 2
    lea eax, [rdi+rdi*2]
    ret

[x86-64-v3 8] Lambdas.Local(int).Step(int)
    ; bytes 4, instructions 2
    lea eax, [rdi+rdi*2]
    ret

[x86-64-v3 10-11] Lambdas.Local(int).Step(int)
    ; bytes 4, instructions 2
    lea eax, [rdi+rdi*2]
    ret
