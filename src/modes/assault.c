/* Assault. Squads spread over the targets that are open, and move on as each one falls. At a
 * target, the nearest attacker works on it and the others give cover. */
#include "modes/mode.h"
#include "modes/work.h"
#include "squad/tasks.h"

static const float NEXT_DOOR = 800.0F; /* rule units */

static bool is_open_to_attack(const tai_side *side, const tai_objective *target)
{
    return target->owner != side->team && !target->disabled;
}

static int squads_on(const tai_side *side, const tai_objective *target)
{
    int count = 0;
    for (const tai_squad *squad = side->squads; squad; squad = squad->next) {
        count += squad->objective == target ? 1 : 0;
    }
    return count;
}

static tai_objective *least_attacked(const tai_side *side)
{
    const tai_battlefield *field = side->field;
    tai_objective *best = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *target = &field->objectives[i];
        if (is_open_to_attack(side, target) &&
            (!best || target->priority > best->priority ||
             (target->priority == best->priority &&
              squads_on(side, target) < squads_on(side, best)))) {
            best = target;
        }
    }
    return best;
}

static tai_objective *next_door_to(const tai_side *side, const tai_objective *last)
{
    const tai_battlefield *field = side->field;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *target = &field->objectives[i];
        if (is_open_to_attack(side, target) &&
            tai_within(target->home.position, last->home.position,
                       tai_rule_length(&field->scene, NEXT_DOOR))) {
            return target;
        }
    }
    return NULL;
}

static tai_retargeting move_on(const tai_squad *squad)
{
    const tai_objective *last = squad->objective;
    if (last && !last->disabled) {
        return (tai_retargeting){.verdict = TAI_KEEP_OBJECTIVE};
    }
    tai_objective *next = last ? next_door_to(squad->side, last) : NULL;
    return (tai_retargeting){next ? TAI_TAKE_OBJECTIVE : TAI_CHOOSE_OBJECTIVE, next, last};
}

static const float WORKING_SHARE = 0.75F; /* of the target's radius */
static const float NEARLY_DONE = 0.75F;

static void work_on(tai_member *member, const tai_objective *target)
{
    tai_bot *bot = &member->bot;
    if (bot->combat.target.visible && target->progress < NEARLY_DONE &&
        member->slot.duty != TAI_DUTY_PRESS && !tai_work_is_covered(member, target)) {
        tai_task_guard(member, TAI_TASK_FIGHT, "nobody covers the work", target->home,
                       tai_vec(0, 0, 0));
        return;
    }
    member->task = (tai_task){.kind = TAI_TASK_ATTACK,
                              .why = "working on the target",
                              .place = target->home,
                              .radius = WORKING_SHARE * target->radius,
                              .action = TAI_ACTION_USE,
                              .action_point = target->home.position};
}

static bool work(tai_member *member)
{
    const tai_objective *target = tai_work_at_hand(member, TAI_OBJECTIVE_USE);
    if (!target || tai_work_give_cover(member, target, "covering the work on the target")) {
        return target != NULL;
    }
    const tai_vec3 here = member->bot.self.body->position;
    if (tai_within(here, target->home.position, target->radius) &&
        tai_scene_in_sight(member->bot.self.scene, here, target->home.position)) {
        work_on(member, target);
    } else {
        tai_task_rush(member, TAI_TASK_ATTACK, "the target is near", target->home);
    }
    return true;
}

const tai_mode tai_mode_assault = {
    .name = "assault",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A},
    .squad_cap = 3,
    .tactics = {.spread_out = true, .baseless = true, .work = work},
    .by_side = true,
    .evens_defenders = true,
    .to_attack = least_attacked,
    .retarget = move_on};
