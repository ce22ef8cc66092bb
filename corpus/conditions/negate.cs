// A conditional select negates or inverts one of its values itself.

//@ source dotnet/runtime#84926
//@ targets 6-11

//@ expect arm64 7->8: gains csneg, bytes 40->24, instructions 10->6
//@ expect arm64 8+: csneg
//@ expect x64 7->8: gains csel, bytes 13->11, instructions 7->5
//@ expect arm64 7->8: executed instructions 7->6
//@ expect x64 7->8: executed instructions 4->5
//@ run 12, 100, 30
static int Score(int level, int prize, int fine) => level > 9 ? prize : -fine;

//@ expect arm64 7->8: gains csinv, bytes 40->24, instructions 10->6
//@ expect arm64 8+: csinv
//@ expect x64 7->8: gains csel, bytes 13->11, instructions 7->5
static int SearchResult(int matches, int found, int next) => matches > 9 ? found : ~next;
