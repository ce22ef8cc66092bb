//@ targets 10-x64
static int Changed(int a) => a + 2;

static int Added() => 1;
