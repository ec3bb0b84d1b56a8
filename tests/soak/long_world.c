/* One endless fight, which must neither drift from its music nor grow. */
#include <stdio.h>
#include <stdlib.h>

#include "soak/soak.h"

enum { SIDE = 24, ENEMIES = 6, TICKS_AN_HOUR = 60 * 3600 };

static void *count_allocation(void *count, size_t size)
{
    ++*(uint64_t *)count;
    return malloc(size);
}

static void release(void *count, void *memory, size_t size)
{
    (void)count;
    (void)size;
    free(memory);
}

static void set_arena(scape_world *world)
{
    uint8_t cells[SIDE][SIDE] = {0};
    for (int along = 8; along < 13; along++) {
        cells[9][along] = SCAPE_CELL_WALL;
        cells[along + 6][17] = SCAPE_CELL_COVER;
    }
    MUST(scape_world_set_grid(world, &(scape_grid){SIDE, SIDE, cells[0]}, &error));
}

/* A boss would change the song. */
static scape_def pick_enemy(const scape_content *content, random_stream *dice)
{
    for (;;) {
        uint32_t index = random_below(dice, scape_content_count(content, SCAPE_KIND_ENEMY));
        scape_def enemy = scape_content_at(content, SCAPE_KIND_ENEMY, index);
        scape_known_move first;
        uint32_t count;
        MUST(scape_content_moves(content, enemy, &first, 1, sizeof first, &count, &error));
        if (count > 0 && !first.series && !scape_content_has_tag(content, enemy, "boss"))
            return enemy;
    }
}

/* The fastest that loops at one tempo. */
static scape_def steady_song(const scape_content *content)
{
    scape_def found = 0;
    double fastest = 0;
    for (uint32_t index = 0; index < scape_content_count(content, SCAPE_KIND_SONG); index++) {
        scape_def each = scape_content_at(content, SCAPE_KIND_SONG, index);
        const scape_song_desc *song = scape_song_describe(scape_content_song(content, each));
        double bpm =
            (double)song->tempos[0].bpm.numerator / (double)song->tempos[0].bpm.denominator;
        if (!song->loops || song->tempo_count > 1 || bpm <= fastest) continue;
        found = each;
        fastest = bpm;
    }
    return found;
}

static void keep_fighting(table *game, random_stream *dice)
{
    for (scape_entity player = 1; player <= game->players; player++)
        MUST(scape_world_heal(game->world, player, 1000, &error));
    if (game->progress.enemies >= ENEMIES) return;
    scape_spawn spawn = {pick_enemy(scape_world_content(game->world), dice), .alerted = 1};
    spawn.position = vec_add((vec2){12, 12}, random_in_disc(dice, 11));
    MUST(scape_world_spawn(game->world, &spawn, sizeof spawn, NULL, &error));
}

void play_one_long_world(const scape_content *content, uint32_t hours)
{
    uint64_t allocations = 0;
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.scene = SCAPE_SCENE_EMPTY;
    desc.players = 2;
    desc.song = steady_song(content);
    desc.allocator = (scape_allocator){count_allocation, release, &allocations};
    scape_ratio bpm = scape_song_describe(scape_content_song(content, desc.song))->tempos[0].bpm;
    random_stream dice = 0;
    table game = open_table(&desc, &dice);
    set_arena(game.world);

    size_t first_peak = 0, peak = 0;
    for (uint32_t hour = 0; hour < hours; hour++) {
        uint32_t kills = game.progress.kills;
        uint64_t at_start = allocations;
        peak = 0;
        for (int tick = 0; tick < TICKS_AN_HOUR; tick++) {
            if (tick % 20 == 0) keep_fighting(&game, &dice);
            play_checked_tick(&game);
            peak = MAX(peak, scape_world_snapshot_size(game.world));
            int64_t minutes = (game.beats - 1) * 60 * SCAPE_SECOND * bpm.denominator;
            INSIST(game.last_beat.time == ceil_div(minutes, bpm.numerator));
            INSIST(allocations == at_start);
        }
        if (hour == 0) first_peak = peak;
        INSIST(game.progress.kills > kills && peak < 2 * first_peak);
        scape_world_destroy(copy_through_save(game.world));
    }
    printf("%u hours in one world: %lld beats, each on its microsecond; %u kills; no allocation; "
           "live state peaked at %zu bytes in the first hour and %zu in the last\n",
           hours, (long long)game.beats, game.progress.kills, first_peak, peak);
    close_table(&game);
}
