// Prints the last hash of a replay: mono Replay.exe FILE
// With no file, prints C assertions that each struct is laid out as it is here.
using System;
using System.IO;
using System.Runtime.InteropServices;
using Soundscape;
using static Soundscape.Native;

static unsafe class Replay
{
    static void Check(int status, scape_error* error)
    {
        if (status != SCAPE_OK) throw new Exception(Marshal.PtrToStringAnsi((IntPtr)error->message));
    }

    static void PrintHash(byte[] data)
    {
        scape_error error;
        scape_replay* replay;
        scape_replay_info info;
        fixed (byte* start = data)
        {
            var bytes = new scape_bytes { data = start, size = (UIntPtr)data.Length };
            Check(scape_replay_open(&bytes, null, &replay, &error), &error);
        }
        Check(scape_replay_describe(replay, &info, (UIntPtr)sizeof(scape_replay_info), &error), &error);
        Check(scape_replay_seek(replay, info.last_tick, &error), &error);
        Console.WriteLine(scape_world_hash(scape_replay_world(replay)).ToString("x16"));
        scape_replay_destroy(replay);
    }

    static void PrintLayouts()
    {
        foreach (var type in typeof(Native).Assembly.GetTypes())
        {
            if (!type.Name.StartsWith("scape_") || type.GetFields().Length == 0) continue;
            Console.WriteLine($"_Static_assert(sizeof({type.Name}) == {Marshal.SizeOf(type)}, \"\");");
        }
    }

    static void Main(string[] args)
    {
        if (args.Length > 0) PrintHash(File.ReadAllBytes(args[0]));
        else PrintLayouts();
    }
}
