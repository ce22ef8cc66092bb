namespace DisasmDiff.Engine.Analysis;

/// <summary>Decides which listings, on several targets or from several inputs, are of one method.</summary>
internal static class MethodPairing
{
    /// <summary>Pairs by name, and a subject with what it is called on other versions.</summary>
    public static IEnumerable<Listing?[]> Rows(params IReadOnlyList<IReadOnlyList<Listing>> sides) =>
        Rows(listing => listing.Origin?.Group, sides);

    /// <summary>
    /// A row for each method, with a place for each side: in the last side's order, followed by what only earlier sides have.
    /// Listings that are each alone in one group on their side are of one method, whatever their names.
    /// </summary>
    public static IEnumerable<Listing?[]> Rows(
        Func<Listing, object?> groupOf, params IReadOnlyList<IReadOnlyList<Listing>> sides)
    {
        HashSet<object> renamed =
        [
            .. sides.SelectMany((side, index) => side.Select(listing => (Group: groupOf(listing), Side: index, listing.Method)))
                .Where(member => member.Group is not null)
                .GroupBy(member => member.Group!)
                .Where(group => group.CountBy(member => member.Side).All(side => side.Value == 1))
                .Where(group => group.DistinctBy(member => member.Method).Count() > 1)
                .Select(group => group.Key),
        ];

        var rows = new OrderedDictionary<(object Key, int Nth), Listing?[]>();
        for (int side = sides.Count - 1; side >= 0; side--)
        {
            // Methods can share a name, as overloads on modifiers alone do. Those pair in declaration order.
            Dictionary<object, int> seen = [];
            foreach (Listing listing in sides[side])
            {
                object key = groupOf(listing) is { } group && renamed.Contains(group) ? group : listing.Method;
                int nth = seen[key] = seen.GetValueOrDefault(key) + 1;
                if (!rows.TryGetValue((key, nth), out Listing?[]? row))
                    rows[(key, nth)] = row = new Listing?[sides.Count];
                row[side] = listing;
            }
        }

        return rows.Values;
    }
}
