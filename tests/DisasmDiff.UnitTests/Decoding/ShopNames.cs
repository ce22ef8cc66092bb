using DisasmDiff.Engine;
using DisasmDiff.Patterns.Model;
using DisasmDiff.Tests.Support;

namespace DisasmDiff.Tests.Decoding;

/// <summary>What the addresses in <see cref="Samples.Shop"/> are called, on every target.</summary>
internal static class ShopNames
{
    public static void AssertAllIn(TargetListings shop)
    {
        Listing Method(string name) =>
            shop.Listings.Single(listing => listing.Method.StartsWith($"Shop.Cart.{name}(", StringComparison.Ordinal));

        void Calls(string name, string callee) =>
            Assert.Contains(callee, Method(name).Instructions.Select(each => each.Callee?.Name));

        void Shows(string name, string text)
        {
            var shown = Method(name).Text();
            Assert.True(shown.Contains(text), $"No {text} in:\n{shown}");
        }

        Calls("Call", "Shop.Cart.Callee(int)");
        Calls("TailCall", "Shop.Cart.Callee(int)");
        Calls("FrameworkCall", "System.Console.WriteLine(string)");
        Calls("GenericCall", "Shop.Cart.First<__Canon>(__Canon[])");
        Shows("GenericCall", "<Shop.Cart.First<string>(string[])>");
        Calls("InterfaceCall", "Shop.IPrice.Of(int)");
        Calls("NativeCall", "System.Math.Sin(double)");
        Calls("Allocate", "CORINFO_HELP_NEWSFAST");
        Calls("Element", "CORINFO_HELP_RNGCHKFAIL");
        Calls("Store", "CORINFO_HELP_ASSIGN_REF");
        Calls("StoreByReference", "CORINFO_HELP_CHECKED_ASSIGN_REF");
        Calls("Throw", "CORINFO_HELP_THROW");
        Shows("Throw", "<\"negative\">");
        Shows("Static", "<Shop.Cart.count>");
        Shows("Literal", """<"a \"b\"\n\u001b[2J">""");
        Shows("Kind", "System.Collections.Generic.List<int>");
        Shows("Allocate", "<Shop.Cart>");
        Shows("NativeCall", "<1.2345>");
        Shows("Vector", "<1.5f, 2.5f, 3.5f, 4.5f>");
        Shows("Seed", "<string hash seed");
        Shows("Cookie", "<stack cookie>");
        Assert.DoesNotContain("STATIC_BASE", Method("Empty").Text());
        Assert.DoesNotContain("<address", shop.Text());

        // Real constants stay numbers.
        Assert.DoesNotMatch("mov.*<", Method("Divide").Text() + Method("Hash").Text());
        Shows("Hash", shop.Target.Arch == Arch.X64 ? "0x100000001b3" : "lsl #32");

        Instruction jump = Method("Switch").Instructions.Single(each => each.Flow == FlowKind.IndirectJump);
        Assert.Equal(5, jump.TableTargets.Select(label => label.Name).Distinct().Count());
    }
}
