#include "squad/objective.h"

#include "base/geometry.h"

/* In rule units. */
static const float NEAR_IN_SIGHT = 2000.0F;
static const float NEAR_ON_THE_WAY = 2500.0F;

float tai_objective_seconds_from(const tai_objective *objective, const tai_scene *scene,
                                 tai_place place)
{
    return objective->seconds_to && place.node != TAI_NO_NODE
               ? objective->seconds_to[place.node]
               : tai_distance(place.position, objective->home.position) / scene->run_speed;
}

bool tai_objective_is_near(const tai_objective *objective, const tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 here = bot->body->position;
    const tai_vec3 home = objective->home.position;
    /* Cover is given, and a bomb lies, at places around it. Going there must not make it far. */
    const bool worked_on = objective->kind == TAI_OBJECTIVE_USE &&
                           (bot->task.kind == TAI_TASK_ESCORT || objective->state == TAI_DROPPED);
    const bool heading_there =
        tai_within(bot->task.place.position, home,
                   worked_on ? tai_rule_length(scene, NEAR_IN_SIGHT) : scene->body_radius);
    return tai_within(here, home, objective->radius) ||
           (heading_there && tai_objective_seconds_from(objective, scene, bot->place) <
                                 NEAR_ON_THE_WAY / TAI_RULE_SPEED) ||
           (tai_within(here, home, tai_rule_length(scene, NEAR_IN_SIGHT)) &&
            tai_scene_in_sight(scene, here, home));
}

void tai_objective_watch(tai_objective *objective, const tai_bot *bot)
{
    if (objective->state == TAI_AT_HOME || !objective->located) {
        return;
    }
    const tai_player *carrier = tai_scene_player(bot->scene, objective->carrier);
    if ((carrier && carrier->team == bot->body->team) ||
        tai_senses_find(&bot->senses, objective->carrier) ||
        tai_senses_can_see(bot, objective->position)) {
        objective->sightings[bot->body->team] =
            (tai_sighting){objective->position, bot->scene->now};
    }
}

tai_vec3 tai_objective_whereabouts(const tai_objective *objective, tai_team team)
{
    return objective->state == TAI_AT_HOME ? objective->home.position
                                           : objective->sightings[team].position;
}
