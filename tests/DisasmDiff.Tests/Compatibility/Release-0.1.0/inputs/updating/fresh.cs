//@ targets 10-x64
static int Fresh() => 1;
