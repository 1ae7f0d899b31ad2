#include "squad/tasks.h"

#include "base/chance.h"

enum { ROAM_MS = 20000, ROAM_SAMPLES = 4 };

static const float TRIP_UNDER_ORDERS_S = 0.4F; /* the farthest that it then goes for an item */
static const float OPEN_GROUND_ROAM_S = 4.0F;

/* How far an idle bot will go for an item. */
static const float COLLECT_TRIP_S = 6.0F;
static const float COLLECT_TRIP_3D_S = 15.0F;

/* In body radii. */
static const float STANDING_ROOM = 2.0F;
static const float WANDER_REACH = 5.0F;

void tai_task_rush(tai_member *member, tai_task_kind kind, const char *why, tai_place place)
{
    member->task =
        (tai_task){.kind = kind, .why = why, .place = place, .detour_s = TAI_HURRIED_DETOUR_S};
}

void tai_task_guard(tai_member *member, tai_task_kind kind, const char *why, tai_place place,
                    tai_vec3 watch)
{
    const tai_bot *bot = &member->bot;
    const float radius = STANDING_ROOM * bot->self.scene->body_radius;
    /* Without the slack, a bot that slid to the edge of its spot would fidget there. */
    const float slack = bot->move.under_way ? 1.0F : 1.5F;
    const bool far_off =
        !tai_within(bot->self.body->position, place.position, bot->self.scene->run_speed);
    member->task = (tai_task){.kind = kind,
                              .why = why,
                              .stance = TAI_STANCE_GUARD,
                              .place = place,
                              .radius = radius * slack,
                              .detour_s = far_off ? TAI_HURRIED_DETOUR_S : 0.0F,
                              .watch = watch};
}

/* Out of a stronger enemy's range, it had better look for health than run on into a corner. */
static bool has_escaped(const tai_bot *bot)
{
    return tai_combat_is_outmatched(&bot->combat) &&
           !tai_within(bot->self.body->position, bot->combat.target.position,
                       bot->combat.target.reach);
}

bool tai_task_fight(tai_member *member, const char *why)
{
    tai_bot *bot = &member->bot;
    const tai_target *target = &bot->combat.target;
    const float reach = STANDING_ROOM * bot->self.scene->body_radius;
    if (!tai_combat_has_target(&bot->combat) || tai_movement_failed(&bot->move, target->position)) {
        return false;
    }
    if (has_escaped(bot)) {
        return false;
    }
    if (!target->visible && tai_within(bot->self.body->position, target->position, 2.0F * reach)) {
        member->agenda.searched_at = target->position;
    }
    if (!target->visible && !bot->combat.steps.retreating &&
        (tai_combat_is_outmatched(&bot->combat) ||
         tai_within(member->agenda.searched_at, target->position, reach))) {
        return false;
    }
    member->task = (tai_task){
        .kind = bot->combat.steps.retreating ? TAI_TASK_RETREAT : TAI_TASK_FIGHT,
        .why = bot->combat.steps.retreating ? "the enemy is stronger" : why,
        .stance = TAI_STANCE_ENGAGE,
        .place = tai_scene_place(bot->self.scene, target->position),
        .radius = reach,
        .detour_s = tai_agent_uses(&bot->self, TAI_TECHNIQUE_STOCKING) ? TAI_DETOUR_S : 0.0F};
    return true;
}

bool tai_task_wander_is_over(const tai_member *member, const tai_wander_goal *wander)
{
    const tai_bot *bot = &member->bot;
    return bot->self.scene->now >= wander->until ||
           tai_movement_failed(&bot->move, wander->place.position) ||
           tai_within(bot->self.body->position, wander->place.position,
                      WANDER_REACH * bot->self.scene->body_radius);
}

bool tai_task_fetch(tai_member *member, tai_item_purpose purpose, float limit_s)
{
    static const char *const reasons[TAI_ITEM_PURPOSES] = {
        [TAI_FOR_HEALTH] = "is hurt",
        [TAI_FOR_WEAPON] = "needs a better weapon",
        [TAI_FOR_SUPER] = "a strong item is near",
        [TAI_FOR_ANYTHING] = "has time to stock up"};
    const bool under_orders = tai_squad_led_by_human(member->squad);
    const tai_item *item =
        tai_items_pursue(&member->bot.items, purpose, under_orders ? TRIP_UNDER_ORDERS_S : limit_s);
    if (item) {
        member->task = (tai_task){.kind = TAI_TASK_COLLECT,
                                  .why = reasons[purpose],
                                  .place = {item->def.position, item->node},
                                  .radius = tai_items_stopping_distance(&member->bot.items, item)};
    }
    return item != NULL;
}

/* Routes wind in three dimensions. On a short leash a bot there finds nothing, and roams ill armed.
 */
bool tai_task_stock_up(tai_member *member)
{
    const bool winding = member->bot.self.scene->space == TAI_SPACE_3D;
    return tai_task_fetch(member, TAI_FOR_ANYTHING, winding ? COLLECT_TRIP_3D_S : COLLECT_TRIP_S);
}

/* Items mark the ground that a mapper meant to be fought over, so half the trips go to one. */
static tai_place somewhere(tai_bot *bot)
{
    const tai_scene *scene = bot->self.scene;
    if (scene->item_count > 0 && tai_chance(&bot->self.random, 0.5F)) {
        const tai_item *item =
            &scene->items[tai_random_below(&bot->self.random, (uint32_t)scene->item_count)];
        return item->node == TAI_NO_NODE ? (tai_place){item->def.position, TAI_NO_NODE}
                                         : tai_scene_node_place(scene, item->node);
    }
    if (scene->graph) {
        return tai_scene_node_place(scene,
                                    tai_random_below(&bot->self.random, scene->graph->node_count));
    }
    return tai_scene_walk(scene, bot->self.place,
                          tai_scene_random_heading(scene, &bot->self.random),
                          OPEN_GROUND_ROAM_S * scene->run_speed);
}

void tai_task_roam(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_wander_goal *wander = &member->agenda.roam;
    for (int i = 0; i < ROAM_SAMPLES && tai_task_wander_is_over(member, wander); i++) {
        const tai_place place = somewhere(bot);
        if (tai_travel_possible(tai_scene_estimate(bot->self.scene, bot->self.place, place)) &&
            tai_travel_possible(tai_scene_estimate(bot->self.scene, place, bot->self.place))) {
            *wander = (tai_wander_goal){place, bot->self.scene->now + ROAM_MS};
        }
    }
    member->task =
        (tai_task){.kind = TAI_TASK_NONE, .why = "has nowhere to go", .place = bot->self.place};
    if (bot->self.scene->now < wander->until) {
        member->task = (tai_task){.kind = TAI_TASK_ROAM,
                                  .why = "looking for the enemy",
                                  .place = wander->place,
                                  .radius = STANDING_ROOM * bot->self.scene->body_radius,
                                  .detour_s = TAI_DETOUR_S};
    }
}
