#include "hosts/halflife/arsenal.h"

#include <strings.h>

enum {
    ASK_AGAIN_MS = 500,
    CALM_MS = 1500,
    LONGEST_CHARGE_MS = 6000, /* a gun held much longer may hurt its holder */
    NONE_AS_BYTE = 255
};

static bool is_gun(int id)
{
    return id > 0 && id < HL_MAX_WEAPON_IDS;
}

static int ammo_kind(int number)
{
    return number >= 0 && number < HL_MAX_AMMO_KINDS ? number : -1;
}

void hl_arsenal_learn(hl_arsenal *arsenal, const hl_message *list)
{
    const hl_profile *profile = &arsenal->host->profile;
    const int id = list->numbers[HL_FIELD_WEAPON];
    if (!is_gun(id)) {
        return;
    }
    arsenal->guns[id] = (struct hl_gun){
        .ammo = {ammo_kind(list->numbers[HL_FIELD_AMMO]), ammo_kind(list->numbers[HL_FIELD_AMMO2])},
        .limit = list->numbers[HL_FIELD_LIMIT]};
    for (int weapon = TAI_MAX_WEAPONS - 1; weapon >= 0; weapon--) {
        const char *class_name = profile->weapons[weapon].class_name.text;
        if (class_name[0] != '\0' && strcasecmp(class_name, list->name.text) == 0) {
            arsenal->gun_of[weapon] = id;
            arsenal->guns[id].weapon = weapon;
        }
    }
    if (strcasecmp(profile->mod.bomb_weapon.text, list->name.text) == 0) {
        arsenal->bomb = id;
    }
}

void hl_inventory_learn(hl_inventory *inventory, const hl_message *message)
{
    const int id = message->numbers[HL_FIELD_WEAPON];
    const int kind = ammo_kind(message->numbers[HL_FIELD_AMMO]);
    const int amount = message->numbers[HL_FIELD_AMOUNT];
    if (message->means == HL_MEANS_CARRIED) {
        inventory->carried = (uint32_t)amount;
    } else if (message->means == HL_MEANS_AMMO && kind >= 0) {
        inventory->ammo[kind] = amount;
    } else if (message->means == HL_MEANS_WEAPON && !is_gun(id)) {
        inventory->gun = 0;
    } else if (message->means == HL_MEANS_WEAPON) {
        inventory->gun = message->numbers[HL_FIELD_ACTIVE] != 0 ? id : inventory->gun;
        inventory->clips[id] = amount == NONE_AS_BYTE ? -1 : amount;
        inventory->fullest[id] =
            inventory->clips[id] > inventory->fullest[id] ? amount : inventory->fullest[id];
    }
}

uint32_t hl_guns_of(const hl_arsenal *arsenal, int slot)
{
    return (hl_player(arsenal->host, slot)->v.weapons | arsenal->inventories[slot].carried) & ~1U;
}

int hl_weapon_in_hand(const hl_arsenal *arsenal, int slot)
{
    const int chosen = arsenal->firing[slot].weapon;
    return arsenal->gun_of[chosen] == arsenal->inventories[slot].gun
               ? chosen
               : arsenal->guns[arsenal->inventories[slot].gun].weapon;
}

typedef struct rounds {
    int ready, spare;
} rounds;

static rounds rounds_for(const hl_arsenal *arsenal, const hl_inventory *inventory, int weapon)
{
    const int id = arsenal->gun_of[weapon];
    const bool secondary = arsenal->host->profile.weapons[weapon].secondary_ammo;
    const int kind = arsenal->guns[id].ammo[secondary];
    if (kind < 0) {
        return (rounds){secondary ? 0 : INT16_MAX, 0};
    }
    return secondary || inventory->clips[id] < 0
               ? (rounds){inventory->ammo[kind], 0}
               : (rounds){inventory->clips[id], inventory->ammo[kind]};
}

static bool is_enough(const hl_weapon *weapon, int count)
{
    return count > 0 && (float)count >= weapon->uses;
}

