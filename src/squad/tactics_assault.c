/* Assault. Getting to a target and guarding one need no rule here. At the target, the nearest
 * attacker works on it and the others give cover. */
#include "base/geometry.h"
#include "squad/duties.h"
#include "squad/squad.h"
#include "squad/work.h"

static const float WORKING_SHARE = 0.75F; /* of the target's radius */
static const float NEARLY_DONE = 0.75F;

static void work_on(tai_member *member, const tai_objective *target)
{
    tai_bot *bot = &member->bot;
    if (bot->target.visible && target->progress < NEARLY_DONE &&
        !tai_work_is_covered(member, target)) {
        tai_duty_guard(member, TAI_TASK_FIGHT, "nobody covers the work", target->home,
                       tai_vec(0, 0, 0));
        return;
    }
    bot->task = (tai_task){.kind = TAI_TASK_ATTACK,
                           .why = "working on the target",
                           .place = target->home,
                           .radius = WORKING_SHARE * target->radius,
                           .deed = TAI_DEED_USE,
                           .mark = target->home.position};
}

static bool assign(tai_member *member)
{
    const tai_objective *target = tai_work_at_hand(member, TAI_OBJECTIVE_USE);
    if (!target || tai_work_give_cover(member, target, "covering the work on the target")) {
        return target != NULL;
    }
    const tai_vec3 here = member->bot.body->position;
    if (tai_within(here, target->home.position, target->radius) &&
        tai_scene_in_sight(member->bot.scene, here, target->home.position)) {
        work_on(member, target);
    } else {
        tai_duty_rush(member, TAI_TASK_ATTACK, "the target is near", target->home);
    }
    return true;
}

const tai_tactics tai_tactics_assault = {.spread_out = true, .baseless = true, .assign = assign};
