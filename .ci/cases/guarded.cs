abstract class Shape { public abstract int Size(); }
sealed class Square : Shape { public override int Size() => 4; }
sealed class Circle : Shape { public override int Size() => 3; }

static readonly Shape[] Shapes = [new Square()];

[MethodImpl(MethodImplOptions.NoInlining)]
static int Area(Shape shape) => shape.Size() * 3;

static void Warm() => Area(Shapes[0]);
