// Pairs of ways to do one job, for the accuracy row: each class has a method A and a method B. With TIMER, a program that times them.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using static Data;

static class Data
{
    // Noise is too long for a branch predictor to learn from one call to the next.
    public static int[] Ints = Make(2000), Sorted = Make(2000).OrderBy(x => x).ToArray(), Scratch = new int[2000];
    public static byte[] Noise = Make(200_000).Select(x => (byte)x).ToArray(), Bytes = new byte[4096], Copy = new byte[4096];
    public static double[] Doubles = Make(2000).Select(x => x + 0.5).ToArray();
    public static List<int> List = new(Ints);
    public static IEnumerable<int> Sequence = Ints;
    public static HashSet<int> Set = new(Ints);
    public static Dictionary<int, int> Map = Enumerable.Range(0, 256).ToDictionary(x => x, x => x * 3);
    public static string Text = new(Make(2000).Select(x => (char)('a' + x % 26)).ToArray()), Twin = new(Text.ToCharArray());
    public static int Seven = 7, Power = 1024, Counter;
    public static object Kept, Gate = new();
    public static IShape Shape = new Square();
    public static Func<int, int> Triple = x => x * 3;

    static int[] Make(int count) { var random = new Random(count); return Enumerable.Range(0, count).Select(_ => random.Next(1, 100_000)).ToArray(); }
}

interface IShape { int Area(int side); }
sealed class Square : IShape { public int Area(int side) => side * side; }
sealed class Box { public int X, Y; }
struct Point { public int X, Y; }
struct Large { public long A, B, C, D, E, F, G, H, I, J, K, L; }

// Vectors
static class VectorSum
{
    public static long A() { int t = 0; foreach (int x in Ints) t += x; return t; }
    public static long B() { var t = Vector<int>.Zero; foreach (var v in MemoryMarshal.Cast<int, Vector<int>>(Ints)) t += v; return Vector.Dot(t, Vector<int>.One); }
}
static class VectorMax
{
    public static long A() { int m = 0; foreach (int x in Ints) m = Math.Max(m, x); return m; }
    public static long B() { var m = Vector<int>.Zero; foreach (var v in MemoryMarshal.Cast<int, Vector<int>>(Ints)) m = Vector.Max(m, v); return m[0]; }
}
static class VectorDot
{
    public static long A() { double t = 0; foreach (double x in Doubles) t += x * x; return (long)t; }
    public static long B() { var t = Vector<double>.Zero; foreach (var v in MemoryMarshal.Cast<double, Vector<double>>(Doubles)) t += v * v; return (long)t[0]; }
}
static class Search
{
    public static long A() { string s = Text; for (int i = 0; i < s.Length; i++) if (s[i] == '!') return i; return -1; }
    public static long B() => Text.IndexOf('!');
}
static class Compare
{
    public static long A() { string a = Text, b = Twin; for (int i = 0; i < a.Length; i++) if (a[i] != b[i]) return 0; return 1; }
    public static long B() => Text.AsSpan().SequenceEqual(Twin) ? 1 : 0;
}
static class CopyBytes
{
    public static long A() { byte[] a = Bytes, b = Copy; for (int i = 0; i < a.Length; i++) b[i] = a[i]; return 0; }
    public static long B() { Bytes.AsSpan().CopyTo(Copy); return 0; }
}
static class Fill
{
    public static long A() { int[] a = Scratch; for (int i = 0; i < a.Length; i++) a[i] = 5; return 0; }
    public static long B() { Scratch.AsSpan().Fill(5); return 0; }
}

