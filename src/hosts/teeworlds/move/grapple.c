#include "hosts/teeworlds/move/grapple.h"

static const float reach_share = 0.9F;

bool tw_grapple_aim(const tw_terrain *terrain, const tw_body *body, const tw_body *quarry, int lead,
                    tw_vec *throw)
{
    const tw_tuning *tuning = &terrain->physics.tuning;
    const float gap = tw_distance(body->position, quarry->position);
    const float flight_ticks = gap / tw_max(tuning->hook_flight_speed, 1);
    const tw_vec meeting =
        tw_add(quarry->position, tw_scale(quarry->velocity, (float)lead + flight_ticks));
    const tw_vec by_then = tw_add(body->position, tw_scale(body->velocity, flight_ticks));
    *throw = tw_limit(tw_sub(meeting, body->position), INT16_MAX);
    if (!tuning->bodies_hookable || tw_air_at(terrain, body->position).over_death ||
        tw_air_at(terrain, by_then).over_death) {
        return false;
    }
    return body->hooks_player ||
           (tw_distance(by_then, meeting) < reach_share * tuning->hook_length &&
            tw_map_line_clear(terrain->physics.map, body->position, meeting));
}

tw_controls tw_grapple_keys(tw_controls keys, const tw_body *body, tw_vec throw)
{
    keys.aim_x = (int16_t) throw.x;
    keys.aim_y = (int16_t) throw.y;
    keys.hook =
        body->hook == TW_HOOK_IDLE
            ? keys.aim_x != 0 || keys.aim_y != 0
            : body->hook == TW_HOOK_FLYING || (body->hook == TW_HOOK_HOLDING && body->hooks_player);
    return keys;
}
