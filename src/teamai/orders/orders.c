/* The API of orders.h. A typed order is turned into what the grammar makes of a line, so
 * both kinds are judged and obeyed by the same code. */
#include "teamai/orders.h"

#include "base/sized.h"
#include "teamai/orders/obey.h"
#include "teamai/orders/prizes.h"
#include "teamai/orders/reading.h"
#include "teamai/orders/targets.h"
#include "teamai/world_state.h"

#include <string.h>

#define TAKES(target) (1U << (target))

static const struct {
    const char *name;
    tai_verb verb;
    unsigned targets; /* besides none */
} VERBS[] = {
    [TAI_ORDER_NONE] = {"TAI_ORDER_NONE", TAI_VERB_DISMISS, 0},
    [TAI_ORDER_FOLLOW] = {"TAI_ORDER_FOLLOW", TAI_VERB_FOLLOW, TAKES(TAI_TARGET_PLAYER)},
    [TAI_ORDER_HOLD] = {"TAI_ORDER_HOLD", TAI_VERB_HOLD, TAKES(TAI_TARGET_POSITION)},
    [TAI_ORDER_ATTACK] = {"TAI_ORDER_ATTACK", TAI_VERB_ATTACK,
                          TAKES(TAI_TARGET_OBJECTIVE) | TAKES(TAI_TARGET_PLAYER)},
    [TAI_ORDER_DEFEND] = {"TAI_ORDER_DEFEND", TAI_VERB_DEFEND,
                          TAKES(TAI_TARGET_OBJECTIVE) | TAKES(TAI_TARGET_PLAYER)},
    [TAI_ORDER_FREELANCE] = {"TAI_ORDER_FREELANCE", TAI_VERB_FREELANCE, 0},
    [TAI_ORDER_WATCH] = {"TAI_ORDER_WATCH", TAI_VERB_WATCH, TAKES(TAI_TARGET_POSITION)},
    [TAI_ORDER_PATROL] = {"TAI_ORDER_PATROL", TAI_VERB_PATROL, TAKES(TAI_TARGET_POSITION)},
    [TAI_ORDER_HUNT] = {"TAI_ORDER_HUNT", TAI_VERB_HUNT, TAKES(TAI_TARGET_PLAYER)},
    [TAI_ORDER_RECOVER] = {"TAI_ORDER_RECOVER", TAI_VERB_RECOVER, 0},
    [TAI_ORDER_ESCORT] = {"TAI_ORDER_ESCORT", TAI_VERB_ESCORT, 0},
    [TAI_ORDER_FALL_BACK] = {"TAI_ORDER_FALL_BACK", TAI_VERB_FALL_BACK, 0},
    [TAI_ORDER_REGROUP] = {"TAI_ORDER_REGROUP", TAI_VERB_REGROUP, TAKES(TAI_TARGET_POSITION)},
    [TAI_ORDER_PLANT] = {"TAI_ORDER_PLANT", TAI_VERB_PLANT, TAKES(TAI_TARGET_OBJECTIVE)},
    [TAI_ORDER_DEFUSE] = {"TAI_ORDER_DEFUSE", TAI_VERB_DEFUSE, 0},
    [TAI_ORDER_FETCH] = {"TAI_ORDER_FETCH", TAI_VERB_FETCH,
                         TAKES(TAI_TARGET_ITEM) | TAKES(TAI_TARGET_OBJECTIVE)},
    [TAI_ORDER_DROP] = {"TAI_ORDER_DROP", TAI_VERB_DROP, TAKES(TAI_TARGET_PLAYER)},
};

static tai_order order_of(const tai_recruit *recruit)
{
    tai_order order = {.size = sizeof order};
    if (!recruit->order.giver) {
        return order;
    }
    const tai_request request = tai_request_standing(recruit);
    while (VERBS[order.verb].verb != request.verb) {
        order.verb++;
    }
    order.giver = recruit->order.giver->id;
    order.on_signal = request.on_signal;
    order.player = request.leader ? request.leader->id : request.enemy;
    order.player = request.objective && !request.leader ? request.objective->player : order.player;
    order.weapons = request.weapons;
    if (request.has_spot) {
        order.target = TAI_TARGET_POSITION;
        order.position = request.spot;
    } else if (order.player.bits != 0) {
        order.target = TAI_TARGET_PLAYER;
    } else if (request.objective && request.verb != TAI_VERB_DROP) {
        order.target = TAI_TARGET_OBJECTIVE;
        order.objective = request.objective->id;
        tai_text_copy(order.route, sizeof order.route,
                      request.route.routes.count > 0 ? request.route.name : "");
    } else if (request.item) {
        order.target = TAI_TARGET_ITEM;
        order.item = request.item->id;
    }
    return order;
}