void hl_arsenal_describe(const hl_arsenal *arsenal, int slot, bool is_bot, tai_player_facts *facts)
{
    const hl_host *host = arsenal->host;
    const uint32_t guns = hl_guns_of(arsenal, slot);
    const bool submerged = hl_player(host, slot)->v.water_level == TAI_NAV3D_OVER_THE_HEAD;
    facts->weapon = hl_weapon_in_hand(arsenal, slot);
    facts->weapons = is_bot ? 0 : 1U << facts->weapon;
    for (int i = 0; is_bot && host->profile.weapons[i].subject.text[0]; i++) {
        const hl_weapon *weapon = &host->profile.weapons[i];
        const int id = arsenal->gun_of[i];
        if ((guns >> id & 1U) == 0) {
            continue;
        }
        const rounds left = rounds_for(arsenal, &arsenal->inventories[slot], i);
        const bool charging = i == facts->weapon && arsenal->firing[slot].charged_ms > 0;
        if ((charging || is_enough(weapon, left.ready + left.spare)) &&
            !(submerged && weapon->dry_only)) {
            facts->weapons |= 1U << i;
        }
        if (3 * (left.ready + left.spare) < arsenal->guns[id].limit && !weapon->secondary_ammo) {
            facts->short_of |= 1U << i;
        }
    }
}

bool hl_arsenal_draw(hl_arsenal *arsenal, int slot, int gun, const char *class_name)
{
    hl_host *host = arsenal->host;
    hl_firing *firing = &arsenal->firing[slot];
    const bool drawn = arsenal->inventories[slot].gun == gun;
    if (!drawn && hl_now_ms(host) >= firing->ask_at_ms) {
        firing->ask_at_ms = hl_now_ms(host) + ASK_AGAIN_MS;
        hl_run_command(host, slot, class_name);
    }
    return drawn;
}

/* A charged gun fires as the trigger is let go, so the bot holds on until it has a shot. */
static bool keep_charging(hl_firing *firing, const hl_weapon *weapon, bool fire, bool in_combat)
{
    const bool full = (float)firing->charged_ms >= 1000.0F * weapon->charge_s;
    const bool hold = firing->charged_ms == 0
                          ? in_combat
                          : !(full && fire) && firing->charged_ms < LONGEST_CHARGE_MS;
    firing->venting = firing->charged_ms > 0 && !hold && !fire;
    firing->charged_ms = hold ? firing->charged_ms + HL_STEP_MS : 0;
    return hold;
}

int hl_arsenal_fire(hl_arsenal *arsenal, int slot, int weapon, bool fire, bool in_combat)
{
    hl_host *host = arsenal->host;
    const hl_inventory *inventory = &arsenal->inventories[slot];
    hl_firing *firing = &arsenal->firing[slot];
    firing->weapon = weapon = firing->charged_ms > 0 ? firing->weapon : weapon;
    firing->venting = false;
    firing->calm_at_ms = in_combat ? hl_now_ms(host) + CALM_MS : firing->calm_at_ms;
    const hl_weapon *chosen = &host->profile.weapons[weapon];
    const int id = arsenal->gun_of[weapon];
    if (id == 0 || !hl_arsenal_draw(arsenal, slot, id, chosen->class_name.text)) {
        firing->charged_ms = 0;
        return 0;
    }
    const rounds left = rounds_for(arsenal, inventory, weapon);
    const bool loaded = is_enough(chosen, left.ready);
    if (chosen->trigger == HL_TRIGGER_CHARGE) {
        firing->pressed = keep_charging(firing, chosen, fire, in_combat && loaded);
    } else {
        firing->pressed = fire && loaded && !(chosen->trigger == HL_TRIGGER_TAP && firing->pressed);
    }
    if (firing->pressed) {
        return chosen->secondary_button ? HL_IN_ATTACK2 : HL_IN_ATTACK;
    }
    const bool top_up =
        hl_now_ms(host) >= firing->calm_at_ms && left.ready < inventory->fullest[id];
    return left.spare > 0 && (!loaded || top_up) ? HL_IN_RELOAD : 0;
}

void hl_arsenal_drop_charge(hl_arsenal *arsenal, int slot)
{
    arsenal->firing[slot].charged_ms = 0;
}

void hl_arsenal_forget(hl_arsenal *arsenal, int slot)
{
    arsenal->inventories[slot] = (hl_inventory){0};
    arsenal->firing[slot] = (hl_firing){0};
}
