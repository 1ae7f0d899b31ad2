#include "bot/scrum.h"

#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/obstacles.h"

enum { LEAST_IN_A_SCRUM = 3, MOST_IN_A_CROWD = 24, WAYS_OUT = 12 };

static const float ONWARD_BIAS = 0.3F;

/* In body radii. */
static const float CROWD = 7.0F;
static const float GLANCING = 1.7F;
static const float ESCAPE = 12.0F;

/* The offsets of the bodies round a bot, friend or foe. */
typedef struct crowd {
    int count;
    tai_vec3 offsets[MOST_IN_A_CROWD];
} crowd;

static void find_crowd(const tai_bot *bot, crowd *found)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 here = bot->body->position;
    found->count = 0;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        tai_nearby nearby = tai_scene_team_near(scene, team, here, CROWD * scene->body_radius);
        for (int slot = 0; found->count < MOST_IN_A_CROWD && tai_nearby_next(&nearby, &slot);) {
            if (&scene->players[slot] != bot->body) {
                found->offsets[found->count++] = tai_sub(scene->players[slot].position, here);
            }
        }
    }
}

/* How far a body can go along `way` before it runs into another, rather than slides past it. */
static float room_along(const crowd *around, tai_vec3 way, float body_radius, float farthest)
{
    for (int i = 0; i < around->count; i++) {
        const float ahead = tai_dot(around->offsets[i], way);
        if (ahead > 0.0F &&
            tai_within(around->offsets[i], tai_scale(way, ahead), GLANCING * body_radius)) {
            farthest = tai_min(farthest, ahead - body_radius);
        }
    }
    return farthest;
}

bool tai_scrum_leave(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    if (scene->space != TAI_SPACE_TOP_DOWN) {
        return false;
    }
    crowd around;
    find_crowd(bot, &around);
    const tai_vec3 here = bot->body->position;
    const tai_vec3 onward = tai_direction(here, bot->journey.leg.place.position);
    tai_vec3 best = {0};
    float best_worth = 0.0F;
    for (int i = 0; around.count >= LEAST_IN_A_SCRUM && i < WAYS_OUT; i++) {
        const float angle = (float)(2 * i - WAYS_OUT) * TAI_PI / WAYS_OUT;
        const tai_vec3 way = tai_turn(onward, tai_scene_side(scene, onward), angle);
        const float room =
            room_along(&around, way, scene->body_radius, ESCAPE * scene->body_radius);
        const tai_vec3 end = tai_scene_stroll(scene, bot->place, way, room).position;
        const float gain = tai_dot(tai_sub(end, here), way);
        const float worth = gain * (1.0F + ONWARD_BIAS * tai_dot(way, onward));
        if (worth > best_worth) {
            best_worth = worth;
            best = tai_scale(way, gain);
        }
    }
    return best_worth > 0.0F && tai_obstacles_sidestep(bot, tai_unit(best), tai_length(best));
}
