/* What a bot carries, learned by the commands that a player has.
 *
 * Most games list it all for one who opens the inventory screen. In the others, the bot steps
 * through its weapons, sees the rounds of the one in hand, and reckons the rest from what it picks
 * up. */
#ifndef TAI_HOSTS_QUAKE2_INVENTORY_H
#define TAI_HOSTS_QUAKE2_INVENTORY_H

#include "hosts/quake2/host.h"
#include "hosts/quake2/outbox.h"

typedef struct q2_inventory {
    uint32_t carried; /* a bit for each of the profile's weapons */
    int16_t counts[Q2_MAX_ITEMS];
    bool counted[Q2_MAX_ITEMS];     /* if not, a weapon is taken to have some of this */
    int16_t spent[TAI_MAX_WEAPONS]; /* from each magazine */
    uint64_t fresh_until_ms;        /* zero it when the bot may have gained or lost something */

    /* While it steps through its weapons */
    int steps;
    int first_item;
    uint32_t passed;
} q2_inventory;

/* Call it in every step for the living bot in `slot`, which holds `weapon`. */
void q2_inventory_update(q2_inventory *inventory, q2_host *host, int slot, int weapon);

/* Reads a message to the bot, if it lists what the bot carries. */
void q2_inventory_read(q2_inventory *inventory, const q2_host *host, const q2_outbox *message);

/* The game has made the sound of a pick-up for the bot. */
void q2_inventory_note_pickup(q2_inventory *inventory, const q2_host *host, int slot);

/* Asks the game for the weapon, and learns from a refusal. */
void q2_inventory_draw(q2_inventory *inventory, q2_host *host, int slot, int weapon);

/* Uses a power-up that waits in the inventory, if there is one. */
void q2_inventory_use_power(q2_inventory *inventory, q2_host *host, int slot);

/* Fills in `carried`, `rounds`, `spare` and `has_tool`. */
void q2_inventory_describe(const q2_inventory *inventory, const q2_host *host,
                           tai_shooter_body *body);

#endif
