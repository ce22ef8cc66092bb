namespace DisasmDiff.Tests.Decoding;

internal static class Samples
{
    /// <summary>Full of calls, statics, strings, constants and per-process values.</summary>
    public const string Shop = """
        namespace Shop;
        public interface IPrice { int Of(int item); }
        public class Cart
        {
            static int count = 3;
            static string owner = "nobody";
            object note;

            [MethodImpl(MethodImplOptions.NoInlining)] static int Callee(int a) => a + 1;
            [MethodImpl(MethodImplOptions.NoInlining)] static T First<T>(T[] items) => items[0];
            static int Call(int a) => Callee(a) + 1;
            static int TailCall(int a) => Callee(a);
            static void FrameworkCall(string text) => Console.WriteLine(text);
            static string GenericCall(string[] items) => First(items) ?? owner;
            static int InterfaceCall(IPrice price) => price.Of(1) + 1;
            static double NativeCall(double angle) => Math.Sin(angle) * 1.2345;
            static int Static() => count;
            static string Literal() => "a \"b\"\n\u001b[2J";
            static Type Kind() => typeof(List<int>);
            static object Allocate() => new Cart();
            static object AllocateTwo() => new Dictionary<Cart, IPrice>[] { null, new() };
            static int Element(int[] items, int i) => items[i];
            void Store(object value) => note = value;
            static void StoreByReference(ref object place, object value) => place = value;
            static void Throw(int a) { if (a < 0) throw new ArgumentException("negative"); }
            static Vector128<float> Vector() => Vector128.Create(1.5f, 2.5f, 3.5f, 4.5f);
            static ulong Divide(ulong n) => n / 10;
            static ulong Hash(ulong n) => n * 0x100000001b3;
            static int Seed(string text) => text.GetHashCode();
            static Guid[] Empty() => Array.Empty<Guid>();
            static byte Cookie(int i) { Span<byte> bytes = stackalloc byte[32]; bytes[i] = 1; return bytes[3]; }
            static int Switch(int a, int b)
            {
                switch (a)
                {
                    case 0: return b + 3;
                    case 1: return b * 7;
                    case 2: return b ^ 5;
                    case 3: return b - 9;
                    case 4: return 11;
                }
                return 0;
            }
        }
        """;
}
