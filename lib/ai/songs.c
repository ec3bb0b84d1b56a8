#include "ai/songs.h"

#include "combat/moves.h"
#include "state/events.h"
#include "state/music.h"

static bool has_cue_from(const move_def *move, scape_beat song_beat)
{
    FOR_EACH (move_cue, cue, move->cues)
        if (cue->beat - cue->lead >= song_beat) return true;
    return false;
}

/* Of the playing that the move can still join, or NEVER. */
static scape_beat start_to_join(const scape_world *world, const move_def *move)
{
    const song_segment *last = last_segment(&world->schedule);
    if (last->song != id_of(move->song)) return NEVER;
    const scape_song_desc *song = scape_song_describe(move->song->song);
    scape_beat start = last->beat - last->song_beat;
    if (last->beat <= world->now) {
        scape_position position =
            scape_schedule_position(&world->schedule, world->content->songs, world->now_time + 1);
        start = position.beat - position.song_beat;
    }
    if (start < world->now && !has_cue_from(move, world->now - start))
        return song->loops && song->length > 0 ? start + song->length : NEVER;
    return start;
}

/* Another's move keeps the music until it is over. */
static scape_beat when_music_is_free(const scape_world *world)
{
    scape_beat ends = world->now;
    FOR_EACH_ENEMY (other, world) {
        const move_def *move = definition(world, other->move.move);
        if (move && move->song) ends = MAX(ends, other->move.ends);
    }
    return ends;
}

scape_beat scape_start_of_song(scape_world *world, const actor *who, const move_def *move)
{
    const mind *mind = mind_of(world, who);
    if (mind->series || (who->flags & ACTOR_BRAIN_OFF))
        return MAX(beats(mind->next_move_starts), world->now);
    scape_beat start = start_to_join(world, move);
    if (start >= 0 && start != NEVER) return start;
    start = scape_opening_for_move(world, AT_BAR, when_music_is_free(world));
    if (scape_book_song(world, id_of(move->song), start, SCAPE_ENTER_START, NULL) != SCAPE_OK)
        scape_report_limit(world, SCAPE_LIMIT_SONGS, &(cause){.key = key_of_now(world, who->key)});
    return start;
}
