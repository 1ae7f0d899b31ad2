/* What a bot carries. The game tells only a player who opens the inventory screen. */
#ifndef TAI_HOSTS_QUAKE2_PACK_H
#define TAI_HOSTS_QUAKE2_PACK_H

#include "hosts/quake2/catalogue.h"
#include "hosts/quake2/outbox.h"

typedef struct q2_pack {
    int16_t counts[Q2_MAX_ITEMS];
    uint64_t fresh_until_ms; /* zero it when the bot may have gained something */
    int power_up;            /* the item to use in the next fight, or 0 */
} q2_pack;

struct q2_host;

/* Brings the pack of the living bot in `slot` up to date. */
void q2_pack_update(struct q2_host *host, int slot);

/* Reads a message for the pack's owner, if it is the inventory. */
void q2_pack_read(q2_pack *pack, const q2_outbox *message, const q2_catalogue *catalogue);

/* Fills in `weapons` and `short_of`. */
void q2_pack_describe(const q2_pack *pack, const q2_catalogue *catalogue, tai_player_facts *facts);

#endif
