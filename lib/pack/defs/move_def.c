#include "pack/defs/move_def.h"

#include "clock/song.h"
#include "pack/linker.h"
#include "pack/node.h"

#define MAX_CUES 1024

static uint32_t in_move(const void *self, uint32_t around)
{
    uint32_t lasting = around & (HAS_LASTING | HAS_OTHER);
    return lasting | (((const move_def *)self)->spot && (around & HAS_BRAIN) ? HAS_SPOT : 0);
}

static const field move_fields[] = {
    FIELD(move_def, actions, "cues", STRUCT, "Its actions, each on a `beat` or a song's `cue`.",
          .flags = FIELD_LIST | FIELD_SHORTHAND, .table = &scape_action_table, .most_items = 256,
          .provides = in_move),
    FIELD(move_def, song, "song", DEF,
          "It plays with an enemy's move, and sets its length. A rule's move joins it if it is "
          "playing already.",
          .table = &scape_song_table),
    FIELD(move_def, charge, "charge", INT, "Beats before beat 0; at least what its previews need.",
          DURATION),
    FIELD(move_def, decide, "decide", INT,
          "For this many beats of its charge an enemy may still change its mind.", DURATION),
    FIELD(move_def, length, "length", INT, "Beats from beat 0; at least what its cues need.",
          DURATION),
    FIELD(move_def, reload, "reload", INT, "Beats after it; -1 for the enemy's own.",
          RANGE(-1, 10000), LIVE, .fallback = "-1"),
    FIELD(move_def, aiming, "aim", CHOICE,
          "At the target as the move starts, at it again for each cue, or as the actor faces.",
          WORDS("start", "each_cue", "facing")),
    FIELD(move_def, mobile, "mobile", FLAG, "An enemy keeps moving and turning meanwhile."),
    FIELD(move_def, token, "token", DEF, "An enemy needs one of these to start it.",
          .table = &scape_token_table),
    FIELD(move_def, spot, "spot", DEF,
          "Finds the move's point before it starts. With none to be found, it does not start.",
          .table = &scape_spot_table),
    DEF_FIELDS,
};

static move_cue cue_for(const move_def *move, uint32_t index, scape_beat beat)
{
    const action *action = &move->actions.items[index];
    return (move_cue){beat, action->extent.lead, index, action->extent.warns};
}

/* Writes the action's cues, if there is somewhere to, and returns how many it has. It stops
 * counting once there are too many. */
static uint32_t place_action(const move_def *move, uint32_t index, move_cue *cues)
{
    const action *action = &move->actions.items[index];
    if (!action->cue) {
        if (cues) cues[0] = cue_for(move, index, action->beat);
        return 1;
    }
    if (!move->song) return 0;
    const scape_song *song = move->song->song;
    uint32_t count = 0;
    for (uint32_t cue = scape_first_cue(song, action->cue, 0);
         cue < song->desc.cue_count && count <= MAX_CUES;
         cue = scape_find_cue(song, action->cue, cue + 1)) {
        if (cues) cues[count] = cue_for(move, index, song->desc.cues[cue].beat);
        count++;
    }
    return count;
}

static void check_cue_name(const move_def *move, const action *action, const char *name,
                           linker *link)
{
    if (!name) return;
    if (!move->song) {
        scape_link_error(link, action, "cue \"%s\" needs the move to have a \"song\"", name);
        return;
    }
    const scape_song *song = move->song->song;
    if (!scape_link_spend(link, 1 + extra_nodes_for(name))) return;
    if (scape_find_cue(song, name, 0) < song->desc.cue_count) return;
    scape_link_error(link, action, "song \"%s\" has no cue \"%s\"", move->song->header.name, name);
}

static void check_action(const move_def *move, const action *action, linker *link)
{
    check_cue_name(move, action, action->cue, link);
    const hazard_def *hazard = begun_by(action, &scape_hazard_table);
    if (hazard && move->song) {
        check_cue_name(move, action, hazard->lands, link);
        check_cue_name(move, action, hazard->ends, link);
    }
    if ((action->extent.needs & HAS_SPOT) && !move->spot)
        scape_link_error(link, action, "this goes to the move's \"spot\", but it has none");
}

