#include "hosts/halflife/arsenal.h"

#include <stdio.h>
#include <strings.h>

enum { ASK_AGAIN_MS = 500, NONE_AS_BYTE = 255, EDICT_GUNS = 32, USUAL_FIELD_OF_VIEW = 90 };

static const float LONGEST_CHARGE_S = 6.0F; /* that the shooter allows */

static bool is_gun(int id)
{
    return id > 0 && id < HL_MAX_WEAPON_IDS;
}

static int ammo_kind(int number)
{
    return number >= 0 && number < HL_MAX_AMMO_KINDS ? number : -1;
}

static void describe_weapon(const hl_arsenal *arsenal, int index)
{
    const hl_host *host = arsenal->host;
    hl_weapon weapon = host->profile.weapons[index];
    const struct hl_gun *gun = &arsenal->guns[arsenal->gun_of[index]];
    weapon.def.size = sizeof weapon.def;
    weapon.def.name = weapon.subject.text;
    weapon.def.holster = (int)weapon.holster;
    weapon.handling.size = sizeof weapon.handling;
    weapon.handling.charge_s = fminf(weapon.handling.charge_s, LONGEST_CHARGE_S);
    if (weapon.secondary_ammo || gun->ammo[0] >= 0) {
        weapon.handling.rounds_per_shot = (int)fmaxf(ceilf(weapon.uses), 1.0F);
        weapon.handling.plenty =
            weapon.secondary_ammo || gun->limit < 1 ? 0 : (gun->limit - 1) / 3 + 1;
    }
    if (host->shooter != NULL) {
        (void)tai_shooter_set_weapon(host->shooter, index, &weapon.def, &weapon.handling, NULL);
    }
}

void hl_arsenal_describe_weapons(const hl_arsenal *arsenal)
{
    for (int i = 0; arsenal->host->profile.weapons[i].subject.text[0] != '\0'; i++) {
        describe_weapon(arsenal, i);
    }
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
            describe_weapon(arsenal, weapon);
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
        const int high = message->numbers[HL_FIELD_AMOUNT2];
        inventory->carried =
            (uint32_t)amount | (high != -1 ? (uint64_t)(uint32_t)high << EDICT_GUNS : 0);
    } else if (message->means == HL_MEANS_AMMO && kind >= 0) {
        inventory->ammo[kind] = amount;
    } else if (message->means == HL_MEANS_WEAPON && !is_gun(id)) {
        inventory->gun = 0;
    } else if (message->means == HL_MEANS_WEAPON) {
        inventory->gun = message->numbers[HL_FIELD_ACTIVE] != 0 ? id : inventory->gun;
        inventory->clips[id] = amount == NONE_AS_BYTE ? -1 : amount;
    }
}

uint64_t hl_guns_of(const hl_arsenal *arsenal, int slot)
{
    return (hl_player(arsenal->host, slot)->v.weapons | arsenal->inventories[slot].carried) &
           ~UINT64_C(1);
}

uint32_t hl_weapons_of(const hl_arsenal *arsenal, int slot)
{
    const uint64_t guns = hl_guns_of(arsenal, slot);
    uint32_t weapons = 0;
    for (int i = 0; i < TAI_MAX_WEAPONS; i++) {
        weapons |= (uint32_t)(guns >> arsenal->gun_of[i] & 1U) << i;
    }
    return weapons;
}

int hl_weapon_in_hand(const hl_arsenal *arsenal, int slot)
{
    const hl_inventory *inventory = &arsenal->inventories[slot];
    return arsenal->gun_of[inventory->weapon] == inventory->gun
               ? inventory->weapon
               : arsenal->guns[inventory->gun].weapon;
}

void hl_arsenal_describe(const hl_arsenal *arsenal, int slot, tai_shooter_body *body)
{
    const hl_inventory *inventory = &arsenal->inventories[slot];
    const float degrees = hl_player(arsenal->host, slot)->v.field_of_view;
    body->scoped = degrees > 0 && degrees < USUAL_FIELD_OF_VIEW;
    body->carried = hl_weapons_of(arsenal, slot);
    for (int i = 0; arsenal->host->profile.weapons[i].subject.text[0] != '\0'; i++) {
        const int id = arsenal->gun_of[i];
        const bool secondary = arsenal->host->profile.weapons[i].secondary_ammo;
        const int kind = arsenal->guns[id].ammo[secondary];
        const int loose = id != 0 && kind >= 0 ? inventory->ammo[kind] : 0;
        const bool has_clip = !secondary && kind >= 0 && inventory->clips[id] >= 0;
        body->rounds[i] = has_clip ? inventory->clips[id] : loose;
        body->spare[i] = has_clip ? loose : 0;
    }
}

bool hl_arsenal_draw(hl_arsenal *arsenal, int slot, int gun, const char *class_name)
{
    hl_host *host = arsenal->host;
    hl_inventory *inventory = &arsenal->inventories[slot];
    const bool drawn = inventory->gun == gun;
    if (!drawn && hl_now_ms(host) >= inventory->ask_at_ms) {
        inventory->ask_at_ms = hl_now_ms(host) + ASK_AGAIN_MS;
        hl_run_command(host, slot, class_name);
    }
    return drawn;
}

/* The input's `draw` would not do, since the gun in hand may be none of the profile's. */
int hl_arsenal_buttons(hl_arsenal *arsenal, int slot, const tai_shooter_input *input)
{
    const hl_weapon *weapon = &arsenal->host->profile.weapons[input->weapon];
    const int gun = arsenal->gun_of[input->weapon];
    arsenal->inventories[slot].weapon = input->weapon;
    if (gun == 0 || !hl_arsenal_draw(arsenal, slot, gun, weapon->class_name.text)) {
        return 0;
    }
    const int trigger = weapon->secondary_button ? HL_IN_ATTACK2 : HL_IN_ATTACK;
    return (input->fire ? trigger : 0) | (input->reload ? HL_IN_RELOAD : 0) |
           (input->scope && weapon->def.unscoped_spread > 0 ? HL_IN_ATTACK2 : 0);
}

void hl_arsenal_drop(const hl_arsenal *arsenal, int slot, const tai_shooter_input *input)
{
    const hl_profile *profile = &arsenal->host->profile;
    if (input->drop != TAI_DROP_NOTHING) {
        char line[2 * PROFILE_WORD_SIZE];
        (void)snprintf(line, sizeof line, "%s %s", profile->mod.drop_command.text,
                       input->drop == TAI_DROP_WEAPON
                           ? profile->weapons[input->drop_weapon].class_name.text
                           : profile->mod.bomb_weapon.text);
        hl_run_command(arsenal->host, slot, line);
    }
}

void hl_arsenal_forget(hl_arsenal *arsenal, int slot)
{
    arsenal->inventories[slot] = (hl_inventory){0};
}
