// Boxes that don't outlive an inlined call are not allocated.

//@ source dotnet/runtime#103361
//@ targets 6-11

//@ expect arm64 8->9: allocation 2->0, bytes 100->24, instructions 25->6
//@ expect x64 8->9: allocation 2->0, bytes 81->9, instructions 27->4
//@ expect 9+: no call
//@ expect arm64 8->9: executed instructions 25->6
//@ expect x64 8->9: executed instructions 27->4
//@ run 3, 4
static bool SameNumber(int left, int right) => Same(left, right);

static bool Same(object left, object right) => left.Equals(right);
