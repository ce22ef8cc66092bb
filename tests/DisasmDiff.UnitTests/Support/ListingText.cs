using DisasmDiff.Engine;
using DisasmDiff.Patterns.Isa;

namespace DisasmDiff.Tests.Support;

internal static class ListingText
{
    public static Listing Named(this TargetListings listings, string method) =>
        listings.Listings.SingleOrDefault(listing => listing.Method == method)
        ?? throw new InvalidOperationException($"No {method} in:\n{listings.Text()}");

    public static string Text(this Listing listing) => string.Join('\n', listing.Instructions
        .Select(each => $"{each.Label} {InstructionPrinter.Text(listing.Target.Arch, each)}".Trim()));

    public static string Text(this TargetListings listings) => string.Join('\n', listings.Listings
        .Select(listing => $"{listing.Method} {listing.Bytes} {string.Join(' ', listing.Notes)}\n{listing.Text()}")
        .Concat(listings.Skipped.Select(skipped => $"{skipped.Method}: {skipped.Reason}")));
}
