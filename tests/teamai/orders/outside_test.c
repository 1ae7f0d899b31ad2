/* Orders that name a spot or a leader, which is all that someone outside the game can give. */
#include "support/observe.h"

#include <stdio.h>

TestSuite(outside, .fini = stage_close);

static char reply[TAI_TEXT_SIZE];
static actor *vesna, *odo;

static void open_pair(void)
{
    stage_open((stage_def){0});
    stage_pitch();
    vesna = stage_bot(RED, "Vesna", at(1000, 600));
    odo = stage_bot(RED, "Odo", at(3000, 1400));
    stage_step();
}

static void order(const char *line)
{
    cr_assert_eq(tai_team_order(stage.world, RED, line, reply), TAI_OK, "%s: %s", line, reply);
}

Test(outside, a_bare_hold_keeps_each_bot_where_it_stands)
{
    open_pair();
    order("all hold");
    STAGE_KEEP(3000,
               distance_to(vesna, at(1000, 600)) < 150 && distance_to(odo, at(3000, 1400)) < 150);
}

Test(outside, a_bot_goes_to_the_spot_named_and_another_follows_it)
{
    open_pair();
    order("Vesna hold 5000.5, 300");
    order("all follow Vesna");
    cr_expect_str_eq(reply, "Following Vesna.");
    STAGE_AWAIT(20000, distance_to(vesna, at(5000, 300)) < 100);
    stage_run(3000);
    STAGE_KEEP(3000, distance_to(odo, at(5000, 300)) < 700);
    stage_remove(vesna);
    cr_expect_str_empty(info_of(odo).order);
}

Test(outside, an_order_read_back_gives_the_same_order)
{
    static const char *const orders[] = {"hold 700 900 0", "follow Odo",      "attack blue flag",
                                         "attack",         "defend red flag", "freelance"};
    open_pair();
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        char line[TAI_TEXT_SIZE];
        cr_assert_gt(snprintf(line, sizeof line, "Vesna %s", orders[i]), 0);
        order(line);
        cr_expect_str_eq(info_of(vesna).order, orders[i]);
    }
}

Test(outside, a_new_map_ends_a_hold)
{
    open_pair();
    order("all hold");
    stage_change_map("next", "tdm");
    cr_expect_str_empty(info_of(vesna).order);
    cr_expect_neq(squad_of(vesna).order, TAI_SQUAD_HUMAN);
}

Test(outside, a_spot_far_beyond_the_floor_is_refused)
{
    stage_open((stage_def){0});
    stage_floor(1000, 1000);
    stage_bot(RED, "Vesna", at(0, 0));
    cr_expect_eq(tai_team_order(stage.world, RED, "hold 500 500 99999", reply), TAI_ERR_REFUSED);
    cr_expect_eq(tai_team_order(stage.world, RED, "hold 99999 0", reply), TAI_ERR_REFUSED);
    cr_expect_eq(tai_team_order(stage.world, RED, "hold 1050 0", reply), TAI_OK);
}

Test(outside, a_spot_in_a_wall_is_refused)
{
    stage_open((stage_def){0});
    stage_wall(100, -100, 300, 100);
    stage_bot(RED, "Vesna", at(0, 0));
    cr_expect_eq(tai_team_order(stage.world, RED, "hold 200 0", reply), TAI_ERR_REFUSED);
    cr_expect_str_eq(reply, "Can't hold: that is off the map.");
}
