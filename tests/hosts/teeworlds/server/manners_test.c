/* What players and admins expect of bots, besides playing and obeying. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

TestSuite(manners, .fini = close_rig);

/* clang-format off */
static const char *const hall[] = {
    "##############################",
    "#............................#",
    "#............................#",
    "#............................#",
    "#.R..r..r............b..b..B.#",
    "##############################",
    NULL};
/* clang-format on */

static int kills_by(tw_team killer, tw_team victim)
{
    char pattern[128];
    (void)snprintf(pattern, sizeof pattern, "killer='[0-9]+:%d:.*victim='[0-9]+:%d:.*weapon=[0-5]",
                   killer, victim);
    return logged(pattern);
}

Test(manners, a_flood_of_orders_gets_a_line_a_second_and_nobody_kicked)
{
    open_rig("ctf1", "sv_spamprotection 0");
    tw_puppet *human = add_puppet("Human", TW_RED);
    join(7, OFF);
    play_seconds(5);
    const int before = human->heard_count;
    for (int tick = 0; tick < 20 * TW_TICKS_PER_SECOND; tick++) {
        tw_puppet_say(human, tick % 2 == 0 ? "all follow me" : "help");
        cr_assert(tw_rig_step(&rig));
    }
    cr_expect(human->heard_count - before >= 15 && human->heard_count - before <= 23, "%d lines",
              human->heard_count - before);
    play_seconds(10);
    cr_expect_geq(tw_trial_order(&rig, human, "status"), 0);
    assert_bots(human, 6, 0);
    cr_expect_eq(logged("client dropped"), 0);
}

Test(manners, names_and_chat_stay_text)
{
    open_rig("ctf1", "sv_spamprotection 0");
    tw_puppet *human = add_puppet("\";reload;%n%s\\", TW_RED);
    join_with("[team]\nchat = quiet\n[bot a\";kick 0;%n]", 2, OFF);
    play_seconds(3);
    cr_expect_neq(tw_puppet_find(human, "a\";kick 0;%n"), TW_NOBODY);
    tw_puppet_say(human, "attack %n%s\";reload;\x1b[2J\n<b>");
    play_seconds(3);
    cr_assert_geq(tw_trial_order(&rig, human, "follow me"), 0);
    play_seconds(8);
    cr_assert_geq(tw_trial_order(&rig, human, "status"), 0);
    cr_expect_not_null(strstr(human->heard, "\";reload;%n%s\\"), "%s", human->heard);
    cr_expect(logged("sha256 is") == 1 && logged("client dropped|\x1b") == 0);
}

Test(manners, remarks_are_rare_and_off_stays_off_on_the_next_map)
{
    open_rig("ctf1", NULL);
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join_with("[team]\nchat = off\nsize = 2\n[map ctf3]\nchat = normal\nsize = 3", TAI_FILL_ROSTER,
              TAI_FILL_ROSTER);
    tw_puppet_command(admin, "sv_map ctf3");
    play_seconds(60);
    assert_bots(admin, 3, 3);
    cr_expect(logged("teamchat]: 2:0:") <= 6 && logged("teamchat]: 2:1:") <= 6);
    tw_puppet_command(admin, "sv_map ctf1");
    play_seconds(1);
    const int said = logged("teamchat");
    cr_expect_gt(said, 0);
    play_seconds(40);
    assert_bots(admin, 2, 2);
    cr_expect_eq(logged("teamchat"), said);
}

Test(manners, a_holding_bot_gives_way_to_a_teammate_and_returns)
{
    open_rig_on_sketch(hall, 0, "sv_gametype tdm");
    tw_puppet *human = add_puppet("Human", TW_RED);
    join(2, OFF);
    const tw_vec spot = {14.5F * TW_TILE_SIZE, 4.5F * TW_TILE_SIZE};
    const tw_vec away = {4.5F * TW_TILE_SIZE, spot.y};
    human->walking = true;
    human->place = spot;
    play_seconds(4);
    cr_assert_geq(tw_trial_order(&rig, human, "all hold"), 0);
    human->place = away;
    play_seconds(5);
    tw_vec held;
    tw_vec now;
    cr_assert(tw_puppet_sees(human, human->heard_from, &held));

    human->walking = false;
    human->leaning = 1;
    for (int ticks = 0; tw_puppet_sees(human, human->client->id, &now) && now.x < held.x; ticks++) {
        cr_assert(ticks < 2 * TW_TICKS_PER_SECOND && tw_rig_step(&rig), "the bot is in the way");
    }
    play_seconds(5);
    cr_assert(tw_puppet_sees(human, human->heard_from, &now));
    cr_expect_lt(tw_distance(now, held), 2 * TW_TILE_SIZE);
}

Test(manners, teammates_are_spared_where_they_can_be_hurt)
{
    open_rig("dm2", "sv_gametype tdm; sv_teamdamage 1");
    join(4, 4);
    play_seconds(900);
    const int enemies = kills_by(TW_RED, TW_BLUE) + kills_by(TW_BLUE, TW_RED);
    const int own_side = kills_by(TW_RED, TW_RED) + kills_by(TW_BLUE, TW_BLUE);
    const int friends = own_side - logged("killer='([0-9]+):.*victim='\\1:.*weapon=[0-5]");
    cr_expect_leq(friends * 25, enemies, "%d teammates for %d enemies", friends, enemies);
    cr_expect_leq(own_side * 20, enemies, "%d of their own for %d enemies", own_side, enemies);
}

Test(manners, a_higher_skill_wins)
{
    open_rig("dm1", "sv_gametype tdm");
    join_with("[bot A]\nskill = 5\n[bot B]\nskill = 2", 1, 1);
    play_seconds(180);
    const int strong = logged("killer='[0-9]+:.:A' victim='[0-9]+:.:B' weapon=[0-5]");
    const int weak = logged("killer='[0-9]+:.:B' victim='[0-9]+:.:A' weapon=[0-5]");
    cr_expect(strong > weak && weak > 0, "%d to %d", strong, weak);
}

Test(manners, five_hundred_map_changes_leave_the_count_right_and_no_old_orders)
{
    open_rig_on_sketch(hall, 0, "sv_spamprotection 0");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join(2, 1);
    for (int change = 0; change < 500; change++) {
        if (change % 50 == 0) {
            tw_puppet *human = add_puppet("Human", TW_RED);
            tw_puppet_say(human, "all hold");
            play_seconds(2);
            tw_rig_remove_puppet(&rig, human);
        }
        tw_puppet_command(admin, "reload");
        cr_assert(tw_rig_run(&rig, 200 + change % 7 * TW_TICK_MS));
    }
    play_seconds(45);
    cr_expect_gt(logged("sha256 is"), 500);
    assert_bots(admin, 2, 1);
    cr_expect(play_until_logged("flag_grab.*team=0", 60));
}
