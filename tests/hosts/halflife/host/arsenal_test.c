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
    while (profile_list_find(host.profile.weapons[index].subject.text, ',', name) != 0) {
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

static void list(profile_word name, int id, int ammo, int ammo2)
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
    host.server.edicts = edicts;
    edicts[1].v.weapons = 1U << MP5 | 1U << GAUSS;
    list((profile_word){"weapon_9mmAR"}, MP5, BULLETS, GRENADES);
    list((profile_word){"weapon_gauss"}, GAUSS, URANIUM, -1);
}

static tai_shooter_body stock(void)
{
    tai_shooter_body body = {0};
    hl_arsenal_describe(&arsenal, 0, &body);
    return body;
}

TestSuite(arsenal, .init = set_up);

Test(arsenal, each_way_of_firing_has_its_own_ammunition)
{
    const int bullets = weapon("mp5");
    const int grenades = weapon("mp5 grenade");
    const int beams = weapon("gauss");
    tell(HL_MEANS_WEAPON, MP5, 0, 20);
    tell(HL_MEANS_AMMO, 0, BULLETS, 50);
    tell(HL_MEANS_AMMO, 0, GRENADES, 2);
    tell(HL_MEANS_WEAPON, GAUSS, 0, -1);
    tell(HL_MEANS_AMMO, 0, URANIUM, 7);
    const tai_shooter_body body = stock();
    cr_expect_eq(body.carried,
                 1U << bullets | 1U << grenades | 1U << beams | 1U << weapon("charged gauss"));
    cr_expect(body.rounds[bullets] == 20 && body.spare[bullets] == 50);
    cr_expect(body.rounds[grenades] == 2 && body.spare[grenades] == 0);
    cr_expect(body.rounds[beams] == 7 && body.spare[beams] == 0);
}

static int buttons(const char *name, bool fire, bool reload)
{
    return hl_arsenal_buttons(
        &arsenal, 0, &(tai_shooter_input){.weapon = weapon(name), .fire = fire, .reload = reload});
}

Test(arsenal, each_way_of_firing_has_its_own_button)
{
    tell(HL_MEANS_WEAPON, MP5, 0, 50);
    cr_expect_eq(buttons("mp5", true, false), HL_IN_ATTACK);
    cr_expect_eq(buttons("mp5", false, true), HL_IN_RELOAD);
    cr_expect_eq(buttons("mp5 grenade", true, false), HL_IN_ATTACK2);
    cr_expect_eq(hl_weapon_in_hand(&arsenal, 0), weapon("mp5 grenade"));
}

Test(arsenal, ids_out_of_range_are_ignored)
{
    list((profile_word){"weapon_9mmAR"}, 200, 99, 99);
    tell(HL_MEANS_AMMO, 0, 200, 5);
    tell(HL_MEANS_WEAPON, 255, 0, 255);
    cr_assert(arsenal.gun_of[weapon("mp5")] == MP5 && stock().rounds[weapon("mp5")] == 0);
}

Test(arsenal, a_gun_with_an_id_from_32_is_carried_and_loaded)
{
    enum { HIGH_ID = 40 };
    const int shotgun = weapon("shotgun");
    list((profile_word){"weapon_shotgun"}, HIGH_ID, BULLETS, -1);
    cr_expect_eq(stock().carried >> shotgun & 1, 0);
    hl_inventory_learn(&arsenal.inventories[0],
                       &(hl_message){.means = HL_MEANS_CARRIED,
                                     .numbers = {[HL_FIELD_AMOUNT2] = 1 << (HIGH_ID - 32)}});
    tell(HL_MEANS_WEAPON, HIGH_ID, 0, 6);
    cr_expect_eq(stock().carried >> shotgun & 1, 1);
    cr_expect(stock().rounds[shotgun] == 6 && hl_weapon_in_hand(&arsenal, 0) == shotgun);
}
