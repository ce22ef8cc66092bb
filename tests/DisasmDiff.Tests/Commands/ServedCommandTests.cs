using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Commands;

// The command-line tests again, through the resident server. ResidentTests shows that these commands are really served.
public sealed class ServedDiffCommandTests(Server server) : DiffCommandTests, IClassFixture<Server>
{
    private protected override Tool Tool => server.Tool.With("COLUMNS", null);
}

public sealed class ServedHistoryCommandTests(Server server) : HistoryCommandTests, IClassFixture<Server>
{
    private protected override Tool Tool => server.Tool;
}

public sealed class ServedCheckCommandTests : CheckCommandTests, IClassFixture<Server>
{
    public ServedCheckCommandTests(Server server) => Use(server.Tool);
}
