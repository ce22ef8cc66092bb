using Microsoft.Win32;

namespace DisasmDiff.Engine.Machines;

internal static class Wsl
{
    /// <summary>
    /// Null unless a distribution is installed. Windows has <c>wsl.exe</c> in any case, and it would offer to install one.
    /// </summary>
    public static MachineAddress? Find() =>
        OperatingSystem.IsWindows()
        && Registry.GetValue(@"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Lxss", "DefaultDistribution",
            null) is string
            ? MachineAddress.Wsl
            : null;
}
