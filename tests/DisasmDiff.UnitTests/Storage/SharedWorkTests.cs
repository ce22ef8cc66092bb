using DisasmDiff.Engine.Storage;

namespace DisasmDiff.Tests.Storage;

public class SharedWorkTests
{
    private readonly SharedWork<int> work = new();

    [Fact]
    public async Task A_result_is_remembered_and_a_failure_is_not()
    {
        await Assert.ThrowsAsync<IOException>(() => work.GetAsync("key", () => throw new IOException(), default));

        Assert.Equal(1, await work.GetAsync("key", () => Task.FromResult(1), default));
        Assert.Equal(1, await work.GetAsync("key", () => Task.FromResult(2), default));
    }

    [Fact]
    public async Task One_caller_giving_up_does_not_cancel_another()
    {
        using var impatience = new CancellationTokenSource();
        var first = work.GetAsync(
            "key", () => new TaskCompletionSource<int>().Task.WaitAsync(impatience.Token), impatience.Token);
        var second = work.GetAsync("key", () => Task.FromResult(2), default);

        await impatience.CancelAsync();

        await Assert.ThrowsAnyAsync<OperationCanceledException>(() => first);
        Assert.Equal(2, await second);
    }
}
