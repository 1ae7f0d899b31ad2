#include "hosts/quake2/inventory.h"

enum { FRESH_MS = 5000, MOST_ROUNDS = 999 };

static bool is_cycled(const q2_host *host)
{
    return host->profile.mod.inventory == Q2_INVENTORY_CYCLE;
}

static void set_count(q2_inventory *inventory, int item, int count)
{
    if (item != 0) {
        inventory->counts[item] = (int16_t)count;
        inventory->counted[item] = true;
    }
}

/* Learning */

/* The game shows what the last command selected only after its frame, so this takes a step for each
 * weapon. */
static void step_through_weapons(q2_inventory *inventory, q2_host *host, int slot)
{
    const int item = q2_stat(q2_player(host, slot), Q2_STAT_SELECTED_ITEM);
    if (inventory->steps > 1 &&
        (item == inventory->first_item || inventory->steps > TAI_MAX_WEAPONS)) {
        inventory->carried = inventory->passed;
        inventory->steps = 0;
        return;
    }
    const q2_meaning selected = q2_catalogue_item(&host->level.catalogue, item);
    inventory->passed |= (uint32_t)(selected.kind == Q2_MEANS_WEAPON)
                         << (selected.index % TAI_MAX_WEAPONS);
    inventory->carried |= inventory->passed;
    inventory->first_item = inventory->steps++ == 1 ? item : inventory->first_item;
    q2_run_command(host, slot, "invnextw");
}

static void read_stats(q2_inventory *inventory, const q2_host *host, int slot, int weapon)
{
    const q2_edict *player = q2_player(host, slot);
    const int ammunition = host->level.catalogue.ammunition_items[weapon];
    const int magazine = host->profile.weapons[weapon].magazine;
    const int rounds = q2_stat(player, Q2_STAT_AMMO);
    if (magazine > 0) {
        inventory->spent[weapon] = (int16_t)(magazine - rounds);
        set_count(inventory, ammunition, q2_stat(player, host->profile.mod.spare_stat));
    } else {
        set_count(inventory, ammunition, rounds);
    }
    inventory->carried |= (uint32_t)(is_cycled(host) && weapon != host->other_weapon) << weapon;
}

void q2_inventory_update(q2_inventory *inventory, q2_host *host, int slot, int weapon)
{
    if (q2_now_ms(host) < inventory->fresh_until_ms) {
        if (inventory->steps > 0) {
            step_through_weapons(inventory, host, slot);
        }
        read_stats(inventory, host, slot, weapon);
        return;
    }
    inventory->fresh_until_ms = q2_now_ms(host) + FRESH_MS;
    if (is_cycled(host)) {
        q2_run_command(host, slot, "putaway"); /* a menu would take the keys */
        q2_run_command(host, slot, "invnextw");
        inventory->steps = 1;
        inventory->passed = 0;
    } else {
        q2_run_command(host, slot, "inven");
        q2_run_command(host, slot, "putaway");
    }
}

void q2_inventory_read(q2_inventory *inventory, const q2_host *host, const q2_outbox *message)
{
    if (!q2_outbox_holds(message, Q2_SVC_INVENTORY, 1 + Q2_MAX_ITEMS)) {
        return;
    }
    for (int item = 1; item < Q2_MAX_ITEMS; item++) {
        set_count(inventory, item, message->parts[1 + item].whole);
    }
    inventory->carried = 0;
    for (int weapon = 0; weapon < host->other_weapon; weapon++) {
        const int item = host->level.catalogue.weapon_items[weapon];
        inventory->carried |= (uint32_t)(inventory->counts[item] > 0) << weapon;
    }
}

/* How many a pick-up of the item gives. */
static int amount_of(const q2_host *host, int item)
{
    for (int i = 0; host->profile.items[i].subject.text[0] != '\0'; i++) {
        const q2_item_class *class = &host->profile.items[i];
        if (host->level.catalogue.class_items[i] == item && class->kind == Q2_GIVES_AMMO) {
            return (int)tai_max(class->amount, 1.0F);
        }
    }
    return 1;
}

void q2_inventory_note_pickup(q2_inventory *inventory, const q2_host *host, int slot)
{
    inventory->fresh_until_ms = 0;
    const q2_catalogue *catalogue = &host->level.catalogue;
    const int item = q2_stat(q2_player(host, slot), Q2_STAT_PICKUP_NAME) - host->strings.items;
    const q2_meaning taken = q2_catalogue_item(catalogue, item);
    if (!is_cycled(host) || taken.kind == Q2_MEANS_NOTHING) {
        return;
    }
    const bool is_weapon = taken.kind == Q2_MEANS_WEAPON;
    const int gained = is_weapon ? catalogue->ammunition_items[taken.index] : item;
    const int count = inventory->counts[gained] + amount_of(host, gained);
    set_count(inventory, gained, count < MOST_ROUNDS ? count : MOST_ROUNDS);
    if (is_weapon) {
        inventory->carried |= 1U << taken.index;
    }
}

/* Using */

void q2_inventory_draw(q2_inventory *inventory, q2_host *host, int slot, int weapon)
{
    const q2_weapon *wanted = &host->profile.weapons[weapon];
    q2_run_command(host, slot, "use %s", q2_weapon_item(wanted));
    /* The game says nothing when it agrees. */
    if (is_cycled(host) && wanted->magazine == 0 && host->command.reply[0] != '\0') {
        set_count(inventory, host->level.catalogue.ammunition_items[weapon], 0);
        inventory->fresh_until_ms = 0;
    }
}

void q2_inventory_use_power(q2_inventory *inventory, q2_host *host, int slot)
{
    for (int i = 0; host->profile.items[i].subject.text[0] != '\0'; i++) {
        const int item = host->level.catalogue.class_items[i];
        if (host->profile.items[i].used && inventory->counts[item] > 0) {
            q2_run_command(host, slot, "use %s", host->profile.items[i].subject.text);
            inventory->counts[item] = 0;
            inventory->fresh_until_ms = 0;
            return;
        }
    }
}

void q2_inventory_describe(const q2_inventory *inventory, const q2_host *host,
                           tai_shooter_body *body)
{
    body->carried = inventory->carried;
    for (int i = 0; host->profile.items[i].subject.text[0] != '\0'; i++) {
        body->has_tool |= host->profile.items[i].kind == Q2_GIVES_RUNE &&
                          inventory->counts[host->level.catalogue.class_items[i]] > 0;
    }
    for (int index = 0; index < host->other_weapon; index++) {
        const q2_weapon *weapon = &host->profile.weapons[index];
        const int item = host->level.catalogue.ammunition_items[index];
        const bool guessed = !inventory->counted[item] && (inventory->carried >> index & 1U) != 0;
        const int count = inventory->counts[item];
        if (weapon->magazine == 0) {
            body->rounds[index] = guessed ? MOST_ROUNDS : count;
            continue;
        }
        /* A reload throws away what is left in a magazine, so the spares stay out of sight until
         * little is. */
        body->rounds[index] = weapon->magazine - inventory->spent[index];
        if (weapon->tops_up) {
            body->spare[index] = count;
        } else if (3 * body->rounds[index] <= weapon->magazine) {
            body->spare[index] = count * weapon->magazine;
        }
    }
}
