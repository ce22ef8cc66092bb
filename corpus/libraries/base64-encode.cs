// Encoding Base64 as UTF-8 is vectorised on Arm64, as it already was on x64.

//@ source dotnet/runtime#70654
//@ targets 6-11

//@ expect arm64 6->7: gains vector, gains table-lookup, bytes 732->760, instructions 183->190
//@ expect x64 6->7: table-lookup, bytes 1005->958, instructions 268->264
//@ expect arm64 6->7: executed instructions 11066->1570
//@ expect x64 6->7: executed instructions 813->802
//@ run new byte[768], new byte[1024], out _, out _, true
//@ subject 6: System.Memory System.Buffers.Text.Base64.EncodeToUtf8
//@ subject 7-8: System.Private.CoreLib System.Buffers.Text.Base64.EncodeToUtf8
//@ subject 9+: System.Private.CoreLib System.Buffers.Text.Base64Helper.EncodeTo<Base64Helper.Base64EncoderByte, byte>
