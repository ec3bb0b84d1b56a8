// The C# side of race.sh.
using System;
using System.IO;
using System.Runtime.InteropServices;
using Soundscape;
using static Soundscape.Native;

static unsafe class Crowd
{
    const int Entities = 1000, Ticks = 600, Events = 4096;
    static readonly scape_error* error = (scape_error*)Marshal.AllocHGlobal(sizeof(scape_error));

    [DllImport("libc")]
    static extern long clock(); // CPU time in microseconds

    static void Check(int status)
    {
        if (status != SCAPE_OK) throw new Exception(Marshal.PtrToStringAnsi((IntPtr)error->message));
    }

    static scape_world* Load()
    {
        var save = new MemoryStream();
        Console.OpenStandardInput().CopyTo(save);
        scape_load_desc desc;
        scape_load_desc_init(&desc, (UIntPtr)sizeof(scape_load_desc));
        Check(scape_content_load_stock(null, &desc.content, error));
        scape_world* world;
        fixed (byte* start = save.ToArray())
        {
            var bytes = new scape_bytes { data = start, size = (UIntPtr)save.Length };
            Check(scape_world_load(&desc, &bytes, &world, error));
        }
        return world;
    }

    static void Main()
    {
        var world = Load();
        double sum = 0;
        long start = clock();
        fixed (scape_view* views = new scape_view[Entities])
        fixed (scape_event* events = new scape_event[Events])
            for (int tick = 0; tick < Ticks; tick++)
            {
                Check(scape_world_heal(world, 1, 100, error));
                Check(scape_world_tick(world, error));
                sum += scape_world_read_events(world, events, Events, (UIntPtr)sizeof(scape_event));
                uint count;
                Check(scape_world_entities(world, SCAPE_ENTITY_ANY, views, Entities,
                                           (UIntPtr)sizeof(scape_view), &count, error));
                for (var view = views; view < views + Entities; view++)
                    sum += (double)view->pose.position.x + view->pose.position.y + view->health;
            }
        double microseconds = (double)(clock() - start) / Ticks;
        Console.WriteLine($"{microseconds:F1} {sum:F0} {scape_world_hash(world):x16}");
    }
}
