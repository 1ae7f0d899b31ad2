/* Corners and cover, in a game of gunplay. A wall hides what is north of it, up to x = 2000. */
#include "support/observe.h"

#include <stdio.h>

enum { GRENADE = SHOTGUN + 1 };

static actor *bot;

TestSuite(cover, .fini = stage_close);

static void hold_with(const char *disabled, tai_vec3 position)
{
    const tai_weapon_def grenade = {.size = sizeof grenade,
                                    .max_range = 1000,
                                    .splash_radius = 400,
                                    .grenade = TAI_GRENADE_BLAST};
    char roster[100];
    char reply[TAI_TEXT_SIZE];
    (void)snprintf(roster, sizeof roster, "disable = grenades%s", disabled);
    stage_open(
        (stage_def){.mode = "tdm", .roster = roster, .gunplay = true, .space = TAI_SPACE_TOP_DOWN});
    cr_assert_eq(tai_world_set_weapon(stage.world, GRENADE, &grenade, NULL), TAI_OK);
    stage_wall(-100, 1050, 2000, 1150);
    stage_floor(4000, 2000);
    bot = stage_bot(RED, "A", position);
    stage_step();
    (void)snprintf(roster, sizeof roster, "A hold %g %g", position.x, position.y);
    cr_assert_eq(tai_team_order(stage.world, RED, roster, reply), TAI_OK, "%s", reply);
    stage_run(500);
}

static tai_vec3 aim_at_a_sound(const char *disabled)
{
    hold_with(disabled, at(1400, 800));
    bot->pinned = true;
    const actor *enemy = stage_human(BLUE, "X", at(1400, 1400));
    for (int step = 0; step < 100; step++) {
        tai_player_report_noise(stage.world, enemy->id, 2000);
        stage_step();
    }
    return intent_of(bot).aim;
}

Test(cover, a_bot_aims_at_the_corner_and_not_at_the_wall)
{
    cr_expect_gt(aim_at_a_sound("").x, 0.8);
    cr_expect_gt(aim_at_a_sound(", corners").y, 0.9);
}

Test(cover, a_bot_turns_from_an_old_sound_to_a_nearer_one)
{
    hold_with("", at(1400, 800));
    bot->pinned = true;
    const actor *far = stage_human(BLUE, "X", at(300, 1900));
    const actor *near = stage_human(BLUE, "Y", at(1500, 1300));
    for (int step = 0; step < 40; step++) {
        tai_player_report_noise(stage.world, far->id, 4000);
        stage_step();
    }
    cr_assert_eq(intent_of(bot).target.bits, far->id.bits);
    tai_player_report_noise(stage.world, near->id, 4000);
    stage_run(300);
    cr_expect_eq(intent_of(bot).target.bits, near->id.bits);
}

static bool hides_when(bool reloading, bool blinded)
{
    hold_with("", at(1900, 1300));
    const actor *enemy = stage_human(BLUE, "X", at(3000, 900));
    STAGE_AWAIT(5000, intent_of(bot).fire);
    bot->facts.reloading = reloading;
    tai_player_report_blinded(stage.world, bot->id, blinded ? 3 : 0);
    stage_run(1200);
    return !stage_line_clear(bot->facts.position, enemy->facts.position);
}

Test(cover, a_bot_gets_out_of_sight_to_reload_and_when_blinded)
{
    cr_expect(hides_when(true, false));
    cr_expect(hides_when(false, true));
    cr_expect(!hides_when(false, false));
}

static float distance_from_a_grenade(const char *disabled)
{
    const tai_thing_facts grenade = {.size = sizeof grenade,
                                     .kind = TAI_THING_GRENADE,
                                     .position = at(3050, 500),
                                     .weapon = GRENADE,
                                     .team = BLUE};
    hold_with(disabled, at(3000, 500));
    cr_assert_eq(tai_thing_report(stage.world, &grenade), TAI_OK);
    stage_run(1200);
    return distance_to(bot, grenade.position);
}

Test(cover, a_bot_runs_from_a_live_grenade)
{
    cr_expect_gt(distance_from_a_grenade(""), 350);
    cr_expect_lt(distance_from_a_grenade(", cover"), 150);
}

static bool goes_for_a_tool(bool has_one)
{
    const tai_thing_facts rune = {.size = sizeof rune,
                                  .kind = TAI_THING_TOOL,
                                  .position = at(1500, 500),
                                  .team = TAI_TEAM_NONE};
    stage_open((stage_def){.mode = "tdm"});
    stage_floor(4000, 2000);
    bot = stage_bot(RED, "A", at(1000, 500));
    bot->facts.has_tool = has_one;
    cr_assert_eq(tai_thing_report(stage.world, &rune), TAI_OK);
    stage_run(500);
    return task_of(bot) == TAI_TASK_COLLECT;
}

Test(cover, a_bot_picks_up_a_tool_unless_it_has_one)
{
    cr_expect(goes_for_a_tool(false));
    cr_expect_not(goes_for_a_tool(true));
}

Test(cover, a_bot_picks_up_a_better_gun)
{
    const tai_thing_facts gun = {.size = sizeof gun,
                                 .kind = TAI_THING_WEAPON,
                                 .position = at(1500, 500),
                                 .weapon = ROCKET,
                                 .team = TAI_TEAM_NONE};
    stage_open((stage_def){.mode = "tdm", .gunplay = true});
    stage_floor(4000, 2000);
    bot = stage_bot(RED, "A", at(1000, 500));
    bot->facts.weapon = PISTOL;
    bot->facts.weapons = 1U << PISTOL;
    cr_assert_eq(tai_thing_report(stage.world, &gun), TAI_OK);
    STAGE_AWAIT(500, task_of(bot) == TAI_TASK_COLLECT);
    STAGE_AWAIT(2000, distance_to(bot, gun.position) < 30);
}
