/* Two bots play a whole run, each on its own peer, over a bad link. A third world, which has both
 * inputs at once and never rewinds, says what each should have computed and heard.
 *
 *   cc main.c peer.c $(pkg-config --cflags --libs soundscape) -o rollback && ./rollback [SEED] */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "peer.h"

enum { DELAY_FRAMES = 3, JITTER_FRAMES = 5, LOSS_PERCENT = 15, MAX_FRAMES = 60 * 60 * 60 };
enum { IN_FLIGHT = DELAY_FRAMES + JITTER_FRAMES + 1, MAX_HEARD = 1 << 18 };

scape_error error;

void require(bool holds, const char *complaint)
{
    if (holds) return;
    fprintf(stderr, "rollback: %s\n", complaint);
    exit(EXIT_FAILURE);
}

typedef struct tally {
    scape_event events[MAX_HEARD];
    size_t count;
} tally;

typedef struct machine {
    peer game;
    scape_bot *bot;
    packet incoming[IN_FLIGHT];
    uint32_t due[IN_FLIGHT]; /* the frame on which each arrives; 0 for never */
    tally kept, cancelled;
    uint32_t voices, rewinds, deepest, stalls;
} machine;

static machine machines[2];
static tally truth;

static void note(tally *list, const scape_event *event)
{
    require(list->count < MAX_HEARD, "too many events");
    list->events[list->count++] = *event;
}

/* Here every event stands for a sound. */
uint32_t start_sound(const peer *self, const scape_event *event)
{
    require(event->time >= ((scape_time)self->ticks - MAX_REWIND) * SCAPE_SECOND / 60,
            "a sound starts late");
    return machines[self->player].voices++;
}

void settle_sound(const peer *self, const sound *settled)
{
    machine *here = &machines[self->player];
    note(settled->is_standing ? &here->kept : &here->cancelled, &settled->event);
}

static uint32_t random_below(uint32_t limit)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1;
    return (uint32_t)(state >> 33) % limit;
}

static void run_frame(machine *here, machine *there, uint32_t frame, uint32_t last_tick)
{
    for (int slot = 0; slot < IN_FLIGHT; slot++)
        if (here->due[slot] == frame) peer_receive(&here->game, &here->incoming[slot]);

    uint32_t rewound = peer_correct(&here->game);
    here->rewinds += rewound > 0;
    if (rewound > here->deepest) here->deepest = rewound;

    if (!peer_can_advance(&here->game)) {
        here->stalls++;
    } else if (here->game.ticks < last_tick) {
        input local;
        check(scape_bot_decide(here->bot, here->game.world, &local, sizeof local, &error));
        peer_advance(&here->game, &local);
    }

    uint32_t due = frame + DELAY_FRAMES + random_below(JITTER_FRAMES + 1);
    there->incoming[frame % IN_FLIGHT] = peer_send(&here->game);
    there->due[frame % IN_FLIGHT] = random_below(100) < LOSS_PERCENT ? 0 : due;
}

static scape_progress follow(scape_world *referee)
{
    for (scape_progress now;;) {
        for (scape_event event; scape_world_next_event(referee, &event, sizeof event);)
            note(&truth, &event);
        check(scape_world_progress(referee, &now, sizeof now, &error));
        if (now.ticks == machines[0].game.ticks || now.ticks == machines[1].game.ticks) return now;
        for (uint32_t player = 0; player < 2; player++)
            give_input(referee, player, &machines[player].game.inputs[player][now.ticks % HISTORY]);
        check(scape_world_tick(referee, &error));
    }
}

static scape_progress play(scape_world *referee)
{
    scape_progress now = {0};
    uint32_t last_tick = UINT32_MAX;
    for (uint32_t frame = 1;
         machines[0].game.received < last_tick || machines[1].game.received < last_tick; frame++) {
        require(frame < MAX_FRAMES, "the run does not end");
        run_frame(&machines[0], &machines[1], frame, last_tick);
        run_frame(&machines[1], &machines[0], frame, last_tick);
        now = follow(referee);
        if (now.outcome != SCAPE_OUTCOME_PLAYING && last_tick == UINT32_MAX)
            last_tick = (uint32_t)now.ticks + 2 * MAX_REWIND;
    }
    return now;
}

static int by_key(const void *first, const void *second)
{
    uint64_t a = ((const scape_event *)first)->key;
    uint64_t b = ((const scape_event *)second)->key;
    return (a > b) - (a < b);
}

static void audit_sounds(machine *here)
{
    printf("  %u sounds started, %zu of them by wrong guesses\n", here->voices,
           here->cancelled.count);
    qsort(truth.events, truth.count, sizeof(scape_event), by_key);
    qsort(here->kept.events, here->kept.count, sizeof(scape_event), by_key);
    require(here->kept.count == truth.count, "a sound was lost or doubled");
    for (size_t i = 0; i < truth.count; i++)
        require(here->kept.events[i].key == truth.events[i].key, "a sound was lost");

    for (size_t i = 0; i < here->cancelled.count; i++) {
        const scape_event *wrong = &here->cancelled.events[i];
        const scape_event *real = bsearch(wrong, truth.events, truth.count, sizeof *wrong, by_key);
        require(!real || real->time != wrong->time, "a sound was doubled");
    }
    require(here->cancelled.count < truth.count / 16, "too many keys change in a rewind");
}

static void audit_state(const scape_world *world, const scape_world *referee)
{
    if (scape_world_hash(world) == scape_world_hash(referee)) return;
    scape_difference found;
    check(scape_world_diff(world, referee, &found, sizeof found, &error));
    fprintf(stderr, "%s of entity %u is %s, not %s\n", found.field, found.entity, found.first,
            found.second);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    /* Real peers would first compare scape_content_hash and scape_rules_version. */
    scape_content *content;
    check(scape_content_load_stock(NULL, &content, &error));
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.players = 2;
    desc.seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;

    scape_bot_desc bot;
    scape_bot_desc_init(&bot, sizeof bot);
    for (; bot.player < 2; bot.player++) {
        peer_open(&machines[bot.player].game, &desc, bot.player);
        check(scape_bot_create(&bot, &machines[bot.player].bot, &error));
    }
    scape_world *referee;
    check(scape_world_create(&desc, &referee, &error));

    scape_progress end = play(referee);
    printf("%s after %" PRIu64 " ticks, %u rooms and %zu events\n",
           end.outcome == SCAPE_OUTCOME_WON ? "won" : "died", end.ticks, end.rooms_cleared,
           truth.count);
    for (machine *here = machines; here < machines + 2; here++) {
        printf("peer %u: hash %016" PRIx64 ", %u rewinds of up to %u ticks, %u frames stalled\n",
               here->game.player, scape_world_hash(here->game.world), here->rewinds, here->deepest,
               here->stalls);
        audit_state(here->game.world, referee);
        scape_bot_destroy(here->bot);
        peer_close(&here->game);
        audit_sounds(here);
    }
    scape_world_destroy(referee);
    scape_content_destroy(content);
    return EXIT_SUCCESS;
}
