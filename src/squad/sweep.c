#include "squad/sweep.h"

#include "nav/travel.h"
#include "squad/tasks.h"

static const float COMPANY_S = 2.0F; /* members this near one another are a group */

static int count_company(const tai_member *member)
{
    const float near = COMPANY_S * member->bot.self.scene->run_speed;
    int company = 0;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        company += tai_plan_is_ready(mate) &&
                   tai_within(mate->bot.self.body->position, member->bot.self.body->position, near);
    }
    return company;
}

/* Each member's slot is with the squadmate who is best worth joining. */
static void step(tai_squad *squad)
{
    const tai_scene *scene = &squad->field->scene;
    for (tai_member *member = squad->members; member; member = member->next) {
        member->slot = (tai_slot){.arrival_s = TAI_NO_WAY_S};
    }
    float best[TAI_MOST_IN_A_SQUAD] = {0};
    for (const tai_member *mate = squad->members; mate; mate = mate->next) {
        const float company = tai_plan_is_ready(mate) ? (float)count_company(mate) : 0.0F;
        int index = 0;
        for (tai_member *member = squad->members;
             member && index < TAI_MOST_IN_A_SQUAD && company > 0.0F;
             member = member->next, index++) {
            const float seconds =
                tai_scene_estimate(scene, member->bot.self.place, mate->bot.self.place);
            if (member != mate && company / (seconds + COMPANY_S) > best[index]) {
                best[index] = company / (seconds + COMPANY_S);
                member->slot = (tai_slot){.place = mate->bot.self.place, .arrival_s = seconds};
            }
        }
    }
    squad->mission.phase = TAI_PHASE_MOVE;
}

static bool join_squadmates(tai_member *member, float unless_within_s, tai_task_kind kind,
                            const char *why)
{
    const tai_slot *slot = &member->slot;
    if (slot->arrival_s < unless_within_s || !tai_travel_possible(slot->arrival_s) ||
        tai_movement_failed(&member->bot.move, slot->place.position)) {
        return false;
    }
    tai_task_rush(member, kind, why, slot->place);
    member->task.detour_s = TAI_DETOUR_S;
    return true;
}

/* Has it roam to the region with the most enemies for the time that it takes to get there. */
static void search(tai_member *member)
{
    const tai_scene *scene = member->bot.self.scene;
    const tai_beliefs *beliefs = member->bot.self.beliefs;
    tai_wander_goal *goal = &member->agenda.roam;
    float best = 0.0F;
    const bool over = tai_task_wander_is_over(member, goal);
    for (int i = 0; over && scene->regions && i < scene->regions->count; i++) {
        const tai_place centre = tai_scene_node_place(scene, scene->regions->list[i].centre);
        const float seconds = tai_scene_estimate(scene, member->bot.self.place, centre);
        const float worth = beliefs->unsensed[i] / (seconds + COMPANY_S);
        if (worth > best && seconds > 1.0F &&
            !tai_movement_failed(&member->bot.move, centre.position) &&
            tai_travel_possible(seconds +
                                tai_scene_estimate(scene, centre, member->bot.self.place))) {
            best = worth;
            *goal = (tai_wander_goal){centre, scene->now + tai_milliseconds(2.0F * seconds)};
        }
    }
}

static bool serve(tai_member *member)
{
    const tai_doctrine *doctrine = member->squad->side->doctrine;
    const tai_bot *bot = &member->bot;
    const float odds = tai_plan_in_contact(member) ? tai_plan_odds(member) : INFINITY;
    if (odds < doctrine->retreat_odds &&
        join_squadmates(member, 1.0F, TAI_TASK_RETREAT, "falling back on the squad")) {
        return true;
    }
    const bool near = tai_within(bot->self.body->position, bot->combat.target.position,
                                 doctrine->hunt_s * bot->self.scene->run_speed);
    if ((bot->combat.target.visible || (near && odds >= doctrine->sally_odds)) &&
        tai_task_fight(member, "the squad knows of an enemy")) {
        return true;
    }
    if (join_squadmates(member, doctrine->leash_s, TAI_TASK_REGROUP, "rejoining the squad") ||
        tai_task_stock_up(member)) {
        return true;
    }
    search(member);
    return false;
}

const tai_plan tai_plan_sweep = {
    .name = "sweep", .technique = TAI_TECHNIQUE_SWEEPS, .step = step, .serve = serve};
