//@ expect x64 10: call
static int Unmet(int a) => a;
