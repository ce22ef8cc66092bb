// The baseline: it takes the probe's place in its host, has the JIT compile some methods, and exits.
//   no argument            none
//   ASSEMBLY               each non-generic method of that path or framework assembly
//   ASSEMBLY EXTRA TOKENS  each method in TOKENS, which holds pairs of a module (0 for ASSEMBLY, 1 for EXTRA) and a token
using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;

if (args.Length == 0)
    return;

var assembly = args[0].EndsWith(".dll", StringComparison.Ordinal) ? Assembly.LoadFrom(args[0]) : Assembly.Load(args[0]);
if (args.Length == 1)
    CompileNonGeneric(assembly);
else
    CompileTokens([assembly.ManifestModule, Assembly.LoadFrom(args[1]).ManifestModule], File.ReadAllBytes(args[2]));

static void CompileNonGeneric(Assembly assembly)
{
    const BindingFlags Declared =
        BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
    foreach (var type in assembly.GetTypes())
    {
        foreach (var member in type.GetMembers(Declared))
        {
            if (member is MethodBase { ContainsGenericParameters: false } method && method.GetMethodBody() is not null)
                Compile(method.MethodHandle);
        }
    }
}

static void CompileTokens(Module[] modules, byte[] pairs)
{
    for (var i = 0; i < pairs.Length; i += 8)
        Compile(modules[BitConverter.ToInt32(pairs, i)].ModuleHandle.ResolveMethodHandle(BitConverter.ToInt32(pairs, i + 4)));
}

static void Compile(RuntimeMethodHandle method)
{
    method.GetFunctionPointer();
    RuntimeHelpers.PrepareMethod(method);
}
