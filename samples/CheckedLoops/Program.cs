// Finds the hot loops of a DLL that still check bounds: dotnet run -- Library.dll [TARGET...]
using DisasmDiff.Engine;

if (args is not [var library, .. var targets])
{
    Console.Error.WriteLine("Usage: CheckedLoops LIBRARY.dll [TARGET...]");
    return 2;
}

using var session = new Session(new() { Warn = Console.Error.WriteLine });
try
{
    var request = new ListRequest(Input.Of(library)) { Targets = targets, Rules = ["bounds-check"], Scope = "hot-loop" };
    ListResult result = await session.ListAsync(request);
    foreach (Listing listing in result.Listings)
    {
        Console.WriteLine(listing);
        foreach (var (_, line) in result.MatchesIn(listing))
            Console.WriteLine($"  +0x{line.Offset:x}, loop depth {line.LoopDepth}: {line.Text}");
    }

    Console.WriteLine($"Listings with a check in a hot loop: {result.Listings.Count()}. Not listed: {result.Skipped.Count()}.");
    return 0;
}
catch (DisasmDiffException error)
{
    Console.Error.WriteLine(error.Message);
    return 2;
}
