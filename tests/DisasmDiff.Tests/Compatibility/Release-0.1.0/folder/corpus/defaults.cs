// No targets are named, so those of disasmdiff.json apply.
static int Half(int a) => a / 2;

static double Scale(double a) => a * 1.5;

static int Pick(int a) => a switch { 0 => 7, 1 => a * 9, 2 => 4, 3 => 19, 4 => 23, _ => -1 };
