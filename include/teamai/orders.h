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
    TAI_ORDER_NONE,   /* the bot is left to its team; given, it dismisses the bot */
    TAI_ORDER_FOLLOW, /* a teammate; with none, the giver */
    TAI_ORDER_HOLD,   /* a position; with none, the giver's, or the bot's if nobody gives it */
    TAI_ORDER_ATTACK, /* an objective, or in elimination a player; with none, the team's choice */
    TAI_ORDER_DEFEND, /* likewise */
    TAI_ORDER_FREELANCE, /* none */
    TAI_ORDER_WATCH,     /* as a hold */
    TAI_ORDER_PATROL,    /* likewise */
    /* An escort stands. The others from here on end by themselves when they are done. */
    TAI_ORDER_HUNT,      /* an enemy */
    TAI_ORDER_RECOVER,   /* none: our flag, or whatever else an enemy carries */
    TAI_ORDER_ESCORT,    /* none: whoever carries something for us */
    TAI_ORDER_FALL_BACK, /* none */
    TAI_ORDER_REGROUP,   /* a position; with none, on the giver */
    TAI_ORDER_PLANT,     /* a site; with none, the nearest to the bomb */
    TAI_ORDER_DEFUSE,    /* none */
    TAI_ORDER_FETCH,     /* an item, or the bomb as an objective */
    TAI_ORDER_DROP       /* a teammate, to whom it brings something; with none, the giver */
} tai_order_verb;

typedef enum tai_order_target {
    TAI_TARGET_NONE,
    TAI_TARGET_PLAYER,
    TAI_TARGET_OBJECTIVE,
    TAI_TARGET_POSITION,
    TAI_TARGET_ITEM
} tai_order_target;

typedef struct tai_order {
    uint32_t size;
    tai_order_verb verb;
    tai_player_id giver;     /* a human on the bot's team; none for someone outside the game */
    tai_order_target target; /* which of the following counts. The others are read back as 0 */
    tai_player_id player;
    tai_objective_id objective;
    tai_vec3 position;
    tai_item_id item;
    char route[TAI_NAME_SIZE]; /* of an attack on an objective: "top", a place to pass, or empty */
    bool on_signal; /* an attack stops short, and a hold lasts, until somebody says "go" */
    /* For a drop, bit i: weapon i will do. With none, it is the objective that the bot carries. */
    uint32_t weapons;
} tai_order;

/* The order that the bot is under, however it was given. Set again, it gives the same order.
 * Fails with TAI_ERR_STALE_ID, or with TAI_ERR_ARGUMENT if the player is not a bot. */
TAI_API tai_status tai_bot_get_order(const tai_world *world, tai_player_id bot, tai_order *order);

/* Gives one bot an order, in place of any other. Its answer goes to `reply`, and also to the events
 * if a player gives the order. Fails with TAI_ERR_STALE_ID, with TAI_ERR_ARGUMENT for an order that
 * makes no sense, or with TAI_ERR_REFUSED for one that is impossible now: the answer says why. */
TAI_API tai_status tai_bot_set_order(tai_world *world, tai_player_id bot, const tai_order *order,
                                     char reply[TAI_TEXT_SIZE], tai_error *error);

/* What the speaker's bots would take a line of team chat to mean, in the manual's words: "2:
 * defend; all: attack". Nothing changes, so a host can use it to tell that an order went to the
 * wrong channel. Returns TAI_OK if a bot would be told to do something. Otherwise it fails as
 * tai_player_say does, and `meaning` is empty unless the line is a question or tells them
 * something.
 */
TAI_API tai_status tai_player_interpret(const tai_world *world, tai_player_id speaker,
                                        const char *line, char meaning[TAI_TEXT_SIZE]);

/* What the game lets a player drop. At first that is nothing, and bots say so when asked. A weapon
 * that `throws` an objective can always pass it. */
typedef struct tai_drop_rules {
    uint32_t size;
    bool objectives;
    bool weapons;   /* a bot keeps the lowest rated that it has, such as a knife */
    float distance; /* how far ahead a dropped thing lands; 0: three bodies' widths */
} tai_drop_rules;

/* They hold until they are set again. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_world_set_drop_rules(tai_world *world, const tai_drop_rules *rules,
                                            tai_error *error);

/* The spots that players have named. A world remembers the last TAI_MAX_SPOTS, over all its maps.
 * To keep them for good, store a map's text at each TAI_EVENT_SPOT_NAMED, and read it back after
 * tai_world_set_map. The text is lines of a roster's form: place old mill = 1200 -340 64 */
enum { TAI_MAX_SPOTS = 64, TAI_SPOTS_TEXT_SIZE = 8192 };

/* Writes the present map's, with a NUL, and returns their length; 0 if `text` is NULL. */
TAI_API size_t tai_world_write_spots(const tai_world *world, char text[TAI_SPOTS_TEXT_SIZE]);

/* Replaces the present map's with those in `length` bytes of `text`. Lines that make no sense are
 * left out, and it then fails with TAI_ERR_INPUT, naming the first. Fails with TAI_ERR_ARGUMENT if
 * `text` is NULL. */
TAI_API tai_status tai_world_read_spots(tai_world *world, const char *text, size_t length,
                                        tai_error *error);

#ifdef __cplusplus
}
#endif

#endif
