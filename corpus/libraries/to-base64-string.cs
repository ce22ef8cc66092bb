// Convert.ToBase64String is vectorised: a long input is encoded as UTF-8, and then widened by vector code.
// .NET 11 drops that method, and has the Base64 encoder write chars itself.

//@ source dotnet/runtime#71795, dotnet/runtime#73320
//@ targets 6-11

//@ expect arm64 6->7: gains vector, gains `call "Base64.EncodeToUtf8"`, bytes 908->252, instructions 227->63
//@ expect x64 6->7: gains vector, gains `call "Base64.EncodeToUtf8"`, bytes 699->243, instructions 188->67
//@ expect arm64 6: executed instructions 16168
//@ expect arm64 7: executed instructions 2818
//@ expect x64 6: executed instructions 12594
//@ expect x64 7: executed instructions 1188
//@ run new char[1024], new byte[768], 0, 768, false
//@ subject 6: System.Private.CoreLib System.Convert.ConvertToBase64Array
//@ run new byte[768], new char[1024], 1024
//@ subject 7-10: System.Private.CoreLib System.Convert.ToBase64CharsLargeNoLineBreaks
//@ subject 11: System.Private.CoreLib System.Buffers.Text.Base64Helper.EncodeTo<Base64Helper.Base64EncoderChar, ushort>
