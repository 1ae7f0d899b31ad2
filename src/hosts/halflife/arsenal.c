#include "hosts/halflife/arsenal.h"

#include "hosts/halflife/host.h"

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

void hl_arsenal_learn(hl_arsenal *arsenal, const hl_profile *profile, const hl_message *list)
{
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

void hl_pack_learn(hl_pack *pack, const hl_message *message)
{
    const int id = message->numbers[HL_FIELD_WEAPON];
    const int kind = ammo_kind(message->numbers[HL_FIELD_AMMO]);
    const int amount = message->numbers[HL_FIELD_AMOUNT];
    if (message->means == HL_MEANS_CARRIED) {
        pack->carried = (uint32_t)amount;
    } else if (message->means == HL_MEANS_AMMO && kind >= 0) {
        pack->ammo[kind] = amount;
    } else if (message->means == HL_MEANS_WEAPON && !is_gun(id)) {
        pack->gun = 0;
    } else if (message->means == HL_MEANS_WEAPON) {
        pack->gun = message->numbers[HL_FIELD_ACTIVE] != 0 ? id : pack->gun;
        pack->clips[id] = amount == NONE_AS_BYTE ? -1 : amount;
        pack->fullest[id] = pack->clips[id] > pack->fullest[id] ? amount : pack->fullest[id];
    }
}

uint32_t hl_guns_of(const hl_host *host, int slot)
{
    return (hl_player(host, slot)->v.weapons | host->slots[slot].pack.carried) & ~1U;
}

int hl_weapon_in_hand(const hl_host *host, int slot)
{
    const hl_slot *holder = &host->slots[slot];
    const int chosen = holder->bot.hands.weapon;
    return host->arsenal.gun_of[chosen] == holder->pack.gun
               ? chosen
               : host->arsenal.guns[holder->pack.gun].weapon;
}

typedef struct rounds {
    int ready, spare;
} rounds;

static rounds rounds_for(const hl_host *host, const hl_pack *pack, int weapon)
{
    const int id = host->arsenal.gun_of[weapon];
    const bool secondary = host->profile.weapons[weapon].secondary_ammo;
    const int kind = host->arsenal.guns[id].ammo[secondary];
    if (kind < 0) {
        return (rounds){secondary ? 0 : INT16_MAX, 0};
    }
    return secondary || pack->clips[id] < 0 ? (rounds){pack->ammo[kind], 0}
                                            : (rounds){pack->clips[id], pack->ammo[kind]};
}

static bool is_enough(const hl_weapon *weapon, int count)
{
    return count > 0 && (float)count >= weapon->uses;
}

void hl_arsenal_describe(const hl_host *host, int slot, tai_player_facts *facts)
{
    const hl_slot *holder = &host->slots[slot];
    const uint32_t guns = hl_guns_of(host, slot);
    const bool submerged = hl_player(host, slot)->v.water_level == NAV3D_OVER_THE_HEAD;
    facts->weapon = hl_weapon_in_hand(host, slot);
    facts->weapons = holder->occupant == HL_BOT ? 0 : 1U << facts->weapon;
    for (int i = 0; holder->occupant == HL_BOT && host->profile.weapons[i].subject.text[0]; i++) {
        const hl_weapon *weapon = &host->profile.weapons[i];
        const int id = host->arsenal.gun_of[i];
        if ((guns >> id & 1U) == 0) {
            continue;
        }
        const rounds left = rounds_for(host, &holder->pack, i);
        const bool charging = i == facts->weapon && holder->bot.hands.charged_ms > 0;
        if ((charging || is_enough(weapon, left.ready + left.spare)) &&
            !(submerged && weapon->dry_only)) {
            facts->weapons |= 1U << i;
        }
        if (3 * (left.ready + left.spare) < host->arsenal.guns[id].limit &&
            !weapon->secondary_ammo) {
            facts->short_of |= 1U << i;
        }
    }
}

bool hl_hands_draw(hl_host *host, int slot, int gun, const char *class_name)
{
    hl_hands *hands = &host->slots[slot].bot.hands;
    const bool drawn = host->slots[slot].pack.gun == gun;
    if (!drawn && hl_now_ms(host) >= hands->ask_at_ms) {
        hands->ask_at_ms = hl_now_ms(host) + ASK_AGAIN_MS;
        hl_command_run(host, slot, class_name);
    }
    return drawn;
}

/* A charged gun fires as the trigger is let go, so the bot holds on until it has a shot. */
static bool keep_charging(hl_hands *hands, const hl_weapon *weapon, bool fire, bool in_combat)
{
    const bool full = (float)hands->charged_ms >= 1000.0F * weapon->charge_s;
    const bool hold = hands->charged_ms == 0
                          ? in_combat
                          : !(full && fire) && hands->charged_ms < LONGEST_CHARGE_MS;
    hands->venting = hands->charged_ms > 0 && !hold && !fire;
    hands->charged_ms = hold ? hands->charged_ms + HL_STEP_MS : 0;
    return hold;
}

int hl_hands_work(hl_host *host, int slot, int weapon, bool fire, bool in_combat)
{
    const hl_pack *pack = &host->slots[slot].pack;
    hl_hands *hands = &host->slots[slot].bot.hands;
    hands->weapon = weapon = hands->charged_ms > 0 ? hands->weapon : weapon;
    hands->venting = false;
    hands->calm_at_ms = in_combat ? hl_now_ms(host) + CALM_MS : hands->calm_at_ms;
    const hl_weapon *chosen = &host->profile.weapons[weapon];
    const int id = host->arsenal.gun_of[weapon];
    if (id == 0 || !hl_hands_draw(host, slot, id, chosen->class_name.text)) {
        hands->charged_ms = 0;
        return 0;
    }
    const rounds left = rounds_for(host, pack, weapon);
    const bool loaded = is_enough(chosen, left.ready);
    if (chosen->trigger == HL_TRIGGER_CHARGE) {
        hands->pressed = keep_charging(hands, chosen, fire, in_combat && loaded);
    } else {
        hands->pressed = fire && loaded && !(chosen->trigger == HL_TRIGGER_TAP && hands->pressed);
    }
    if (hands->pressed) {
        return chosen->secondary_button ? HL_IN_ATTACK2 : HL_IN_ATTACK;
    }
    const bool top_up = hl_now_ms(host) >= hands->calm_at_ms && left.ready < pack->fullest[id];
    return left.spare > 0 && (!loaded || top_up) ? HL_IN_RELOAD : 0;
}
