#include "squad/chase.h"

#include "base/geometry.h"
#include "bot/weapons.h"
#include "nav/travel.h"
#include "squad/duties.h"
#include "squad/formation.h"
#include "squad/squad.h"

enum { WARM_TRAIL_MS = 3000, CUT_OFF_TACTICS = 4 };

/* In rule units. */
static const float CLOSE = 1500.0F;
static const float NEAR_GOAL = 2000.0F;
static const float AT_HAND = 600.0F;
static const float BESIDE_HUMAN = 250.0F;

static const float BACKUP_HEALTH_SHARE = 0.6F;
static const float ESCORT_LEAD_S = 1.5F;
static const float CUT_OFF_STRIDE_S = 0.5F;

tai_place tai_chase_last_seen(const tai_member *member, const tai_objective *prize)
{
    return tai_scene_place(member->bot.scene,
                           tai_objective_whereabouts(prize, member->squad->team));
}

bool tai_chase_sees(const tai_member *member, const tai_objective *prize)
{
    return prize->located && tai_senses_can_see(&member->bot, prize->position);
}

bool tai_chase_is_warm(const tai_member *member, const tai_objective *prize)
{
    return member->bot.scene->now - prize->sightings[member->squad->team].at < WARM_TRAIL_MS;
}

bool tai_chase_worth_a_look(tai_member *member, const tai_objective *prize)
{
    const tai_bot *bot = &member->bot;
    const tai_sighting *sighting = &prize->sightings[member->squad->team];
    const float reach = 3.0F * bot->scene->body_radius;
    if (tai_within(bot->body->position, sighting->position, reach) &&
        !tai_chase_sees(member, prize)) {
        member->plan.checked_sighting_at = sighting->at;
    }
    return sighting->at > member->plan.checked_sighting_at &&
           !tai_journey_failed(bot, sighting->position);
}

bool tai_chase_fight(tai_member *member, const tai_objective *prize, const char *why)
{
    const tai_target *target = &member->bot.target;
    if (target->id.bits != prize->carrier.bits || !target->visible ||
        !tai_duty_fight(member, why)) {
        return false;
    }
    tai_member_remark(member, TAI_REMARK_CARRIER_HERE);
    return true;
}

bool tai_chase_cut_off(tai_member *member, const tai_objective *prize, const tai_objective *goal,
                       const char *why)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->scene;
    const float *seconds = goal && bot->traits.tactics >= CUT_OFF_TACTICS ? goal->seconds_to : NULL;
    tai_node_index node = tai_chase_last_seen(member, prize).node;
    if (!seconds || node == TAI_NO_NODE || !tai_travel_possible(seconds[node])) {
        return false;
    }
    const float head_start_s = tai_seconds(scene->now - prize->sightings[member->squad->team].at);
    const float arrival_s = seconds[node] - head_start_s;
    for (tai_node_index last = TAI_NO_NODE; node != last;) {
        last = node;
        node = tai_travel_ahead(scene->graph, seconds, node, CUT_OFF_STRIDE_S);
        const tai_place place = tai_scene_node_place(scene, node);
        if (tai_scene_estimate(scene, bot->place, place) <= arrival_s - seconds[node] &&
            !tai_journey_failed(bot, place.position)) {
            tai_duty_rush(member, TAI_TASK_RECOVER, why, place);
            member->bot.task.radius = 2.0F * scene->body_radius;
            return true;
        }
    }
    return false;
}

static bool run_ahead(tai_member *member, const tai_player *carrier, const tai_objective *goal)
{
    const tai_scene *scene = member->bot.scene;
    const tai_node_index node = tai_scene_node_at(scene, carrier->position);
    if (!goal || !goal->seconds_to || node == TAI_NO_NODE ||
        goal->seconds_to[node] < ESCORT_LEAD_S ||
        tai_length(carrier->velocity) < scene->run_speed / 4.0F) {
        return false;
    }
    const tai_place ahead = tai_scene_node_place(
        scene, tai_travel_ahead(scene->graph, goal->seconds_to, node, ESCORT_LEAD_S));
    tai_duty_rush(member, TAI_TASK_ESCORT, "clearing the carrier's way", ahead);
    member->bot.task.radius = 3.0F * scene->body_radius;
    return true;
}

bool tai_chase_escort(tai_member *member, const tai_objective *prize, const tai_objective *goal,
                      const char *why)
{
    tai_bot *bot = &member->bot;
    const tai_squad_order order = tai_squad_order_of(member->squad);
    const tai_player *carrier = tai_scene_player(bot->scene, prize->carrier);
    if (!carrier || carrier->team != member->squad->team || carrier == bot->body ||
        order == TAI_SQUAD_HUMAN || order == TAI_SQUAD_DEFEND) {
        return false;
    }
    if (bot->target.visible &&
        tai_scene_in_sight(bot->scene, bot->target.position, carrier->position) &&
        tai_duty_fight(member, "an enemy can see our carrier")) {
        return true;
    }
    if (tai_within(bot->body->position, carrier->position, tai_rule_length(bot->scene, AT_HAND))) {
        tai_member_remark_once(member, TAI_REMARK_GOT_YOUR_BACK);
    }
    if (carrier->is_bot && run_ahead(member, carrier, goal)) {
        return true;
    }
    if (!tai_formation_follow(member, carrier, TAI_TASK_ESCORT, why)) {
        return false;
    }
    bot->task.radius = tai_min(bot->task.radius, tai_rule_length(bot->scene, BESIDE_HUMAN));
    return true;
}

void tai_chase_take_the_lead(tai_member *carrier)
{
    const tai_bot *bot = &carrier->bot;
    tai_squad *squad = carrier->squad;
    if (!tai_squad_led_by_human(squad)) {
        squad->leader = bot->body;
    }
    if (tai_bot_has_target(bot) &&
        bot->body->health < BACKUP_HEALTH_SHARE * bot->scene->full_health) {
        tai_member_remark(carrier, TAI_REMARK_NEED_BACKUP);
    }
}

float tai_chase_threat(const tai_member *member, const tai_player *carrier,
                       const tai_objective *goal)
{
    const tai_bot *bot = &member->bot;
    const bool about_to_score = goal && tai_within(carrier->position, goal->home.position,
                                                   tai_rule_length(bot->scene, NEAR_GOAL));
    const bool urgent =
        about_to_score ||
        tai_within(bot->body->position, carrier->position, tai_rule_length(bot->scene, CLOSE)) ||
        tai_weapons_in_hand(bot->scene, bot->body)->sniping;
    return urgent ? 6.0F : 1.5F;
}