// Unrolling and chains
static class Accumulators
{
    public static long A() { double t = 0; foreach (double x in Doubles) t += x; return (long)t; }
    public static long B() { double[] d = Doubles; double a = 0, b = 0, c = 0, e = 0; for (int i = 0; i < d.Length - 3; i += 4) { a += d[i]; b += d[i + 1]; c += d[i + 2]; e += d[i + 3]; } return (long)(a + b + c + e); }
}
static class TwoHashes
{
    public static long A() { long h = 1; foreach (int x in Ints) h = h * 1000003 + x; return h; }
    public static long B() { int[] a = Ints; long h = 1, g = 1; for (int i = 0; i < a.Length - 1; i += 2) { h = h * 1000003 + a[i]; g = g * 1000003 + a[i + 1]; } return h ^ g; }
}
static class Polynomial
{
    public static long A() { double t = 0; foreach (double x in Doubles) t = ((t * 0.25 + 1) * 0.25 + 2) * 0.25 + x; return (long)t; }
    public static long B() { double t = 0; foreach (double x in Doubles) t = t * 0.015625 + (x + 0.5625); return (long)t; }
}
static class WideXor
{
    public static long A() { int t = 0; foreach (byte x in Bytes) t ^= x; return t; }
    public static long B() { long t = 0; foreach (long x in MemoryMarshal.Cast<byte, long>(Bytes)) t ^= x; return t; }
}
static class Checked
{
    public static long A() { long t = 0; foreach (int x in Ints) t = checked(t + x); return t; }
    public static long B() { long t = 0; foreach (int x in Ints) t += x; return t; }
}

// Division and arithmetic
static class ConstantDivisor
{
    public static long A() { int t = 0, d = Seven; foreach (int x in Ints) t += x / d; return t; }
    public static long B() { int t = 0; foreach (int x in Ints) t += x / 7; return t; }
}
static class Mask
{
    public static long A() { int t = 0, n = Power; foreach (int x in Ints) t += x % n; return t; }
    public static long B() { int t = 0, n = Power - 1; foreach (int x in Ints) t += x & n; return t; }
}
static class Reciprocal
{
    public static long A() { double t = 0, k = Seven; foreach (double x in Doubles) t += x / k; return (long)t; }
    public static long B() { double t = 0, k = 1.0 / Seven; foreach (double x in Doubles) t += x * k; return (long)t; }
}
static class Squares
{
    public static long A() { double t = 0; foreach (double x in Doubles) t += Math.Pow(x, 2); return (long)t; }
    public static long B() { double t = 0; foreach (double x in Doubles) t += x * x; return (long)t; }
}
static class Root
{
    public static long A() { long n = 0; foreach (double x in Doubles) n += Math.Sqrt(x) < 1000 ? 1 : 0; return n; }
    public static long B() { long n = 0; foreach (double x in Doubles) n += x < 1000 * 1000 ? 1 : 0; return n; }
}
static class Money
{
    public static long A() { decimal t = 0; foreach (int x in Ints) t += x; return (long)t; }
    public static long B() { long t = 0; foreach (int x in Ints) t += x; return t; }
}
static class BitCount
{
    public static long A() { long t = 0; foreach (int x in Ints) { uint v = (uint)x; v -= v >> 1 & 0x55555555; v = (v & 0x33333333) + (v >> 2 & 0x33333333); t += (v + (v >> 4) & 0x0F0F0F0F) * 0x01010101 >> 24; } return t; }
    public static long B() { long t = 0; foreach (int x in Ints) t += BitOperations.PopCount((uint)x); return t; }
}
static class Logarithm
{
    public static long A() { long t = 0; foreach (int x in Sorted) for (int v = x; v > 1; v >>= 1) t++; return t; }
    public static long B() { long t = 0; foreach (int x in Sorted) t += BitOperations.Log2((uint)x); return t; }
}

// Branches
static class RandomBranch
{
    public static long A() { long t = 0; foreach (byte x in Noise) if (x >= 128) t += x; return t; }
    public static long B() { long t = 0; foreach (byte x in Noise) t += x & (127 - x) >> 31; return t; }
}
static class SteadyBranch
{
    public static long A() { long t = 0; foreach (int x in Sorted) if (x < 0) t += x * 3; return t; }
    public static long B() { long t = 0; foreach (int x in Sorted) t = t * 3 + (x & x >> 31) - t * 2; return t; }
}
static class RandomFilter
{
    public static long A() { int[] o = Scratch; int n = 0; foreach (byte x in Noise) if ((x & 1) != 0) o[n++ & 1023] = x; return n; }
    public static long B() { int[] o = Scratch; int n = 0; foreach (byte x in Noise) { o[n & 1023] = x; n += x & 1; } return n; }
}
static class SwitchOrTable
{
    static readonly int[] Table = { 3, 5, 11, 17 };
    public static long A() { long t = 0; foreach (byte x in Noise) switch (x & 3) { case 0: t += 3; break; case 1: t += 5; break; case 2: t += 11; break; case 3: t += 17; break; } return t; }
    public static long B() { long t = 0; foreach (byte x in Noise) t += Table[x & 3]; return t; }
}
static class ShortCircuit
{
    public static long A() { long t = 0; foreach (byte x in Noise) if ((x & 1) != 0 && x > 253) t++; return t; }
    public static long B() { long t = 0; foreach (byte x in Noise) if (x > 253 && (x & 1) != 0) t++; return t; }
}
static class Hex
{
    public static long A() { long t = 0; foreach (byte x in Noise) { int d = x & 15; if (d < 10) t += '0' + d; else t += 'a' + d - 10; } return t; }
    public static long B() { long t = 0; foreach (byte x in Noise) t += "0123456789abcdef"[x & 15]; return t; }
}

