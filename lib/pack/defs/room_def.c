#include "pack/defs/room_def.h"

#include "pack/content.h"
#include "pack/defs/crossings.h"
#include "pack/defs/game_def.h"
#include "pack/linker.h"
#include "soundscape/run.h"

#define POINT .table = &scape_point_table

static const field line_fields[] = {
    FIELD(dialogue_line, text, "text", TEXT, "The key of its words.",
          .flags = FIELD_SHORTHAND | FIELD_REQUIRED | FIELD_TEXT_KEY),
    FIELD(dialogue_line, speaker, "speaker", TEXT, "In place of the dialogue's own.",
          .flags = FIELD_TEXT_KEY),
};

static const field_table line_table = {
    PART_TABLE(dialogue_line, "line", line_fields),
    .doc = "Written as a text's key, or `{ text: KEY, speaker: KEY }`.",
};

static const field dialogue_fields[] = {
    FIELD(dialogue_def, lines, "lines", STRUCT, "In order; the interact button advances them.",
          .flags = FIELD_LIST | FIELD_REQUIRED, .table = &line_table),
    FIELD(dialogue_def, speaker, "speaker", TEXT, "The key of the speaker's name.",
          .flags = FIELD_TEXT_KEY),
    FIELD(dialogue_def, then, "then", STRUCT, "Done by the player who ends it.", ACTIONS),
    DEF_FIELDS,
};

const field_table scape_dialogue_table = {
    DEF_TABLE(dialogue_def, "dialogue", dialogue_fields),
    .section = "dialogues",
    .kind = SCAPE_KIND_DIALOGUE,
    .doc = "Lines that a `talk` shows one at a time.",
    .provides = scape_by_a_player,
};

static const field fixture_fields[] = {
    FIELD(fixture_def, actions, "do", STRUCT,
          "Done by a player who interacts with it. With none it is scenery.", ACTIONS),
    FIELD(fixture_def, once, "once", FLAG, "Each player can use it only once."),
    FIELD(fixture_def, radius, "radius", REAL, "Metres, which add to a player's reach.", METRES,
          .fallback = "0.5"),
    DEF_FIELDS,
};

const field_table scape_fixture_table = {
    DEF_TABLE(fixture_def, "fixture", fixture_fields),
    .section = "fixtures",
    .kind = SCAPE_KIND_FIXTURE,
    .doc = "Something that stands in a room: a spring, someone to talk to. It blocks nobody.",
    .provides = scape_by_a_player,
};

static const field trigger_fields[] = {
    FIELD(fixture_def, actions, "do", STRUCT, "Done by the first player to enter it.",
          .flags = FIELD_LIST | FIELD_REQUIRED | FIELD_SHORTHAND, .table = &scape_action_table),
    DEF_FIELDS,
};

const field_table scape_volume_table = {
    DEF_TABLE(fixture_def, "trigger volume", trigger_fields),
    .doc = "An unseen box that acts once. Written as its list of actions.",
    .provides = scape_by_a_player,
};

#define PROP(member, key, tag, def_table, doc)                                                     \
    FIELD(placed_prop, member, key, DEF, doc, CASE(tag), .table = &(def_table))

static const field prop_fields[] = {
    PROP(fixture, "fixture", SCAPE_PROP_FIXTURE, scape_fixture_table, "A fixture."),
    PROP(shop, "shop", SCAPE_PROP_OFFER, scape_shop_table, "A shop's offers."),
    PROP(pickup, "pickup", SCAPE_PROP_PICKUP, scape_pickup_table, "A pickup."),
    PROP(platform, "platform", SCAPE_PROP_PLATFORM, scape_platform_table, "A platform."),
    PROP(fixture, "trigger", SCAPE_PROP_TRIGGER, scape_volume_table, "A trigger volume."),
    FIELD(placed_prop, at, "at", STRUCT, "Its centre; by default the middle of the room.", POINT),
    FIELD(placed_prop, size, "size", STRUCT, "Of a trigger, or of a platform in place of its own.",
          POINT),
    FIELD(placed_prop, travel, "travel", STRUCT, "How far a platform moves from there.", POINT),
    FIELD(placed_prop, is_gone, "gone", FLAG, "A platform starts vanished."),
};

static void finish_prop(void *self, linker *link)
{
    placed_prop *placed = self;
    bool has_size = placed->size.x > 0 && placed->size.y > 0;
    if (!placed->fixture) scape_link_error(link, self, "this prop needs to name what it is");
    if (!has_size && (placed->kind == SCAPE_PROP_TRIGGER || !vec_is_zero(placed->size)))
        scape_link_error(link, &placed->size, "this prop needs a \"size\" above 0 each way");
}

