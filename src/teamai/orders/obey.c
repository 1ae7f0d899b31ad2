/* Carrying out a human's order, or refusing it, with one reply either way. */
#include "base/geometry.h"
#include "base/text.h"
#include "nav/travel.h"
#include "teamai/assignment.h"
#include "teamai/orders/addressees.h"
#include "teamai/orders/status.h"
#include "teamai/targets.h"
#include "teamai/world_state.h"

enum { WORDINGS = 4 };

/* Each is short, because some games limit chat by the letter. */
static const char *const ACKNOWLEDGEMENTS[][WORDINGS] = {
    [TAI_VERB_FOLLOW] = {"Following you", "OK, following", "Roger, following", "Yes, following"},
    [TAI_VERB_HOLD] = {"Holding here", "OK, holding", "Roger, holding", "Yes, holding"},
    [TAI_VERB_ATTACK] = {"Attacking", "OK, attacking", "Roger, attacking", "Yes, attacking"},
    [TAI_VERB_DEFEND] = {"Defending", "OK, defending", "Roger, defending", "Yes, defending"},
    [TAI_VERB_FREELANCE] = {"Roaming", "OK, roaming", "Roger, roaming", "Yes, roaming"},
    [TAI_VERB_DISMISS] = {"Back to work", "OK, dismissed", "Roger, dismissed", "Yes, dismissed"},
};

static const char HELP[] =
    "Say [name or all] follow, hold, attack, defend, freelance, dismiss or status.";

/* Gives the orders that come from outside the game. */
static const tai_player OUTSIDER = {.name = "the admin", .team = TAI_TEAM_NONE};

