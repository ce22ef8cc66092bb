// A volatile read of a double loses its barrier on Arm64 in .NET 9, and has it again from .NET 10.

//@ source dotnet/runtime#101359
//@ targets 6-11

//@ expect arm64 9->10: loses ldapr, gains barrier, bytes 24, instructions 6
//@ expect arm64 8->9: gains ldapr, loses barrier, bytes 24, instructions 6
//@ expect arm64 10+: barrier
//@ expect x64 9-11: no barrier, unchanged, bytes 5, instructions 2
//@ expect arm64 9->10: executed instructions 6->6
//@ expect x64 9->10: executed instructions 2->2
//@ run 1.5
static double Sample(ref double gauge) => Volatile.Read(ref gauge);
