; disasmdiff golden, format 1
; os: linux
; runtimes: 6.0.36, 8.0.31, 10.0.12, 11.0.0
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[x86-64-v3 6] Waiting.Doubled(Task<int>)
    ; bytes 77, instructions 21
    push rbp
    sub rsp, 32
    lea rbp, [rsp+32]
    vxorps xmm8, xmm8, xmm8
    vmovdqa [rbp-32], xmm8
    vmovdqa [rbp-16], xmm8
    xor eax, eax
    mov [rbp-16], rax
    mov [rbp-32], rdi
    mov dword ptr [rbp-24], -1
    lea rdi, [rbp-32]
    call <System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)>
    mov rax, [rbp-16]
    test rax, rax
    je L2
L1:
    add rsp, 32
    pop rbp
    ret
L2:
    lea rdi, [rbp-16]
    call <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()>
    jmp L1

[x86-64-v3 8] Waiting.Doubled(Task<int>)
    ; bytes 73, instructions 19
    push rbp
    sub rsp, 32
    lea rbp, [rsp+32]
    vxorps xmm8, xmm8, xmm8
    vmovdqa [rbp-32], xmm8
    vmovdqa [rbp-16], xmm8
    mov [rbp-32], rdi
    mov dword ptr [rbp-24], -1
    lea rdi, [rbp-32]
    call [<System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)>]
    mov rax, [rbp-16]
    test rax, rax
    je L2
L1:
    add rsp, 32
    pop rbp
    ret
L2:
    lea rdi, [rbp-16]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()>]
    jmp L1

[x86-64-v3 10-11] Waiting.Doubled(Task<int>)
    ; bytes 68, instructions 18
    push rbp
    sub rsp, 32
    lea rbp, [rsp+32]
    vxorps xmm8, xmm8, xmm8
    vmovdqu [rbp-32], ymm8
    mov [rbp-32], rdi
    mov dword ptr [rbp-24], -1
    lea rdi, [rbp-32]
    call [<System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)>]
    mov rax, [rbp-16]
    test rax, rax
    je L2
L1:
    add rsp, 32
    pop rbp
    ret
L2:
    lea rdi, [rbp-16]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()>]
    jmp L1

[x86-64-v3 6] Waiting.Doubled(Task<int>).MoveNext()
    ; bytes 444, instructions 126
    push rbp
    push r15
    push r14
    push rbx
    sub rsp, 24
    lea rbp, [rsp+48]
    xor eax, eax
    mov [rbp-32], rax
    mov [rbp-48], rsp
    mov [rbp-40], rdi
    mov esi, [rdi+8]
    test esi, esi
    je L2
    mov rsi, [rdi]
    cmp [rsi], esi
    mov [rbp-32], rsi
    mov rsi, [rbp-32]
    mov esi, [rsi+52]
    test esi, 0x1600000
    jne L3
    xor esi, esi
    mov [rdi+8], esi
    lea rdi, [rdi+24]
    mov rsi, [rbp-32]
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    mov rdi, [rbp-40]
    lea rsi, [rdi+16]
    call <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)>
    mov rsi, rax
    lea rdi, [rbp-32]
    call <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)>
    jmp L7
L1:
    mov rdi, rax
    call <System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task)>
    mov rdi, [rbp-40]
    jmp L4
L2:
    mov rax, [rdi+24]
    mov [rbp-32], rax
    xor eax, eax
    mov [rdi+24], rax
    mov dword ptr [rdi+8], -1
    mov rdi, [rbp-40]
L3:
    mov rax, [rbp-32]
    mov esi, [rax+52]
    and esi, 0x11000000
    cmp esi, 0x1000000
    jne L1
