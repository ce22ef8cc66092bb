using System.Reflection;
using System.Runtime.CompilerServices;

namespace DisasmDiff.Probe;

/// <summary>
/// Each method's last call is to the JIT helper that it is named after. They are compiled and never run: Engine reads
/// their code to learn the addresses of helpers that the DAC has no name for.
/// </summary>
internal static unsafe class HelperSamples
{
    public static void CompileAll(BinaryWriter writer)
    {
        MethodInfo[] samples = typeof(Samples).GetMethods(BindingFlags.Public | BindingFlags.Static);
        writer.Write(samples.Length);
        foreach (MethodInfo sample in samples)
        {
            RuntimeHelpers.PrepareMethod(sample.MethodHandle);
            writer.Write(sample.Name);
            writer.Write((long)sample.MethodHandle.Value);
        }
    }

    private static class Samples
    {
        public static void THROW(Exception error) => throw error;

        public static void RETHROW(Action action)
        {
            try
            {
                action();
            }
            catch (InvalidOperationException)
            {
                throw;
            }
        }

        public static void ASSIGN_REF(StrongBox<object> box, object value) => box.Value = value;

        public static void CHECKED_ASSIGN_REF(ref object place, object value) => place = value;

        public static double DBLREM(double left, double right) => left % right;

        public static float FLTREM(float left, float right) => left % right;

        public static byte FAIL_FAST(int length)
        {
            byte* buffer = stackalloc byte[length];
            return buffer[length - 1];
        }
    }
}
