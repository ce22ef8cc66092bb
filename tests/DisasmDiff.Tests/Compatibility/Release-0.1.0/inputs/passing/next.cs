//@ expect x64 10: no call
static int Next(int a) => a + 1;

public abstract class Item
{
    public abstract int Price();
}
