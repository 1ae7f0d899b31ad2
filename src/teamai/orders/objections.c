#include "teamai/orders/objections.h"

#include "nav/travel.h"
#include "squad/handover.h"
#include "teamai/orders/audience.h"
#include "teamai/orders/prizes.h"

/* Only a sure answer counts: a bot that is dead, or off the graph, may yet get there. */
static bool nobody_can_reach(const tai_team_ai *ai, tai_vec3 position)
{
    const tai_scene *scene = &ai->game->field.scene;
    const tai_place place = tai_scene_place(scene, position);
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_player *body = tai_recruit_body(recruit);
        if (recruit->addressed && (!tai_player_in_play(body) ||
                                   tai_travel_possible(tai_scene_estimate(
                                       scene, tai_scene_place(scene, body->position), place)))) {
            return false;
        }
    }
    return true;
}

/* Either verb sends a bot to such a one, to take it and keep it. */
static bool changes_hands(const tai_objective *objective)
{
    return objective->kind == TAI_OBJECTIVE_HOLD;
}

static const char *objection_to_objective(tai_team_ai *ai, const tai_request *request)
{
    const bool defend = request->verb == TAI_VERB_DEFEND;
    const tai_objective *objective = request->objective;
    if (!objective) {
        objective = defend ? tai_team_ai_least_defended(ai) : tai_team_ai_to_attack(ai);
    } else if (objective->disabled && !changes_hands(objective)) {
        return "Can't: that is out of play.";
    } else if ((objective->owner == ai->team) != defend && !changes_hands(objective)) {
        return defend ? "Can't: that is not ours." : "Can't: that is ours.";
    }
    if (!objective && defend) {
        return "Can't: nothing to defend.";
    }
    if (!objective) {
        return ai->game->mode->by_side ? "Can't: nothing to attack." : NULL;
    }
    return objective->player.bits == 0 && nobody_can_reach(ai, objective->home.position)
               ? "Can't: no route there."
               : NULL;
}

static const float FARTHEST_FROM_GRAPH_S = 5.0F; /* of running */

/* Numbers, in an order or in a roster's place, can be in a wall or off the map. */
static bool is_off_the_map(const tai_team_ai *ai, tai_vec3 spot)
{
    const tai_scene *scene = &ai->game->field.scene;
    if (!scene->graph) {
        return !tai_sight_clear(&scene->sight, spot, spot);
    }
    const tai_node_index node = tai_scene_node_at(scene, spot);
    return node == TAI_NO_NODE || !tai_within(spot, tai_graph_position(scene->graph, node),
                                              FARTHEST_FROM_GRAPH_S * scene->run_speed);
}

static const char *objection_to_following(const tai_team_ai *ai, const tai_player *giver,
                                          const tai_request *request)
{
    const tai_player *leader = request->leader ? request->leader : giver;
    if (!leader->present) {
        return "Can't: that needs you in the game. Say follow NAME.";
    }
    if (!tai_player_in_play(leader) || !nobody_can_reach(ai, leader->position)) {
        return NULL;
    }
    return leader == giver ? "Can't follow: no route to you." : "Can't follow: no route there.";
}

static const char *objection_to_holding(const tai_team_ai *ai, const tai_player *giver,
                                        const tai_request *request)
{
    if (request->has_spot) {
        const tai_vec3 spot = request->spot;
        if (is_off_the_map(ai, spot)) {
            return "Can't hold: that is off the map.";
        }
        return nobody_can_reach(ai, spot) ? "Can't hold: no route there." : NULL;
    }
    if (!giver->present) {
        return NULL;
    }
    if (!giver->alive) {
        return "Can't hold: you are dead.";
    }
    if (!giver->located) {
        return "Can't hold: we can't see you.";
    }
    return nobody_can_reach(ai, giver->position) ? "Can't hold: no route there." : NULL;
}

static const char *objection_to_bomb_work(const tai_team_ai *ai, const tai_request *request)
{
    const tai_objective *bomb = tai_prizes_bomb(ai->game);
    const tai_objective *planted = tai_prizes_planted_site(ai->game);
    if (!bomb) {
        return "Can't: there is no bomb here.";
    }
    if (request->verb == TAI_VERB_DEFUSE) {
        if (!planted) {
            return "Can't: no bomb is planted.";
        }
        return planted->owner == ai->team ? "Can't: that bomb is ours." : NULL;
    }
    if (planted || tai_team_ai_least_defended(ai)) {
        return planted ? "Can't: it is planted." : "Can't: that bomb is theirs.";
    }
    const tai_player *carrier = tai_teammate(&ai->knowledge, bomb->carrier);
    if (carrier && (request->verb == TAI_VERB_FETCH || !carrier->is_bot)) {
        return carrier->is_bot ? "Can't: we have it." : "Can't: no bot has it.";
    }
    return NULL;
}

