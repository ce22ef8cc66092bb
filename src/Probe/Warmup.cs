using System.Reflection;

namespace DisasmDiff.Probe;

/// <summary>Calls a method again and again, on a thread of its own since it may never return.</summary>
internal sealed class Warmup
{
    private readonly Thread thread;
    private volatile bool stopping;
    private volatile int rounds;
    private volatile Exception? failure;

    public Warmup(Module module, int token)
    {
        thread = new Thread(() => Run(module, token)) { IsBackground = true };
        thread.Start();
    }

    public int Rounds => rounds;

    public Exception? Failure => failure;

    public void Stop()
    {
        stopping = true;
        _ = thread.Join(TimeSpan.FromSeconds(1));
    }

    private void Run(Module module, int token)
    {
        try
        {
            MethodBase method = module.ResolveMethod(token)!;
            object? instance = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, nonPublic: true);
            object?[] arguments = method.GetParameters().Length == 0 ? [] : [Array.Empty<string>()];
            while (!stopping)
            {
                (method.Invoke(instance, arguments) as Task)?.GetAwaiter().GetResult();
                if (rounds < int.MaxValue)
                    rounds++;
            }
        }
        catch (Exception error)
        {
            failure = error;
        }
    }
}
