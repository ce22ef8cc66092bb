// Two neighbouring fields are read by one instruction.

//@ source dotnet/runtime#77540
//@ targets 6-11

class Account
{
    public long Settled, Pending;

    //@ expect arm64 7->8: gains ldp, bytes 28->24, instructions 7->6
    //@ expect arm64 8+: ldp
    //@ expect x64 6-11: unchanged, bytes 9, instructions 3
    //@ expect arm64 7->8: executed instructions 7->6
    //@ expect x64 7->8: executed instructions 3->3
    public long Balance() => Settled + Pending;
}
