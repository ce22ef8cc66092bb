// Converting to network byte order is one instruction.

//@ source dotnet/corefx#26329

//@ expect arm64 6+: byte-swap, no call, bytes 20, instructions 5
//@ expect x64 6+: byte-swap, no call, bytes 5, instructions 3
//@ expect arm64 10: executed instructions 5
//@ expect x64 10: executed instructions 3
//@ run 37
static int OnTheWire(int length) => System.Net.IPAddress.HostToNetworkOrder(length);
