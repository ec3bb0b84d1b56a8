/* Where bars fall among a song's beats, and the curve over each. */
#include "clock/song.h"

void scape_lay_bars(scape_song *song)
{
    uint32_t last = 0;
    song->bar_runs[0] = (bar_run){0, SCAPE_NOTE_WHOLE};
    for (uint32_t i = 0; i < song->desc.meter_count; i++) {
        const scape_meter *meter = &song->desc.meters[i];
        bar_run before = song->bar_runs[last];
        scape_beat gone = meter->beat - song->meter_beats[last];
        last += gone > 0;
        song->meter_beats[last] = meter->beat;
        song->bar_runs[last] = (bar_run){before.first_bar + ceil_div(gone, before.bar_length),
                                         SCAPE_NOTE_WHOLE * meter->count / meter->unit};
    }
    song->bar_run_count = last + 1;
}

static scape_beat bar_run_end(const scape_song *song, uint32_t run)
{
    return run + 1 < song->bar_run_count ? song->meter_beats[run + 1] : NEVER;
}

bar_place scape_bar_at(const scape_song *song, scape_beat local)
{
    uint32_t index = bar_run_at(song, local);
    bar_run run = song->bar_runs[index];
    int64_t bars = floor_div(local - song->meter_beats[index], run.bar_length);
    scape_beat start = song->meter_beats[index] + bars * run.bar_length;
    return (bar_place){run.first_bar + bars, start,
                       MIN(start + run.bar_length, bar_run_end(song, index))};
}

scape_beat scape_bar_start(const scape_song *song, int64_t number)
{
    uint32_t index = LAST_AT_MOST(song->bar_runs, song->bar_run_count, number);
    bar_run run = song->bar_runs[index];
    return song->meter_beats[index] + (number - run.first_bar) * run.bar_length;
}

float scape_curve_at(const scape_song *song, scape_beat local)
{
    bar_place bar = scape_bar_at(song, local);
    scape_beat position = local - bar.start, length = bar.end - bar.start;
    const scape_curve_point *points = song->desc.curve;
    if (!song->desc.curve_count) return (float)((double)position / (double)length);
    uint32_t count = LAST_AT_MOST(points, song->desc.curve_count, length) + 1;
    uint32_t next = FIRST_FROM(points, count, position + 1);
    scape_curve_point from = points[next ? next - 1 : count - 1],
                      to = points[next < count ? next : 0];
    if (next == 0) from.position -= length;
    if (next == count) to.position += length;
    float share = (float)(position - from.position) / (float)(to.position - from.position);
    return from.value + (to.value - from.value) * share;
}