// Algorithms
static class BinarySearch
{
    public static long A() { int[] a = Sorted; for (int i = 0; i < a.Length; i++) if (a[i] >= 90_000) return i; return -1; }
    public static long B() => Array.BinarySearch(Sorted, 90_000);
}
static class SetOrList
{
    public static long A() => List.Contains(-1) ? 1 : 0;
    public static long B() => Set.Contains(-1) ? 1 : 0;
}
static class Fibonacci
{
    static long Slow(int n) => n < 2 ? n : Slow(n - 1) + Slow(n - 2);
    public static long A() => Slow(Seven * 2);
    public static long B() { long a = 0, b = 1; for (int i = Seven * 2; i > 0; i--) (a, b) = (b, a + b); return a; }
}
static class MapOrArray
{
    public static long A() { long t = 0; foreach (int x in Ints) t += Map[x & 255]; return t; }
    public static long B() { long t = 0; int[] a = Sorted; foreach (int x in Ints) t += a[x & 255]; return t; }
}
static class OneLookup
{
    public static long A() { long t = 0; foreach (int x in Ints) if (Map.ContainsKey(x & 255)) t += Map[x & 255]; return t; }
    public static long B() { long t = 0; foreach (int x in Ints) if (Map.TryGetValue(x & 255, out int v)) t += v; return t; }
}
static class Smallest
{
    public static long A() { Ints.CopyTo(Scratch, 0); Array.Sort(Scratch); return Scratch[0]; }
    public static long B() { int m = int.MaxValue; foreach (int x in Ints) if (x < m) m = x; return m; }
}

// Allocation
static class Concatenate
{
    public static long A() { string s = ""; for (int i = 0; i < 100; i++) s += "word "; return s.Length; }
    public static long B() { var s = new StringBuilder(); for (int i = 0; i < 100; i++) s.Append("word "); return s.ToString().Length; }
}
static class Substring
{
    public static long A() { long t = 0; for (int i = 0; i < 200; i++) t += Text.Substring(i, 12)[3]; return t; }
    public static long B() { long t = 0; for (int i = 0; i < 200; i++) t += Text.AsSpan(i, 12)[3]; return t; }
}
static class Capacity
{
    public static long A() { var l = new List<int>(); for (int i = 0; i < 40; i++) l.Add(i); Kept = l; return l.Count; }
    public static long B() { var l = new List<int>(40); for (int i = 0; i < 40; i++) l.Add(i); Kept = l; return l.Count; }
}
static class ClassOrStruct
{
    [MethodImpl(MethodImplOptions.NoInlining)] static Box NewBox(int i) => new() { X = i, Y = i };
    [MethodImpl(MethodImplOptions.NoInlining)] static Point NewPoint(int i) => new() { X = i, Y = i };
    public static long A() { long t = 0; for (int i = 0; i < 200; i++) t += NewBox(i).X; return t; }
    public static long B() { long t = 0; for (int i = 0; i < 200; i++) t += NewPoint(i).X; return t; }
}
static class StackBuffer
{
    [MethodImpl(MethodImplOptions.NoInlining)] static int Use(Span<byte> b) => b[5]++;
    public static long A() { var b = new byte[256]; Kept = b; return Use(b); }
    public static long B() => Use(stackalloc byte[256]);
}
static class Query
{
    public static long A() => Ints.Where(x => x > 0).Select(x => x * 2L).Sum();
    public static long B() { long t = 0; foreach (int x in Ints) if (x > 0) t += x * 2L; return t; }
}
static class Formatting
{
    public static long A() => string.Format("{0}:{1}", Power, Seven).Length;
    public static long B() { Span<char> b = stackalloc char[16]; Power.TryFormat(b, out int n); b[n++] = ':'; Seven.TryFormat(b[n..], out int m); return n + m; }
}

