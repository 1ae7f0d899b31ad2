/* Double domination. Each team has a home point. A squad keeps its point whoever owns it, and heads
 * for it or guards it as it changes hands. At the point, the nearest bot takes it and the others
 * give cover. */
#include "modes/mode.h"
#include "modes/work.h"
#include "squad/defence.h"
#include "squad/tasks.h"

enum { POINT_A, POINT_B, POINTS };

static const float HOLD_NAMES_POINT = 2000.0F; /* rule units */

/* The last one if the map has too few; NULL if it has none. */
static tai_objective *nth_point(const tai_side *side, int which)
{
    const tai_battlefield *field = side->field;
    tai_objective *found = NULL;
    for (int i = 0; i < field->objective_count && which >= 0; i++) {
        if (field->objectives[i].kind == TAI_OBJECTIVE_HOLD) {
            found = &field->objectives[i];
            which--;
        }
    }
    return found;
}

static tai_objective *home_point(const tai_side *side)
{
    return nth_point(side, side->team == TAI_TEAM_RED ? POINT_B : POINT_A);
}

static tai_objective *away_point(const tai_side *side)
{
    return nth_point(side, side->team == TAI_TEAM_RED ? POINT_A : POINT_B);
}

/* The nearer point within range and in sight of `spot`, or NULL. */
static tai_objective *point_by(const tai_side *side, tai_vec3 spot)
{
    const tai_scene *scene = &side->field->scene;
    tai_objective *nearest = NULL;
    float range = tai_rule_length(scene, HOLD_NAMES_POINT);
    for (int which = 0; which < POINTS; which++) {
        tai_objective *candidate = nth_point(side, which);
        if (candidate && tai_within(spot, candidate->home.position, range) &&
            tai_scene_in_sight(scene, spot, candidate->home.position)) {
            nearest = candidate;
            range = tai_distance(spot, candidate->home.position);
        }
    }
    return nearest;
}

static void interpret(const tai_side *side, tai_command *command)
{
    if (command->hold) {
        command->objective = point_by(side, command->spot);
        command->hold = !command->objective;
        command->role = command->hold ? TAI_ROLE_FOLLOW : TAI_ROLE_DEFEND;
    } else if (!command->objective && command->role == TAI_ROLE_DEFEND) {
        command->objective = nth_point(side, POINT_A);
    } else if (!command->objective && command->role == TAI_ROLE_ATTACK) {
        command->objective = nth_point(side, POINT_B);
    }
}

static tai_retargeting keep_point(const tai_squad *squad)
{
    (void)squad;
    return (tai_retargeting){.verdict = TAI_KEEP_OBJECTIVE};
}

static bool take_point_at_hand(tai_member *member)
{
    const tai_objective *point = tai_work_at_hand(member, TAI_OBJECTIVE_HOLD);
    if (point && !tai_work_give_cover(member, point, "a teammate is taking the point")) {
        tai_task_rush(member, TAI_TASK_ATTACK, "the point is near", point->home);
    }
    return point != NULL;
}

static bool seek_first_point(tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *point = &field->objectives[i];
        if (point->kind == TAI_OBJECTIVE_HOLD && tai_work_is_wanted(member, point)) {
            tai_task_rush(member, TAI_TASK_ATTACK, "that point is not ours", point->home);
            member->task.detour_s = TAI_DETOUR_S;
            return true;
        }
    }
    return false;
}

static bool work(tai_member *member)
{
    const tai_squad *squad = member->squad;
    if (take_point_at_hand(member)) {
        return true;
    }
    if (tai_squad_order_of(squad) == TAI_SQUAD_FREELANCE) {
        return seek_first_point(member);
    }
    if (!squad->objective || !squad->objective->disabled) {
        return false;
    }
    tai_defence_assign(member, squad->objective);
    member->task.why = "waiting for the point to open";
    return true;
}

const tai_mode tai_mode_dom = {.name = "dom",
                               .orders = {TAI_A, TAI_D, TAI_A, TAI_F, TAI_D, TAI_A, TAI_F, TAI_F},
                               .squad_cap = 5,
                               .tactics = {.baseless = true, .work = work},
                               .first_goes_freelance = true,
                               .to_defend = home_point,
                               .to_attack = away_point,
                               .retarget = keep_point,
                               .interpret = interpret};
