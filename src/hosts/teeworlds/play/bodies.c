#include "hosts/teeworlds/play/bodies.h"

/* A server renews an item after 150 ticks at most. */
enum { OLDEST_ITEM_TICKS = 200, JUMP_HELD = 1, AIR_JUMP_USED = 2 };

static tw_vec vec_of(tw_point point, float divisor)
{
    return (tw_vec){(float)point.x / divisor, (float)point.y / divisor};
}

static tw_body body_of(const tw_character *item)
{
    tw_body body = {.position = vec_of(item->position, 1),
                    .velocity = vec_of(item->velocity, TW_FIXED_POINT),
                    .hook_position = vec_of(item->hook_position, 1),
                    .hook_direction = vec_of(item->hook_direction, TW_FIXED_POINT),
                    .hook =
                        (tw_hook_state)tw_clamp(item->hook_state, TW_HOOK_SPENT, TW_HOOK_HOLDING),
                    .direction = item->direction,
                    .hooks_player = item->hooked_client != TW_NOBODY,
                    .jump_held = (item->jumped & JUMP_HELD) != 0,
                    .air_jump_used = (item->jumped & AIR_JUMP_USED) != 0};
    tw_body_sanitise(&body);
    return body;
}

void tw_track_update(tw_track *track, const tw_character *item, int32_t tick,
                     const tw_physics *physics)
{
    const bool same_item = item->tick > 0 && item->tick == track->item.tick &&
                           item->position.x == track->item.position.x &&
                           item->position.y == track->item.position.y;
    if (!same_item) {
        track->body = body_of(item);
        track->tick = item->tick > 0 ? item->tick : tick;
    }
    tw_body_coast(&track->body, physics, tw_clamp(tick - track->tick, 0, OLDEST_ITEM_TICKS));
    track->item = *item;
    track->tick = tick;
}
