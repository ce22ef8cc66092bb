//@ targets 10-x64
static int Broken() => missing;
