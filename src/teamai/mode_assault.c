/* Assault's choice of objectives: squads spread over the targets that are open, and move on as
 * each one falls. */
#include "base/geometry.h"
#include "teamai/targets.h"
#include "teamai/world_state.h"

static const float NEXT_DOOR = 800.0F; /* rule units */

static bool is_open_to_attack(const tai_team_ai *ai, const tai_objective *target)
{
    return target->owner != ai->team && !target->disabled;
}

static int squads_on(const tai_team_ai *ai, const tai_objective *target)
{
    int count = 0;
    for (const tai_squad *squad = ai->squads; squad; squad = squad->next) {
        count += squad->objective == target ? 1 : 0;
    }
    return count;
}

static tai_objective *least_attacked(const tai_team_ai *ai)
{
    const tai_battlefield *field = &ai->world->field;
    tai_objective *best = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *target = &field->objectives[i];
        if (is_open_to_attack(ai, target) &&
            (!best || target->priority > best->priority ||
             (target->priority == best->priority && squads_on(ai, target) < squads_on(ai, best)))) {
            best = target;
        }
    }
    return best;
}

static tai_objective *next_door_to(const tai_team_ai *ai, const tai_objective *last)
{
    const tai_battlefield *field = &ai->world->field;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *target = &field->objectives[i];
        if (is_open_to_attack(ai, target) &&
            tai_within(target->home.position, last->home.position,
                       tai_rule_length(&field->scene, NEXT_DOOR))) {
            return target;
        }
    }
    return NULL;
}

static void move_on(tai_team_ai *ai, tai_squad *squad)
{
    const tai_objective *last = squad->objective;
    for (const tai_member *member = squad->members; member && last; member = member->next) {
        TAI_SEAT_EXPLAIN(tai_world_seat(ai->world, member->bot.body), "moved on when %s fell",
                         last->name);
    }
    tai_objective *next = last ? next_door_to(ai, last) : NULL;
    if (next) {
        tai_squad_set_objective(squad, next);
    } else {
        tai_targets_find_new_for(ai, squad);
    }
}

/* Merging leaves one large squad, which must split again when several targets open. */
static void spread_defenders(tai_team_ai *ai)
{
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const tai_squad *squad = seat->member.squad;
        tai_objective *weakest = tai_targets_least_defended(ai);
        if (weakest && !seat->order.giver && tai_squad_order_of(squad) == TAI_SQUAD_DEFEND &&
            squad->objective != weakest &&
            squad->size > 1 + (weakest->defenders ? weakest->defenders->size : 0)) {
            tai_team_ai_put_on_objective(ai, &seat->member, weakest);
            TAI_SEAT_EXPLAIN(seat, "%s had the fewest defenders", weakest->name);
        }
    }
}

static void find_new(tai_team_ai *ai)
{
    for (tai_squad *squad = ai->squads, *next = NULL; squad; squad = next) {
        next = squad->next;
        if (!tai_squad_led_by_human(squad) && (!squad->objective || squad->objective->disabled)) {
            move_on(ai, squad);
        }
    }
    spread_defenders(ai);
}

const tai_choices tai_choices_assault = {
    .to_attack = least_attacked, .find_new = find_new, .by_side = true};
