// Comparisons joined by && become a chain of conditional compares, with no branch.

//@ source dotnet/runtime#79283
//@ targets 6-11

//@ expect arm64 7->8: ccmp 0->2, gains csel, loses `b.*`, bytes 56->36, instructions 14->9
//@ expect arm64 8+: 2 ccmp, csel
//@ expect x64 6-8: unchanged, bytes 30, instructions 14
//@ expect arm64 7->8: executed instructions 11->9
//@ expect x64 7->8: executed instructions 11->11
//@ run 1, 5, 9
static int Pick(int kind, int version, int size) => kind == 1 && version == 5 && size > 7 ? kind : size;