tai_status tai_bot_get_order(const tai_world *world, tai_player_id bot, tai_order *order)
{
    const tai_player *player = tai_truth_player(&world->truth, bot);
    if (!player || !player->is_bot) {
        return player ? TAI_ERR_ARGUMENT : TAI_ERR_STALE_ID;
    }
    const tai_order own = order_of(tai_lineups_recruit(&world->lineups, bot));
    return tai_sized_copy(order, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

static tai_status check_form(const tai_order *order, tai_error *error)
{
    if ((size_t)order->verb >= sizeof VERBS / sizeof *VERBS) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the order has an unknown verb, %d",
                        (int)order->verb);
    }
    if (order->target != TAI_TARGET_NONE &&
        ((unsigned)order->target > TAI_TARGET_ITEM ||
         (VERBS[order->verb].targets & TAKES(order->target)) == 0)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s takes no target of kind %d",
                        VERBS[order->verb].name, (int)order->target);
    }
    if (order->target == TAI_TARGET_NONE &&
        (order->verb == TAI_ORDER_HUNT || order->verb == TAI_ORDER_FETCH)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s needs a target", VERBS[order->verb].name);
    }
    if (order->on_signal && order->verb != TAI_ORDER_ATTACK && order->verb != TAI_ORDER_HOLD) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s cannot wait for a signal",
                        VERBS[order->verb].name);
    }
    if (!memchr(order->route, '\0', sizeof order->route) ||
        (order->route[0] != '\0' &&
         (order->verb != TAI_ORDER_ATTACK || order->target != TAI_TARGET_OBJECTIVE))) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "a route is a string, and only for an attack on an objective");
    }
    return order->target == TAI_TARGET_POSITION && !tai_is_finite(order->position)
               ? tai_fail(error, TAI_ERR_ARGUMENT, "the order " TAI_NOT_FINITE)
               : TAI_OK;
}

/* False if the target's id is stale. */
static bool find_target(const tai_world *world, tai_team team, const tai_order *order,
                        tai_request *request)
{
    if (order->target == TAI_TARGET_POSITION) {
        const float given[] = {order->position.x, order->position.y, order->position.z};
        request->has_spot = true;
        request->spot = tai_targets_coordinates(&world->game.field.scene, given, 3);
    } else if (order->target == TAI_TARGET_ITEM) {
        request->item = tai_scene_item(&world->game.field.scene, order->item);
        return request->item != NULL;
    } else if (order->target == TAI_TARGET_OBJECTIVE) {
        request->objective = tai_battlefield_objective(&world->game.field, order->objective);
        if (order->verb == TAI_ORDER_FETCH && request->objective != tai_prizes_bomb(&world->game)) {
            tai_text_copy(request->fault, sizeof request->fault, "Can't: that is not the bomb.");
        }
        return request->objective != NULL;
    } else if (order->target == TAI_TARGET_PLAYER) {
        const tai_player *player = tai_truth_player(&world->truth, order->player);
        if (!player) {
            return false;
        }
        if (order->verb == TAI_ORDER_FOLLOW || order->verb == TAI_ORDER_DROP) {
            request->leader = player->team == team ? player : NULL;
        } else if (order->verb == TAI_ORDER_HUNT) {
            request->enemy = (player->team != team || world->game.mode->teamless) &&
                                     player->team != TAI_TEAM_NONE
                                 ? player->id
                                 : request->enemy;
        } else {
            request->objective = tai_targets_player_objective(&world->game.field, player->id);
        }
        if (!request->leader && !request->objective && request->enemy.bits == 0) {
            tai_request_refuse_object(request);
        }
    }
    return true;
}

tai_status tai_bot_set_order(tai_world *world, tai_player_id bot, const tai_order *order,
                             char reply[TAI_TEXT_SIZE], tai_error *error)
{
    char unwanted[TAI_TEXT_SIZE];
    reply = reply ? reply : unwanted;
    reply[0] = '\0';
    tai_order given = {.size = sizeof given};
    if (!tai_sized_copy(&given, order)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the order " TAI_NO_SIZE);
    }
    if (check_form(&given, error) != TAI_OK) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_player *body = tai_truth_player(&world->truth, bot);
    const tai_player *giver = tai_truth_player(&world->truth, given.giver);
    if (!body || (!giver && given.giver.bits != 0)) {
        return tai_fail(error, TAI_ERR_STALE_ID, "the order's %s is gone", body ? "giver" : "bot");
    }
    tai_team_ai *ai = body->is_bot ? &world->lineups.teams[body->team].ai : NULL;
    const tai_recruit *recruit = ai ? tai_team_ai_recruit_of(ai, body) : NULL;
    if (!recruit) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s is not a bot that a team commands",
                        body->name);
    }
    if (giver && (!giver->is_human || !tai_scene_allies(&world->game.field.scene, giver, body))) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s is not a human on the team of %s", giver->name,
                        body->name);
    }
    tai_lineups_apply_changes(&world->lineups);
    tai_request request = {.verb = VERBS[given.verb].verb,
                           .who = {.named = {recruit}, .named_count = 1},
                           .on_signal = given.on_signal,
                           .weapons = given.verb == TAI_ORDER_DROP ? given.weapons : 0};
    if (!find_target(world, body->team, &given, &request)) {
        return tai_fail(error, TAI_ERR_STALE_ID, "the order's target is gone");
    }
    if (given.route[0] != '\0' &&
        !tai_targets_route_called(ai, given.route, request.objective, &request.route)) {
        tai_text_copy(request.fault, sizeof request.fault, "Can't: no such route here.");
    }
    return tai_orders_obey(ai, giver, &request, reply) == TAI_OK
               ? TAI_OK
               : tai_fail(error, TAI_ERR_REFUSED, "%s: %s", body->name, reply);
}

