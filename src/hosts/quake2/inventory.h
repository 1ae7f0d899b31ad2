/* What a bot carries. The game tells only a player who opens the inventory screen. */
#ifndef TAI_HOSTS_QUAKE2_INVENTORY_H
#define TAI_HOSTS_QUAKE2_INVENTORY_H

#include "hosts/quake2/catalogue.h"
#include "hosts/quake2/outbox.h"

typedef struct q2_inventory {
    int16_t counts[Q2_MAX_ITEMS];
    uint64_t fresh_until_ms; /* zero it when the bot may have gained something */
    int power_up;            /* the item to use in the next fight, or 0 */
} q2_inventory;

struct q2_host;

/* Brings the inventory of the living bot in `slot` up to date. */
void q2_inventory_update(struct q2_host *host, int slot);

/* Reads a message to the bot, if it lists what the bot carries. */
void q2_inventory_read(q2_inventory *inventory, const q2_outbox *message,
                       const q2_catalogue *catalogue);

/* Fills in `weapons` and `short_of`. */
void q2_inventory_describe(const q2_inventory *inventory, const q2_catalogue *catalogue,
                           tai_player_facts *facts);

#endif
