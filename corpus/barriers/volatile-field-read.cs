// On a CPU with RCpc2, a volatile read adds the field's offset itself.

//@ source dotnet/runtime#89681

class Worker
{
    volatile int state;

    //@ expect arm64@max 8->9: gains ldapur, bytes 24->20, instructions 6->5
    //@ expect arm64@max 9+: ldapur
    //@ expect arm64 6+: no ldapur
    //@ expect x64 6-11: unchanged, bytes 4, instructions 2
    //@ expect arm64@max 8->9: executed instructions 6->5
    //@ expect x64 8->9: executed instructions 2->2
    int State() => state;
}
