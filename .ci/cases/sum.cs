//@ run Enumerable.Range(0, 1000).ToArray()
static int Sum(int[] values) { int total = 0; foreach (int value in values) total += value; return total; }
