#include "squad/objective.h"

/* In rule units. */
static const float NEAR_IN_SIGHT = 2000.0F;
static const float NEAR_ON_THE_WAY = 2500.0F;

void tai_objective_update(tai_objective *objective, const tai_objective_facts *facts, tai_time now)
{
    if (facts->owner != objective->owner) {
        objective->defenders = NULL;
    }
    /* The scoreboard tells everyone that it was at home until now. */
    if (facts->state != TAI_AT_HOME && objective->state == TAI_AT_HOME) {
        objective->left_home_at = now;
        for (int team = 0; team < TAI_MAX_TEAMS; team++) {
            objective->sightings[team] = (tai_sighting){objective->home.position, now};
            objective->notes[team].hidden = facts->heard_within > 0.0F && team != (int)facts->owner;
        }
    }
    for (int team = 0; team < TAI_MAX_TEAMS && facts->state == TAI_AT_HOME; team++) {
        objective->notes[team].hidden = false;
    }
    objective->heard_within = facts->heard_within;
    objective->owner = facts->owner;
    objective->disabled = facts->disabled;
    objective->progress = tai_clamp(facts->progress, 0.0F, 1.0F);
    objective->state = facts->state;
    objective->carrier = facts->state == TAI_CARRIED ? facts->carrier : (tai_player_id){0};
}

float tai_objective_seconds_from(const tai_objective *objective, const tai_scene *scene,
                                 tai_place place)
{
    return objective->seconds_to && place.node != TAI_NO_NODE
               ? objective->seconds_to[place.node]
               : tai_scene_estimate(scene, place, objective->home);
}

bool tai_objective_is_near(const tai_objective *objective, const tai_bot *bot)
{
    const tai_scene *scene = bot->self.scene;
    const tai_vec3 here = bot->self.body->position;
    const tai_vec3 home = objective->home.position;
    /* Cover is given, and a bomb lies, at places around it. Going there must not make it far. */
    const bool worked_on =
        objective->kind == TAI_OBJECTIVE_USE &&
        (bot->self.task.kind == TAI_TASK_ESCORT || objective->state == TAI_DROPPED);
    const bool heading_there =
        tai_within(bot->self.task.place.position, home,
                   worked_on ? tai_rule_length(scene, NEAR_IN_SIGHT) : scene->body_radius);
    /* What is in sight but a long way round is not near: the way there would lead out of sight. */
    return tai_within(here, home, objective->radius) ||
           (tai_objective_seconds_from(objective, scene, bot->self.place) <
                NEAR_ON_THE_WAY / TAI_RULE_SPEED &&
            (heading_there || (tai_within(here, home, tai_rule_length(scene, NEAR_IN_SIGHT)) &&
                               tai_scene_in_sight(scene, here, home))));
}

tai_vec3 tai_objective_whereabouts(const tai_objective *objective, tai_team team)
{
    return objective->state == TAI_AT_HOME ? objective->home.position
                                           : objective->sightings[team].position;
}

void tai_objective_watch(tai_objective *objective, const tai_bot *bot)
{
    tai_vec3 position;
    if (objective->state != TAI_AT_HOME &&
        tai_senses_locate_prop(&bot->senses, objective->slot, &position)) {
        objective->sightings[bot->self.body->team] = (tai_sighting){position, bot->self.scene->now};
        objective->notes[bot->self.body->team].hidden = false;
    }
}

void tai_objective_deduce(tai_objective *objective, tai_team team, tai_time now)
{
    objective->sightings[team] = (tai_sighting){objective->home.position, now};
    objective->notes[team].hidden = false;
}

tai_vec3 tai_objective_marker(const tai_objective *objective, const tai_bot *bot)
{
    return tai_knowledge_marker(bot->self.knowledge, objective->slot,
                                tai_objective_whereabouts(objective, bot->self.body->team));
}
