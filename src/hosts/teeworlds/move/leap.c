#include "hosts/teeworlds/move/leap.h"

#include "hosts/teeworlds/move/airspace.h"
#include "hosts/teeworlds/move/dice.h"

enum { LONGEST_RUN_UP_TICKS = 12, AIM_LENGTH = 100 };

static const float stopped_speed = 1;

static void invent_swings(tw_leap *leap, tai_random *random)
{
    const int height = tw_roll(random, AIM_LENGTH / 4, AIM_LENGTH);
    const int lean = tw_roll(random, -AIM_LENGTH / 3, AIM_LENGTH);
    leap->aim_x = (int8_t)lean;
    leap->aim_y = (int8_t)-height;
    leap->hook_tick = (uint8_t)tw_roll(random, 0, 50);
    leap->swing_ticks = (uint8_t)tw_roll(random, 8, 36);
    leap->swing_count = (uint8_t)(tw_chance(random, 0.5F) ? 1 : tw_roll(random, 2, 30));
    leap->throw_speed = (uint8_t)tw_roll(random, 0, 16);
    if (tw_chance(random, 0.5F)) {
        const int after_swings =
            leap->hook_tick + leap->swing_ticks * leap->swing_count + tw_roll(random, 0, 20);
        leap->air_jump_tick = (uint8_t)tw_clamp(after_swings, 0, TW_LEAP_NEVER);
    }
}

tw_leap tw_leap_invent(tai_random *random)
{
    tw_leap leap = {
        .first_direction = 1,
        .last_direction = 1,
        .turn_tick = TW_LEAP_NEVER,
        .jump_tick = TW_LEAP_NEVER,
        .air_jump_tick = TW_LEAP_NEVER,
    };
    if (tw_chance(random, 0.85F)) {
        leap.jump_tick = (uint8_t)(tw_chance(random, 0.5F) ? 0 : tw_roll(random, 1, 9));
        if (tw_chance(random, 0.65F)) {
            leap.air_jump_tick = (uint8_t)(leap.jump_tick + tw_roll(random, 10, 50));
        }
    }
    if (tw_chance(random, 0.4F)) {
        invent_swings(&leap, random);
    }
    if (tw_chance(random, 0.7F)) {
        const int latest_turn = tw_chance(random, 0.5F) ? 16 : 60;
        leap.turn_tick = (uint8_t)tw_roll(random, 2, latest_turn);
        leap.last_direction = (int8_t)tw_roll(random, -1, 1);
        leap.first_direction = (int8_t)(leap.last_direction == 1 ? 0 : 1);
    }
    return leap;
}

tw_leap tw_leap_mirrored(tw_leap leap)
{
    leap.first_direction = (int8_t)-leap.first_direction;
    leap.last_direction = (int8_t)-leap.last_direction;
    leap.aim_x = (int8_t)-leap.aim_x;
    return leap;
}

tai_link_kind tw_leap_kind(tw_leap leap)
{
    if (leap.swing_count > 0) {
        return TAI_LINK_GRAPPLE;
    }
    return leap.jump_tick == TW_LEAP_NEVER ? TAI_LINK_DROP : TAI_LINK_JUMP;
}

typedef struct swings {
    int thrown;
    int held_ticks;
} swings;

static bool holds_hook(tw_leap leap, swings *made, const tw_body *body)
{
    if (body->hook == TW_HOOK_IDLE) {
        const bool throws =
            made->thrown < leap.swing_count && -body->velocity.y <= (float)leap.throw_speed;
        *made = (swings){made->thrown + (throws ? 1 : 0), 0};
        return throws;
    }
    const tw_vec rope = tw_sub(body->hook_position, body->position);
    const bool passed = rope.x * (float)leap.aim_x < 0 || rope.y > 0;
    return ++made->held_ticks < leap.swing_ticks &&
           (body->hook == TW_HOOK_FLYING || (body->hook == TW_HOOK_HOLDING && !passed));
}

static tw_controls keys_at(tw_leap leap, int tick, swings *made, const tw_body *body)
{
    return (tw_controls){
        .aim_x = (int16_t)leap.aim_x,
        .aim_y = (int16_t)leap.aim_y,
        .direction = (int8_t)(tick < leap.turn_tick ? leap.first_direction : leap.last_direction),
        .jump = tick == leap.jump_tick || tick == leap.air_jump_tick,
        .hook = tick >= leap.hook_tick && holds_hook(leap, made, body),
    };
}

int tw_leap_play(tw_leap leap, tw_body *body, const tw_physics *physics,
                 tw_controls controls[TW_LEAP_MAX_TICKS])
{
    bool left_ground = false;
    bool landed = false;
    swings made = {0};
    for (int tick = 0; tick < TW_LEAP_MAX_TICKS; tick++) {
        controls[tick] = landed ? (tw_controls){0} : keys_at(leap, tick, &made, body);
        tw_body_step(body, physics, controls[tick], (tw_crowd){NULL, 0});
        if (tw_body_lost(body, physics->map) || (!left_ground && tick > LONGEST_RUN_UP_TICKS)) {
            return 0;
        }
        if (!tw_body_grounded(body, physics->map)) {
            left_ground = true;
        } else if (left_ground && body->velocity.y >= 0) {
            landed = true;
            if (fabsf(body->velocity.x) < stopped_speed) {
                return tick + 1;
            }
        }
    }
    return 0;
}
