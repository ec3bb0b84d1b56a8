#include "media/sounds.h"

#define WIDEST_PAN 0.6f
#define PAN_METRES 14.0f

static void caption(const demo_sounds *sounds, const char *sound)
{
    char key[2 * NAME_CAPACITY];
    if (!sounds->wording->chosen->values[CAPTIONS]) return;
    const char *text =
        words_if_any(sounds->wording, print_to(key, sizeof key, "caption.%s", sound));
    if (text) notify_caption(sounds->notices, text);
}

static void play(const demo_sounds *sounds, const char *name, scape_sound_effect effect)
{
    caption(sounds, name);
    const sound_entry *entry = art_sound(sounds->art, name);
    if (!entry) return;
    effect.name = entry->file;
    effect.gain = entry->gain;
    host_sound(sounds->host, &effect);
}

void sound_play(const demo_sounds *sounds, const char *name)
{
    play(sounds, name, (scape_sound_effect){0});
}

void sound_click(const demo_sounds *sounds, bool is_accent, scape_time audio_time)
{
    play(sounds, is_accent ? "click_accent" : "click",
         (scape_sound_effect){
             .time = audio_time, .when = SCAPE_PLAY_AT_AUDIO_TIME, .tag = CLICK_TAG});
}

static bool is_player(const demo_sounds *sounds, scape_entity id)
{
    return id > 0 && id <= world_progress(sounds->wording->world).players;
}

/* On-beat attacks climb a chord, a note for each step of the combo. The note belongs to the beat
 * that the press was judged by, and not to the hit, which for a bullet comes later. */
static void chime(const demo_sounds *sounds, const scape_event *attack, scape_sound_effect placed)
{
    static const char *const climb[] = {"hit_1", "hit_2", "hit_3"};
    const scape_world *world = sounds->wording->world;
    scape_position now;
    scape_world_position(world, attack->time, &now, sizeof now, NULL);
    scape_time beat = scape_world_next_reward(world, attack->time - now.beat_length / 3);
    if (beat > attack->time && beat - attack->time < now.beat_length / 2) placed.time = beat;
    play(sounds, climb[WITHIN(attack->detail, 1, 3) - 1], placed);
    if (attack->flags & SCAPE_EVENT_PERFECT) play(sounds, "perfect_combo", placed);
}

static const char *usual_sound(const demo_sounds *sounds, const scape_event *event)
{
    bool by_player = is_player(sounds, event->source);
    bool to_player = is_player(sounds, event->target);
    scape_kind kind = scape_content_kind(scape_world_content(sounds->wording->world), event->def);
    switch (event->kind) {
    case SCAPE_EVENT_STRIKE: return by_player ? "swing" : "slam";
    case SCAPE_EVENT_SHOT: return by_player ? "shot" : "enemy_shot";
    case SCAPE_EVENT_PREVIEW: return by_player ? NULL : "enemy_charge";
    case SCAPE_EVENT_DAMAGED:
        return to_player                             ? "hurt"
               : event->flags & SCAPE_EVENT_SHIELDED ? "hit_shielded"
               : event->flags & SCAPE_EVENT_CRIT     ? "crit"
                                                     : "hit_off";
    case SCAPE_EVENT_DIED: return to_player ? "death" : "enemy_death";
    case SCAPE_EVENT_DASHED: return to_player ? "dash" : "jump";
    case SCAPE_EVENT_HEALED:
    case SCAPE_EVENT_REVIVED: return "heal";
    case SCAPE_EVENT_FROZEN: return "freeze";
    case SCAPE_EVENT_THAWED: return "thaw";
    case SCAPE_EVENT_TELEPORTED: return "teleport";
    case SCAPE_EVENT_CHAIN: return "lightning";
    case SCAPE_EVENT_EFFECT_GAINED:
        if (art_look(sounds->art, event->def)->lesson) return "lesson";
        return kind == SCAPE_KIND_STATUS && to_player ? "status" : NULL;
    case SCAPE_EVENT_AWARENESS: return event->detail == SCAPE_AWARE_ENGAGED ? "enemy_alert" : NULL;
    case SCAPE_EVENT_WAVE: return "wave";
    case SCAPE_EVENT_ROOM_CLEARED: return "room_clear";
    case SCAPE_EVENT_DOOR_TAKEN: return "door";
    case SCAPE_EVENT_PICKED_UP: return "coin";
    case SCAPE_EVENT_OFFER_TAKEN: return "buy";
    case SCAPE_EVENT_OFFER_REFUSED: return "refuse";
    case SCAPE_EVENT_FELL: return "fall";
    case SCAPE_EVENT_DIALOGUE_LINE: return "dialogue";
    default: return NULL;
    }
}

/* A definition's own sound is for its one telling moment: a hazard's strike, a projectile's launch,
 * a pickup's taking, an enemy's death or the loss of an effect. */
static const char *sound_of(const demo_sounds *sounds, const scape_event *event)
{
    const char *own = art_look(sounds->art, event->def)->sound;
    bool is_telling = event->kind == SCAPE_EVENT_STRIKE || event->kind == SCAPE_EVENT_SHOT ||
                      event->kind == SCAPE_EVENT_PICKED_UP || event->kind == SCAPE_EVENT_DIED ||
                      event->kind == SCAPE_EVENT_EFFECT_LOST;
    return own && is_telling ? own : usual_sound(sounds, event);
}

/* A layer that comes in has the caption "music_" and its name, if there is one. */
static void caption_layer(const demo_sounds *sounds, const scape_event *event)
{
    const scape_song *song =
        scape_content_song(scape_world_content(sounds->wording->world), event->def);
    const char *name = scape_song_describe(song)->layers[event->amount].name;
    char sound[NAME_CAPACITY];
    caption(sounds,
            print_to(sound, sizeof sound, "music_%s", event->values[0] > 0 ? name : "calm"));
}

void sound_event(const demo_sounds *sounds, const scape_event *event, float listener_x)
{
    if (event->kind == SCAPE_EVENT_COUNT_IN) sound_click(sounds, event->detail == 0, event->when);
    if (event->kind == SCAPE_EVENT_LAYERS_BOOKED && event->amount >= 0)
        caption_layer(sounds, event);
    float across = length_of(event->point) > 0 ? (event->point.x - listener_x) / PAN_METRES : 0;
    scape_sound_effect placed = {.time = event->time,
                                 .when = SCAPE_PLAY_AT_MUSIC_TIME,
                                 .pan = WITHIN(across, -WIDEST_PAN, WIDEST_PAN)};
    const char *name = sound_of(sounds, event);
    if (name) play(sounds, name, placed);
    if (event->kind == SCAPE_EVENT_ATTACK && (event->flags & SCAPE_EVENT_ON_BEAT))
        chime(sounds, event, placed);

    /* A strike that is known ahead is booked now, and so sounds exactly on its beat. */
    scape_kind kind = scape_content_kind(scape_world_content(sounds->wording->world), event->def);
    if (event->kind != SCAPE_EVENT_PREVIEW || kind != SCAPE_KIND_HAZARD) return;
    scape_event strike = *event;
    strike.kind = SCAPE_EVENT_STRIKE;
    placed.time = event->when;
    placed.preview = event->target;
    play(sounds, sound_of(sounds, &strike), placed);
}
