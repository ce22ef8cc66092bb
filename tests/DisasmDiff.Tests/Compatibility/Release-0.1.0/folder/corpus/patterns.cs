using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

//@ source dotnet/runtime#60808
//@ expect arm64 7->10: same team-indexed-load, no call, loops = 1
//@ expect x64 8: team-indexed-load, team-back-edge, no bounds-check in a hot loop, loop instructions <= 6
//@ expect arm64 10: 1 team-indexed-load, team-back-edge, `ldr w, [x, ...]` at depth 1
static unsafe int Stride(int* p, int count, int step)
{
    var total = 0;
    for (var i = 0; i < count; i += step)
        total += p[i];
    return total;
}

// The JIT would pad this loop, but for the switch in disasmdiff.json.
//@ expect x64 10: padding 0
static int Total(int[] prices, int count)
{
    var total = 0;
    for (var i = 0; i < count; i++)
        total += prices[i];
    return total;
}

//@ expect 10: team-neighbours, no calls
static unsafe void Pair(long* p, long a, long b)
{
    p[1] = a;
    p[2] = b;
}

//@ expect 10: team-lone-multiply, fewer instructions than Checked
static int Mix(int a, int b, int c) => (a * b) ^ c;

//@ expect 10: same code as Mix, same bytes as Mix
static uint MixUnsigned(uint a, uint b, uint c) => (a * b) ^ c;

//@ expect 10: team-overflow >= 2, team-frame, no team-logs, more bytes than Mix
//@ expect arm64 10: team-leaves
static int Checked(int a, int b, int c) => checked(a * b + c);

//@ expect 10: team-logs, team-literal
static void Greet() => Log("hello");

[MethodImpl(MethodImplOptions.NoInlining)]
static void Log(string text) { }

//@ expect 10: team-atomic
//@ expect arm64@neoverse-n1 7: team-atomic != 2 // A comment.
static int Bump(ref int counter, int by) => Interlocked.Add(ref counter, by);

//@ expect x64 10-11: unchanged
static int Same(int a) => a;

//@ expect x64 6->8: changed, gains `cmov*`, `cmov*` 0->1
//@ expect x64 8->6: loses `cmov*`
static int Larger(int a, int b) => a > b ? a : b;

#if NET7_0_OR_GREATER
//@ expect 10: team-vector-add
static Vector128<int> Add(Vector128<int> a, Vector128<int> b) => a + b;
#endif
