using DisasmDiff.Engine.Sources;
using DisasmDiff.Engine.Sources.Jit;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Decoding;

/// <summary>With <c>DISASMDIFF_RECORD=1</c>, these also write the recordings that the unit tests read.</summary>
public class RecordingTests
{
    [Theory]
    [MemberData(nameof(Jit.AllTargets), MemberType = typeof(Jit))]
    public async Task A_recording_gives_the_listings_that_its_process_gave(string target)
    {
        var recording = new Recording { TargetName = target };
        var process = (object)null;
        using var lister = new Lister(new JitSource(Machine.Store)
        {
            // A method that is taken again comes from another process, whose addresses mean other things.
            Observer = (method, image, view) =>
            {
                if (ReferenceEquals(process ??= view, view))
                    recording.Add(method, image, view);
            },
        });

        var live = await Jit.ListAsync(Samples.Shop, target, lister: lister);
        var replayed = Recording.Parse(recording.ToJson()).Replay();

        ShopNames.AssertAllIn(replayed);
        Assert.Equal(live.Listings.Select(listing => listing.Method), replayed.Listings.Select(listing => listing.Method));
        Assert.Equal(live.Named("Shop.Cart.Throw(int)").Text(), replayed.Named("Shop.Cart.Throw(int)").Text());
        if (Environment.GetEnvironmentVariable("DISASMDIFF_RECORD") == "1")
            File.WriteAllText(Path.Combine(Recording.Folder, target + ".json"), recording.ToJson());
    }
}
