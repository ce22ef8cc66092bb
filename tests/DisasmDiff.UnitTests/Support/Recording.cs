using System.Text.Json;
using System.Text.Json.Nodes;
using DisasmDiff.Engine;
using DisasmDiff.Engine.Code;
using DisasmDiff.Engine.Decoding;
using DisasmDiff.Engine.Runtimes;
using DisasmDiff.Engine.Sources.Jit.Naming;

namespace DisasmDiff.Tests.Support;

/// <summary>Code images from a real runtime, with every answer that its process gave while they were named.</summary>
internal sealed class Recording
{
    public static readonly string Folder = Path.Combine(Checkout.Folder, "tests", "DisasmDiff.UnitTests", "Decoding", "Recorded");

    private static readonly JsonSerializerOptions Format = new()
    {
        Encoder = System.Text.Encodings.Web.JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
    };

    public string TargetName { get; init; }

    public List<RecordedMethod> Methods { get; init; } = [];

    public List<PlacedStatic> Statics { get; set; } = [];

    public HashSet<ulong> Literals { get; set; } = [];

    public SortedDictionary<string, JsonNode> Answers { get; init; } = new(StringComparer.Ordinal);

    internal Target Target => TargetParser.Default.Parse(TargetName).Single();

    public static Recording Load(string target) => Parse(File.ReadAllText(Path.Combine(Folder, target + ".json")));

    public static Recording Parse(string json) => JsonSerializer.Deserialize<Recording>(json);

    public string ToJson() =>
        JsonSerializer.Serialize(this, Format).Replace(",\"?", ",\n\"?").Replace("},{", "},\n{") + "\n";

    /// <summary>Names the image once more, to hear what that asks of the process.</summary>
    public void Add(string method, CodeImage image, ProcessView live)
    {
        Methods.Add(new(method, image.Address, Hex(image.Bytes.AsSpan()), Hex(image.Data.AsSpan())));
        (Statics, Literals) = ([.. live.Statics], [.. live.Literals]);
        new ListingDecoder(Target, new ProcessSymbolizer(Target.Arch, View(live))).Decode(method, image);
    }

    /// <summary>Without <paramref name="live"/>, the view gives the recorded answers.</summary>
    public ProcessView View(ProcessView live = null)
    {
        var process = new RecordedProcess(Answers, live);
        return new(process, process, process, process, [.. Statics], Literals);
    }

    public TargetListings Replay(X64Decoder decoder = X64Decoder.Iced)
    {
        var listings = new ListingDecoder(Target, new ProcessSymbolizer(Target.Arch, View()), decoder);
        return new(Target, [.. Methods.Select(method => listings.Decode(method.Name, method.Image).Listing)], []);
    }

    private static string Hex(ReadOnlySpan<byte> bytes) => Convert.ToHexStringLower(bytes);

    internal sealed record RecordedMethod(string Name, ulong Address, string Code, string Data)
    {
        internal CodeImage Image => new(Address, [.. Convert.FromHexString(Code)]) { Data = [.. Convert.FromHexString(Data)] };
    }
}
