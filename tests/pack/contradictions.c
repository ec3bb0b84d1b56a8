/* Keys that are each right, and wrong together. */
#include "base/base.h"
#include "soundscape/author.h"
#include "support/scene.h"

#define MOVE(cue) "moves: {m: [" cue "]}"
#define HAZARD(keys) "hazards: {h: {circle: 1, " keys "}}"
#define RULE(rule) "enemies: {e: {rules: [" rule "]}}"
#define CARD(keys)                                                                                 \
    "layouts: {l: {rows: ['..#.'], entry: [0.5, 0.5], doors: [[1.5, 0.5]]}}\n"                     \
    "edits: {e: {add: [{layout: l, " keys "}]}}"

static const char *const contradictions[][2] = {
    {MOVE("{beat: 1, cue: a, heal: 1}"), "a \"beat\" or a \"cue\", not both"},
    {MOVE("{if: [once], heal: 1}"), "count how often a trigger fires"},
    {MOVE("{drop: {pickup: coin, count: 101}}"), "at most 100 pickups"},
    {MOVE("{drop: {pickup: coin, count: [3, 2]}}"), "from least to most"},
    {MOVE("{drop: {pickup: coin, count: [3, 0]}}"), "from least to most"},
    {HAZARD("range: [3, 0]"), "from least to most"},
    {"game: {song: {timing: a.mid}}", "needs a song that is named under \"songs\""},
    {"game: {run: {hub: {tiled: a.tmx}}}", "needs a room that is named under \"rooms\""},
    {HAZARD("range: [3, 2]"), "from least to most"},
    {HAZARD("lasts: 1, forever: true"), "one of \"lasts\", \"ends\" and \"forever\""},
    {HAZARD("preview: 1, lands: a"), "\"preview\" or \"lands\", not both"},
    {HAZARD("grows: true"), "to grow or travel"},
    {RULE("{surround: true, then: blink}"), "\"then\" belongs with \"go\""},
    {"enemies: {boss: {rules: [surround]}}", "\"rules\" or a \"series\", not both"},
    {"traits: {t: {when: signal, do: [wake]}}", "go together"},
    {"statuses: {s: {beats: 5, max_beats: 4}}", "above \"max_beats\", 4"},
    {"stats: {haste: {role: speed}}", "have the same role"},
    {"game: {layers: {danger_below: 50%, danger_until: 20%}}", "is below \"danger_below\""},
    {"layers: {l: {stays_if: in_combat}}", "needs an \"if\""},
    {"layouts: {l: {entry: [1, 1]}}", "only a layout with \"rows\""},
    {CARD("props: [{pickup: coin, at: [3.5, 0.5]}]"), "(3.5, 0.5) is in a wall, or cut off"},
    {CARD("props: [{trigger: [wake], at: [3, 0.5], size: [2, 1]}]"), "(3, 0.5) is in a wall"},
    {CARD("encounter: {residents: [{enemy: golem, at: [9, 9]}]}"), "(9, 9) is outside"},
};

TEST_ROUNDS(keys_that_contradict_are_refused_with_the_reason, COUNT_OF(contradictions))
{
    const char *yaml = contradictions[round][0];
    scape_content_desc desc = {sizeof desc, .stock = scape_stock_pack()};
    scape_content *content;
    ASSERT_FAILS(scape_content_load_files(&desc, &(scape_file){"a.yaml", {yaml, strlen(yaml)}}, 1,
                                          &content, &error),
                 SCAPE_ERROR_CONTENT, contradictions[round][1]);
}

static const char *const idle_keys[][2] = {
    {"rooms: {late: {layout: {}, from_step: 3}}\ngame: {run: {deck: [late]}}",
     "a card can come anywhere"},
    {"traits: {t: {when: hit, do: [{one_of: [{heal: 1}], to: allies}]}}",
     "would be done to the actor"},
    {"traits: {t: {when: hit, do: [{one_of: [{heal: 1, weight: 5}], pick: 0}]}}",
     "has no \"weight\""},
    {"pickups: {p: {worth: 5}}", "\"worth\" needs a \"currency\""},
    {"shops: {s: {slots: [{item: true, price: 5}]}}", "its shop to have a \"currency\""},
    {"enemies: {pot: {neutral: true, drops: [{pickup: coin}]}}", "never dies"},
    {"stats: {speed: {base: 5}}", "each actor's own \"speed\""},
    {"songs: {s: {rewards: []}}", "an empty \"rewards\""},
    {"songs: {s: {window: 0}}", "a window of 0"},
};

TEST_ROUNDS(keys_that_others_leave_idle_are_objected_to, COUNT_OF(idle_keys))
{
    const char *warning = warning_about(idle_keys[round][0]);
    ck_assert_msg(strstr(warning, idle_keys[round][1]), "%s", warning);
}