L4:
    mov rax, [rbp-32]
    mov ebx, [rax+56]
    add ebx, ebx
    mov dword ptr [rdi+8], -2
    lea r14, [rdi+16]
    cmp qword ptr [r14], 0
    jne L8
    mov r15d, ebx
    lea edi, [r15+1]
    cmp edi, 10
    jb L6
    mov rdi, <System.Threading.Tasks.Task<int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rsi, rax
    mov dword ptr [rsi+52], 0x1000000
    mov [rsi+56], ebx
L5:
    mov rdi, r14
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    jmp L7
L6:
    mov rsi, <System.Threading.Tasks.TaskCache.s_int32Tasks>
    mov rdi, [rsi]
    lea esi, [r15+1]
    cmp esi, [rdi+8]
    jae L11
    inc r15d
    movsxd rsi, r15d
    mov rsi, [rdi+rsi*8+16]
    jmp L5
L7:
    add rsp, 24
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret
L8:
    mov r14, [r14]
    mov rdi, <System.Threading.Tasks.TplEventSource.Log>
    mov rdi, [rdi]
    cmp byte ptr [rdi+157], 0
    jne L10
L9:
    mov rdi, r14
    mov esi, ebx
    cmp [rdi], edi
    call <System.Threading.Tasks.Task<int>.TrySetResult(int)>
    test eax, eax
    jne L7
    mov edi, 21
    call <System.ThrowHelper.ThrowInvalidOperationException(ExceptionResource)>
    int3
L10:
    mov rdi, <System.Threading.Tasks.TplEventSource.Log>
    mov r15, [rdi]
    mov rdi, r14
    cmp [rdi], edi
    call <System.Threading.Tasks.Task.Id.get>
    mov esi, eax
    mov rdi, r15
    mov edx, 1
    call <System.Threading.Tasks.TplEventSource.TraceOperationEnd(int, AsyncCausalityStatus)>
    jmp L9
L11:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3
    push rbp
    push r15
    push r14
    push rbx
    push rax
    mov rbp, [rdi]
    mov [rsp], rbp
    lea rbp, [rbp+48]
    mov rdi, [rbp-40]
    mov dword ptr [rdi+8], -2
    add rdi, 16
    call <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)>
    lea rax, L7
    add rsp, 8
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 8] Waiting.Doubled(Task<int>).MoveNext()
    ; bytes 613, instructions 163
    push rbp
    push r15
    push r14
    push r13
    push rbx
    sub rsp, 32
    lea rbp, [rsp+64]
    xor eax, eax
    mov [rbp-40], rax
    mov [rbp-64], rsp
    mov [rbp-56], rdi
    mov esi, [rdi+8]
    test esi, esi
    je L2
    mov rsi, [rdi]
    cmp [rsi], sil
    mov [rbp-40], rsi
    mov rsi, [rbp-40]
    test dword ptr [rsi+52], 0x1600000
    jne L3
    xor esi, esi
    mov [rdi+8], esi
    lea rdi, [rdi+24]
    mov rsi, [rbp-40]
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    mov rdi, [rbp-56]
    lea rsi, [rdi+16]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)>]
    mov rsi, rax
    lea rdi, [rbp-40]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)>]
    jmp L7
L1:
    mov rdi, rsi
    xor esi, esi
    call [<System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task, ConfigureAwaitOptions)>]
    mov rdi, [rbp-56]
    jmp L4
L2:
    mov rsi, [rdi+24]
    mov [rbp-40], rsi
    xor esi, esi
    mov [rdi+24], rsi
    mov dword ptr [rdi+8], -1
    mov rdi, [rbp-56]
L3:
    mov rsi, [rbp-40]
    mov eax, [rsi+52]
    and eax, 0x11000000
    cmp eax, 0x1000000
    jne L1
L4:
    mov rax, [rbp-40]
    mov ebx, [rax+56]
    add ebx, ebx
    mov dword ptr [rdi+8], -2
    lea r15, [rdi+16]
    cmp qword ptr [r15], 0
    jne L8
    mov edi, ebx
    lea eax, [rbx+1]
    cmp eax, 10
    jb L6
    mov rdi, <System.Threading.Tasks.Task<int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rsi, rax
    mov dword ptr [rsi+52], 0x1000000
    mov [rsi+56], ebx
