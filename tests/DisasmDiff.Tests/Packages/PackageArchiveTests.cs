using DisasmDiff.Engine.Packages;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Packages;

public class PackageArchiveTests
{
    [Theory]
    [InlineData("../outside.dll")]
    [InlineData("lib/../../outside.dll")]
    [InlineData("lib\\..\\..\\outside.dll")]
    [InlineData("%2e%2e%2foutside.dll")]
    [InlineData("C:/outside.dll")]
    [InlineData("FOLDER/outside.dll")]
    public void An_entry_that_points_outside_stops_the_package_before_anything_is_written(string name)
    {
        using var folder = new TempFolder();
        using var package = new MemoryStream(TestFeed.Zip(("lib/good.dll", [1]), (name.Replace("FOLDER", folder.Path), [2])));

        var refusal = Assert.Throws<InvalidDataException>(
            () => PackageArchive.Extract(package, folder["inside"], entry => [entry]));

        Assert.Contains("points outside", refusal.Message);
        Assert.Empty(Directory.GetFileSystemEntries(folder.Path));
    }
}
