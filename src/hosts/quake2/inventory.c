#include "hosts/quake2/inventory.h"

#include "hosts/quake2/host.h"

#include <string.h>

enum { FRESH_MS = 5000 };

void q2_inventory_update(q2_host *host, int slot)
{
    q2_inventory *inventory = &host->slots[slot].bot.inventory;
    const q2_catalogue *catalogue = &host->level.catalogue;
    const q2_edict *player = q2_player(host, slot);
    if (q2_now_ms(host) >= inventory->fresh_until_ms) {
        inventory->fresh_until_ms = q2_now_ms(host) + FRESH_MS;
        q2_command_run(host, slot, "inven");
        q2_command_run(host, slot, "putaway");
        return;
    }
    const int ammunition = catalogue->ammunition_items[q2_catalogue_weapon_of(catalogue, player)];
    if (ammunition != 0) {
        inventory->counts[ammunition] = player->client->state.stats[Q2_STAT_AMMO];
    }
}

void q2_inventory_read(q2_inventory *inventory, const q2_outbox *message,
                       const q2_catalogue *catalogue)
{
    if (!q2_outbox_holds(message, Q2_SVC_INVENTORY, 1 + Q2_MAX_ITEMS)) {
        return;
    }
    inventory->power_up = 0;
    for (int item = 1; item < Q2_MAX_ITEMS; item++) {
        const char *name = catalogue->items[item];
        inventory->counts[item] = (int16_t)message->parts[1 + item].whole;
        if (inventory->counts[item] > 0 &&
            (strcmp(name, "Quad Damage") == 0 || strcmp(name, "Invulnerability") == 0)) {
            inventory->power_up = item;
        }
    }
}

void q2_inventory_describe(const q2_inventory *inventory, const q2_catalogue *catalogue,
                           tai_player_facts *facts)
{
    facts->weapons = facts->short_of = 0;
    for (int weapon = 0; weapon < Q2_WEAPON_COUNT; weapon++) {
        const int rounds = inventory->counts[catalogue->ammunition_items[weapon]];
        const bool carried = inventory->counts[catalogue->weapon_items[weapon]] > 0;
        facts->weapons |= (uint32_t)(carried && rounds >= q2_weapons[weapon].per_shot) << weapon;
        facts->short_of |= (uint32_t)(rounds < q2_weapons[weapon].plenty) << weapon;
    }
}
