/* The bots know an item by its model, which only the real game can confirm. */
#include "fixture.h"
#include "harness/command.h"

#include <stdlib.h>
#include <string.h>

TestSuite(items, .fini = close_server);

static const char *const deathmatch_items[] = {"item_health_small",
                                               "item_health",
                                               "item_health_large",
                                               "item_health_mega",
                                               "item_adrenaline",
                                               "item_ancient_head",
                                               "item_armor_shard",
                                               "item_armor_jacket",
                                               "item_armor_combat",
                                               "item_armor_body",
                                               "item_power_screen",
                                               "item_power_shield",
                                               "item_quad",
                                               "item_invulnerability",
                                               "item_silencer",
                                               "item_breather",
                                               "item_enviro",
                                               "item_bandolier",
                                               "item_pack",
                                               "weapon_shotgun",
                                               "weapon_supershotgun",
                                               "weapon_machinegun",
                                               "weapon_chaingun",
                                               "weapon_grenadelauncher",
                                               "weapon_rocketlauncher",
                                               "weapon_hyperblaster",
                                               "weapon_railgun",
                                               "weapon_bfg",
                                               "ammo_shells",
                                               "ammo_bullets",
                                               "ammo_cells",
                                               "ammo_grenades",
                                               "ammo_rockets",
                                               "ammo_slugs"};

enum { ITEM_COUNT = sizeof deathmatch_items / sizeof *deathmatch_items };

/* Replaces the map's entities by a spawn point and a heap of one of each item. */
static void furnish_tai_dm9(void)
{
    char text[4096] = "{ \"classname\" \"worldspawn\" }\n"
                      "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"384 -232 206\" }\n";
    for (int i = 0; i < ITEM_COUNT; i++) {
        const size_t used = strlen(text);
        (void)snprintf(text + used, sizeof text - used,
                       "{ \"classname\" \"%s\" \"origin\" \"256 256 208\" }\n",
                       deathmatch_items[i]);
    }
    add_file("baseq2/maps/tai_dm9.ent", text);
}

Test(items, the_bots_know_every_item_of_a_deathmatch)
{
    const q2_server_def def = {.game = "baseq2",
                               .map = MAP("tai_dm9"),
                               .settings = "set teamai_speed 100\nset map_override_path maps",
                               .roster = "[team]\nsize = 1",
                               .seed = 1};
    prepare(&def);
    furnish_tai_dm9();
    cr_assert_eq(q2_server_start(&server, &def, &error), TAI_OK, "%s", error.message);
    AWAIT(logged("entered the game") == 2);
    ask("sv teamai record heap", "recording to");
    pass_ms(500);
    ask("sv teamai record stop", "the recording has ended");
    const command_result *known =
        run_shell("jq -s 'map(select(.type == \"item\").index) | unique | length' %s",
                  rig_folder_path(&server.folder, "baseq2/teamai/heap.jsonl").text);
    cr_expect_eq(strtol(known->out, NULL, 10), ITEM_COUNT, "%s%s", known->out, known->err);
}