/* Only a sure answer counts: a bot that is dead, or off the graph, may yet get there. */
static bool nobody_can_reach(const tai_team_ai *ai, tai_vec3 position)
{
    const tai_scene *scene = &ai->world->field.scene;
    const tai_place place = tai_scene_place(scene, position);
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const tai_player *body = tai_seat_body(seat);
        if (seat->addressed && (!tai_player_in_play(body) ||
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

static const char *objection_to_objective(tai_team_ai *ai, const tai_order *order)
{
    const bool defend = order->verb == TAI_VERB_DEFEND;
    const tai_objective *objective = order->objective;
    if (!objective) {
        objective = defend ? tai_targets_least_defended(ai) : tai_targets_to_attack(ai);
    } else if (objective->disabled && !changes_hands(objective)) {
        return "Can't: that is out of play.";
    } else if ((objective->owner == ai->team) != defend && !changes_hands(objective)) {
        return defend ? "Can't: that is not ours." : "Can't: that is ours.";
    }
    if (!objective && defend) {
        return "Can't: nothing to defend.";
    }
    if (!objective) {
        return ai->world->mode->choices->by_side ? "Can't: nothing to attack." : NULL;
    }
    return nobody_can_reach(ai, objective->home.position) ? "Can't: no route there." : NULL;
}

/* Two numbers are along and up in a side-on game. Elsewhere they mean the floor there. */
static tai_vec3 named_spot(const tai_scene *scene, const tai_order *order)
{
    const float *given = order->coordinates;
    if (scene->space == TAI_SPACE_SIDE_ON) {
        return tai_vec(given[0], 0, given[order->coordinate_count - 1]);
    }
    const bool in_3d = scene->space == TAI_SPACE_3D;
    tai_vec3 spot = tai_vec(given[0], given[1], in_3d ? given[2] : 0);
    const bool find_floor = in_3d && order->coordinate_count == 2 && scene->graph;
    float least = INFINITY;
    for (uint32_t node = 0; find_floor && node < scene->graph->node_count; node++) {
        const tai_vec3 floor = tai_graph_position(scene->graph, node);
        const float gap = tai_distance_squared(floor, tai_vec(spot.x, spot.y, floor.z));
        if (gap < least) {
            least = gap;
            spot.z = floor.z;
        }
    }
    return spot;
}

static const float FARTHEST_FROM_GRAPH_S = 5.0F; /* of running */

/* Numbers, unlike the place where someone stands, can be in a wall or off the map. */
static bool is_off_the_map(const tai_team_ai *ai, tai_vec3 spot)
{
    const tai_scene *scene = &ai->world->field.scene;
    if (!scene->graph) {
        return !tai_sight_clear(&scene->sight, spot, spot);
    }
    const tai_node_index node = tai_scene_node_at(scene, spot);
    return node == TAI_NO_NODE || !tai_within(spot, tai_graph_position(scene->graph, node),
                                              FARTHEST_FROM_GRAPH_S * scene->run_speed);
}

static const char *objection_to_following(const tai_team_ai *ai, const tai_player *giver,
                                          const tai_order *order)
{
    const tai_player *leader = order->leader ? order->leader : giver;
    if (leader == &OUTSIDER) {
        return "Can't: that needs you in the game. Say follow NAME.";
    }
    if (!tai_player_in_play(leader) || !nobody_can_reach(ai, leader->position)) {
        return NULL;
    }
    return leader == giver ? "Can't follow: no route to you." : "Can't follow: no route there.";
}

static const char *objection_to_holding(const tai_team_ai *ai, const tai_player *giver,
                                        const tai_order *order)
{
    if (order->coordinate_count > 0) {
        const tai_vec3 spot = named_spot(&ai->world->field.scene, order);
        if (is_off_the_map(ai, spot)) {
            return "Can't hold: that is off the map.";
        }
        return nobody_can_reach(ai, spot) ? "Can't hold: no route there." : NULL;
    }
    if (giver == &OUTSIDER) {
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

static const char *nobody_there(const tai_order *order)
{
    if (order->leader && !order->attackers && !order->defenders) {
        return "Can't: I don't follow myself.";
    }
    if (!order->addressed) {
        return "Nobody has your orders.";
    }
    return order->attackers ? "Can't: nobody is attacking." : "Can't: nobody is defending.";
}

/* Why the order cannot be carried out, or NULL. */
static const char *objection(tai_team_ai *ai, const tai_player *giver, const tai_order *order,
                             int count)
{
    if (order->fault[0] != '\0') {
        return order->fault;
    }
    if (count == 0) {
        return nobody_there(order);
    }
    switch (order->verb) {
    case TAI_VERB_FOLLOW:
        return objection_to_following(ai, giver, order);
    case TAI_VERB_HOLD:
        return objection_to_holding(ai, giver, order);
    case TAI_VERB_ATTACK:
    case TAI_VERB_DEFEND:
        return objection_to_objective(ai, order);
    default:
        return NULL;
    }
}

static void carry_out(tai_team_ai *ai, const tai_player *giver, const tai_order *order)
{
    static const tai_role roles[] = {
        [TAI_VERB_FOLLOW] = TAI_ROLE_FOLLOW,       [TAI_VERB_HOLD] = TAI_ROLE_FOLLOW,
        [TAI_VERB_ATTACK] = TAI_ROLE_ATTACK,       [TAI_VERB_DEFEND] = TAI_ROLE_DEFEND,
        [TAI_VERB_FREELANCE] = TAI_ROLE_FREELANCE, [TAI_VERB_DISMISS] = TAI_ROLE_ANY};
    tai_command command = {.giver = giver,
                           .role = roles[order->verb],
                           .hold = order->verb == TAI_VERB_HOLD,
                           .spot = giver->position,
                           .leader = order->leader == giver ? NULL : order->leader,
                           .objective = order->objective};
    const bool where_they_stand = command.hold && giver == &OUTSIDER && !order->coordinate_count;
    if (order->coordinate_count > 0) {
        command.spot = named_spot(&ai->world->field.scene, order);
    }
    if (ai->world->mode->choices->interpret && !where_they_stand) {
        ai->world->mode->choices->interpret(ai, &command);
    }
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        if (seat->addressed && order->verb == TAI_VERB_DISMISS) {
            tai_assign_dismiss(ai, seat);
        } else if (seat->addressed) {
            command.spot = where_they_stand ? tai_seat_body(seat)->position : command.spot;
            tai_assign_command(ai, seat, &command);
        }
    }
}

static void acknowledge(tai_team_ai *ai, const tai_order *order, int count,
                        char reply[TAI_TEXT_SIZE])
{
    tai_text_copy(reply, TAI_TEXT_SIZE,
                  ACKNOWLEDGEMENTS[order->verb][tai_random_below(&ai->random, WORDINGS)]);
    if (order->leader) {
        tai_text_copy(reply, TAI_TEXT_SIZE, "Following ");
        tai_text_append(reply, TAI_TEXT_SIZE, "%s", order->leader->name);
    } else if (order->coordinate_count > 0) {
        tai_text_copy(reply, TAI_TEXT_SIZE, "Holding there");
    } else if (order->objective) {
        tai_text_append(reply, TAI_TEXT_SIZE, " %s", order->objective->name);
    }
    if (count > 1) {
        tai_text_append(reply, TAI_TEXT_SIZE, " (%d of us)", count);
    }
    tai_text_append(reply, TAI_TEXT_SIZE, ".");
}

static tai_status obey(tai_team_ai *ai, const tai_player *giver, const tai_order *order,
                       char reply[TAI_TEXT_SIZE])
{
    const int count = tai_addressees_mark(ai, giver, order);
    const tai_seat *speaker = tai_addressees_speaker(ai, giver);
    const char *refusal = objection(ai, giver, order, count);
    if (refusal || order->verb == TAI_VERB_HELP) {
        tai_text_copy(reply, TAI_TEXT_SIZE, refusal ? refusal : HELP);
    } else if (order->verb != TAI_VERB_STATUS) {
        carry_out(ai, giver, order);
        acknowledge(ai, order, count, reply);
    } else if (count == 1) {
        tai_status_of_bot(speaker, reply);
    } else {
        tai_status_of_addressed(ai, reply);
    }
    if (giver != &OUTSIDER) {
        tai_voice_reply(ai, tai_seat_body(speaker), reply);
    }
    return refusal ? TAI_ERR_REFUSED : TAI_OK;
}

static tai_status hear(tai_team_ai *ai, const tai_player *giver, const char *line,
                       char reply[TAI_TEXT_SIZE])
{
    if (!line) {
        return TAI_ERR_ARGUMENT;
    }
    if (!ai->seats) {
        return TAI_ERR_REFUSED;
    }
    tai_order order;
    tai_world_settle(ai->world);
    return tai_order_parse(ai, line, &order) ? obey(ai, giver, &order, reply)
                                             : TAI_ERR_NOT_AN_ORDER;
}

tai_status tai_player_say(tai_world *world, tai_player_id speaker, const char *line)
{
    const tai_player *giver = tai_scene_player(&world->field.scene, speaker);
    if (!giver) {
        return TAI_ERR_STALE_ID;
    }
    if (giver->is_bot) {
        return TAI_ERR_NOT_AN_ORDER;
    }
    char reply[TAI_TEXT_SIZE];
    return giver->team == TAI_TEAM_NONE ? TAI_ERR_REFUSED
                                        : hear(&world->teams[giver->team], giver, line, reply);
}

tai_status tai_team_order(tai_world *world, tai_team team, const char *line,
                          char reply[TAI_TEXT_SIZE])
{
    char unwanted[TAI_TEXT_SIZE];
    reply = reply ? reply : unwanted;
    reply[0] = '\0';
    return tai_world_has_team(world, team) ? hear(&world->teams[team], &OUTSIDER, line, reply)
                                           : TAI_ERR_ARGUMENT;
}