// Calls
static class Inlining
{
    [MethodImpl(MethodImplOptions.NoInlining)] static int Far(int x) => x * 3;
    public static long A() { long t = 0; foreach (int x in Ints) t += Far(x); return t; }
    public static long B() { long t = 0; foreach (int x in Ints) t += x * 3; return t; }
}
static class Interface
{
    public static long A() { long t = 0; IShape s = Shape; foreach (int x in Ints) t += s.Area(x); return t; }
    public static long B() { long t = 0; var s = (Square)Shape; foreach (int x in Ints) t += s.Area(x); return t; }
}
static class Delegates
{
    public static long A() { long t = 0; foreach (int x in Ints) t += Triple(x); return t; }
    public static long B() { long t = 0; foreach (int x in Ints) t += x * 3; return t; }
}
static class Enumerators
{
    public static long A() { long t = 0; foreach (int x in Sequence) t += x; return t; }
    public static long B() { long t = 0; foreach (int x in List) t += x; return t; }
}
static class ByReference
{
    static Large large;
    [MethodImpl(MethodImplOptions.NoInlining)] static long Value(Large l) => l.A + l.L;
    [MethodImpl(MethodImplOptions.NoInlining)] static long Reference(in Large l) => l.A + l.L;
    public static long A() { long t = 0; for (int i = 0; i < 500; i++) t += Value(large); return t; }
    public static long B() { long t = 0; for (int i = 0; i < 500; i++) t += Reference(large); return t; }
}
static class Atomic
{
    public static long A() { for (int i = 0; i < 500; i++) Interlocked.Increment(ref Counter); return 0; }
    public static long B() { for (int i = 0; i < 500; i++) Counter++; return 0; }
}
static class Locking
{
    public static long A() { for (int i = 0; i < 200; i++) lock (Gate) Counter++; return 0; }
    public static long B() { for (int i = 0; i < 200; i++) Interlocked.Increment(ref Counter); return 0; }
}
static class Exceptions
{
    public static long A() { try { return int.Parse("x"); } catch (FormatException) { return 0; } }
    public static long B() => int.TryParse("x", out int n) ? n : 0;
}

// Runtime versions: V is timed on .NET 6 and on .NET 10.
static class LinqMax { public static long V() => Ints.Max(); }
static class LinqSum { public static long V() => List.Sum(); }
static class Reverse { public static long V() { Bytes.AsSpan().Reverse(); return 0; } }
static class Boxes { static bool Same(object a, object b) => a.Equals(b); public static long V() { long t = 0; foreach (int x in Ints) t += Same(x, Seven) ? 1 : 0; return t; } }
static class EnumName { public static long V() => ((DayOfWeek)(Seven - 3)).ToString().Length; }
static class Truncate { public static long V() { int t = 0; foreach (double x in Doubles) t += (int)x; return t; } }

#if TIMER
static unsafe class Timer
{
    // The least of many short timings, taken in turns, so that a busy machine spoils little.
    static void Main()
    {
        var methods = typeof(Data).Assembly.GetTypes().SelectMany(type => type.GetMethods()).Where(method => method.Name.Length == 1).ToArray();
        foreach (var type in typeof(Data).Assembly.GetTypes())
            RuntimeHelpers.RunClassConstructor(type.TypeHandle);

        var best = methods.Select(_ => double.MaxValue).ToArray();
        var calls = methods.Select(_ => 1).ToArray();
        for (int round = 0; round < 120; round++)
        {
            for (int i = 0; i < methods.Length; i++)
            {
                var method = (delegate*<long>)methods[i].MethodHandle.GetFunctionPointer();
                method();
                long start = Stopwatch.GetTimestamp();
                for (int call = calls[i]; call > 0; call--)
                    method();

                double nanoseconds = (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / calls[i];
                best[i] = round < 5 ? best[i] : Math.Min(best[i], nanoseconds);
                calls[i] = (int)Math.Clamp(300_000 / Math.Min(best[i], nanoseconds), 1, 100_000);
            }
        }

        Console.WriteLine(Environment.Version);
        for (int i = 0; i < methods.Length; i++)
            Console.WriteLine(FormattableString.Invariant($"{methods[i].DeclaringType.Name}.{methods[i].Name}() {best[i]}"));
    }
}
#endif
