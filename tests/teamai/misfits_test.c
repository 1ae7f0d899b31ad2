#include "support/observe.h"

#include <string.h>

TestSuite(misfits, .fini = stage_close);

static void play(void)
{
    stage_bots(RED, "A");
    stage_bots(BLUE, "B");
    stage_run(1000);
}

Test(misfits, an_unknown_weapon_gives_one_warning_that_lists_the_games)
{
    stage_open((stage_def){.roster = "[bot A]\nfavorite_weapon = bow\n[bot B]\n"
                                     "favorite_weapon = Bow\n[bot C]\nfavorite_weapon = RIFLE"});
    play();
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 1);
    cr_expect_str_eq(last_text(TAI_EVENT_WARNING), "[bot A] favorite_weapon: this game has no "
                                                   "\"bow\", only rifle, pistol, rocket, shotgun");
}

Test(misfits, a_bot_of_a_team_that_the_game_lacks_is_named_once)
{
    stage_open((stage_def){.roster = "[bot Odo]\nteam = green\n[bot Uma]\nteam = blue"});
    play();
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 1);
    cr_expect_str_eq(last_text(TAI_EVENT_WARNING),
                     "[bot Odo] will not play: the green team is not in this game");
}

Test(misfits, so_is_one_whose_team_has_another_roster)
{
    stage_open((stage_def){.roster = "[bot Uma]\nteam = blue"});
    tai_team_set_roster(stage.world, BLUE, NULL);
    play();
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 1);
    cr_expect_not_null(strstr(last_text(TAI_EVENT_WARNING), "blue team does not use its roster"));
}
