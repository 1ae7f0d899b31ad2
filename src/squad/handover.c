#include "squad/handover.h"

#include "squad/tasks.h"

enum {
    LONGEST_TRIP_MS = 45000,
    OFFER_MS = 4000, /* to drop the thing, and then to stand back from it */
    LEFT_FOR_HER_MS = 8000
};

static const float USUAL_DISTANCE = 6.0F; /* body radii */

tai_objective *tai_handover_prize(const tai_battlefield *field, const tai_player *player)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].carrier.bits == player->id.bits) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

bool tai_handover_may_pass(const tai_battlefield *field, const tai_player *carrier)
{
    return field->drops.objectives || tai_scene_weapon_of(&field->scene, carrier)->throws;
}

int tai_handover_spare_weapon(const tai_scene *scene, const tai_player *player, uint32_t wanted)
{
    int best = -1;
    float lowest = INFINITY;
    for (int i = 0; i < scene->weapon_slots; i++) {
        const float rating = scene->weapons[i].def.rating;
        if (!tai_player_carries_gun(scene, player, i)) {
            continue;
        }
        lowest = tai_min(lowest, rating);
        if ((wanted >> i & 1U) != 0 && (best < 0 || rating > scene->weapons[best].def.rating)) {
            best = i;
        }
    }
    return player->alive && best >= 0 && scene->weapons[best].def.rating > lowest ? best : -1;
}

static bool still_has_it(const tai_member *member)
{
    const tai_errand *errand = &member->errand;
    const tai_player *body = member->bot.self.body;
    return errand->objective ? errand->objective->carrier.bits == body->id.bits
                             : (body->weapons >> errand->weapon & 1U) != 0;
}

static bool throws(const tai_member *member)
{
    return member->errand.objective && tai_agent_weapon(&member->bot.self)->throws;
}

static bool is_in_reach(const tai_member *member, const tai_player *receiver)
{
    const tai_agent *self = &member->bot.self;
    const float given = member->squad->field->drops.distance;
    const float dropped = given > 0.0F ? given : USUAL_DISTANCE * self->scene->body_radius;
    const float reach = throws(member) ? tai_agent_weapon(self)->best_range / 2.0F : dropped;
    return receiver->located && tai_within(self->body->position, receiver->position, reach) &&
           tai_scene_in_sight(self->scene, self->body->position, receiver->position);
}

static void stand_before(tai_member *member, const tai_player *receiver, const char *why)
{
    const tai_place here = member->bot.self.place;
    tai_task_guard(member, TAI_TASK_FOLLOW, why, here,
                   tai_direction(here.position, receiver->position));
}

static void offer(tai_member *member, const tai_player *receiver)
{
    tai_errand *errand = &member->errand;
    const tai_time now = member->bot.self.scene->now;
    errand->until = errand->offered ? errand->until : now + OFFER_MS;
    errand->offered = true;
    if (errand->objective) {
        errand->objective->notes[member->squad->team].left_until = now + LEFT_FOR_HER_MS;
    }
    stand_before(member, receiver, "handing it over");
    member->task.action = throws(member) ? TAI_ACTION_THROW : TAI_ACTION_DROP;
    member->task.action_point = receiver->position;
    member->task.drop = errand->objective ? TAI_DROP_OBJECTIVE : TAI_DROP_WEAPON;
    member->task.drop_weapon = errand->weapon;
}

bool tai_handover_assign(tai_member *member)
{
    tai_errand *errand = &member->errand;
    const tai_agent *self = &member->bot.self;
    const tai_player *receiver = tai_teammate(self->knowledge, errand->receiver);
    if (!receiver || !receiver->alive || !(errand->offered || still_has_it(member))) {
        errand->until = self->scene->now;
        return false;
    }
    if (!still_has_it(member)) {
        stand_before(member, receiver, "leaving it for a teammate");
    } else if (is_in_reach(member, receiver)) {
        offer(member, receiver);
    } else {
        if (errand->until == 0 || errand->offered) {
            errand->until = self->scene->now + LONGEST_TRIP_MS;
            errand->offered = false;
        }
        tai_task_rush(member, TAI_TASK_FOLLOW, "bringing it to a teammate",
                      tai_scene_place(self->scene, receiver->position));
    }
    return true;
}
