// A right shift and a mask are one instruction.

//@ targets 6-11

//@ expect arm64 10->11: gains ubfx, bytes 24->20, instructions 6->5
//@ expect x64 6-11: unchanged, bytes 9, instructions 4
//@ expect arm64 10->11: executed instructions 6->5
//@ expect x64 10->11: executed instructions 4->4
//@ run 37
static int Minutes(uint dosTime) => (int)((dosTime >> 5) & 63);