/* States last whole beats, so the charge and the attack are rounded up to hold every cue. */
static void fit_to_cues(move_def *move)
{
    move->charge = MAX(move->charge, move->decide);
    move->length = MAX(move->length, 1);
    FOR_EACH (move_cue, cue, move->cues) {
        const action *action = &move->actions.items[cue->action];
        scape_beat last = cue->beat + action->extent.busy;
        move->charge = MAX(move->charge, (int32_t)ceil_div(cue->lead - cue->beat, SCAPE_BEAT));
        move->length = MAX(move->length, (int32_t)MIN(last / SCAPE_BEAT + 1, INT16_MAX));
        move->busy = MAX(move->busy, last);
        move->displaces |= (action->extent.may & MAY_DISPLACE) != 0;
    }
    if (!move->song) return;
    scape_beat length = scape_song_describe(move->song->song)->length;
    move->charge = 0;
    if (length > 0) move->length = (int32_t)MIN(ceil_div(length, SCAPE_BEAT), INT16_MAX);
}

static void finish_move(void *self, linker *link)
{
    move_def *move = self;
    if (move->song && !scape_link_can_read(link, &move->song->header)) return;
    uint32_t count = 0;
    for (uint32_t index = 0; index < move->actions.count; index++) {
        const action *action = &move->actions.items[index];
        check_action(move, action, link);
        uint32_t placed = place_action(move, index, NULL);
        count += placed;
        if (action->cue &&
            !scape_link_spend(link, (uint64_t)placed * (4 + extra_nodes_for(action->cue))))
            return;
    }
    if (count > MAX_CUES) {
        scape_link_error(link, &move->actions, "a move has at most %d cues", MAX_CUES);
        return;
    }
    move_cue *cues = count ? scape_link_allocate(link, count * sizeof *cues) : NULL;
    for (uint32_t index = 0; cues && index < move->actions.count; index++)
        move->cues.count += place_action(move, index, cues + move->cues.count);
    move->cues.items = cues;
    fit_to_cues(move);
}

static void inspect_move(const void *self, uint32_t provided, linker *link)
{
    const move_def *move = self;
    if (move->song) scape_link_demand(link, &move->song, "song", HAS_BRAIN, provided);
    if (move->token) scape_link_demand(link, &move->token, "token", HAS_BRAIN, provided);
    if (move->spot) scape_link_demand(link, &move->spot, "spot", HAS_BRAIN, provided);
    if (move->decide > 0) scape_link_demand(link, &move->decide, "decide", HAS_RULE, provided);
    if (move->reload.value > 0)
        scape_link_demand(link, &move->reload, "reload", HAS_RULE, provided);
    if (!move->mobile && scape_link_is_written(link, &move->mobile))
        scape_link_demand(link, &move->mobile, "mobile: false", HAS_BRAIN, provided);
    if (!move->song) return;
    if (move->decide > 0 || scape_link_is_written(link, &move->charge))
        scape_link_objection(
            link, &move->song,
            "a move starts with its \"song\", so it has no \"charge\" or \"decide\"");
    if (scape_link_is_written(link, &move->length) &&
        scape_song_describe(move->song->song)->length > 0)
        scape_link_objection(link, &move->length, "a move is as long as its \"song\"");
}

const field_table scape_move_table = {
    DEF_TABLE(move_def, "move", move_fields),
    .section = "moves",
    .kind = SCAPE_KIND_MOVE,
    .doc = "A timeline of actions: a sword swing, a golem's slam, a boss's pattern. It may be "
           "written as just its list of cues.",
    .finish = finish_move,
    .finish_turn = FINISH_AFTER_SONGS,
    .inspect = inspect_move,
    FINISH_READS("cues", "song", "spot"),
};
