// Decoding Base64 from UTF-8 is vectorised on Arm64, as it already was on x64.

//@ source dotnet/runtime#70654
//@ targets 6-11

//@ expect arm64 6->7: gains vector, gains table-lookup, bytes 852->964, instructions 213->241
//@ expect x64 6->7: table-lookup, bytes 1222->1181, instructions 343->338
//@ expect arm64 6->7: executed instructions 8766->2376
//@ expect x64 6->7: executed instructions 918->914
//@ run Encoding.ASCII.GetBytes(Convert.ToBase64String(new byte[768])), new byte[768], out _, out _, true
//@ subject 6: System.Memory System.Buffers.Text.Base64.DecodeFromUtf8
//@ subject 7: System.Private.CoreLib System.Buffers.Text.Base64.DecodeFromUtf8
//@ subject 8: System.Private.CoreLib System.Buffers.Text.Base64.DecodeFromUtf8(*, bool, bool)
//@ subject 9+: System.Private.CoreLib System.Buffers.Text.Base64Helper.DecodeFrom<Base64Helper.Base64DecoderByte, byte>
