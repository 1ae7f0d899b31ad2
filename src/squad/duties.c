#include "squad/duties.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "bot/weapons.h"
#include "nav/travel.h"
#include "squad/advance.h"
#include "squad/defence.h"
#include "squad/formation.h"
#include "squad/squad.h"
#include "squad/supply.h"

enum { ROAM_MS = 20000, ROAM_SAMPLES = 4, UNREACHABLE_MS = 3000 };

/* How far a bot will go for an item, in seconds. */
static const float COLLECT_TRIP_S = 6.0F;
static const float COLLECT_TRIP_3D_S = 15.0F;
static const float TRIP_UNDER_ORDERS_S = 0.4F;

static const float OPEN_GROUND_ROAM_S = 4.0F;

/* In body radii. */
static const float STANDING_ROOM = 2.0F;
static const float HAUNT_REACH = 5.0F;

void tai_duty_rush(tai_member *member, tai_task_kind kind, const char *why, tai_place place)
{
    member->bot.task =
        (tai_task){.kind = kind, .why = why, .place = place, .detour_s = TAI_HURRIED_DETOUR_S};
}

void tai_duty_guard(tai_member *member, tai_task_kind kind, const char *why, tai_place place,
                    tai_vec3 watch)
{
    const tai_bot *bot = &member->bot;
    const float radius = STANDING_ROOM * bot->scene->body_radius;
    /* Without the slack, a bot that slid to the edge of its spot would fidget there. */
    const float slack = bot->journey.under_way ? 1.0F : 1.5F;
    const bool far_off = !tai_within(bot->body->position, place.position, bot->scene->run_speed);
    member->bot.task = (tai_task){.kind = kind,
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
    const tai_player *enemy = tai_scene_player(bot->scene, bot->target.id);
    return tai_footwork_outmatched(bot) &&
           !tai_within(bot->body->position, bot->target.position,
                       tai_weapons_in_hand(bot->scene, enemy)->max_range);
}

bool tai_duty_fight(tai_member *member, const char *why)
{
    tai_bot *bot = &member->bot;
    const tai_target *target = &bot->target;
    const float reach = STANDING_ROOM * bot->scene->body_radius;
    if (!tai_bot_has_target(bot) || tai_journey_failed(bot, target->position)) {
        return false;
    }
    if (has_escaped(bot)) {
        return false;
    }
    if (!target->visible && tai_within(bot->body->position, target->position, 2.0F * reach)) {
        member->plan.cold_trail = target->position;
    }
    if (!target->visible && !bot->footwork.retreating &&
        (tai_footwork_outmatched(bot) ||
         tai_within(member->plan.cold_trail, target->position, reach))) {
        return false;
    }
    bot->task =
        (tai_task){.kind = bot->footwork.retreating ? TAI_TASK_RETREAT : TAI_TASK_FIGHT,
                   .why = bot->footwork.retreating ? "the enemy is stronger" : why,
                   .stance = TAI_STANCE_ENGAGE,
                   .place = tai_scene_place(bot->scene, target->position),
                   .radius = reach,
                   .detour_s = tai_bot_uses(bot, TAI_TECHNIQUE_STOCKING) ? TAI_DETOUR_S : 0.0F};
    return true;
}

bool tai_haunt_is_over(const tai_member *member, const tai_haunt *haunt)
{
    const tai_bot *bot = &member->bot;
    return bot->scene->now >= haunt->until || tai_journey_failed(bot, haunt->place.position) ||
           tai_within(bot->body->position, haunt->place.position,
                      HAUNT_REACH * bot->scene->body_radius);
}

bool tai_duty_fetch(tai_member *member, tai_errand_kind kind, float limit_s)
{
    static const char *const reasons[TAI_ERRAND_KINDS] = {
        [TAI_ERRAND_HEALTH] = "is hurt",
        [TAI_ERRAND_WEAPON] = "needs a better weapon",
        [TAI_ERRAND_SUPER] = "a strong item is near",
        [TAI_ERRAND_ANY] = "has time to stock up"};
    const bool under_orders = tai_squad_led_by_human(member->squad);
    const tai_item *item =
        tai_errand_pursue(&member->bot, kind, under_orders ? TRIP_UNDER_ORDERS_S : limit_s);
    if (item) {
        member->bot.task = (tai_task){.kind = TAI_TASK_COLLECT,
                                      .why = reasons[kind],
                                      .place = {item->def.position, item->node}};
    }
    return item != NULL;
}

/* Items mark the ground that a mapper meant to be fought over, so half the trips go to one. */
static tai_place somewhere(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    if (scene->item_count > 0 && tai_chance(&bot->random, 0.5F)) {
        const tai_item *item =
            &scene->items[tai_random_below(&bot->random, (uint32_t)scene->item_count)];
        return item->node == TAI_NO_NODE ? (tai_place){item->def.position, TAI_NO_NODE}
                                         : tai_scene_node_place(scene, item->node);
    }
    if (scene->graph) {
        return tai_scene_node_place(scene,
                                    tai_random_below(&bot->random, scene->graph->node_count));
    }
    return tai_scene_stroll(scene, bot->place, tai_scene_random_heading(scene, &bot->random),
                            OPEN_GROUND_ROAM_S * scene->run_speed);
}

void tai_duty_roam(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_haunt *haunt = &member->plan.roam;
    for (int i = 0; i < ROAM_SAMPLES && tai_haunt_is_over(member, haunt); i++) {
        const tai_place place = somewhere(bot);
        if (tai_travel_possible(tai_scene_estimate(bot->scene, bot->place, place)) &&
            tai_travel_possible(tai_scene_estimate(bot->scene, place, bot->place))) {
            *haunt = (tai_haunt){place, bot->scene->now + ROAM_MS};
        }
    }
    bot->task = (tai_task){.kind = TAI_TASK_NONE, .why = "has nowhere to go", .place = bot->place};
    if (bot->scene->now < haunt->until) {
        bot->task = (tai_task){.kind = TAI_TASK_ROAM,
                               .why = "looking for the enemy",
                               .place = haunt->place,
                               .radius = STANDING_ROOM * bot->scene->body_radius,
                               .detour_s = TAI_DETOUR_S};
    }
}

/* A bot in mid-air can seem cut off for a moment, so only a lasting failure is reported. */
static bool can_reach(tai_member *member, tai_objective *objective)
{
    const tai_bot *bot = &member->bot;
    if (!objective->walled_in &&
        tai_travel_possible(tai_objective_seconds_from(objective, bot->scene, bot->place))) {
        member->reached_at = bot->scene->now;
        return !tai_journey_failed(bot, objective->home.position);
    }
    if (bot->scene->now - member->reached_at >= UNREACHABLE_MS) {
        member->unreachable = objective;
    }
    return false;
}

static bool serve_squad(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_squad_order order = tai_squad_order_of(squad);
    if (member->holding) {
        tai_defence_hold(member);
        return true;
    }
    if (order == TAI_SQUAD_FREELANCE || order == TAI_SQUAD_HUMAN) {
        return false;
    }
    if (!squad->objective) {
        return squad->leader != member->bot.body && tai_player_in_play(squad->leader) &&
               tai_formation_follow(member, squad->leader, TAI_TASK_FOLLOW,
                                    "the squad keeps together");
    }
    if (!can_reach(member, squad->objective)) {
        return false;
    }
    if (order == TAI_SQUAD_DEFEND) {
        tai_defence_assign(member, squad->objective);
    } else {
        tai_advance_attack(member, squad->objective);
    }
    return true;
}

static bool follow_human(tai_member *member)
{
    const tai_squad *squad = member->squad;
    return tai_squad_led_by_human(squad) && !member->holding &&
           tai_formation_follow(member, tai_member_leader(member), TAI_TASK_FOLLOW,
                                member->named_leader ? "told to follow"
                                                     : "a human leads the squad");
}

/* Routes wind in three dimensions. On a short leash a bot there finds nothing, and roams ill armed.
 */
static bool stock_up(tai_member *member)
{
    const bool winding = member->bot.scene->space == TAI_SPACE_3D;
    return tai_duty_fetch(member, TAI_ERRAND_ANY, winding ? COLLECT_TRIP_3D_S : COLLECT_TRIP_S);
}

void tai_duties_assign(tai_member *member)
{
    const tai_tactics *tactics = member->squad->field->tactics;
    const bool assigned =
        (tactics->assign && tactics->assign(member)) ||
        tai_duty_fetch(member, TAI_ERRAND_WEAPON, tai_supply_weapon_trip_s(member)) ||
        follow_human(member) ||
        tai_duty_fetch(member, TAI_ERRAND_SUPER, tai_supply_super_trip_s(member)) ||
        (tai_errand_is_kept(&member->bot, TAI_ERRAND_ANY) && stock_up(member)) ||
        serve_squad(member) || tai_duty_fight(member, "the squad knows of an enemy") ||
        stock_up(member);
    if (!assigned) {
        tai_duty_roam(member);
    }
}
