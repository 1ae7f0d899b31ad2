#include "hosts/halflife/arsenal.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { MP5 = 4, GAUSS = 9, BULLETS = 2, GRENADES = 3, URANIUM = 6 };

static hl_host host;
static hl_arsenal arsenal = {.host = &host};
static hl_edict edicts[2];

static int weapon(const char *name)
{
    int index = 0;
    while (hl_list_find(host.profile.weapons[index].subject.text, ',', name) != 0) {
        index++;
    }
    return index;
}

static void tell(hl_meaning means, int id, int ammo, int amount)
{
    hl_inventory_learn(&arsenal.inventories[0],
                       &(hl_message){.means = means,
                                     .numbers = {[HL_FIELD_WEAPON] = id,
                                                 [HL_FIELD_ACTIVE] = 1,
                                                 [HL_FIELD_AMMO] = ammo,
                                                 [HL_FIELD_AMOUNT] = amount}});
}

static void list(hl_word name, int id, int ammo, int ammo2)
{
    hl_arsenal_learn(&arsenal, &(hl_message){.name = name,
                                             .numbers = {[HL_FIELD_WEAPON] = id,
                                                         [HL_FIELD_AMMO] = ammo,
                                                         [HL_FIELD_AMMO2] = ammo2,
                                                         [HL_FIELD_LIMIT] = 100}});
}

static void set_up(void)
{
    cr_assert(hl_profile_load(&host.profile, "valve", NULL) == TAI_OK);
    host.plugin = plugin_create(&(plugin_game){0}, "/nowhere");
    host.server.edicts = edicts;
    edicts[1].v.weapons = 1U << MP5 | 1U << GAUSS;
    list((hl_word){"weapon_9mmAR"}, MP5, BULLETS, GRENADES);
    list((hl_word){"weapon_gauss"}, GAUSS, URANIUM, -1);
}

static void tear_down(void)
{
    plugin_destroy(host.plugin);
}

static uint32_t usable(void)
{
    tai_player_facts facts = {0};
    hl_arsenal_describe(&arsenal, 0, true, &facts);
    return facts.weapons;
}

TestSuite(arsenal, .init = set_up, .fini = tear_down);

Test(arsenal, a_weapon_is_usable_with_its_own_ammunition)
{
    cr_assert(usable() == 0);
    tell(HL_MEANS_AMMO, 0, GRENADES, 2);
    cr_assert(usable() == 1U << weapon("mp5 grenade"));
    tell(HL_MEANS_WEAPON, GAUSS, 0, -1);
    tell(HL_MEANS_AMMO, 0, URANIUM, 2);
    cr_assert(usable() == (1U << weapon("mp5 grenade") | 1U << weapon("gauss")));
    edicts[1].v.water_level = TAI_NAV3D_OVER_THE_HEAD;
    cr_assert(usable() == 0);
}

Test(arsenal, fire_is_held_and_an_empty_clip_reloaded)
{
    tell(HL_MEANS_WEAPON, MP5, 0, 50);
    tell(HL_MEANS_AMMO, 0, BULLETS, 50);
    tell(HL_MEANS_AMMO, 0, GRENADES, 1);
    cr_assert(hl_arsenal_fire(&arsenal, 0, weapon("mp5"), true, true) == HL_IN_ATTACK);
    cr_assert(hl_arsenal_fire(&arsenal, 0, weapon("mp5"), true, true) == HL_IN_ATTACK);
    cr_assert(hl_arsenal_fire(&arsenal, 0, weapon("mp5 grenade"), true, true) == HL_IN_ATTACK2);
    tell(HL_MEANS_WEAPON, MP5, 0, 0);
    cr_assert(hl_arsenal_fire(&arsenal, 0, weapon("mp5"), true, true) == HL_IN_RELOAD);
}

Test(arsenal, a_charge_is_held_until_it_is_full_and_there_is_a_shot)
{
    const int charged = weapon("charged gauss");
    tell(HL_MEANS_WEAPON, GAUSS, 0, -1);
    tell(HL_MEANS_AMMO, 0, URANIUM, 20);
    for (int ms = 0; ms < 2000; ms += HL_STEP_MS) {
        cr_assert(hl_arsenal_fire(&arsenal, 0, charged, ms < 1000, true) == HL_IN_ATTACK2);
    }
    cr_assert(hl_arsenal_fire(&arsenal, 0, charged, true, true) == 0);
}

Test(arsenal, ids_out_of_range_are_ignored)
{
    list((hl_word){"weapon_9mmAR"}, 200, 99, 99);
    tell(HL_MEANS_AMMO, 0, 200, 5);
    tell(HL_MEANS_WEAPON, 255, 0, 255);
    cr_assert(arsenal.gun_of[weapon("mp5")] == MP5 && usable() == 0);
}
