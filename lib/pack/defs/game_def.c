#include "pack/defs/game_def.h"

#include "pack/content.h"
#include "pack/defs/sections.h"
#include "pack/linker.h"

static const field layer_fields[] = {
    FIELD(layer_settings, at, "at", CHOICE, "The boundary on which layers come and go.",
          MUSIC_BOUNDARY_WORDS),
    FIELD(layer_settings, danger_below, "danger_below", REAL, "The danger layer's `if`.", SHARE,
          .fallback = "30%", .flags = FIELD_FORMER),
    FIELD(layer_settings, danger_until, "danger_until", REAL, "Its `stays_if`.", SHARE,
          .fallback = "40%", .flags = FIELD_FORMER),
};

static void finish_layers(void *self, linker *link)
{
    layer_settings *settings = self;
    settings->has_former_danger = scape_link_is_written(link, &settings->danger_below) ||
                                  scape_link_is_written(link, &settings->danger_until);
}

static const field_table layer_table = {
    PART_TABLE(layer_settings, "music layers", layer_fields),
    .doc = "What all layers and stems have in common.",
    .finish = finish_layers,
};

static uint32_t in_damage(const void *self, uint32_t around)
{
    (void)self;
    return around | HAS_SELF | HAS_ANYBODY | HAS_OTHER | HAS_HIT | HAS_TERMS | HAS_ATTACK |
           HAS_WEAPON;
}

static uint32_t by_an_enemy(const void *self, uint32_t around)
{
    (void)self;
    return around | HAS_SELF | HAS_BRAIN;
}

static uint32_t in_any_enemy(const void *self, uint32_t around)
{
    (void)self;
    (void)around;
    return HAS_INNATE | HAS_BRAIN | HAS_AMMUNITION;
}

static uint32_t in_missed_attack(const void *self, uint32_t around)
{
    return scape_by_a_player(self, around) | HAS_ATTACK | HAS_WEAPON;
}

static uint32_t in_missed_hit(const void *self, uint32_t around)
{
    return in_missed_attack(self, around) | HAS_TARGET;
}

