#include "squad/duties.h"

#include "base/chance.h"
#include "squad/advance.h"
#include "squad/defence.h"
#include "squad/errand.h"
#include "squad/formation.h"
#include "squad/handover.h"
#include "squad/plan.h"
#include "squad/salvage.h"
#include "squad/tasks.h"

enum { UNREACHABLE_MS = 3000 };

static const float INJURED_REMARK_CHANCE = 0.05F;

/* Supply: spending the slack in a task on health, weapons and the strong items */

enum { CALM_MS = 1500 };

static const float HURT_SHARE = 0.7F; /* of full health */

/* How far a bot will go for an item. */
static const float DETOUR_S = 2.0F;
static const float GUARD_TRIP_S = 3.0F;
static const float HEALTH_TRIP_S = 6.0F;
static const float WEAPON_TRIP_S = 3.0F;
static const float ARMING_TRIP_S = 9.0F;
static const float SUPER_TRIP_S = 2.5F;
static const float STAKE_OUT_TRIP_S = 10.0F;
static const float STAKE_OUT_EARLY_S = 3.0F;

/* The strong item that the team knows is about to come back, or NULL. */
static const tai_item *strong_item_due(const tai_bot *bot)
{
    const tai_scene *scene = bot->self.scene;
    for (int i = 0; i < scene->item_count; i++) {
        const tai_item *item = &scene->items[i];
        const tai_item_notes *notes = tai_knowledge_item(bot->self.knowledge, item);
        if (item->def.kind != TAI_ITEM_SUPER || notes->due_at <= scene->now ||
            scene->now < notes->banned_until ||
            tai_movement_failed(&bot->move, item->def.position)) {
            continue;
        }
        const float trip_s =
            tai_scene_estimate(scene, bot->self.place, (tai_place){item->def.position, item->node});
        if (trip_s < STAKE_OUT_TRIP_S &&
            tai_seconds(notes->due_at - scene->now) < trip_s + STAKE_OUT_EARLY_S) {
            return item;
        }
    }
    return NULL;
}

/* The squad gathers round the spot, so that one takes the item and the rest keep enemies off. */
static bool stake_out(tai_member *member)
{
    const tai_item *item = strong_item_due(&member->bot);
    if (item) {
        tai_formation_stand(member, (tai_place){item->def.position, item->node}, tai_vec(1, 0, 0),
                            TAI_TASK_DEFEND, "a strong item is due");
    }
    return item != NULL;
}

/* With no objective to miss, nothing is worth more than staying alive and well armed. */
static void supply_freelancer(tai_member *member, bool calm)
{
    const tai_bot *bot = &member->bot;
    const bool hurt = bot->self.body->health < HURT_SHARE * bot->self.scene->full_health;
    const bool arming = bot->self.scene->habits.arms_first &&
                        member->task.kind == TAI_TASK_COLLECT &&
                        tai_combat_best_rating(&bot->combat) < TAI_GOOD_WEAPON;
    const bool busy = (hurt && !arming && tai_task_fetch(member, TAI_FOR_HEALTH, HEALTH_TRIP_S)) ||
                      !calm || member->task.kind == TAI_TASK_COLLECT;
    if (!busy) {
        stake_out(member);
    }
}

static bool is_at_leisure(const tai_member *member)
{
    return tai_agent_uses(&member->bot.self, TAI_TECHNIQUE_SUPPLY) && !member->squad->objective;
}

static float super_trip_s(const tai_member *member)
{
    return is_at_leisure(member) ? STAKE_OUT_TRIP_S : SUPER_TRIP_S;
}

static float weapon_trip_s(const tai_member *member)
{
    return is_at_leisure(member) ? ARMING_TRIP_S : WEAPON_TRIP_S;
}

/* Widens or replaces the task that the duties have just set. Humans' orders stand. */
static void supply(tai_member *member)
{
    tai_bot *bot = &member->bot;
    const tai_squad *squad = member->squad;
    const bool calm = !tai_combat_has_target(&bot->combat) ||
                      bot->self.scene->now - bot->combat.target.seen_at > CALM_MS;
    if (tai_squad_led_by_human(squad) || bot->self.body->carrying ||
        member->errand.kind != TAI_ERRAND_NONE) {
        return;
    }
    if (!squad->objective) {
        supply_freelancer(member, calm);
    } else if (calm && member->task.kind == TAI_TASK_DEFEND) {
        tai_task_fetch(member, TAI_FOR_ANYTHING, GUARD_TRIP_S);
    } else if (calm &&
               (member->task.kind == TAI_TASK_ATTACK || member->task.kind == TAI_TASK_ESCORT)) {
        member->task.detour_s = DETOUR_S;
    }
}

