// The search for the first char that is not ASCII tests its vectors with a pairwise maximum.
// .NET 6 already has vector code here, written with Vector<T>.

//@ source dotnet/runtime#71637
//@ targets 6-11

//@ expect arm64 6->7: gains `umaxp`, loses `uminv`, more vector, bytes 320->440, instructions 80->110
//@ expect x64 6->7: vector, bytes 304->379, instructions 84->109
//@ expect arm64 6->7: executed instructions 1523->715
//@ expect x64 6->7: executed instructions 605->536
//@ run new string('a', 1000), 1000
//@ subject 6: System.Private.CoreLib System.Text.ASCIIUtility.GetIndexOfFirstNonAsciiChar_Default
//@ subject 7: System.Private.CoreLib System.Text.ASCIIUtility.GetIndexOfFirstNonAsciiChar_Intrinsified
//@ subject 8+: System.Private.CoreLib System.Text.Ascii.GetIndexOfFirstNonAsciiChar_Intrinsified
