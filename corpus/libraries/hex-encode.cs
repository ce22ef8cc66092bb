// Convert.ToHexString is vectorised on Arm64. From .NET 7 the vector loop is a method of its own.

//@ source dotnet/runtime#67192
//@ targets 6-11

//@ expect arm64 6->7: gains vector, gains table-lookup, bytes 176->132, instructions 44->33
//@ expect x64 6->7: bytes 160->126, instructions 50->32
//@ expect arm64 6->7: executed instructions 17507->2135
//@ expect x64 6->7: executed instructions 1659->1762
//@ run new byte[500], new char[1000], 0
//@ subject 6: System.Private.CoreLib System.HexConverter.EncodeToUtf16
//@ subject 7-9: System.Private.CoreLib System.HexConverter.EncodeToUtf16_Vector128
//@ subject 10+: System.Private.CoreLib System.HexConverter.EncodeTo_Vector128<ushort>
