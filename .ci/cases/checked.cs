//@ expect x64 7: no bounds-check
//@ expect x64 10: no bounds-check, no allocation
static int Sum(int[] values) { int total = 0; foreach (int value in values) total += value; return total; }
