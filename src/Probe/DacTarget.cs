using System.Runtime.InteropServices;

namespace DisasmDiff.Probe;

/// <summary>An <c>ICLRDataTarget</c> that shows the DAC this very process. For Linux and macOS.</summary>
internal static unsafe class DacTarget
{
    private const int NotImplemented = unchecked((int)0x80004001);
    private const int NoInterface = unchecked((int)0x80004002);
    private const int Failed = unchecked((int)0x80004005);

    private static readonly Guid DataTargetId = new("3e11ccee-d08b-43e5-af01-32717a64da03");

    // Reading through this file fails cleanly where a plain load would crash.
    private static readonly int MemoryDescriptor = OperatingSystem.IsLinux() ? StandardStreams.Open("/proc/self/mem", 0) : -1;

    public static void* Create()
    {
        const int Slots = 14;
        var instance = (void**)NativeMemory.Alloc(Slots + 1, (nuint)sizeof(void*));
        void** table = instance + 1;
        *instance = table;
        for (int i = 0; i < Slots; i++)
            table[i] = (delegate* unmanaged<void*, int>)&Refuse;

        table[0] = (delegate* unmanaged<void*, Guid*, void**, int>)&QueryInterface;
        table[1] = table[2] = (delegate* unmanaged<void*, int>)&CountReferences;
        table[3] = (delegate* unmanaged<void*, int*, int>)&GetMachineType;
        table[4] = (delegate* unmanaged<void*, int*, int>)&GetPointerSize;
        table[5] = (delegate* unmanaged<void*, char*, nint*, int>)&GetImageBase;
        table[6] = (delegate* unmanaged<void*, long, byte*, uint, uint*, int>)&ReadVirtual;
        return instance;
    }

    /// <summary>Gives the number of bytes read, which is 0 where nothing is mapped.</summary>
    public static int Read(long address, byte* buffer, int length) => OperatingSystem.IsMacOS()
        ? MacMemory.Read(address, buffer, length)
        : Math.Max(0, (int)pread(MemoryDescriptor, buffer, (nuint)length, address));

    public static nint LoadRuntimeLibrary(string name) => NativeLibrary.Load(Path.Join(
        Path.GetDirectoryName(typeof(object).Assembly.Location), "lib" + name + (OperatingSystem.IsMacOS() ? ".dylib" : ".so")));

    [UnmanagedCallersOnly]
    private static int Refuse(void* self) => NotImplemented;

    [UnmanagedCallersOnly]
    private static int CountReferences(void* self) => 1;

    [UnmanagedCallersOnly]
    private static int QueryInterface(void* self, Guid* id, void** result)
    {
        *result = *id == DataTargetId ? self : null;
        return *result is null ? NoInterface : 0;
    }

    [UnmanagedCallersOnly]
    private static int GetMachineType(void* self, int* machine)
    {
        *machine = RuntimeInformation.ProcessArchitecture == Architecture.Arm64 ? 0xAA64 : 0x8664;
        return 0;
    }

    [UnmanagedCallersOnly]
    private static int GetPointerSize(void* self, int* size)
    {
        *size = sizeof(void*);
        return 0;
    }

    // The DAC asks for the runtime's own library and no other.
    [UnmanagedCallersOnly]
    private static int GetImageBase(void* self, char* name, nint* address)
    {
        nint* place = stackalloc nint[4];
        nint export = NativeLibrary.GetExport(LoadRuntimeLibrary("coreclr"), "coreclr_initialize");
        if ((OperatingSystem.IsMacOS() ? MacMemory.dladdr(export, place) : dladdr(export, place)) == 0)
            return Failed;

        *address = place[1];
        return 0;
    }

    [UnmanagedCallersOnly]
    private static int ReadVirtual(void* self, long address, byte* buffer, uint length, uint* read)
    {
        *read = (uint)Read(address, buffer, (int)length);
        return *read == 0 ? Failed : 0;
    }

    [DllImport("libc")]
    private static extern nint pread(int descriptor, byte* buffer, nuint length, long offset);

    [DllImport("libdl.so.2")]
    private static extern int dladdr(nint address, nint* place);
}
