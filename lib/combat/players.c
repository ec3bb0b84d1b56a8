#include "combat/players.h"

#include "combat/abilities.h"
#include "combat/motion.h"

static void drop_trail(const scape_world *world, player *player, vec2 place)
{
    float spacing = world->game->trail_spacing;
    const vec2 *last = &player->trail[(player->trail_count - 1) % TRAIL_SAMPLES];
    if (player->trail_count == 0 || vec_distance_squared(*last, place) >= spacing * spacing)
        player->trail[player->trail_count++ % TRAIL_SAMPLES] = place;
}

void scape_steer_players(scape_world *world)
{
    FOR_EACH_PLAYER (who, world) {
        player *player = player_of(world, who);
        mover *mover = mover_of(world, who);
        mover->previous_facing = mover->facing;
        vec2 wish = {0, 0};
        if (can_act(who)) {
            const skating_def *skating = definition(world, player->skating);
            wish = skating ? scape_skate(world, who, skating)
                           : vec_scale(player->move, mover->top_speed);
            wish = vec_scale(wish, scape_speed_left(world, who));
            if (!skating) player->skater.velocity = wish;
            mover->facing = turn_by_at_most(mover->facing, player->aim, mover->turn);
            drop_trail(world, player, position_of(world, who));
        }
        set_wish(world, row_of(world, who), wish);
    }
}
