// With AVX-512, 64 bytes are compared at once into a mask register; other CPUs take two or four vectors.

//@ run new byte[64], (byte)0
//@ expect x64@x86-64-v3+aot->x86-64-v4 10: vector-compare 2->1
//@ expect x64@x86-64-v4+aot 10: `vpcmpeqb k, zmm, _`
//@ expect x64 10+: 2 vector-compare
//@ expect arm64 10+: 4 vector-compare
//@ expect x64 10: allocated bytes = 0
static ulong Find(byte[] bytes, byte wanted) =>
    Vector512.Equals(Vector512.LoadUnsafe(ref bytes[0]), Vector512.Create(wanted)).ExtractMostSignificantBits();
