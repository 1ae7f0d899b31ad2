#include "modes/chase.h"

#include "base/chance.h"
#include "bot/position.h"
#include "squad/formation.h"
#include "squad/tasks.h"

enum { WARM_TRAIL_MS = 3000, CUT_OFF_TACTICS = 4, REVIEW_FAR_MS = 1000 };

/* In rule units. */
static const float CLOSE = 1500.0F;
static const float NEAR_GOAL = 2000.0F;
static const float AT_HAND = 600.0F;
static const float BESIDE_HUMAN = 250.0F;

static const float BACKUP_HEALTH_SHARE = 0.6F;
static const float ESCORT_LEAD_S = 1.5F;
static const float CUT_OFF_STRIDE_S = 0.5F;
static const float FAR_S = 5.0F;

tai_place tai_chase_last_seen(const tai_member *member, const tai_objective *prize)
{
    return tai_scene_place(member->bot.self.scene,
                           tai_objective_whereabouts(prize, member->squad->team));
}

bool tai_chase_sees(const tai_member *member, const tai_objective *prize)
{
    return tai_senses_can_see_prop(&member->bot.senses, prize->slot);
}

bool tai_chase_is_warm(const tai_member *member, const tai_objective *prize)
{
    return member->bot.self.scene->now - prize->sightings[member->squad->team].at < WARM_TRAIL_MS;
}

bool tai_chase_worth_a_look(tai_member *member, const tai_objective *prize)
{
    const tai_bot *bot = &member->bot;
    const tai_sighting *sighting = &prize->sightings[member->squad->team];
    const float reach = 3.0F * bot->self.scene->body_radius;
    if (tai_within(bot->self.body->position, sighting->position, reach) &&
        !tai_chase_sees(member, prize)) {
        tai_chase_of(member)->checked_sighting_at = sighting->at;
    }
    return sighting->at > tai_chase_of(member)->checked_sighting_at &&
           !tai_movement_failed(&bot->move, sighting->position);
}

bool tai_chase_fight(tai_member *member, const tai_objective *prize, const char *why)
{
    const tai_target *target = &member->bot.combat.target;
    if (target->id.bits != prize->carrier.bits || !target->visible ||
        !tai_task_fight(member, why)) {
        return false;
    }
    tai_member_remark(member, TAI_REMARK_CARRIER_HERE);
    return true;
}

bool tai_chase_cut_off(tai_member *member, const tai_objective *prize, const tai_objective *goal,
                       const char *why)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const float *seconds =
        goal && bot->self.traits.tactics >= CUT_OFF_TACTICS ? goal->seconds_to : NULL;
    tai_node_index node = tai_chase_last_seen(member, prize).node;
    if (!seconds || node == TAI_NO_NODE || !tai_travel_possible(seconds[node])) {
        return false;
    }
    /* A point that is far off need not be worked out at every thought. */
    if (member->task.why == why && scene->now % REVIEW_FAR_MS >= TAI_THINK_MS &&
        !tai_within(bot->self.body->position, member->task.place.position,
                    FAR_S * scene->run_speed) &&
        !tai_movement_failed(&bot->move, member->task.place.position)) {
        return true;
    }
    const float head_start_s = tai_seconds(scene->now - prize->sightings[member->squad->team].at);
    const float arrival_s = seconds[node] - head_start_s;
    if (tai_objective_seconds_from(goal, scene, bot->self.place) > arrival_s + FAR_S) {
        return false;
    }
    for (tai_node_index last = TAI_NO_NODE; node != last;) {
        last = node;
        node = tai_travel_ahead(scene->graph, seconds, node, CUT_OFF_STRIDE_S);
        const tai_place place = tai_scene_node_place(scene, node);
        if (tai_scene_estimate(scene, bot->self.place, place) <= arrival_s - seconds[node] &&
            !tai_movement_failed(&bot->move, place.position)) {
            tai_task_rush(member, TAI_TASK_RECOVER, why, place);
            member->task.radius = 2.0F * scene->body_radius;
            return true;
        }
    }
    return false;
}

static bool run_ahead(tai_member *member, const tai_player *carrier, const tai_objective *goal)
{
    const tai_scene *scene = member->bot.self.scene;
    const tai_node_index node = tai_scene_node_at(scene, carrier->position);
    if (!goal || !goal->seconds_to || node == TAI_NO_NODE ||
        goal->seconds_to[node] < ESCORT_LEAD_S ||
        tai_length(carrier->velocity) < scene->run_speed / 4.0F) {
        return false;
    }
    const tai_place ahead = tai_scene_node_place(
        scene, tai_travel_ahead(scene->graph, goal->seconds_to, node, ESCORT_LEAD_S));
    tai_task_rush(member, TAI_TASK_ESCORT, "clearing the carrier's way", ahead);
    member->task.radius = 3.0F * scene->body_radius;
    return true;
}

