// It does not build for .NET 6.
static Int128 Widen(long a) => a;
