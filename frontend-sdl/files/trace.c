#include "files/trace.h"

#include <errno.h>

#include "audio/mixer.h"

FILE *trace_open(const char *path, scape_error *error)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        fail_in(error, path, "cannot write it: %s", strerror(errno));
        return NULL;
    }
    setvbuf(file, NULL, _IOLBF, 0);
    fputs("event\tframe\twhen\tname\tsource\tdetail\tx\ty\n", file);
    return file;
}

static long long frame_of(scape_time time)
{
    return scape_time_to_frames(time, MIX_RATE);
}

void trace_event(FILE *file, const scape_world *world, const scape_event *event)
{
    if (!file) return;
    fprintf(file, "%s\t%lld\t%lld\t%s\t%u\t%u\t%.2f\t%.2f\n", scape_event_name(event->kind),
            frame_of(event->time), frame_of(event->when),
            scape_content_name(scape_world_content(world), event->def), event->source,
            event->detail, (double)event->point.x, (double)event->point.y);
}

void trace_input(FILE *file, const char *control, scape_time stamp, scape_time host_time)
{
    if (file)
        fprintf(file, "input\t%lld\t0\t%s\t0\t%lld\t0\t0\n", frame_of(stamp), control,
                (long long)host_time);
}
