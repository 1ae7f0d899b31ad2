/* Domination's choice of objectives: each team has a home point, and squads keep theirs whoever
 * owns it. */
#include "base/geometry.h"
#include "teamai/assignment.h"
#include "teamai/world_state.h"

enum { POINT_A, POINT_B, POINTS };

static const float HOLD_NAMES_POINT = 2000.0F; /* rule units */

/* The last one if the map has too few; NULL if it has none. */
static tai_objective *point(const tai_team_ai *ai, int which)
{
    const tai_battlefield *field = &ai->world->field;
    tai_objective *found = NULL;
    for (int i = 0; i < field->objective_count && which >= 0; i++) {
        if (field->objectives[i].kind == TAI_OBJECTIVE_HOLD) {
            found = &field->objectives[i];
            which--;
        }
    }
    return found;
}

static tai_objective *home_point(const tai_team_ai *ai)
{
    return point(ai, ai->team == TAI_TEAM_RED ? POINT_B : POINT_A);
}

static tai_objective *away_point(const tai_team_ai *ai)
{
    return point(ai, ai->team == TAI_TEAM_RED ? POINT_A : POINT_B);
}

static void keep_points(tai_team_ai *ai)
{
    (void)ai;
}

/* The nearer point within range and in sight of `spot`, or NULL. */
static tai_objective *point_by(const tai_team_ai *ai, tai_vec3 spot)
{
    const tai_scene *scene = &ai->world->field.scene;
    tai_objective *nearest = NULL;
    float range = tai_rule_length(scene, HOLD_NAMES_POINT);
    for (int which = 0; which < POINTS; which++) {
        tai_objective *candidate = point(ai, which);
        if (candidate && tai_within(spot, candidate->home.position, range) &&
            tai_scene_in_sight(scene, spot, candidate->home.position)) {
            nearest = candidate;
            range = tai_distance(spot, candidate->home.position);
        }
    }
    return nearest;
}

static void interpret(const tai_team_ai *ai, tai_command *command)
{
    if (command->hold) {
        command->objective = point_by(ai, command->spot);
        command->hold = !command->objective;
        command->role = command->hold ? TAI_ROLE_FOLLOW : TAI_ROLE_DEFEND;
    } else if (!command->objective && command->role == TAI_ROLE_DEFEND) {
        command->objective = point(ai, POINT_A);
    } else if (!command->objective && command->role == TAI_ROLE_ATTACK) {
        command->objective = point(ai, POINT_B);
    }
}

const tai_choices tai_choices_dom = {.to_defend = home_point,
                                     .to_attack = away_point,
                                     .find_new = keep_points,
                                     .interpret = interpret,
                                     .first_goes_freelance = true};
