/* The one message that each tank sends its team in each turn. It is lines of whole numbers, with
 * measures in fixed point. Readers skip lines of a kind that they do not know. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_MESSAGE_H
#define TAI_HOSTS_TANKROYALE_TEAM_MESSAGE_H

#include "hosts/tankroyale/team/craft/news.h"
#include "teamai/orders.h"

#define TANK_MESSAGE_TYPE "teamai"

enum { TANK_MESSAGE_SIZE = 4096 }; /* the most that every server passes on, with a NUL */

/* Arrays are by rank: a tank's place among its team's ids. */
typedef struct tank_orders {
    tank_duty duties[TANK_TEAM_SIZE];
} tank_orders;

/* A tai_order in terms that all tanks share, since each has a world with ids of its own. The only
 * objective is the centre, and an open field has no routes. */
typedef struct tank_standing_order {
    tai_order_verb verb;
    tai_order_target target;
    int tank; /* or 0 */
    tai_vec3 position;
    bool on_signal;
} tank_standing_order;

/* The human's orders in force. Every tank keeps them, so that they outlive any leader. */
typedef struct tank_standing {
    int edition; /* the higher prevails */
    tank_standing_order orders[TANK_TEAM_SIZE];
} tank_standing;

typedef struct tank_message {
    tank_news news;
    bool leads; /* then `orders` are the team's */
    tank_orders orders;
    bool tells_standing; /* else only the edition is set */
    tank_standing standing;
} tank_message;

void tank_message_write(const tank_message *message, char text[TANK_MESSAGE_SIZE]);

/* False for anything but a whole message with every number in range. `text` needs no NUL. */
bool tank_message_read(const char *text, size_t length, tank_message *message);

#endif
