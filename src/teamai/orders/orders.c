/* The API for orders as data. A typed order is turned into what the grammar makes of a line, so
 * both kinds are judged and obeyed by the same code. */
#include "teamai/orders.h"

#include "base/sized.h"
#include "teamai/orders/obey.h"
#include "teamai/world_state.h"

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
};

static tai_order order_of(const tai_recruit *recruit)
{
    const tai_standing_order *standing = &recruit->order;
    tai_order order = {.size = sizeof order};
    if (!standing->giver) {
        return order;
    }
    order.giver = standing->giver->id;
    if (recruit->member.holding) {
        order.verb = TAI_ORDER_HOLD;
        order.target = TAI_TARGET_POSITION;
        order.position = recruit->member.hold_spot;
    } else if (standing->role == TAI_ROLE_FOLLOW) {
        order.verb = TAI_ORDER_FOLLOW;
        order.target = TAI_TARGET_PLAYER;
        order.player = tai_member_leader(&recruit->member)->id;
    } else if (standing->role == TAI_ROLE_FREELANCE) {
        order.verb = TAI_ORDER_FREELANCE;
    } else {
        order.verb = standing->role == TAI_ROLE_DEFEND ? TAI_ORDER_DEFEND : TAI_ORDER_ATTACK;
        if (standing->objective && standing->objective->player.bits != 0) {
            order.target = TAI_TARGET_PLAYER;
            order.player = standing->objective->player;
        } else if (standing->objective) {
            order.target = TAI_TARGET_OBJECTIVE;
            order.objective = standing->objective->id;
        }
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
        ((unsigned)order->target > TAI_TARGET_POSITION ||
         (VERBS[order->verb].targets & TAKES(order->target)) == 0)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s takes no target of kind %d",
                        VERBS[order->verb].name, (int)order->target);
    }
    return order->target == TAI_TARGET_POSITION && !tai_is_finite(order->position)
               ? tai_fail(error, TAI_ERR_ARGUMENT, "the order " TAI_NOT_FINITE)
               : TAI_OK;
}

static tai_objective *objective_for(const tai_battlefield *field, tai_player_id player)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].player.bits == player.bits) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

/* False if the target's id is stale. */
static bool find_target(const tai_world *world, tai_team team, const tai_order *order,
                        tai_request *request)
{
    if (order->target == TAI_TARGET_POSITION) {
        request->coordinate_count = 3;
        request->coordinates[0] = order->position.x;
        request->coordinates[1] = order->position.y;
        request->coordinates[2] = order->position.z;
    } else if (order->target == TAI_TARGET_OBJECTIVE) {
        request->objective = tai_battlefield_objective(&world->game.field, order->objective);
        return request->objective != NULL;
    } else if (order->target == TAI_TARGET_PLAYER) {
        const tai_player *player = tai_truth_player(&world->truth, order->player);
        if (!player) {
            return false;
        }
        if (order->verb == TAI_ORDER_FOLLOW) {
            request->leader = player->team == team ? player : NULL;
        } else {
            request->objective = objective_for(&world->game.field, player->id);
        }
        if (!request->leader && !request->objective) {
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
    if (giver && (!giver->is_human || giver->team != body->team)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s is not a human on the team of %s", giver->name,
                        body->name);
    }
    tai_lineups_apply_changes(&world->lineups);
    tai_request request = {
        .verb = VERBS[given.verb].verb, .addressed = true, .named = {recruit}, .named_count = 1};
    if (!find_target(world, body->team, &given, &request)) {
        return tai_fail(error, TAI_ERR_STALE_ID, "the order's target is gone");
    }
    return tai_orders_obey(ai, giver, &request, reply) == TAI_OK
               ? TAI_OK
               : tai_fail(error, TAI_ERR_REFUSED, "%s: %s", body->name, reply);
}
