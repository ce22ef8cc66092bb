//@ targets arm64 9-11
class N { public static long a; public static string s, t; }
class O { public static long a; public static string s; }
static long Two(string x) { N.a++; N.s = x; O.s = x; N.t = "k"; return O.a + N.a; }
