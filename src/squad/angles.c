/* Where whoever stands ready wins, guards do not ring their objective. They hold crossfires on the
 * doors by which the enemy is expected, if they can from spots that are hidden from farther out. So
 * an enemy meets several at once, and each is aiming at the corner already.
 *
 * The doors are shared out by their threat, and a guard moves when its own has ceased to matter. */
#include "squad/angles.h"

#include "bot/corners.h"
#include "bot/position.h"
#include "squad/tasks.h"

enum { EFFORT = 36, REVIEW_MS = 1500, MOST_GUARDS = 2 * TAI_MOST_IN_A_SQUAD };

/* In seconds of running. */
static const float NEAREST_S = 0.9F; /* from the door */
static const float IDEAL_S = 2.8F;
static const float FARTHEST_S = 4.2F;
static const float LEASH_S = 2.8F; /* from the objective */
static const float HELP_S = 3.0F;  /* the farthest that a guard goes to a teammate's fight */

static const float SPACING = 7.0F;   /* body radii */
static const float OUTDATED = 0.25F; /* of the greatest threat */
static const float CROWDING = 0.5F;  /* of a door's threat, that each of its guards leaves */

typedef struct doors {
    float threats[TAI_MAX_APPROACHES];
    float greatest;
} doors;

static doors weigh_doors(const tai_squad *squad)
{
    const tai_approaches *approaches = &squad->mission.approaches;
    doors weighed = {0};
    for (int i = 0; i < approaches->count; i++) {
        weighed.threats[i] =
            tai_approach_threat(&approaches->list[i], squad->objective, squad->side->beliefs) +
            0.01F;
        weighed.greatest = tai_max(weighed.greatest, weighed.threats[i]);
    }
    return weighed;
}

static int neediest_door(const tai_squad *squad, doors weighed)
{
    for (const tai_member *mate = squad->members; mate; mate = mate->next) {
        if (mate->slot.duty == TAI_DUTY_RING && tai_plan_is_ready(mate)) {
            weighed.threats[mate->slot.approach] *= CROWDING;
        }
    }
    int best = 0;
    for (int i = 1; i < squad->mission.approaches.count; i++) {
        best = weighed.threats[i] > weighed.threats[best] ? i : best;
    }
    return best;
}

/* The places of the whole team's guards, since objectives may stand together. */
static int list_taken(const tai_side *side, tai_vec3 taken[MOST_GUARDS])
{
    int count = 0;
    for (const tai_squad *squad = side->squads; squad; squad = squad->next) {
        for (const tai_member *mate = squad->members; mate && count < MOST_GUARDS;
             mate = mate->next) {
            taken[count] = mate->slot.place.position;
            count += mate->slot.duty == TAI_DUTY_RING && tai_plan_is_ready(mate);
        }
    }
    return count;
}

static void find_place(tai_member *member, doors weighed)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = &squad->field->scene;
    tai_slot *slot = &member->slot;
    slot->duty = TAI_DUTY_NONE;
    slot->approach = neediest_door(squad, weighed);
    const tai_approach *way = &squad->mission.approaches.list[slot->approach];
    const tai_vec3 prize = tai_objective_whereabouts(squad->objective, squad->team);
    const tai_approaches *ways = &squad->mission.approaches;
    tai_vec3 outside[TAI_MAX_APPROACHES + 1] = {way->threshold.position};
    for (int i = 0; i < ways->count; i++) {
        outside[i + 1] = ways->list[i].outside.position;
    }
    tai_vec3 taken[MOST_GUARDS];
    const tai_position_query query = {.centre = way->door,
                                      .nearest = NEAREST_S * scene->run_speed,
                                      .ideal = IDEAL_S * scene->run_speed,
                                      .farthest = FARTHEST_S * scene->run_speed,
                                      .sees_centre = true,
                                      .watched = {&prize, 1},
                                      .threats = {outside, ways->count + 1},
                                      .taken = {taken, list_taken(squad->side, taken)},
                                      .spacing = SPACING * scene->body_radius,
                                      .leash = squad->objective->seconds_to,
                                      .leash_s = LEASH_S,
                                      .effort = EFFORT};
    slot->duty = tai_position_find(scene, &query, &slot->place) ? TAI_DUTY_RING : TAI_DUTY_POST;
    slot->watch = tai_direction(slot->place.position, way->door.position);
    slot->review_at = scene->now + REVIEW_MS;
}

static bool is_in_position(const tai_member *member)
{
    return member->slot.duty == TAI_DUTY_RING &&
           tai_bot_is_at(&member->bot, member->slot.place.position,
                         SPACING * member->bot.self.scene->body_radius);
}

static void review(tai_member *member, doors weighed)
{
    const tai_agent *self = &member->bot.self;
    tai_slot *slot = &member->slot;
    slot->review_at = self->scene->now + REVIEW_MS;
    if (tai_movement_failed(&member->bot.move, slot->place.position)) {
        slot->duty = TAI_DUTY_POST;
    } else if (weighed.threats[slot->approach] < OUTDATED * weighed.greatest &&
               !tai_plan_in_contact(member)) {
        find_place(member, weighed);
    } else if (is_in_position(member)) {
        const tai_vec3 outside =
            member->squad->mission.approaches.list[slot->approach].outside.position;
        slot->watch = tai_direction(tai_player_eye(self->body), tai_corner_toward(self, outside));
    }
}

/* Finding a place is dear, so one member a step has its turn. */
static void step(tai_squad *squad)
{
    const tai_scene *scene = &squad->field->scene;
    tai_mission *mission = &squad->mission;
    if (mission->approaches.graph != scene->graph) {
        mission->approaches = tai_approaches_find(scene, squad->objective);
        for (tai_member *member = squad->members; member; member = member->next) {
            member->slot.duty = TAI_DUTY_NONE;
        }
        return;
    }
    const doors weighed = weigh_doors(squad);
    bool turn_taken = mission->approaches.count == 0;
    mission->phase = TAI_PHASE_MOVE;
    for (tai_member *member = squad->members; member; member = member->next) {
        if (!tai_plan_is_ready(member) || member->holding) {
            continue;
        }
        mission->phase = is_in_position(member) ? TAI_PHASE_HOLD : mission->phase;
        if (!turn_taken && member->slot.duty == TAI_DUTY_NONE) {
            find_place(member, weighed);
            turn_taken = true;
        } else if (!turn_taken && member->slot.duty == TAI_DUTY_RING &&
                   scene->now >= member->slot.review_at) {
            review(member, weighed);
            turn_taken = true;
        }
    }
}

static bool assign(tai_member *member)
{
    return !member->holding && tai_plan_back_up(member, HELP_S);
}

static bool stand(tai_member *member)
{
    return tai_plan_hold_slot(member, "holding an angle", is_in_position);
}

const tai_plan tai_plan_angles = {.name = "angles",
                                  .technique = TAI_TECHNIQUE_ANGLES,
                                  .step = step,
                                  .assign = assign,
                                  .serve = stand};