static void inspect_prop(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const placed_prop *placed = self;
    if (placed->kind != SCAPE_PROP_PLATFORM) {
        if (!vec_is_zero(placed->travel) || placed->is_gone)
            scape_link_objection(link, self, "only a platform has \"travel\" or \"gone\"");
        if (placed->kind != SCAPE_PROP_TRIGGER && !vec_is_zero(placed->size))
            scape_link_objection(link, &placed->size,
                                 "only a platform or a trigger has a \"size\"");
    } else if (scape_link_can_read(link, &placed->platform->header) &&
               placed->platform->motion == MOTION_STILL && !vec_is_zero(placed->travel)) {
        scape_link_objection(link, &placed->travel, "to travel, a platform needs a \"motion\"");
    }
}

static const field_table prop_table = {
    PART_TABLE(placed_prop, "prop", prop_fields),
    .doc = "One thing placed in a room: `{ fixture: spring, at: [12, 8] }`.",
    .needs_case = true,
    .tag_offset = offsetof(placed_prop, kind),
    .finish = finish_prop,
    .inspect = inspect_prop,
};

static const field tiled_fields[] = {
    FIELD(tiled_source, file, "file", TEXT, "The map, from the folder of this YAML file.",
          .flags = FIELD_REQUIRED | FIELD_SHORTHAND),
    FIELD(tiled_source, tiles_per_metre, "tiles_per_metre", REAL, "How many tiles make a metre.",
          RANGE(0.0625, 16), .fallback = "1"),
    FIELD(tiled_source, layers, "layers", META,
          "What its layers and groups are, by name: `{ Rocks: wall, Water: pit }`."),
    FIELD(tiled_source, classes, "classes", META,
          "What its classes are: `{ Warp: door, Slime: { enemy: melee } }`."),
    FIELD(tiled_source, names, "names", META, "What its objects are, by name: `{ Start: entry }`."),
    FIELD(tiled_source, properties, "properties", META,
          "What a property makes its holder, or which of ours it is: "
          "`{ solid: wall, kind=lava: pit, amount: count }`."),
    FIELD(tiled_source, tiles, "tiles", META,
          "What a tileset's tiles are, all or by id: `{ rocks: wall, cave: { 4-7: pit } }`."),
    FIELD(tiled_source, entry, "entry", STRUCT, "In place of the map's.", POINT),
    FIELD(tiled_source, doors, "doors", STRUCT, "In place of the map's.", .flags = FIELD_LIST,
          POINT, .most_items = 4),
    FIELD(tiled_source, reads_collisions, "collisions", FLAG,
          "Tiles' collision shapes and the property `collides` make walls.", .fallback = "true"),
    FIELD(tiled_source, is_open, "open", FLAG, "It is meant to have no walls."),
};

const field_table scape_tiled_table = {
    PART_TABLE(tiled_source, "Tiled map", tiled_fields),
    .doc = "A map's file, and what its own words mean. Written as the file alone if they are ours.",
};

static const field room_fields[] = {
    FIELD(room_def, variants, "variants", DEF,
          "Makes it a card that turns out to be one of these rooms, the longest unseen first.",
          .flags = FIELD_LIST, .table = &scape_room_table),
    FIELD(room_def, regions, "regions", DEF,
          "As a variant, it comes only in these; by default all.", .flags = FIELD_LIST,
          .table = &scape_region_table),
    FIELD(room_def, from_step, "from_step", INT,
          "As a variant, it comes no sooner than this many doors into a region.", RANGE(0, 1000)),

    FIELD(room_def, signs, "signs", CHOICES, "What a door to it promises. Bots choose by these.",
          SIGN_WORDS),

    FIELD(room_def, tiled, "tiled", STRUCT,
          "A Tiled map that supplies its layout, and adds to its props, residents and spawners.",
          .table = &scape_tiled_table),
    FIELD(room_def, layout, "layout", DEF, "Its ground.", .table = &scape_layout_table),
    FIELD(room_def, props, "props", STRUCT, "What stands in it.", .flags = FIELD_LIST,
          .table = &prop_table, .most_items = 96),
    FIELD(room_def, encounter, "encounter", STRUCT, "Its enemies.",
          .table = &scape_encounter_table),
    FIELD(room_def, extra_tiers, "extra_tiers", INT, "Added to the tier of its enemies.",
          RANGE(-100, 100), LIVE),
    FIELD(room_def, player_traits, "player_traits", DEF,
          "Held by the players while they are in it.", .flags = FIELD_LIST,
          .table = &scape_trait_table, .most_items = 8),
    FIELD(room_def, song, "song", DEF, "Starts on the next bar; by default the region's.",
          .table = &scape_song_table),
    FIELD(room_def, on_enter, "on_enter", STRUCT,
          "Done once, in its middle, on the players' side: `to: allies` reaches them.", ACTIONS),
    FIELD(room_def, on_clear, "on_clear", STRUCT, "Likewise, when its fight is won.", ACTIONS,
          .provides = scape_after_the_fight),
    FIELD(room_def, reward, "reward", DEF, "Stocked when its fight is won.",
          .table = &scape_shop_table),
    DEF_FIELDS,
};