bool tai_chase_escort(tai_member *member, const tai_objective *prize, const tai_objective *goal,
                      const char *why)
{
    tai_bot *bot = &member->bot;
    const tai_squad_order order = tai_squad_order_of(member->squad);
    const tai_player *carrier = tai_teammate(bot->self.knowledge, prize->carrier);
    if (!carrier || carrier == bot->self.body || order == TAI_SQUAD_HUMAN ||
        order == TAI_SQUAD_DEFEND) {
        return false;
    }
    if (bot->combat.target.visible &&
        tai_scene_in_sight(bot->self.scene, bot->combat.target.position, carrier->position) &&
        tai_task_fight(member, "an enemy can see our carrier")) {
        return true;
    }
    if (tai_within(bot->self.body->position, carrier->position,
                   tai_rule_length(bot->self.scene, AT_HAND))) {
        tai_member_remark_once(member, TAI_REMARK_GOT_YOUR_BACK);
    }
    if (carrier->is_bot && run_ahead(member, carrier, goal)) {
        return true;
    }
    if (!tai_formation_follow(member, carrier, TAI_TASK_ESCORT, why)) {
        return false;
    }
    member->task.radius =
        tai_min(member->task.radius, tai_rule_length(bot->self.scene, BESIDE_HUMAN));
    return true;
}

void tai_chase_take_the_lead(tai_member *carrier)
{
    const tai_bot *bot = &carrier->bot;
    tai_squad *squad = carrier->squad;
    if (!tai_squad_led_by_human(squad)) {
        squad->leader = bot->self.body;
    }
    if (tai_combat_has_target(&bot->combat) &&
        bot->self.body->health < BACKUP_HEALTH_SHARE * bot->self.scene->full_health) {
        tai_member_remark(carrier, TAI_REMARK_NEED_BACKUP);
    }
}

float tai_chase_threat(const tai_member *member, const tai_sensation *carrier,
                       const tai_objective *goal)
{
    const tai_bot *bot = &member->bot;
    const bool about_to_score = goal && tai_within(carrier->position, goal->home.position,
                                                   tai_rule_length(bot->self.scene, NEAR_GOAL));
    const bool urgent = about_to_score ||
                        tai_within(bot->self.body->position, carrier->position,
                                   tai_rule_length(bot->self.scene, CLOSE)) ||
                        tai_agent_weapon(&bot->self)->sniping;
    return urgent ? 6.0F : 1.5F;
}

/* Hide and seek near a base. Both look for spots that cannot be seen from it */

enum { HIDE_REVIEW_MS = 2000, SEARCH_MS = 20000, HIDING_EFFORT = 32, HIDING_RINGS = 4 };

/* In rule units. */
static const float HIDING_RANGE = 1400.0F;
static const float HIDEOUT = 500.0F;

static bool is_hidden(const tai_bot *bot, tai_vec3 position)
{
    return !tai_movement_failed(&bot->move, position) &&
           !(tai_combat_has_target(&bot->combat) &&
             tai_scene_in_sight(bot->self.scene, bot->combat.target.position, position));
}

/* The best spot about `distance` from the base, and away from where the bot is; or else the base.
 */
static tai_place find_nook(const tai_bot *bot, const tai_objective *base, float distance,
                           float away)
{
    const tai_scene *scene = bot->self.scene;
    const tai_vec3 threats[] = {base->home.position, bot->combat.target.position};
    const tai_position_query query = {
        .centre = base->home,
        .ideal = tai_rule_length(scene, distance),
        .farthest = tai_rule_length(scene, HIDING_RANGE),
        .threats = {threats, tai_combat_has_target(&bot->combat) ? 2 : 1},
        .taken = {&bot->self.body->position, 1},
        .spacing = tai_rule_length(scene, away),
        .effort = HIDING_EFFORT};
    tai_place nook = base->home;
    tai_position_find(scene, &query, &nook);
    return tai_movement_failed(&bot->move, nook.position) ? base->home : nook;
}

/* The nearest to the base that cannot be seen from it, or else the nearest of any. */
static tai_place find_hideout(const tai_bot *bot, const tai_objective *base)
{
    for (int ring = 0; ring < HIDING_RINGS; ring++) {
        const float distance = HIDEOUT + (HIDING_RANGE - HIDEOUT) * (float)ring / HIDING_RINGS;
        const tai_place nook = find_nook(bot, base, distance, 0.0F);
        if (!tai_scene_in_sight(bot->self.scene, base->home.position, nook.position)) {
            return nook;
        }
    }
    return find_nook(bot, base, HIDEOUT, 0.0F);
}

void tai_chase_hide(tai_member *member, const tai_objective *base)
{
    const tai_bot *bot = &member->bot;
    tai_wander_goal *hideout = &tai_chase_of(member)->hideout;
    if (bot->self.scene->now >= hideout->until) {
        if (hideout->until == 0 || !is_hidden(bot, hideout->place.position)) {
            hideout->place = find_hideout(bot, base);
        }
        hideout->until = bot->self.scene->now + HIDE_REVIEW_MS;
    }
    tai_task_guard(member, TAI_TASK_HIDE, "cannot score yet", hideout->place, tai_vec(0, 0, 0));
}

static tai_place next_spot(tai_bot *bot, const tai_objective *base)
{
    return find_nook(bot, base, tai_random_between(&bot->self.random, HIDEOUT, HIDING_RANGE),
                     HIDEOUT);
}

void tai_chase_seek(tai_member *member, const tai_objective *base, tai_task_kind kind,
                    const char *why)
{
    tai_bot *bot = &member->bot;
    tai_wander_goal *search = &tai_chase_of(member)->search;
    if (tai_task_wander_is_over(member, search)) {
        const bool at_base = tai_objective_is_near(base, bot) && search->until != 0;
        *search = (tai_wander_goal){at_base ? next_spot(bot, base) : base->home,
                                    bot->self.scene->now + SEARCH_MS};
    }
    tai_task_rush(member, kind, why, search->place);
}