L5:
    mov rdi, r15
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    jmp L7
L6:
    mov rax, <System.Threading.Tasks.TaskCache.s_int32Tasks>
    mov rax, [rax]
    lea ecx, [rdi+1]
    cmp ecx, 10
    jae L17
    inc edi
    mov rsi, [rax+rdi*8+16]
    jmp L5
L7:
    add rsp, 32
    pop rbx
    pop r13
    pop r14
    pop r15
    pop rbp
    ret
L8:
    mov r15, [r15]
    mov rax, <System.Threading.Tasks.TplEventSource.Log>
    mov rax, [rax]
    cmp byte ptr [rax+157], 0
    jne L14
L9:
    mov eax, [r15+52]
    mov [rbp-44], eax
    test eax, 0x5600000
    jne L13
    lea r14, [r15+52]
    mov edi, eax
    or edi, 0x4000000
    lock cmpxchg [r14], edi
    cmp eax, [rbp-44]
    jne L16
    jmp L11
L10:
    test eax, eax
    je L13
L11:
    mov [r15+56], ebx
    mov edi, [r15+52]
    or edi, 0x1000000
    xchg [r14], edi
    mov r13, [r15+40]
    test r13, r13
    jne L15
L12:
    lea rdi, [r15+32]
    mov rsi, <System.Threading.Tasks.Task.s_taskCompletionSentinel>
    mov rsi, [rsi]
    call <System.Threading.Interlocked.Exchange(ref object, object)>
    test rax, rax
    je L7
    mov rdi, r15
    mov rsi, rax
    call [<System.Threading.Tasks.Task.RunContinuations(object)>]
    jmp L7
L13:
    mov edi, 24
    call [<System.ThrowHelper.ThrowInvalidOperationException(ExceptionResource)>]
    int3
L14:
    mov rdi, <System.Threading.Tasks.TplEventSource.Log>
    mov r14, [rdi]
    mov rdi, r15
    cmp [rdi], edi
    call [<System.Threading.Tasks.Task.Id.get>]
    mov esi, eax
    mov rdi, r14
    mov edx, 1
    call [<System.Threading.Tasks.TplEventSource.TraceOperationEnd(int, AsyncCausalityStatus)>]
    jmp L9
L15:
    mov rdi, r15
    call [<System.Threading.Tasks.Task.NotifyParentIfPotentiallyAttachedTask()>]
    mov rdi, r13
    call [<System.Threading.Tasks.Task.ContingentProperties.SetCompleted()>]
    jmp L12
L16:
    mov rdi, r15
    mov esi, 0x4000000
    mov edx, 0x5600000
    call [<System.Threading.Tasks.Task.AtomicStateUpdateSlow(int, int)>]
    jmp L10
L17:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3
    push rbp
    push r15
    push r14
    push r13
    push rbx
    sub rsp, 16
    mov rbp, [rdi]
    mov [rsp], rbp
    lea rbp, [rbp+64]
    mov rdi, [rbp-56]
    mov dword ptr [rdi+8], -2
    add rdi, 16
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)>]
    lea rax, L7
    add rsp, 16
    pop rbx
    pop r13
    pop r14
    pop r15
    pop rbp
    ret

[x86-64-v3 10] Waiting.Doubled(Task<int>).MoveNext()
    ; bytes 569, instructions 150
    push rbp
    push r15
    push r14
    push rbx
    sub rsp, 24
    lea rbp, [rsp+48]
    xor eax, eax
    mov [rbp-32], rax
    mov [rbp-48], rdi
    mov esi, [rdi+8]
    test esi, esi
    jne L3
    mov rsi, [rdi+24]
    mov [rbp-32], rsi
    xor esi, esi
    mov [rdi+24], rsi
    mov dword ptr [rdi+8], -1