/* The duties */

/* A bot in mid-air can seem cut off for a moment, so only a lasting failure is reported. */
static bool can_reach(tai_member *member, tai_objective *objective)
{
    const tai_bot *bot = &member->bot;
    if (!objective->walled_in && tai_travel_possible(tai_objective_seconds_from(
                                     objective, bot->self.scene, bot->self.place))) {
        member->reached_at = bot->self.scene->now;
        return !tai_movement_failed(&bot->move, objective->home.position);
    }
    if (bot->self.scene->now - member->reached_at >= UNREACHABLE_MS) {
        member->report.unreachable = objective;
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
        return squad->leader != member->bot.self.body && tai_player_in_play(squad->leader) &&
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

/* In order of priority. */
static void choose_task(tai_member *member)
{

    const tai_tactics *tactics = member->squad->field->tactics;
    const tai_plan *plan = member->slot.dealt ? member->squad->mission.plan : NULL;
    const bool assigned =
        (member->errand.kind == TAI_ERRAND_HAND_OVER && tai_handover_assign(member)) ||
        (tai_squad_led_by_human(member->squad) && tai_formation_is_left_behind(member) &&
         follow_human(member)) ||
        (tactics->assign && tactics->assign(member)) ||
        (member->errand.kind != TAI_ERRAND_NONE && tai_errand_assign(member)) ||
        tai_salvage_assign(member) || (plan && plan->assign && plan->assign(member)) ||
        (tactics->work && tactics->work(member)) ||
        tai_task_fetch(member, TAI_FOR_WEAPON, weapon_trip_s(member)) || follow_human(member) ||
        tai_task_fetch(member, TAI_FOR_SUPER, super_trip_s(member)) ||
        (tai_items_is_committed(&member->bot.items, TAI_FOR_ANYTHING) &&
         tai_task_stock_up(member)) ||
        (plan && plan->serve && plan->serve(member)) || serve_squad(member) ||
        tai_task_fight(member, "the squad knows of an enemy") || tai_task_stock_up(member);
    if (!assigned) {
        tai_task_roam(member);
    }
}

static void report_enemies(tai_member *member)
{
    const tai_agent *self = &member->bot.self;
    const tai_senses *senses = &member->bot.senses;
    const bool matters =
        tai_agent_uses(self, TAI_TECHNIQUE_PICTURE) || tai_agent_uses(self, TAI_TECHNIQUE_DANGER);
    for (const tai_sensation *each = senses->enemies; each < senses->enemies + senses->count;
         each++) {
        const bool found =
            tai_knowledge_report(self->knowledge, each->enemy, each->position, each->health);
        member->report.news |= found && matters;
    }
}

static void think(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_battlefield *field = member->squad->field;
    member->task = bot->self.task;
    if (member->life != bot->life) {
        const tai_time think_at = bot->think_at;
        tai_member_rethink(member);
        bot->think_at = think_at;
        bot->combat.aggression_bonus = member->life == 0 ? bot->combat.aggression_bonus : 0.0F;
        member->life = bot->life;
        member->remarked_this_life = 0;
        member->spawn = bot->self.place;
        member->report.news = true;
    }
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective_watch(&field->objectives[i], bot);
    }
    report_enemies(member);
    tai_squad_share_enemies(member);
    choose_task(member);
    if (tai_agent_uses(&bot->self, TAI_TECHNIQUE_SUPPLY)) {
        supply(member);
    }
    member->task.no_retreat =
        tai_agent_uses(&bot->self, TAI_TECHNIQUE_NERVE) && member->squad->objective;

    const bool was_retreating = bot->combat.steps.retreating;
    const tai_path_costs costs = tai_advance_path_costs(member);
    tai_bot_plan(bot, &member->task, &costs);
    if (bot->combat.steps.retreating && !was_retreating &&
        tai_chance(&bot->self.random, INJURED_REMARK_CHANCE)) {
        tai_member_remark(member, TAI_REMARK_INJURED);
    }
}

void tai_duties_step(tai_member *member, tai_time elapsed_ms)
{
    tai_bot *bot = &member->bot;
    if (!tai_player_in_play(bot->self.body)) {
        tai_combat_drop_target(&bot->combat);
        tai_bot_idle(bot);
        return;
    }
    if (tai_bot_look(bot)) {
        think(member);
    }
    tai_bot_act(bot, elapsed_ms);
}
