#include "hosts/teeworlds/fight/tricks.h"

#include "hosts/teeworlds/move/collision.h"

enum { LASER_AIMS = 40, GRENADE_AIMS = 16, LONGEST_LOB_TICKS = 45 };

static const float half_fan = 1.25F; /* radians */
static const float laser_miss = 22;
static const float grenade_miss = 70;
static const float own_blast = 135;

static tw_vec aim_in_fan(const tw_trick *trick, int index, int count)
{
    const float angle = atan2f(trick->hand.y, trick->hand.x) +
                        half_fan * (2 * ((float)index + 0.5F) / (float)count - 1);
    return (tw_vec){cosf(angle), sinf(angle)};
}

bool tw_find_bank_shot(const tw_trick *trick, tw_vec *aim)
{
    tw_body enemy = trick->enemy;
    tw_body_coast(&enemy, trick->physics, TW_LASER_BOUNCE_TICKS);
    float least = laser_miss * laser_miss;
    bool found = false;
    for (int i = 0; i < LASER_AIMS; i++) {
        const tw_vec tried = aim_in_fan(trick, i, LASER_AIMS);
        tw_beam beam;
        if (tw_laser_bounce(trick->physics->map, trick->from, tried, &beam)) {
            const float miss = tw_squared_distance_to_line(enemy.position, beam.from, beam.to);
            if (miss < least) {
                least = miss;
                *aim = tried;
                found = true;
            }
        }
    }
    return found;
}

bool tw_find_lob(const tw_trick *trick, tw_vec *aim)
{
    tw_vec course[LONGEST_LOB_TICKS];
    tw_body enemy = trick->enemy;
    for (int tick = 0; tick < LONGEST_LOB_TICKS; tick++) {
        course[tick] = enemy.position;
        tw_body_coast(&enemy, trick->physics, 1);
    }
    float least = grenade_miss;
    for (int i = 0; i < GRENADE_AIMS; i++) {
        const tw_vec tried = aim_in_fan(trick, i, GRENADE_AIMS);
        const tw_grenade grenade = {tw_add(trick->from, tw_scale(tried, TW_MUZZLE_LENGTH)), tried,
                                    0};
        const tw_burst burst = tw_grenade_burst(&grenade, trick->physics->map);
        if (burst.ticks < LONGEST_LOB_TICKS &&
            tw_distance(burst.position, trick->from) > own_blast &&
            tw_distance(burst.position, course[burst.ticks]) < least) {
            least = tw_distance(burst.position, course[burst.ticks]);
            *aim = tried;
        }
    }
    return least < grenade_miss;
}
