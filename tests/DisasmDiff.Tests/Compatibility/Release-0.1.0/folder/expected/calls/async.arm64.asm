; disasmdiff golden, format 1
; os: linux
; runtimes: 7.0.20, 10.0.12
; compiler: Roslyn 5.12.0
; switches: DOTNET_JitAlignLoops=0

[neoverse-n1 7] Waiting.Doubled(Task<int>)
    ; bytes 108, instructions 27
    stp x29, x30, [sp, #-48]!
    mov x29, sp
    str xzr, [x29, #16]
    str xzr, [x29, #24]
    str xzr, [x29, #32]
    str xzr, [x29, #40]
    str xzr, [x29, #32]
    str x0, [x29, #16]
    mov w0, #-1
    str w0, [x29, #24]
    add x0, x29, #16
    mov x1, <System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)
    ldr x0, [x29, #32]
    cbz x0, L2
L1:
    ldp x29, x30, [sp], #48
    ret
L2:
    add x0, x29, #32
    mov x1, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()
    b L1

[neoverse-n1 10] Waiting.Doubled(Task<int>)
    ; bytes 96, instructions 24
    stp x29, x30, [sp, #-48]!
    mov x29, sp
    stp xzr, xzr, [x29, #16]
    stp xzr, xzr, [x29, #32]
    str x0, [x29, #16]
    mov w0, #-1
    str w0, [x29, #24]
    add x0, x29, #16
    mov x1, <System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1)
    ldr x0, [x29, #32]
    cbz x0, L2
L1:
    ldp x29, x30, [sp], #48
    ret
L2:
    add x0, x29, #32
    mov x1, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.InitializeTaskAsPromise()
    b L1

[neoverse-n1 7] Waiting.Doubled(Task<int>).MoveNext()
    ; bytes 488, instructions 122
    stp x29, x30, [sp, #-64]!
    stp x19, x20, [sp, #48]
    mov x29, sp
    str xzr, [x29, #32]
    add x1, sp, #64
    str x1, [x29, #40]
    str x0, [x29, #24]
    ldr w14, [x0, #8]
    cbz w14, L2
    ldr x14, [x0]
    ldrsb wzr, [x14]
    str x14, [x29, #32]
    ldr w14, [x14, #52]
    dmb ishld
    mov w15, #0x1600000
    tst w14, w15
    b.ne L3
    str wzr, [x0, #8]
    add x14, x0, #24
    ldr x15, [x29, #32]
    bl <CORINFO_HELP_CHECKED_ASSIGN_REF>
    add x1, x0, #16
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)
    mov x1, x0
    add x0, x29, #32
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)
    b L7
L1:
    mov x0, x1
    mov x1, <System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task)
    ldr x0, [x29, #24]
    b L4
L2:
    ldr x1, [x0, #24]
    str x1, [x29, #32]
    str xzr, [x0, #24]
    mov w1, #-1
    str w1, [x0, #8]
    ldr x0, [x29, #24]
L3:
    ldr x1, [x29, #32]
    ldr w2, [x1, #52]
    dmb ishld
    mov w3, #0x11000000
    and w2, w2, w3
    mov w3, #0x1000000
    cmp w2, w3
    b.ne L1
L4:
    ldr x1, [x29, #32]
    ldr w1, [x1, #56]
    lsl w19, w1, #1
    mov w1, #-2
    str w1, [x0, #8]
    add x20, x0, #16
    ldr x0, [x20]
    cbnz x0, L8
    mov w0, w19
    add w0, w0, #1
    cmp w0, #10
    b.lo L6
    mov x0, <System.Threading.Tasks.Task<int>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    mov x15, x0
    mov w14, #0x1000000
    dmb ish
    str w14, [x15, #52]
    str w19, [x15, #56]
L5:
    mov x14, x20
    bl <CORINFO_HELP_CHECKED_ASSIGN_REF>
    b L7
L6:
    mov x1, <System.Threading.Tasks.TaskCache.s_int32Tasks>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    ldr w2, [x1, #8]
    cmp w0, w2
    b.hs L9
    add x1, x1, #16
    ldr x15, [x1, w0, uxtw #3]
    b L5
L7:
    ldp x19, x20, [sp, #48]
    ldp x29, x30, [sp], #64
    ret
L8:
    ldr x0, [x20]
    mov w1, w19
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetExistingTaskResult(Task<int>, int)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetExistingTaskResult(Task<int>, int)
    b L7
L9:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #32]
    add x3, x29, #64
    str x3, [sp, #24]
    mov x1, x0
    mov w0, #-2
    ldr x19, [x29, #24]
    str w0, [x19, #8]
    add x0, x19, #16
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)
    adr x0, L7
    ldp x19, x20, [sp, #32]
    ldp x29, x30, [sp], #48
    ret

[neoverse-n1 10] Waiting.Doubled(Task<int>).MoveNext()
    ; bytes 836, instructions 209
    stp x29, x30, [sp, #-64]!
    stp x19, x20, [sp, #40]
    str x21, [sp, #56]
    mov x29, sp
    stp x0, xzr, [x29, #24]
    ldr w1, [x0, #8]
    cbnz w1, L3
    ldr x1, [x0, #24]
    str x1, [x29, #32]
    str xzr, [x0, #24]
    mov w1, #-1
    str w1, [x0, #8]
L1:
    ldr x1, [x29, #32]
    add x2, x1, #52
    ldapr w2, [x2]
    mov w3, #0x11000000
    and w2, w2, w3
    mov w3, #0x1000000
    cmp w2, w3
    b.ne L4
L2:
    ldr x1, [x29, #32]
    ldr w1, [x1, #56]
    lsl w19, w1, #1
    b L5
L3:
    ldr x1, [x0]
    ldrsb wzr, [x1]
    str x1, [x29, #32]
    ldr x1, [x29, #32]
    add x1, x1, #52
    ldapr w1, [x1]
    mov w2, #0x1600000
    tst w1, w2
    b.ne L1
    ldr x0, [x29, #24]
    str wzr, [x0, #8]
    add x14, x0, #24
    ldr x15, [x29, #32]
    bl <CORINFO_HELP_CHECKED_ASSIGN_REF>
    add x1, x0, #16
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.GetStateMachineBox<Waiting.<Doubled>d__1>(ref Waiting.<Doubled>d__1, ref Task<int>)
    mov x1, x0
    add x0, x29, #32
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.AwaitUnsafeOnCompleted<TaskAwaiter<int>>(ref TaskAwaiter<int>, IAsyncStateMachineBox)
    b L7
L4:
    mov x0, x1
    mov w1, wzr
    mov x2, <System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task, ConfigureAwaitOptions)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.TaskAwaiter.HandleNonSuccessAndDebuggerNotification(Task, ConfigureAwaitOptions)
    b L2
L5:
    mov w1, #-2
    ldr x0, [x29, #24]
    str w1, [x0, #8]
    add x20, x0, #16
    ldr x0, [x20]
    cbnz x0, L9
    add w0, w19, #1
    cmp w0, #10
    b.lo L8
    mov x0, <System.Threading.Tasks.Task<int>>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    bl <CORINFO_HELP_NEWSFAST>
    mov x15, x0
    add x14, x15, #52
    mov w12, #0x1000000
    stlr w12, [x14]
    str w19, [x15, #56]
L6:
    mov x14, x20
    bl <CORINFO_HELP_CHECKED_ASSIGN_REF>
L7:
    ldr x21, [sp, #56]
    ldp x19, x20, [sp, #40]
    ldp x29, x30, [sp], #64
    ret
L8:
    add w15, w19, #1
    mov x14, <System.Threading.Tasks.TaskCache.s_int32Tasks>
    movk x14, <...>, lsl #16
    movk x14, <...>, lsl #32
    ldr x14, [x14]
    cmp w15, #10
    b.hs L18
    add x14, x14, #16
    add w15, w19, #1
    ldr x15, [x14, w15, uxtw #3]
    b L6
L9:
    ldr x20, [x20]
    mov x0, <System.Threading.Tasks.TplEventSource.Log>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x0, [x0]
    ldrb w0, [x0, #157]
    cbnz w0, L13
L10:
    add x21, x20, #52
    ldapr w0, [x21]
    mov w1, #0x5600000
    tst w0, w1
    b.ne L15
    orr w1, w0, #0x4000000
    mov w2, w0
    casal w2, w1, [x21]
    cmp w2, w0
    b.ne L14
L11:
    str w19, [x20, #56]
    add x21, x20, #52
    ldapr w0, [x21]
    orr w0, w0, #0x1000000
    swpal w0, w0, [x21]
    ldr x19, [x20, #40]
    cbnz x19, L16
L12:
    add x0, x20, #32
    cbnz x0, L17
    mov x0, <System.ThrowHelper.ThrowNullReferenceException()>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x0, [x0]
    blr x0 ; System.ThrowHelper.ThrowNullReferenceException()
    brk #0xf000
L13:
    mov x0, x20
    mov x1, <System.Threading.Tasks.Task.Id.get>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    ldr wzr, [x0]
    blr x1 ; System.Threading.Tasks.Task.Id.get
    asr w1, w0, #0
    mov x0, <System.Threading.Tasks.TplEventSource.Log>
    movk x0, <...>, lsl #16
    movk x0, <...>, lsl #32
    ldr x0, [x0]
    mov w2, #1
    mov x3, <System.Threading.Tasks.TplEventSource.TraceOperationEnd(int, AsyncCausalityStatus)>
    movk x3, <...>, lsl #16
    movk x3, <...>, lsl #32
    ldr x3, [x3]
    blr x3 ; System.Threading.Tasks.TplEventSource.TraceOperationEnd(int, AsyncCausalityStatus)
    b L10
L14:
    mov x0, x20
    mov w1, #0x4000000
    mov w2, #0x5600000
    mov x3, <System.Threading.Tasks.Task.AtomicStateUpdateSlow(int, int)>
    movk x3, <...>, lsl #16
    movk x3, <...>, lsl #32
    ldr x3, [x3]
    blr x3 ; System.Threading.Tasks.Task.AtomicStateUpdateSlow(int, int)
    cbnz w0, L11
L15:
    mov w0, #24
    mov x1, <System.ThrowHelper.ThrowInvalidOperationException(ExceptionResource)>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.ThrowHelper.ThrowInvalidOperationException(ExceptionResource)
    brk #0xf000
L16:
    mov x0, x20
    mov x1, <System.Threading.Tasks.Task.NotifyParentIfPotentiallyAttachedTask()>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Threading.Tasks.Task.NotifyParentIfPotentiallyAttachedTask()
    mov x0, x19
    mov x1, <System.Threading.Tasks.Task.ContingentProperties.SetCompleted()>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    blr x1 ; System.Threading.Tasks.Task.ContingentProperties.SetCompleted()
    b L12
L17:
    mov x1, <System.Threading.Tasks.Task.s_taskCompletionSentinel>
    movk x1, <...>, lsl #16
    movk x1, <...>, lsl #32
    ldr x1, [x1]
    bl <System.Threading.Interlocked.ExchangeObject(ref object, object)>
    mov x1, x0
    cbz x1, L7
    mov x0, x20
    mov x2, <System.Threading.Tasks.Task.RunContinuations(object)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Threading.Tasks.Task.RunContinuations(object)
    b L7
L18:
    bl <CORINFO_HELP_RNGCHKFAIL>
    brk #0xf000
    stp x29, x30, [sp, #-48]!
    stp x19, x20, [sp, #24]
    str x21, [sp, #40]
    mov x1, x0
    mov w0, #-2
    ldr x19, [x29, #24]
    str w0, [x19, #8]
    add x0, x19, #16
    mov x2, <System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)>
    movk x2, <...>, lsl #16
    movk x2, <...>, lsl #32
    ldr x2, [x2]
    blr x2 ; System.Runtime.CompilerServices.AsyncTaskMethodBuilder<int>.SetException(Exception)
    adr x0, L7
    ldr x21, [sp, #40]
    ldp x19, x20, [sp, #24]
    ldp x29, x30, [sp], #48
    ret

[neoverse-n1 7] Waiting.First()
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #1
    ldp x29, x30, [sp], #16
    ret

[neoverse-n1 10] Waiting.First()
    ; bytes 20, instructions 5
    stp x29, x30, [sp, #-16]!
    mov x29, sp
    mov w0, #1
    ldp x29, x30, [sp], #16
    ret