static const field game_fields[] = {
    FIELD(game_def, player, "player", DEF, "Who the players are.", .table = &scape_player_table,
          .flags = FIELD_REQUIRED),
    FIELD(game_def, song, "song", DEF, "What plays until something else is booked.",
          .table = &scape_song_table, .flags = FIELD_REQUIRED),
    FIELD(game_def, layers, "layers", STRUCT, "The music's layers.", .table = &layer_table),

    FIELD(
        game_def, damage, "damage", NUMBER,
        "What a hit comes to, before it is rounded. `self` is the attacker, and `target` the "
        "victim.",
        RANGE(0, 1000000000), LIVE, .provides = in_damage,
        .fallback =
            "max((hit.base + hit.attack) * hit.timing * hit.critical * hit.dealt * hit.taken, 1)"),
    FIELD(game_def, freeze, "freeze", DEF, "What `freeze` gives.", .table = &scape_status_table,
          .fallback = "{tags: frozen, forbids: [moving, thinking, being_hurt], again: restarts}"),
    FIELD(game_def, off_beat_damage, "off_beat_damage", REAL, "The share that a missed beat deals.",
          SHARE, .fallback = "50%", LIVE, .provides = in_missed_hit),
    FIELD(game_def, off_beat_range, "off_beat_range", REAL, "The share of its range that it flies.",
          SHARE, .fallback = "50%", LIVE, .provides = in_missed_attack),
    FIELD(game_def, combo_length, "combo_length", INT,
          "Steps in a combo. Left out, it is 3, or as many as a weapon with more has moves.",
          RANGE(1, 16)),
    FIELD(game_def, combo_idle_beats, "combo_idle_beats", INT, "Idle beats that reset it.",
          RANGE(1, 64), .fallback = "2"),
    FIELD(game_def, input_buffer, "input_buffer", MILLIS,
          "A press this long before recovery ends still acts.", RANGE(0, 1000), .fallback = "120"),
    FIELD(game_def, abilities, "abilities", DEF, "Those that every player has.", ABILITIES,
          .fallback = "[melee, ranged, dash, interact]"),
    FIELD(
        game_def, defence_wait, "defence_wait", MILLIS,
        "How long a blow on a player waits for a late dodge or parry. With -1 it is the late half "
        "of the song's window, and 40 more for a press to arrive.",
        RANGE(-1, 1000), .fallback = "-1"),
    FIELD(game_def, knockback_drag, "knockback_drag", REAL,
          "How fast knockback dies away, as a share of its speed a second.", RANGE(1, 20),
          .fallback = "10"),
    FIELD(game_def, chain_cap, "chain_cap", INT,
          "How many effects may set one another off in a row.", RANGE(1, MAX_CHAIN_CAP),
          .fallback = "8"),

    FIELD(game_def, tiers, "tiers", DEF, "From the first tier up; the last serves for the rest.",
          .flags = FIELD_LIST, .table = &scape_tier_table, .most_items = 255,
          .provides = by_an_enemy),
    FIELD(game_def, enemy_traits, "enemy_traits", DEF,
          "Every enemy that fights the players is born with these, after its own.",
          .flags = FIELD_LIST, .table = &scape_trait_table, .most_items = 16,
          .provides = in_any_enemy),
    FIELD(game_def, nearness, "nearness", REAL, "Metres at which an enemy with no senses wakes.",
          METRES, .fallback = "9"),
    FIELD(game_def, retarget_margin, "retarget_margin", REAL,
          "Another player must be this many metres nearer to draw an enemy off.", METRES,
          .fallback = "2"),
    FIELD(game_def, places, "places", INT, "Around each player, for enemies that `surround`.",
          RANGE(1, MAX_PLACES), .fallback = "6"),
    FIELD(game_def, say_gap, "say_gap", INT, "Beats between one actor's lines.", DURATION,
          .fallback = "8"),
    FIELD(game_def, patrol_radius, "patrol_radius", REAL,
          "A patrol moves on this many metres from each node.", RANGE(0.1, 100), .fallback = "0.8"),
    FIELD(game_def, trail_spacing, "trail_spacing", REAL,
          "Metres between samples of a player's trail.", RANGE(0.1, 100), .fallback = "0.75"),

    FIELD(game_def, run, "run", STRUCT, "The run, and what rooms have in common.",
          .table = &scape_run_table),
    META_FIELD(game_def, meta),
};

static void finish_game(void *self, linker *link)
{
    game_def *game = self;
    uint32_t count;
    const def *const *stats =
        scape_content_section(scape_link_content(link), &scape_stat_table, &count);
    for (uint32_t index = 0; index < count; index++) {
        const stat_def *stat = (const stat_def *)stats[index];
        if (!scape_link_can_read(link, stats[index]) || stat->role == ROLE_NONE) continue;
        if (game->roles[stat->role])
            scape_link_error(link, self, "stats \"%s\" and \"%s\" have the same role",
                             game->roles[stat->role]->header.name, stat->header.name);
        game->roles[stat->role] = stat;
    }
    scape_plan_belongings(game, link);
    scape_plan_offers(link);
    game->shared_layers.items = scape_content_section(scape_link_content(link), &scape_layer_table,
                                                      &game->shared_layers.count);
    scape_plan_layers(&game->layers, link);
    scape_plan_controls(&game->controls, link);
}

static void inspect_game(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    scape_inspect_abilities(&((const game_def *)self)->abilities, link);
}

const field_table scape_game_table = {
    PART_TABLE(game_def, "game", game_fields),
    .doc = "The settings of the game as a whole, under the top-level key `game`.",
    .finish = finish_game,
    .finish_turn = FINISH_LAST,
    .inspect = inspect_game,
    .provides = scape_by_nobody,
    FINISH_READS("layers"),
};
