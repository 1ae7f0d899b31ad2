#include "hosts/teeworlds/fight/tricks.h"

#include "hosts/teeworlds/move/collision.h"

enum { FAN_AIMS = 12, REFINEMENTS = 3, LONGEST_LOB_TICKS = 45 };

static const float half_fan = 1.25F; /* radians */
static const float laser_miss = 22;
static const float grenade_miss = 70;
static const float own_blast = 135;

typedef struct search {
    const tw_trick *trick;
    float (*miss)(const struct search *search, tw_vec aim); /* by how much that shot would */
    tw_vec course[LONGEST_LOB_TICKS];                       /* the enemy's, tick by tick */
    float best_angle, least_miss;
} search;

static tw_vec aim_at(float angle)
{
    return (tw_vec){cosf(angle), sinf(angle)};
}

static void try_angle(search *state, float angle)
{
    const float miss = state->miss(state, aim_at(angle));
    if (miss < state->least_miss) {
        state->least_miss = miss;
        state->best_angle = angle;
    }
}

/* Tries a coarse fan, and then closes in on the best of it. Returns the least miss. */
static float find_aim(search *state, int foresight_ticks, tw_vec *aim)
{
    tw_body enemy = state->trick->enemy;
    for (int tick = 0; tick < foresight_ticks; tick++) {
        state->course[tick] = enemy.position;
        tw_body_coast(&enemy, state->trick->physics, 1);
    }
    const float first = atan2f(state->trick->hand.y, state->trick->hand.x) - half_fan;
    float step = 2 * half_fan / (FAN_AIMS - 1);
    state->least_miss = INFINITY;
    for (int i = 0; i < FAN_AIMS; i++) {
        try_angle(state, first + step * (float)i);
    }
    for (int round = 0; round < REFINEMENTS; round++) {
        const float middle = state->best_angle;
        step /= 2;
        try_angle(state, middle - step);
        try_angle(state, middle + step);
    }
    *aim = aim_at(state->best_angle);
    return state->least_miss;
}

static float miss_of_laser(const search *state, tw_vec aim)
{
    tw_beam beam;
    if (!tw_laser_bounce(state->trick->physics->map, state->trick->from, aim, &beam)) {
        return INFINITY;
    }
    return sqrtf(
        tw_squared_distance_to_line(state->course[TW_LASER_BOUNCE_TICKS], beam.from, beam.to));
}

static float miss_of_grenade(const search *state, tw_vec aim)
{
    const tw_vec from = state->trick->from;
    const tw_grenade grenade = {tw_add(from, tw_scale(aim, TW_MUZZLE_LENGTH)), aim, 0};
    const tw_burst burst = tw_grenade_burst(&grenade, state->trick->physics->map);
    if (burst.ticks >= LONGEST_LOB_TICKS || tw_distance(burst.position, from) < own_blast) {
        return INFINITY;
    }
    return tw_distance(burst.position, state->course[burst.ticks]);
}

bool tw_find_bank_shot(const tw_trick *trick, tw_vec *aim)
{
    search state = {.trick = trick, .miss = miss_of_laser};
    return find_aim(&state, TW_LASER_BOUNCE_TICKS + 1, aim) < laser_miss;
}

bool tw_find_lob(const tw_trick *trick, tw_vec *aim)
{
    search state = {.trick = trick, .miss = miss_of_grenade};
    return find_aim(&state, LONGEST_LOB_TICKS, aim) < grenade_miss;
}