static void check_place(const room_def *room, const vec2 *place, linker *link)
{
    if (!vec_is_zero(*place)) scape_check_reachable(room->layout, place, link);
}

static void check_places(const room_def *room, linker *link)
{
    FOR_EACH (placed_prop, placed, room->props)
        if (placed->kind == SCAPE_PROP_TRIGGER)
            scape_check_box_reachable(room->layout, &placed->at, placed->size, link);
        else
            check_place(room, &placed->at, link);
    FOR_EACH (squad, group, room->encounter.residents) {
        check_place(room, &group->at, link);
        FOR_EACH (vec2, node, group->patrol) check_place(room, node, link);
        FOR_EACH (wander_box, box, group->wander)
            scape_check_box_reachable(room->layout, &box->at, box->size, link);
    }
    FOR_EACH (spawner, source, room->encounter.spawners) check_place(room, &source->at, link);
    scape_check_crossings(room, link);
}

static void finish_room(void *self, linker *link)
{
    room_def *room = self;
    if (room->tiled.file)
        scape_link_error(link, &room->tiled,
                         "\"tiled\" needs a room that is named under \"rooms\"");
    else if ((room->variants.count > 0) == (room->layout != NULL))
        scape_link_error(link, self, "a room has one of \"layout\", \"tiled\" and \"variants\"");
    else if (room->layout && scape_link_can_read(link, &room->layout->header))
        check_places(room, link);
    FOR_EACH (const room_def *, variant, room->variants)
        if ((*variant)->variants.count > 0)
            scape_link_error(link, variant, "variant \"%s\" has variants of its own",
                             (*variant)->header.name);
}

static bool may_be(const room_def *card, const room_def *room)
{
    if (!card) return false;
    FOR_EACH (const room_def *, variant, card->variants)
        if (*variant == room) return true;
    return card == room;
}

/* A finale is cleared even if nobody defends it, and the arena is given its enemy. */
static bool can_be_cleared(const room_def *room, linker *link)
{
    const scape_content *content = scape_link_content(link);
    if (room->encounter.has_foes || may_be(((const game_def *)content->game)->run.arena, room))
        return true;
    uint32_t count;
    const def *const *regions = scape_content_section(content, &scape_region_table, &count);
    for (uint32_t index = 0; index < count; index++)
        if (!scape_link_spend(link, 1) ||
            may_be(((const region_def *)regions[index])->finale, room))
            return true;
    return false;
}

static void inspect_room(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const room_def *room = self;
    bool rewards = room->reward || room->on_clear.count > 0;
    bool has_contents = rewards || room->song || is_given(&room->extra_tiers) ||
                        room->props.count + room->player_traits.count + room->on_enter.count +
                                room->encounter.residents.count + room->encounter.spawners.count >
                            0;
    if (room->variants.count > 0 && has_contents)
        scape_link_objection(link, &room->variants,
                             "a card with \"variants\" is never entered itself, so write what is "
                             "in it in each of them");
    else if (rewards && !can_be_cleared(room, link))
        scape_link_objection(link, room->reward ? (const void *)&room->reward : &room->on_clear,
                             "this follows a fight, and the room has no enemies to fight");
}

const field_table scape_room_table = {
    DEF_TABLE(room_def, "room", room_fields),
    .section = "rooms",
    .kind = SCAPE_KIND_ROOM,
    .doc = "A layout with props, an encounter and rewards; or a card that stands for several.",
    .finish = finish_room,
    .finish_turn = FINISH_AFTER_ABILITIES,
    .inspect = inspect_room,
    .provides = scape_by_nobody,
    FINISH_READS("tiled", "variants", "layout", "props", "encounter"),
};
