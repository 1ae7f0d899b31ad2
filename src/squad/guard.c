/* Guards stand on a ring round their objective, so that whoever comes for it meets them all at once
 * and from different sides. Each watches a different way in. They leave the ring for an enemy who
 * is near, if they have the numbers.
 *
 * Those for whom the ring has no room, or whose weapon needs another range, man the posts. */
#include "squad/guard.h"

#include "bot/position.h"
#include "squad/tasks.h"

enum { RING_EFFORT = 20 };

/* In body radii. */
static const float SPACING = 6.0F;
static const float RING_WIDTH = 5.0F;

static bool suits_ring(const tai_member *member)
{
    const tai_weapon_def *favourite = tai_combat_favourite_weapon(&member->bot.combat);
    return tai_plan_is_ready(member) && !member->holding &&
           !tai_combat_is_melee(&member->bot.combat) && !(favourite && favourite->sniping);
}

static bool is_in_position(const tai_member *member)
{
    const tai_bot *bot = &member->bot;
    return tai_plan_is_ready(member) && (member->slot.duty == TAI_DUTY_RING
                                             ? tai_bot_is_at(bot, member->slot.place.position,
                                                             SPACING * bot->self.scene->body_radius)
                                             : member->agenda.post_decide_at != 0);
}

/* `taken` are its squadmates' places. */
static void find_place(tai_member *member, tai_points taken)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = &squad->field->scene;
    const tai_objective *objective = squad->objective;
    const float radius = squad->side->doctrine->ring_s * scene->run_speed;
    const tai_position_query query = {.centre = objective->home,
                                      .ideal = radius,
                                      .farthest = 2.0F * radius + RING_WIDTH * scene->body_radius,
                                      .sees_centre = true,
                                      .taken = taken,
                                      .spacing = SPACING * scene->body_radius,
                                      .crossfire = taken.count == 1,
                                      .effort = RING_EFFORT};
    tai_slot *slot = &member->slot;
    slot->duty = tai_position_find(scene, &query, &slot->place) ? TAI_DUTY_RING : TAI_DUTY_POST;
    slot->watch = objective->posts.count > 0
                      ? objective->posts.list[taken.count % objective->posts.count].watch
                      : tai_vec(0, 0, 0);
}

static void step(tai_squad *squad)
{
    tai_vec3 taken[TAI_MOST_IN_A_SQUAD];
    int count = 0;
    squad->mission.phase = TAI_PHASE_MOVE;
    for (tai_member *member = squad->members; member; member = member->next) {
        tai_slot *slot = &member->slot;
        if (slot->duty == TAI_DUTY_RING &&
            (!suits_ring(member) || tai_movement_failed(&member->bot.move, slot->place.position))) {
            slot->duty = TAI_DUTY_POST;
        }
        if (slot->duty == TAI_DUTY_RING && count < TAI_MOST_IN_A_SQUAD) {
            taken[count++] = slot->place.position;
        }
        if (is_in_position(member)) {
            squad->mission.phase = TAI_PHASE_HOLD;
        }
    }
    for (tai_member *member = squad->members; member && count < TAI_MOST_IN_A_SQUAD;
         member = member->next) {
        if (member->slot.duty == TAI_DUTY_NONE && suits_ring(member) &&
            squad->objective->seconds_to && squad->objective->state == TAI_AT_HOME) {
            find_place(member, (tai_points){taken, count});
            taken[count] = member->slot.place.position;
            count += member->slot.duty == TAI_DUTY_RING;
        }
    }
}

static bool sally(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = &squad->field->scene;
    const tai_doctrine *doctrine = squad->side->doctrine;
    const tai_report *enemy =
        tai_knowledge_report_on(squad->side->knowledge, member->bot.combat.target.id);
    return enemy && tai_plan_in_contact(member) &&
           tai_objective_seconds_from(squad->objective, scene, enemy->place) < doctrine->sally_s &&
           tai_plan_odds(member) >= doctrine->sally_odds &&
           tai_task_fight(member, "the guards have the numbers");
}

static bool stand(tai_member *member)
{
    return tai_plan_hold_slot(member, "holding a crossfire", is_in_position);
}

const tai_plan tai_plan_guard = {.name = "guard",
                                 .technique = TAI_TECHNIQUE_CROSSFIRE,
                                 .step = step,
                                 .assign = sally,
                                 .serve = stand};
