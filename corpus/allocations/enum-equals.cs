// Equals on two enum values is a compare, and boxes neither.

//@ targets 6-11

//@ expect arm64 10->11: allocation 2->0, loses call, bytes 100->24, instructions 25->6
//@ expect x64 10->11: allocation 2->0, loses call, bytes 72->9, instructions 23->4
//@ expect arm64 10->11: executed instructions 59->6
//@ expect x64 10->11: executed instructions 61->4
//@ run DayOfWeek.Monday, DayOfWeek.Friday
static bool SameDay(DayOfWeek left, DayOfWeek right) => left.Equals(right);
