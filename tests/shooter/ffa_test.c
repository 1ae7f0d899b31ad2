#include "shooter/yard.h"

TestSuite(free_for_all, .fini = yard_close);

static int count_on(tai_team team)
{
    int count = 0;
    for (int slot = 0; slot < YARD_SLOTS; slot++) {
        count += tai_shooter_player_in(yard.shooter, slot)->team == team;
    }
    return count;
}

Test(free_for_all, a_bot_fires_at_a_human_of_its_colour)
{
    yard_prepare();
    yard_open("ffa");
    yard_add_human(FRIEND, RED, tai_vec(8, 0, 0));
    yard_add_bot(tai_vec(0, 0, 0));
    YARD_AWAIT(2000, yard.inputs[BOT].fire);
}

Test(free_for_all, everyone_counts_toward_the_size_of_red)
{
    yard_prepare();
    yard_open("tdm");
    cr_assert_eq(tai_shooter_set_bot_teams(yard.shooter, 2), TAI_OK);
    cr_assert_eq(tai_shooter_set_team_size(yard.shooter, RED, 2), TAI_OK);
    cr_assert_eq(tai_shooter_set_team_size(yard.shooter, BLUE, 2), TAI_OK);
    yard_add_human(ENEMY, BLUE, tai_vec(8, 0, 0));
    YARD_AWAIT(2000, count_on(RED) == 2 && count_on(BLUE) == 2);

    cr_assert_eq(tai_shooter_set_map(yard.shooter, "next", "ffa", NULL, NULL), TAI_OK);
    cr_expect_eq(tai_shooter_report_team(yard.shooter, ENEMY, BLUE), TAI_OK);
    yard_step();
    YARD_KEEP(1000, count_on(RED) == 2 && count_on(BLUE) == 0);
    tai_shooter_info info = {.size = sizeof info};
    cr_assert_eq(tai_shooter_get(yard.shooter, &info), TAI_OK);
    cr_expect_eq(info.bot_teams, 1);
}
