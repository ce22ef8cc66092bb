using DisasmDiff.Engine;
using DisasmDiff.Engine.Machines;
using DisasmDiff.Engine.Settings;
using DisasmDiff.Patterns.Model;

namespace DisasmDiff.Tests.Machines;

public class MachineAddressTests
{
    [Theory]
    [InlineData("ssh:me@box", "ssh|-T|--|me@box|sh")]
    [InlineData(" exec:env  A='b c' \"\" ", "env|A=b c||sh")]
    [InlineData(@"exec:""C:\Program Files\podman.exe"" run", @"C:\Program Files\podman.exe|run|sh")]
    public void A_machine_is_a_command_that_gives_a_shell(string text, string words) =>
        Assert.Equal(words, string.Join('|', MachineAddress.Parse(text).Command));

    [Theory]
    [InlineData("box")]
    [InlineData("ssh:")]
    [InlineData("ssh:-oProxyCommand=x")]
    [InlineData("ssh:box ls")]
    [InlineData("exec:")]
    [InlineData("exec:'open")]
    [InlineData("exec:a\nb")]
    [InlineData("riscv=ssh:box")]
    public void Anything_else_is_refused(string text) =>
        Assert.Contains("is no machine", Assert.Throws<DisasmDiffException>(() => MachineChoices.Parse([text])).Message);

    [Fact]
    public void An_architecture_can_have_a_machine_of_its_own()
    {
        var chosen = MachineChoices.Parse(["exec:env A=b", "x64=local"]);
        Assert.Equal(("exec:env A=b", null), (chosen[Arch.Arm64].Text, chosen[Arch.X64]));
    }

    [Fact]
    public void Any_text_gives_a_machine_or_a_clear_error()
    {
        string[] pieces =
            ["ssh", "wsl", "exec", "local", ":", "=", "arm64", "'", "\"", " ", "-", "\\", "\0", "é", "a", new('x', 3000)];
        var random = new Random(17);
        var accepted = 0;
        for (var i = 0; i < 3000; i++)
        {
            try
            {
                var machine = MachineChoices.Parse([string.Concat(random.GetItems(pieces, random.Next(6)))]).Values.First();
                accepted += machine?.Command is [not "", .., "sh"] ? 1 : 0;
            }
            catch (DisasmDiffException)
            {
            }
        }

        Assert.InRange(accepted, 5, 1000);
    }
}
