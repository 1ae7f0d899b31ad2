#include "modes/flag_plans.h"

#include "modes/chase.h"
#include "nav/travel.h"
#include "squad/tasks.h"

/* Escort */

/* NULL for a human. */
static const tai_member *carrier_of(const tai_squad *squad)
{
    for (const tai_squad *each = squad->side->squads; each; each = each->next) {
        for (const tai_member *member = each->members; member; member = member->next) {
            if (member->bot.self.body->id.bits == squad->objective->carrier.bits) {
                return member;
            }
        }
    }
    return NULL;
}

static void step_escort(tai_squad *squad)
{
    const tai_scene *scene = &squad->field->scene;
    const tai_member *carrier = carrier_of(squad);
    const bool running = carrier && carrier->task.kind == TAI_TASK_CARRY;
    const tai_place ahead =
        running ? tai_scene_place(scene, tai_movement_next_point(&carrier->bot.move))
                : tai_chase_last_seen(squad->members, squad->objective);
    for (tai_member *member = squad->members; member; member = member->next) {
        member->slot =
            (tai_slot){.place = ahead,
                       .arrival_s = tai_scene_estimate(scene, member->bot.self.place, ahead),
                       .slack_s = running ? 0.0F : INFINITY};
    }
    squad->mission.phase = running ? TAI_PHASE_MOVE : TAI_PHASE_HOLD;
}

static bool escort(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const tai_objective *flag = squad->objective;
    const tai_player *carrier = tai_teammate(bot->self.knowledge, flag->carrier);
    if (!carrier || !carrier->is_bot) {
        return false;
    }
    if (member->slot.arrival_s > squad->side->doctrine->escort_s) {
        tai_plan_take_cover(member, "waiting for their flag to be back", flag->home,
                            squad->side->doctrine->lurk_s * scene->run_speed, flag->home.position);
        member->task.detour_s = 2.0F;
        return true;
    }
    if (squad->mission.phase != TAI_PHASE_MOVE ||
        (bot->combat.target.visible &&
         tai_scene_in_sight(scene, bot->combat.target.position, carrier->position))) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_ESCORT, "clearing the carrier's way", member->slot.place);
    member->task.radius = 3.0F * scene->body_radius;
    return true;
}

const tai_plan tai_plan_escort = {
    .name = "escort", .technique = TAI_TECHNIQUE_ESCORTS, .step = step_escort, .assign = escort};

/* Interception */

static const float LATE_S = 3.0F; /* a thief seldom takes the quickest way */

/* The last chokepoint within `range_s` of the goal on the quickest way from `node`, or else the
 * point at that range. */
static tai_node_index ambush_point(const tai_scene *scene, const tai_objective *goal,
                                   tai_node_index node, float range_s)
{
    const float *seconds = goal->seconds_to;
    node = tai_travel_ahead(scene->graph, seconds, node, seconds[node] - range_s);
    tai_node_index point = node;
    for (tai_node_index next; (next = tai_travel_next(scene->graph, seconds, node)) != node;
         node = next) {
        const tai_region_index from = tai_region_of(scene->regions, node);
        const tai_region_index to = tai_region_of(scene->regions, next);
        if (from != to && from != TAI_REGIONLESS && tai_regions_choke(scene->regions, from, to)) {
            point = next;
        }
    }
    return point;
}

static void step_intercept(tai_squad *squad)
{
    const tai_scene *scene = &squad->field->scene;
    const tai_objective *flag = squad->objective;
    const tai_objective *goal = tai_battlefield_base(
        squad->field, tai_scoreboard(squad->side->knowledge, flag->carrier).team);
    const tai_sighting *sighting = &flag->sightings[squad->team];
    const tai_node_index seen = tai_scene_node_at(scene, sighting->position);
    const bool foreseen = goal && goal->seconds_to && seen != TAI_NO_NODE &&
                          tai_travel_possible(goal->seconds_to[seen]);
    const tai_node_index point =
        foreseen ? ambush_point(scene, goal, seen, squad->side->doctrine->ambush_s) : TAI_NO_NODE;
    squad->mission.phase = TAI_PHASE_MOVE;
    for (tai_member *member = squad->members; member; member = member->next) {
        member->slot = (tai_slot){.slack_s = -INFINITY};
        if (foreseen) {
            const float thief_s = goal->seconds_to[seen] - goal->seconds_to[point] -
                                  tai_seconds(scene->now - sighting->at);
            member->slot.place = tai_scene_node_place(scene, point);
            member->slot.arrival_s =
                tai_scene_estimate(scene, member->bot.self.place, member->slot.place);
            member->slot.slack_s = thief_s - member->slot.arrival_s;
        }
    }
}

static bool intercept(tai_member *member)
{
    const tai_slot *slot = &member->slot;
    const tai_objective *flag = member->squad->objective;
    /* A thief who has just been seen is better cut off at once. */
    if (slot->slack_s < -LATE_S || tai_chase_is_warm(member, flag) ||
        tai_movement_failed(&member->bot.move, slot->place.position)) {
        return false;
    }
    tai_task_guard(
        member, TAI_TASK_RECOVER, "waiting for the thief at a chokepoint", slot->place,
        tai_direction(slot->place.position, tai_objective_whereabouts(flag, member->squad->team)));
    return true;
}

const tai_plan tai_plan_intercept = {.name = "intercept",
                                     .technique = TAI_TECHNIQUE_AMBUSH,
                                     .step = step_intercept,
                                     .assign = intercept};