static const char *objection_to_dropping(const tai_team_ai *ai, const tai_player *giver,
                                         const tai_request *request, int count)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_player *receiver = request->leader ? request->leader : giver;
    const bool of_weapon = request->weapons != 0;
    if (of_weapon && !field->drops.weapons) {
        return "Can't: this game lets nobody drop a weapon.";
    }
    if (count == 0) {
        return of_weapon ? "Can't: no bot has one to spare." : "Can't: no bot has it.";
    }
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->addressed && !tai_audience_can_give(recruit, request)) {
            return of_weapon ? "Can't: I have none to spare." : "Can't: I don't have it.";
        }
        if (recruit->addressed && !of_weapon &&
            !tai_handover_may_pass(field, tai_recruit_body(recruit))) {
            return "Can't: this game lets nobody drop it.";
        }
    }
    if (!receiver->present) {
        return "Can't: that needs you in the game. Say drop it to NAME.";
    }
    if (!receiver->alive) {
        return receiver == giver ? "Can't: you are dead." : "Can't: that player is dead.";
    }
    return receiver->located && nobody_can_reach(ai, receiver->position) ? "Can't: no route there."
                                                                         : NULL;
}

static const char *nobody_there(const tai_request *request)
{
    const tai_audience *who = &request->who;
    if (request->negated) {
        return who->named_count > 0 ? "I'm not doing that." : "Nobody is doing that.";
    }
    if (who->attackers || who->defenders) {
        return who->attackers ? "Can't: nobody is attacking." : "Can't: nobody is defending.";
    }
    if (request->leader) {
        return "Can't: I don't follow myself.";
    }
    return tai_audience_is_given(who) || request->verb < TAI_VERB_DISMISS
               ? "Can't: no bot is left."
               : "Nobody has your orders.";
}

/* Does it ask bots to work together, or for what a team knows? */
static bool needs_a_team(tai_verb verb)
{
    switch (verb) {
    case TAI_VERB_FOLLOW:
    case TAI_VERB_ESCORT:
    case TAI_VERB_REGROUP:
    case TAI_VERB_DROP:
    case TAI_VERB_WHERE_ENEMY:
    case TAI_VERB_HOW_MANY:
    case TAI_VERB_PLAN:
    case TAI_VERB_SIGHTING:
    case TAI_VERB_CLEAR:
        return true;
    default:
        return false;
    }
}

static const char *objection_to_chasing(const tai_team_ai *ai, const tai_request *request)
{
    if (!tai_prizes_exist(&ai->game->field)) {
        return "Can't: there is nothing to carry here.";
    }
    return request->verb == TAI_VERB_RECOVER && !request->objective
               ? "Can't: they have nothing of ours."
               : NULL;
}

const char *tai_objection(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                          int count)
{
    if (ai->game->mode->teamless && needs_a_team(request->verb)) {
        return "Can't: there are no teams here.";
    }
    if (request->fault[0] != '\0') {
        return request->fault;
    }
    if (!tai_verb_moves_bots(request->verb) || (request->negated && count > 0)) {
        return NULL;
    }
    if (request->verb == TAI_VERB_DROP && !request->negated) {
        return objection_to_dropping(ai, giver, request, count);
    }
    if (count == 0) {
        return nobody_there(request);
    }
    switch (request->verb) {
    case TAI_VERB_FOLLOW:
        return objection_to_following(ai, giver, request);
    case TAI_VERB_REGROUP:
        return (request->has_spot ? objection_to_holding : objection_to_following)(ai, giver,
                                                                                   request);
    case TAI_VERB_HOLD:
    case TAI_VERB_WATCH:
    case TAI_VERB_PATROL:
        return objection_to_holding(ai, giver, request);
    case TAI_VERB_ATTACK:
    case TAI_VERB_DEFEND:
        return request->on_signal && !request->objective ? NULL
                                                         : objection_to_objective(ai, request);
    case TAI_VERB_RECOVER:
    case TAI_VERB_ESCORT:
        return objection_to_chasing(ai, request);
    case TAI_VERB_FETCH:
        if (request->item) {
            return nobody_can_reach(ai, request->item->def.position) ? "Can't: no route there."
                                                                     : NULL;
        }
        return objection_to_bomb_work(ai, request);
    case TAI_VERB_PLANT:
    case TAI_VERB_DEFUSE:
        return ai->in_the_dark ? "Can't: we are still looking for the bomb."
                               : objection_to_bomb_work(ai, request);

    default:
        return NULL;
    }
}
