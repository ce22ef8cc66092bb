namespace DisasmDiff.Engine.Speed;

/// <summary>How large a change must be to count.</summary>
internal static class Thresholds
{
    // Outside a loop, an instruction more is not worth failing a build for, though one less is worth a word.
    private const double InLoop = 0.05, Faster = 0.03, Slower = 0.1, LeastSlowerCycles = 0.45;

    public static Direction DirectionOf(double before, double after, bool isLoop)
    {
        if (after <= before / (1 + (isLoop ? InLoop : Faster)))
            return Direction.Faster;

        bool isSlower = isLoop
            ? after >= before * (1 + InLoop)
            : after >= before * (1 + Slower) && after - before >= LeastSlowerCycles;
        return isSlower ? Direction.Slower : Direction.Even;
    }

    public static Direction Opposite(this Direction direction) =>
        direction == Direction.Faster ? Direction.Slower : Direction.Faster;
}
