// To test that a whole vector is zero, its largest lane is taken, with no compare of lanes first.
// The Arm64 post gives 36 to 32 bytes. The shipped .NET 6 is one instruction longer.

//@ targets 6-11

//@ expect arm64 6->7: gains `umaxv`, loses `uminv`, loses vector-compare, bytes 40->32, instructions 10->8
//@ expect arm64 7->8: gains `umaxp`, loses `umaxv`, bytes 32, instructions 8
//@ expect x64 6-7: unchanged, bytes 24, instructions 7
//@ expect arm64 6->7: executed instructions 10->8
//@ expect x64 6->7: executed instructions 7->7
//@ run Vector<int>.Zero
static bool IsSilent(Vector<int> samples) => samples == Vector<int>.Zero;
