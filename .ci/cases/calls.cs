//@ run 2, 10
static double Power(double x, double y) => Math.Pow(x, y);

//@ run 100
static int[] Allocate(int length) => new int[length];

//@ run 7
static int Catch(int value) { try { throw new InvalidOperationException(); } catch (Exception) { return value; } }

//@ run 3
static int AskTheSystem(int value) { Thread.Yield(); return value + 40; }

//@ run null
static int Fault(string text) { try { return text.Length; } catch (NullReferenceException) { return 0; } }

//@ run
static void Start() => new Thread(GC.KeepAlive).Start();