L1:
    mov rsi, [rbp-32]
    mov eax, [rsi+52]
    and eax, 0x11000000
    cmp eax, 0x1000000
    jne L4
L2:
    mov rax, [rbp-32]
    mov ebx, [rax+56]
    add ebx, ebx
    jmp L5
L3:
    mov rsi, [rdi]
    cmp [rsi], sil
    mov [rbp-32], rsi
    mov rsi, [rbp-32]
    test dword ptr [rsi+52], 0x1600000
    jne L1
    xor esi, esi
    mov rdi, [rbp-48]
    mov [rdi+8], esi
    lea rdi, [rdi+24]
    mov rsi, [rbp-32]
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    mov r15, [rbp-48]
    lea rsi, [r15+16]
    mov rdi, r15
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)>]
    mov rsi, rax
    lea rdi, [rbp-32]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)>]
    jmp L7
L4:
    mov rdi, rsi
    xor esi, esi
    call [<System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task, ConfigureAwaitOptions)>]
    jmp L2
L5:
    mov rdi, [rbp-48]
    mov dword ptr [rdi+8], -2
    lea r15, [rdi+16]
    cmp qword ptr [r15], 0
    jne L9
    lea edi, [rbx+1]
    cmp edi, 10
    jb L8
    mov rdi, <System.Threading.Tasks.Task<int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rsi, rax
    mov dword ptr [rsi+52], 0x1000000
    mov [rsi+56], ebx
L6:
    mov rdi, r15
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
L7:
    nop
    add rsp, 24
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret
L8:
    lea esi, [rbx+1]
    mov rdi, <System.Threading.Tasks.TaskCache.s_int32Tasks>
    mov rdi, [rdi]
    cmp esi, 10
    jae L16
    inc ebx
    mov esi, ebx
    mov rsi, [rdi+rsi*8+16]
    jmp L6
L9:
    mov r15, [r15]
    mov rdi, <System.Threading.Tasks.TplEventSource.Log>
    mov rdi, [rdi]
    cmp byte ptr [rdi+157], 0
    je L10
    mov rdi, r15
    cmp [rdi], edi
    call [<System.Threading.Tasks.Task.Id.get>]
    mov esi, eax
    mov rdi, <System.Threading.Tasks.TplEventSource.Log>
    mov rdi, [rdi]
    mov edx, 1
    call [<System.Threading.Tasks.TplEventSource.TraceOperationEnd(int, AsyncCausalityStatus)>]
L10:
    mov eax, [r15+52]
    mov [rbp-36], eax
    test eax, 0x5600000
    jne L12
    lea r14, [r15+52]
    mov edi, eax
    or edi, 0x4000000
    lock cmpxchg [r14], edi
    cmp eax, [rbp-36]
    je L11
    mov rdi, r15
    mov esi, 0x4000000
    mov edx, 0x5600000
    call [<System.Threading.Tasks.Task.AtomicStateUpdateSlow(int, int)>]
    test eax, eax
    je L12
L11:
    mov [r15+56], ebx
    mov edi, [r15+52]
    or edi, 0x1000000
    xchg [r14], edi
    mov rbx, [r15+40]
    test rbx, rbx
    je L14
    jmp L13
L12:
    mov edi, 24
    call [<System.ThrowHelper.ThrowInvalidOperationException(ExceptionResource)>]
    int3
L13:
    mov rdi, r15
    call [<System.Threading.Tasks.Task.NotifyParentIfPotentiallyAttachedTask()>]
    mov rdi, rbx
    call [<System.Threading.Tasks.Task.ContingentProperties.SetCompleted()>]
L14:
    lea rdi, [r15+32]
    test rdi, rdi
    jne L15
    call [<System.ThrowHelper.ThrowNullReferenceException()>]
    int3
