// An or, or an exclusive or, inverts its own operand.

//@ source dotnet/runtime#111893
//@ targets 6-11

//@ expect arm64 9->10: gains orn, bytes 24->20, instructions 6->5
//@ expect arm64 10+: orn
//@ expect x64 6-11: unchanged, bytes 7, instructions 4
//@ expect arm64 9->10: executed instructions 6->5
//@ expect x64 9->10: executed instructions 4->4
//@ run 37, 11
static int Allowed(int granted, int restricted) => granted | ~restricted;

//@ expect arm64 9->10: gains eon, bytes 24->20, instructions 6->5
//@ expect arm64 10+: eon
//@ expect x64 6-11: unchanged, bytes 7, instructions 4
static int Agreement(int left, int right) => left ^ ~right;
