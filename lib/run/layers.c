#include "run/layers.h"

#include "soundscape/music.h"
#include "state/events.h"
#include "state/music.h"

/* It comes in at one share of health and leaves at a higher one, so that it cannot flutter. */
static bool is_in_danger(const scape_world *world)
{
    const layer_settings *settings = &world->game->layers;
    float share = world->state.layers.in_danger ? settings->danger_until : settings->danger_below;
    FOR_EACH_PLAYER (who, world)
        if (is_alive(who) && (float)who->health / (float)who->max_health <= share) return true;
    return false;
}

void scape_direct_layers(scape_world *world)
{
    layer_change *layers = &world->state.layers;
    layers->in_danger = is_in_danger(world);
    uint16_t wanted = SCAPE_LAYER_BASE;
    if (world->state.engaged > 0) wanted |= SCAPE_LAYER_COMBAT;
    if (layers->in_danger) wanted |= SCAPE_LAYER_DANGER;
    if (wanted == layers->after || layers->beat > world->state.beat) return;

    scape_boundary boundary = scape_boundary_of((music_boundary)world->game->layers.at);
    layers->beat = scape_schedule_quantise(&world->schedule, world->content->songs, &boundary,
                                           music_horizon(world));
    layers->before = layers->after;
    layers->after = wanted;
    scape_event *event = scape_emit(world, SCAPE_EVENT_LAYERS_BOOKED,
                                    derive(wanted, (uint64_t)layers->beat), NULL, NULL);
    event->def = segment_at_beat(&world->schedule, layers->beat)->song;
    event->detail = wanted;
    event->when = time_of_beat(world, layers->beat);
}
