// With AVX-512, two bitwise operations on three vectors become one instruction.

//@ run Vector128.Create(12), Vector128.Create(10), Vector128.Create(1)
//@ expect x64@x86-64-v3+aot->x86-64-v4 10: gains `vpternlogd`, vector 2->1
//@ expect x64 10+: no `vpternlogd`
//@ expect arm64 10+: 2 vector
//@ expect x64 10: executed instructions = 6
static Vector128<int> Mix(Vector128<int> a, Vector128<int> b, Vector128<int> c) => (a & b) | c;
