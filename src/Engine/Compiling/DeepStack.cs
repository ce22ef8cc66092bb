namespace DisasmDiff.Engine.Compiling;

/// <summary>Roslyn recurses over syntax, so it runs on a thread whose stack holds whatever the nesting limits allow.</summary>
internal static class DeepStack
{
    private const int Size = 128 * 1024 * 1024;

    public static Task<T> RunAsync<T>(Func<T> work)
    {
        var task = new Task<T>(work, TaskCreationOptions.RunContinuationsAsynchronously);
        new Thread(() => task.RunSynchronously(TaskScheduler.Default), Size) { IsBackground = true }.Start();
        return task;
    }
}
