// Each case of a switch on a span's length knows that length, and needs no bounds check.

//@ targets 6-11

//@ expect arm64 9->10: loses bounds-check, bytes 164->100, instructions 41->25
//@ expect x64 9->10: loses bounds-check, bytes 98->65, instructions 38->24
//@ expect 10+: no bounds-check
//@ expect arm64 9->10: executed instructions 24->17
//@ expect x64 9->10: executed instructions 22->16
//@ run [3, 4, 5]
static int Perimeter(ReadOnlySpan<int> sides) => sides.Length switch
{
    0 => 0,
    1 => sides[0],
    2 => sides[0] + sides[1],
    3 => sides[0] + sides[1] + sides[2],
    _ => -1,
};