L15:
    mov rsi, <System.Threading.Tasks.Task.s_taskCompletionSentinel>
    mov rsi, [rsi]
    call <System.Threading.Interlocked.ExchangeObject(ref object, object)>
    test rax, rax
    je L7
    mov rdi, r15
    mov rsi, rax
    call [<System.Threading.Tasks.Task.RunContinuations(object)>]
    jmp L7
L16:
    call <CORINFO_HELP_RNGCHKFAIL>
    int3
    push rax
    mov rsi, rdi
    mov r15, [rbp-48]
    mov dword ptr [r15+8], -2
    lea rdi, [r15+16]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)>]
    lea rax, L7
    add rsp, 8
    ret

[x86-64-v3 11] Waiting.Doubled(Task<int>).MoveNext()
    ; bytes 326, instructions 90
    push rbp
    push r15
    push r14
    push rbx
    sub rsp, 24
    lea rbp, [rsp+48]
    xor eax, eax
    mov [rbp-32], rax
    mov [rbp-40], rdi
    mov esi, [rdi+8]
    test esi, esi
    jne L3
    mov rsi, [rdi+24]
    mov [rbp-32], rsi
    xor esi, esi
    mov [rdi+24], rsi
    mov dword ptr [rdi+8], -1
L1:
    mov rsi, [rbp-32]
    mov eax, [rsi+52]
    and eax, 0x11000000
    cmp eax, 0x1000000
    jne L4
L2:
    mov rax, [rbp-32]
    mov ebx, [rax+56]
    add ebx, ebx
    jmp L5
L3:
    mov rsi, [rdi]
    cmp [rsi], sil
    mov [rbp-32], rsi
    mov rsi, [rbp-32]
    test dword ptr [rsi+52], 0x1600000
    jne L1
    xor esi, esi
    mov rdi, [rbp-40]
    mov [rdi+8], esi
    lea rdi, [rdi+24]
    mov rsi, [rbp-32]
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
    mov r15, [rbp-40]
    lea rsi, [r15+16]
    mov rdi, r15
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)>]
    mov rsi, rax
    lea rdi, [rbp-32]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)>]
    jmp L8
L4:
    mov rdi, rsi
    xor esi, esi
    call [<System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task, ConfigureAwaitOptions)>]
    jmp L2
L5:
    mov rdi, [rbp-40]
    mov dword ptr [rdi+8], -2
    lea r15, [rdi+16]
    cmp qword ptr [r15], 0
    jne L9
    lea r14d, [rbx+1]
    cmp r14d, 10
    jb L6
    mov rdi, <System.Threading.Tasks.Task<int>>
    call <CORINFO_HELP_NEWSFAST>
    mov rsi, rax
    mov dword ptr [rsi+52], 0x1000000
    mov [rsi+56], ebx
    jmp L7
L6:
    mov rsi, <System.Threading.Tasks.TaskCache.s_int32Tasks>
    mov rdi, [rsi]
    mov esi, r14d
    mov rsi, [rdi+rsi*8+16]
L7:
    mov rdi, r15
    call <CORINFO_HELP_CHECKED_ASSIGN_REF>
L8:
    nop
    add rsp, 24
    pop rbx
    pop r14
    pop r15
    pop rbp
    ret
L9:
    mov rdi, [r15]
    mov esi, ebx
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetExistingTaskResult(Task<int>, int)>]
    jmp L8
    push rax
    mov rsi, rdi
    mov r15, [rbp-40]
    mov dword ptr [r15+8], -2
    lea rdi, [r15+16]
    call [<System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)>]
    lea rax, L8
    add rsp, 8
    ret

[x86-64-v3 6] Waiting.First()
    ; bytes 6, instructions 2
    mov eax, 1
    ret

[x86-64-v3 8] Waiting.First()
    ; bytes 6, instructions 2
    mov eax, 1
    ret

[x86-64-v3 10-11] Waiting.First()
    ; bytes 6, instructions 2
    mov eax, 1
    ret