static void append_audience(const tai_audience *who, char text[TAI_TEXT_SIZE])
{
    const size_t start = strlen(text);
    if (who->count > 0) {
        tai_text_append(text, TAI_TEXT_SIZE, "%d%s ", who->count, who->more ? " more" : "");
    } else if (who->all) {
        tai_text_append(text, TAI_TEXT_SIZE, "all %s", who->except ? "except " : "");
    }
    tai_text_append(text, TAI_TEXT_SIZE, "%s%s", who->attackers ? "attackers " : "",
                    who->defenders ? "defenders " : "");
    for (int i = 0; i < who->named_count; i++) {
        tai_text_append(text, TAI_TEXT_SIZE, "%s ", tai_recruit_body(who->named[i])->name);
    }
    if (strlen(text) > start && text[strlen(text) - 1] == ' ') {
        text[strlen(text) - 1] = '\0';
        tai_text_append(text, TAI_TEXT_SIZE, ": ");
    }
}

tai_status tai_player_interpret(const tai_world *world, tai_player_id speaker, const char *line,
                                char meaning[TAI_TEXT_SIZE])
{
    char unwanted[TAI_TEXT_SIZE];
    meaning = meaning ? meaning : unwanted;
    meaning[0] = '\0';
    const tai_player *giver = tai_truth_player(&world->truth, speaker);
    if (!giver || !line) {
        return giver ? TAI_ERR_ARGUMENT : TAI_ERR_STALE_ID;
    }
    const tai_team_ai *ai = giver->team == TAI_TEAM_NONE || world->game.mode->teamless
                                ? NULL
                                : &world->lineups.teams[giver->team].ai;
    if (!giver->is_human || !ai || !ai->recruits) {
        return giver->is_human ? TAI_ERR_REFUSED : TAI_ERR_NOT_AN_ORDER;
    }
    tai_requests requests;
    tai_status status = TAI_ERR_NOT_AN_ORDER;
    tai_requests_read(ai, giver, line, &requests);
    for (const tai_request *request = requests.list; request < requests.list + requests.count;
         request++) {
        char words[TAI_TEXT_SIZE];
        tai_request_describe(ai, request, words);
        tai_text_append(meaning, TAI_TEXT_SIZE, "%s", request > requests.list ? "; " : "");
        append_audience(&request->who, meaning);
        tai_text_append(meaning, TAI_TEXT_SIZE, "%s%s", request->doubtful ? "perhaps " : "", words);
        if (request->fault[0] != '\0') {
            tai_text_append(meaning, TAI_TEXT_SIZE, " (%s)", request->fault);
        }
        status = tai_verb_moves_bots(request->verb) && !request->doubtful ? TAI_OK : status;
    }
    return status;
}

tai_status tai_world_set_drop_rules(tai_world *world, const tai_drop_rules *rules, tai_error *error)
{
    tai_drop_rules given = {.size = sizeof given};
    if (!tai_sized_copy(&given, rules)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a set of drop rules " TAI_NO_SIZE);
    }
    if (!isfinite(given.distance) || given.distance < 0.0F) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "a drop's distance is %g; it must be finite and 0 or more",
                        (double)given.distance);
    }
    world->game.field.drops = given;
    return TAI_OK;
}

size_t tai_world_write_spots(const tai_world *world, char text[TAI_SPOTS_TEXT_SIZE])
{
    return text ? tai_spots_write(&world->game.spots, world->game.map_name, text) : 0;
}

tai_status tai_world_read_spots(tai_world *world, const char *text, size_t length, tai_error *error)
{
    return text ? tai_spots_read(&world->game.spots, world->game.map_name, text, length, error)
                : tai_fail(error, TAI_ERR_ARGUMENT, "the text of the spots is NULL");
}
