/* Double domination. A squad heads for its point or guards it as the point changes hands, which
 * needs no rule here. At the point, the nearest bot takes it and the others give cover. */
#include "squad/defence.h"
#include "squad/duties.h"
#include "squad/squad.h"
#include "squad/work.h"

static bool take_point_at_hand(tai_member *member)
{
    const tai_objective *point = tai_work_at_hand(member, TAI_OBJECTIVE_HOLD);
    if (point && !tai_work_give_cover(member, point, "a teammate is taking the point")) {
        tai_duty_rush(member, TAI_TASK_ATTACK, "the point is near", point->home);
    }
    return point != NULL;
}

static bool seek_first_point(tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *point = &field->objectives[i];
        if (point->kind == TAI_OBJECTIVE_HOLD && tai_work_is_wanted(member, point)) {
            tai_duty_rush(member, TAI_TASK_ATTACK, "that point is not ours", point->home);
            member->bot.task.detour_s = TAI_DETOUR_S;
            return true;
        }
    }
    return false;
}

static bool assign(tai_member *member)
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
    member->bot.task.why = "waiting for the point to open";
    return true;
}

const tai_tactics tai_tactics_dom = {.baseless = true, .assign = assign};
