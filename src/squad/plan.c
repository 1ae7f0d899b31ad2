#include "squad/plan.h"

#include "bot/position.h"
#include "squad/tasks.h"

enum { STEP_MS = 300, CONTACT_FRESH_MS = 1500 };

/* In rule units. */
static const float SUPPORT_RANGE = 750.0F;
static const float THREAT_RANGE = 1500.0F;
static const float COVER_RANGE = 350.0F;

static const float COVER_SPACING = 6.0F; /* body radii */

static const float WEAKEST_SHARE = 0.35F; /* of a fighter's strength, which no wound takes away */

void tai_plan_follow(tai_squad *squad, const tai_plan *plan)
{
    tai_mission *mission = &squad->mission;
    const tai_time now = squad->field->scene.now;
    if (plan != mission->plan) {
        mission->plan = plan;
        mission->phase = TAI_PHASE_NONE;
        mission->step_at = now;
        for (tai_member *member = squad->members; member; member = member->next) {
            member->slot = (tai_slot){0};
        }
    }
    if (plan && now >= mission->step_at) {
        mission->step_at = now + STEP_MS;
        plan->step(squad);
        for (tai_member *member = squad->members; member; member = member->next) {
            member->slot.dealt = true;
        }
    }
}

bool tai_plan_is_ready(const tai_member *member)
{
    const tai_player *body = member->bot.self.body;
    return tai_player_in_play(body) && member->life == body->lives;
}

bool tai_plan_in_contact(const tai_member *member)
{
    const tai_target *target = &member->bot.combat.target;
    return target->id.bits != 0 &&
           member->bot.self.scene->now - target->reported_at <= CONTACT_FRESH_MS;
}

static float strength(const tai_scene *scene, float health)
{
    return WEAKEST_SHARE + (1.0F - WEAKEST_SHARE) * tai_min(health / scene->full_health, 2.0F);
}

float tai_plan_odds(const tai_member *member)
{
    const tai_agent *self = &member->bot.self;
    const tai_scene *scene = self->scene;
    float theirs = 0.0F;
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        const tai_contact *contact = &member->squad->enemies[i];
        if (contact->enemy.bits != 0 && scene->now - contact->sensed_at <= CONTACT_FRESH_MS &&
            tai_within(contact->position, self->body->position,
                       tai_rule_length(scene, THREAT_RANGE))) {
            theirs += strength(scene, tai_knowledge_belief(self->knowledge, contact->enemy).health);
        }
    }
    if (theirs == 0.0F) {
        return INFINITY;
    }
    float ours = 0.0F;
    tai_nearby nearby = tai_teammates_near(self->knowledge, self->body->position,
                                           tai_rule_length(scene, SUPPORT_RANGE));
    for (const tai_player *mate;
         (mate = tai_next_teammate_near(self->knowledge, &nearby)) != NULL;) {
        ours += strength(scene, mate->health);
    }
    return ours / theirs;
}

bool tai_plan_back_up(tai_member *member, float limit_s)
{
    const tai_agent *self = &member->bot.self;
    const tai_member *nearest = NULL;
    for (const tai_squad *squad = member->squad->side->squads;
         squad && !member->bot.combat.target.visible; squad = squad->next) {
        for (const tai_member *mate = squad->members; mate; mate = mate->next) {
            const float seconds =
                tai_plan_is_ready(mate) && mate->bot.combat.target.visible
                    ? tai_scene_estimate(self->scene, self->place, mate->bot.self.place)
                    : INFINITY;
            nearest = seconds < limit_s ? mate : nearest;
            limit_s = tai_min(seconds, limit_s);
        }
    }
    if (!nearest || tai_movement_failed(&member->bot.move, nearest->bot.combat.target.position)) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_FIGHT, "a teammate is in a fight",
                  tai_scene_place(self->scene, nearest->bot.combat.target.position));
    member->task.stance = TAI_STANCE_ENGAGE;
    return true;
}

bool tai_plan_hold_slot(tai_member *member, const char *why,
                        bool (*is_in_position)(const tai_member *))
{
    const tai_slot *slot = &member->slot;
    if (slot->duty != TAI_DUTY_RING || member->holding) {
        return false;
    }
    member->agenda.post = TAI_NO_POST;
    tai_task_guard(member, TAI_TASK_DEFEND, why, slot->place, slot->watch);
    if (is_in_position(member)) {
        tai_member_remark_once(member, TAI_REMARK_IN_POSITION);
    }
    return true;
}

void tai_plan_take_cover(tai_member *member, const char *why, tai_place centre, float distance,
                         tai_vec3 threat)
{
    const tai_scene *scene = member->bot.self.scene;
    tai_place spot = member->task.place;
    if (member->task.why != why || tai_movement_failed(&member->bot.move, spot.position)) {
        tai_vec3 taken[TAI_MOST_IN_A_SQUAD];
        int count = 0;
        for (const tai_member *mate = member->squad->members; mate && count < TAI_MOST_IN_A_SQUAD;
             mate = mate->next) {
            taken[count] = mate->task.place.position;
            count += mate != member && mate->task.why == why;
        }
        const tai_position_query query = {.centre = centre,
                                          .ideal = distance,
                                          .farthest =
                                              distance + tai_rule_length(scene, COVER_RANGE),
                                          .threats = {&threat, 1},
                                          .taken = {taken, count},
                                          .spacing = COVER_SPACING * scene->body_radius};
        spot = centre;
        tai_position_find(scene, &query, &spot);
    }
    tai_task_guard(member, TAI_TASK_REGROUP, why, spot, tai_direction(spot.position, threat));
}

float tai_plan_enemies_near(const tai_side *side, const tai_objective *objective, float seconds)
{
    const tai_scene *scene = &side->field->scene;
    float count = 0.0F;
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(side->knowledge, report, &certainty)) != NULL;) {
        /* Without regions there are no beliefs, and an old report is the best there is. */
        if ((!scene->regions || scene->now - report->at < TAI_FRESH_REPORT_MS) &&
            tai_objective_seconds_from(objective, scene, report->place) < seconds) {
            count += certainty;
        }
    }
    for (int i = 0; objective->seconds_to && i < scene->regions->count; i++) {
        if (objective->seconds_to[scene->regions->list[i].centre] < seconds) {
            count += side->beliefs->unsensed[i];
        }
    }
    return count;
}
