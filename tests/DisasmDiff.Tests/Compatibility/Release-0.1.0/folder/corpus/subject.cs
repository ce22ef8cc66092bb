//@ expect x64 6->8: no call
//@ subject 6: System.Private.CoreLib System.Math.Max(int, int)
//@ subject 7+: System.Private.CoreLib System.Math.Max(int, int)
