// The delegate of a lambda that is only called locally is not allocated. Its closure still is.

//@ source dotnet/runtime#115172
//@ targets 6-11

//@ expect arm64 9->10: allocation 2->1, bytes 112->64, instructions 28->16
//@ expect x64 9->10: allocation 2->1, bytes 97->43, instructions 24->10
//@ expect arm64 9->10: executed instructions 34->22
//@ expect x64 9->10: executed instructions 27->13
//@ run 37
static int WithPostage(int postage)
{
    Func<int, int> total = price => price + postage;
    return total(2);
}
