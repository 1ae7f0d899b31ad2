/* Orders as data, for menus, scripts, and games that pass orders from one world to another. They
 * have the same effect as the lines of docs/orders.md. Nothing here allocates. */
#ifndef TEAMAI_ORDERS_H
#define TEAMAI_ORDERS_H

#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each with the targets that it takes. Later versions may add verbs and targets. */
typedef enum tai_order_verb {
    TAI_ORDER_NONE,     /* the bot is left to its team; given, it dismisses the bot */
    TAI_ORDER_FOLLOW,   /* a teammate; with none, the giver */
    TAI_ORDER_HOLD,     /* a position; with none, the giver's, or the bot's if nobody gives it */
    TAI_ORDER_ATTACK,   /* an objective, or in elimination a player; with none, the team's choice */
    TAI_ORDER_DEFEND,   /* likewise */
    TAI_ORDER_FREELANCE /* none */
} tai_order_verb;

typedef enum tai_order_target {
    TAI_TARGET_NONE,
    TAI_TARGET_PLAYER,
    TAI_TARGET_OBJECTIVE,
    TAI_TARGET_POSITION
} tai_order_target;

typedef struct tai_order {
    uint32_t size;
    tai_order_verb verb;
    tai_player_id giver;     /* a human on the bot's team; none for someone outside the game */
    tai_order_target target; /* which of the following counts. The others are read back as 0 */
    tai_player_id player;
    tai_objective_id objective;
    tai_vec3 position;
} tai_order;

/* The order that the bot is under, however it was given. Set again, it gives the same order.
 * Fails with TAI_ERR_STALE_ID, or with TAI_ERR_ARGUMENT if the player is not a bot. */
TAI_API tai_status tai_bot_get_order(const tai_world *world, tai_player_id bot, tai_order *order);

/* Gives one bot an order, in place of any other. Its answer goes to `reply`, and also to the events
 * if a player gives the order. Fails with TAI_ERR_STALE_ID, with TAI_ERR_ARGUMENT for an order that
 * makes no sense, or with TAI_ERR_REFUSED for one that is impossible now: the answer says why. */
TAI_API tai_status tai_bot_set_order(tai_world *world, tai_player_id bot, const tai_order *order,
                                     char reply[TAI_TEXT_SIZE], tai_error *error);

#ifdef __cplusplus
}
#endif

#endif
