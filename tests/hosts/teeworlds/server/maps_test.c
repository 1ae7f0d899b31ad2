/* Maps and modes beyond the stock ones. */
#include "fixture.h"

TestSuite(maps, .fini = close_rig);

static void assert_one_message_and_a_fight(const char *const *rows)
{
    open_rig_on_sketch(rows, 0, NULL);
    join(2, 2);
    play_seconds(45);
    cr_expect_eq(noted("bots fight instead"), 1, "%s", rig.notes);
    cr_expect_geq(logged("kill killer.*weapon=[0-5]"), 4);
}

Test(maps, with_one_flag_the_teams_fight)
{
    /* clang-format off */
    assert_one_message_and_a_fight((const char *const[]){
        "############################################################",
        "#..........................................................#",
        "#..........................................................#",
        "#..........................................................#",
        "#..R..r..r........................................b..b.....#",
        "############################################################",
        NULL});
    /* clang-format on */
}

Test(maps, with_a_flag_walled_in_the_teams_fight)
{
    /* clang-format off */
    assert_one_message_and_a_fight((const char *const[]){
        "############################################################",
        "#......................................................#...#",
        "#......................................................#...#",
        "#......................................................#...#",
        "#..R..r..r........................................b..b.#.B.#",
        "############################################################",
        NULL});
    /* clang-format on */
}

enum { WIDTH = 1000, HEIGHT = 200, FLOOR = 150, SPAN = 40 };

/* A road over the void, broken by drops and death pits, under a roof that is partly unhookable. */
static char tile_of_long_road(int column, int row)
{
    const int stretch = column / SPAN;
    const bool gap = column % SPAN >= SPAN - 9 && column < WIDTH - SPAN;
    if (row == FLOOR - 9) {
        return stretch % 3 == 0 ? 'U' : '#';
    }
    if (row == FLOOR + 2 && stretch % 2 == 0) {
        return 'x';
    }
    return row == FLOOR && !gap ? '#' : '.';
}

Test(maps, a_large_one_with_pits_is_crossed_alive)
{
    static char tiles[HEIGHT][WIDTH + 1];
    static const char *rows[HEIGHT + 1];
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            tiles[row][column] = tile_of_long_road(column, row);
        }
        rows[row] = tiles[row];
    }
    tiles[FLOOR - 1][5] = 'R';
    tiles[FLOOR - 1][10] = 'r';
    tiles[FLOOR - 1][WIDTH - 5] = 'B';
    open_rig_on_sketch(rows, 0, NULL);
    join(1, OFF);
    cr_expect(play_until_logged("flag_capture", 180));
    cr_expect_eq(logged("kill killer"), 0);
}

Test(maps, last_team_standing_is_played_round_after_round)
{
    open_rig("dm1", "sv_gametype lts");
    const tw_summary *summary = tw_host_summary(join(2, 2));
    play_seconds(120);
    cr_expect_str_eq(summary->mode, "lts");
    cr_expect_geq(summary->teams[TW_RED].score + summary->teams[TW_BLUE].score, 3);
    cr_expect_eq(logged("leave player|team=.->"), 0);
    cr_expect_gt(logged("kill killer.*weapon=[2-4]"), logged("kill killer.*weapon=[01]"));
    cr_expect_eq(tai_item_in_slot(tw_host_world(rig.hosts[0]), 0).bits, 0, "it has no pickups");
}

Test(maps, the_weakest_bot_still_captures)
{
    open_rig("ctf1", NULL);
    join_with("[team]\nskill = 0\n", 1, OFF);
    cr_expect(play_until_logged("flag_capture", 60));
}

/* A death by one's own command or by a pit has a weapon below 0. */
Test(maps, with_one_life_a_round_a_shut_in_bot_stays_alive)
{
    /* clang-format off */
    open_rig_on_sketch((const char *const[]){
        "########################################",
        "#.............#........................#",
        "#.............#........................#",
        "#.............#........................#",
        "#..r..........#..G...........b.........#",
        "########...#########...#################",
        "########xxx#########xxx#################",
        NULL}, 0, "sv_gametype lts");
    /* clang-format on */
    join(1, 1);
    play_seconds(90);
    cr_expect(noted("playing lts") == 1 && logged("kill killer") == 0);
}

Test(maps, taking_the_only_flag_is_no_capture)
{
    static const char *const rows[] = {"####################", "#..................#",
                                       "#..................#", "#.r......B......b..#",
                                       "####################", NULL};
    open_rig_on_sketch(rows, 0, NULL);
    const tw_summary *summary = tw_host_summary(join(1, 1));
    tw_puppet *human = add_puppet("Human", TW_RED);
    human->place = tw_puppet_landmark(human, TW_ENTITY_FLAG_BLUE);
    human->walking = true;
    play_seconds(10);
    cr_assert_gt(human->client->view.scoreboard.scores[TW_RED], 0);
    cr_expect_eq(summary->teams[TW_RED].score, 0);
}
