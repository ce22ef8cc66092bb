// The default equality comparer of int compiles to the same code as ==.

//@ source dotnet/coreclr#14125

//@ expect arm64 6+: same code as WithOperator, no call, bytes 24, instructions 6
//@ expect x64 6+: same code as WithOperator, no call
//@ expect arm64 10: executed instructions 6
//@ expect x64 10: executed instructions 4
//@ run 37, 11
static bool WithComparer(int left, int right) => EqualityComparer<int>.Default.Equals(left, right);

static bool WithOperator(int left, int right) => left == right;
