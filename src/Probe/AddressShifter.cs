namespace DisasmDiff.Probe;

/// <summary>Uses up a little of each heap whose addresses the JIT embeds: types, statics, cells, entries and literals.</summary>
internal static class AddressShifter
{
    public static void Shift(int count)
    {
        Type type = typeof(int);
        for (int i = 0; i < count; i++)
        {
            type = typeof(Filler<>).MakeGenericType(type);
            _ = type.GetMethod(nameof(Filler<int>.Touch))!.Invoke(null, null);
            _ = string.Intern(new string('\u0001', i + 1));
        }
    }

    private struct Filler<T>
    {
        private static object? touched;

        // Each instantiation has a cell of its own for the interface call.
        public static object Touch() => touched ??= ((ICloneable)typeof(T).Name).Clone();
    }
}
