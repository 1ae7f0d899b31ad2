/* Grenades, money and the other kinds of round. Every count is from the mod's own log. */
#include "course.h"
#include "fixture.h"

#define POINT(class_name, x) "{ \"classname\" \"" class_name "\" \"origin\" \"" #x " 0 37\" }\n"
#define WORLD "{ \"classname\" \"worldspawn\" }\n"

static rig_folder folder;

static void tidy_up(void)
{
    server_close();
    rig_folder_remove(&folder);
}

TestSuite(rounds, .fini = tidy_up, .timeout = 300);

Test(rounds, rich_teams_buy_rifles_and_kill_with_grenades_but_no_friend)
{
    server_play((hl_rig_def){.mod = "cstrike",
                             .map = MAP("hl_lqdm1"),
                             .scenario = HL_WITH_BOMB_SITES,
                             .settings =
                                 "mp_startmoney 16000\nmp_freezetime 2\nmp_round_restart_delay "
                                 "1\nmp_friendlyfire 1\nmp_logdetail 3",
                             .seconds = 900});
    cr_expect_gt(logged("killed .* with \"ak47\""), 5);
    cr_expect_gt(logged("killed .* with \"m4a1\""), 5);
    cr_expect_gt(rig_server_result(&server, "red", "damage"),
                 30 * rig_server_result(&server, "red", "team_damage"));
    cr_expect_gt(logged("with \"grenade\""), 0);
    cr_expect_eq(logged("<(CT|TERRORIST)>\" killed .*<\\1>\" with \"grenade\""), 0);
}

Test(rounds, no_hostage_is_hurt)
{
    server_play(
        (hl_rig_def){.mod = "cstrike",
                     .map = MAP("hl_lqdm1"),
                     .scenario = HL_WITH_HOSTAGES,
                     .settings = "mp_startmoney 16000\nmp_freezetime 2\nmp_round_restart_delay 1",
                     .seconds = 600});
    cr_expect_gt(logged("\" killed \""), 30);
    cr_expect_eq(logged("Killed_A_Hostage"), 0);
}

static void play_to_zone(const char *zone, const char *entities, tai_team going)
{
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK);
    const rig_path map = rig_folder_path(&folder, "course.bsp");
    course_write(
        map.text,
        (brush[COURSE_BRUSHES]){{zone, {400, -COURSE_SIDE, 0}, {560, COURSE_SIDE, 128}, NULL}},
        entities);
    hl_rig_def def = {.mod = "cstrike",
                      .map = map.text,
                      .settings = HL_RIG_OBJECTIVE_ROUNDS,
                      .team_rosters = {TEAM_OF(0), TEAM_OF(0)},
                      .seconds = 60};
    def.team_rosters[going] = TEAM_OF(2);
    server_play(def);
}

Test(rounds, the_vip_is_brought_to_safety)
{
    play_to_zone("func_vip_safetyzone",
                 WORLD POINT("info_vip_start", -550) POINT("info_player_start", -450)
                     POINT("info_player_start", -350) POINT("info_player_deathmatch", 0),
                 TAI_TEAM_BLUE);
    cr_expect_geq(logged("Escaped_As_VIP"), 2);
}

Test(rounds, terrorists_escape)
{
    play_to_zone("func_escapezone",
                 WORLD POINT("info_player_deathmatch", -450) POINT("info_player_deathmatch", -350)
                     POINT("info_player_start", 0),
                 TAI_TEAM_RED);
    cr_expect_geq(logged("Terrorist_Escaped"), 2);
}

/* The mod heeds such a point only on a map that has no zone. */
Test(rounds, a_bomb_is_planted_in_its_zone_and_not_at_a_stray_point)
{
    play_to_zone("func_bomb_target",
                 WORLD POINT("info_player_deathmatch", -450) POINT("info_player_deathmatch", -350)
                     POINT("info_player_start", 0) POINT("info_bomb_target", -550),
                 TAI_TEAM_RED);
    cr_expect_geq(logged("Planted_The_Bomb"), 1);
    cr_expect_eq(rig_server_result(&server, "match", "objectives"), 2, "the zone and the bomb");
}

#define KIT(items) "{ \"classname\" \"game_player_equip\" \"item_suit\" \"1\" " items " }\n"

/* Nobody has another weapon. */
Test(rounds, half_lifes_grenades_hurt_an_enemy_behind_a_wall)
{
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK);
    const rig_path map = rig_folder_path(&folder, "course.bsp");
    course_write(
        map.text,
        (brush[COURSE_BRUSHES]){{"func_wall", {-16, -COURSE_SIDE, 0}, {16, COURSE_SIDE, 90}, NULL}},
        WORLD POINT("info_player_deathmatch", -450) POINT("info_player_deathmatch", 450)
            KIT("\"weapon_handgrenade\" \"2\""));
    server_play((hl_rig_def){.mod = "valve",
                             .map = map.text,
                             .roster = TEAM_OF(1) "disable = cover\n",
                             .seconds = 1200});
    cr_expect_gt(rig_server_result(&server, "red", "damage") +
                     rig_server_result(&server, "blue", "damage"),
                 0);
    cr_expect_eq(logged("suicide with \"grenade\""), 0);
}

Test(rounds, half_lifes_mines_kill_enemies)
{
    server_play(
        (hl_rig_def){.mod = "valve",
                     .map = MAP("hl_lqdm1"),
                     .entities = KIT("\"weapon_9mmhandgun\" \"1\" \"weapon_tripmine\" \"2\""),
                     .seconds = 1200});
    cr_expect_gt(logged("killed .* with \"tripmine\""), logged("suicide with \"tripmine\""));
}

Test(rounds, an_unknown_mod_and_a_setting_that_is_no_number_are_named)
{
    const hl_rig_def def = {.mod = "valve",
                            .map = MAP("hl_lqdm2"),
                            .settings = "mp_timelimit twenty",
                            .seed = 1,
                            .seconds = 5};
    server_prepare(&def);
    cr_assert_eq(remove(rig_folder_path(&server.folder, "mod/teamai/profile.ini").text), 0);
    cr_assert_eq(hl_rig_start(&server, &def, NULL), TAI_OK);
    cr_assert_eq(rig_server_finish(&server, NULL), TAI_OK);
    cr_expect_eq(logged("teamai: there is no profile for the mod"), 1);
    cr_expect_eq(logged("teamai: mp_timelimit is \"twenty\", which is no number"), 1);
}
