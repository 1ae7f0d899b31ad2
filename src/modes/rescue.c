/* Hostage rescue. Guarding needs no rule here. A rescuer gathers the hostages that stand together,
 * and leads them to the nearest zone at their own pace. */
#include "modes/chase.h"
#include "modes/mode.h"
#include "modes/work.h"
#include "squad/formation.h"
#include "squad/tasks.h"

/* In rule units. */
static const float SAME_ROOM = 600.0F;
static const float LEASH = 400.0F;

typedef struct hostages {
    const tai_objective *waiting;   /* the nearest hostage that nobody leads */
    const tai_objective *straggler; /* the farthest that the member leads */
    const tai_objective *escorted;  /* one that a teammate leads */
    const tai_objective *zone;      /* the nearest */
} hostages;

/* A hostage shows on its rescuers' radar. */
static float distance_to(const tai_member *member, const tai_objective *objective)
{
    return tai_distance(member->bot.self.body->position,
                        tai_objective_marker(objective, &member->bot));
}

static bool is_nearer(const tai_member *member, const tai_objective *one,
                      const tai_objective *other)
{
    return !other || distance_to(member, one) < distance_to(member, other);
}

static hostages find_hostages(const tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    hostages found = {0};
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *each = &field->objectives[i];
        if (each->disabled || each->owner == member->squad->team) {
            continue;
        }
        if (each->kind == TAI_OBJECTIVE_DELIVER) {
            found.zone = is_nearer(member, each, found.zone) ? each : found.zone;
        } else if (each->state != TAI_CARRIED) {
            found.waiting = is_nearer(member, each, found.waiting) ? each : found.waiting;
        } else if (each->carrier.bits != member->bot.self.body->id.bits) {
            found.escorted = each;
        } else if (!found.straggler || !is_nearer(member, each, found.straggler)) {
            found.straggler = each;
        }
    }
    return found;
}

static void lead(tai_member *member, hostages seen)
{
    const tai_bot *bot = &member->bot;
    const tai_vec3 behind = tai_objective_marker(seen.straggler, &member->bot);
    if (!tai_scene_in_sight(bot->self.scene, bot->self.body->position, behind) &&
        distance_to(member, seen.straggler) > tai_rule_length(bot->self.scene, LEASH) / 2.0F) {
        tai_task_rush(member, TAI_TASK_CARRY, "a hostage has lost sight of it",
                      tai_scene_place(bot->self.scene, behind));
    } else if (distance_to(member, seen.straggler) > tai_rule_length(bot->self.scene, LEASH)) {
        tai_task_guard(member, TAI_TASK_CARRY, "waiting for a hostage", bot->self.place,
                       tai_direction(bot->self.body->position, behind));
    } else {
        tai_task_rush(member, TAI_TASK_CARRY, "leading hostages out", seen.zone->home);
    }
}

static bool should_free(const tai_member *member, hostages seen)
{
    const bool at_hand = seen.waiting && distance_to(member, seen.waiting) <
                                             tai_rule_length(member->bot.self.scene, SAME_ROOM);
    if (seen.straggler || tai_squad_led_by_human(member->squad)) {
        return at_hand && seen.straggler &&
               tai_work_is_nearest(member, tai_objective_marker(seen.waiting, &member->bot));
    }
    return seen.waiting != NULL;
}

static bool assign(tai_member *member)
{
    const hostages seen = find_hostages(member);
    if (member->holding || !seen.zone) {
        return false;
    }
    if (should_free(member, seen)) {
        const tai_place place = tai_scene_place(member->bot.self.scene,
                                                tai_objective_marker(seen.waiting, &member->bot));
        if (distance_to(member, seen.waiting) < tai_rule_length(member->bot.self.scene, LEASH) &&
            !tai_work_is_nearest(member, place.position)) {
            tai_formation_stand(member, place, tai_vec(1, 0, 0), TAI_TASK_ESCORT,
                                "a teammate is freeing the hostage");
        } else {
            tai_work_use(member, "freeing a hostage", place, seen.waiting->radius);
        }
        return true;
    }
    if (seen.straggler) {
        lead(member, seen);
        return true;
    }
    return seen.escorted &&
           tai_chase_escort(member, seen.escorted, seen.zone, "a teammate leads the hostages");
}

const tai_mode tai_mode_rescue = {
    .name = "rescue",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A},
    .squad_cap = 3,
    .tactics = {.baseless = true, .assign = assign},
    .by_side = true};
