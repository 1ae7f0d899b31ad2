/* A host's author is told what is wrong. */
#include "support/observe.h"

#include <string.h>

TestSuite(mistakes, .fini = stage_close);

#define EXPECT_REFUSAL(call, words)                                                                \
    do {                                                                                           \
        cr_expect_eq(call, TAI_ERR_ARGUMENT);                                                      \
        cr_expect_not_null(strstr(error.message, words), "%s", error.message);                     \
    } while (0)

Test(mistakes, a_refused_def_says_why)
{
    stage_open((stage_def){0});
    tai_error error;
    tai_objective_id objective;
    tai_item_id item;
    tai_player_id player;
    tai_objective_def flag = {0};
    EXPECT_REFUSAL(tai_objective_add(stage.world, &flag, &objective, &error), "no size");
    flag.size = sizeof flag;
    EXPECT_REFUSAL(tai_objective_add(stage.world, &flag, &objective, &error), "no name");
    const tai_item_def gun = {.size = sizeof gun, .kind = TAI_ITEM_WEAPON, .weapon = 99};
    EXPECT_REFUSAL(tai_item_add(stage.world, &gun, &item, &error), "weapon index");
    const tai_player_def green = {.size = sizeof green, .team = TAI_TEAM_GREEN};
    EXPECT_REFUSAL(tai_player_add(stage.world, &green, &player, &error), "teams are 0 to 1");
    const tai_weapon_def bow = {.size = sizeof bow, .best_range = 5};
    EXPECT_REFUSAL(tai_world_set_weapon(stage.world, 0, &bow, &error), "max_range");
}

Test(mistakes, an_ignored_report_gives_one_warning)
{
    stage_open((stage_def){0});
    const actor *human = stage_human(RED, "Ann", at(0, 0));
    for (int i = 0; i < 3; i++) {
        tai_player_report(stage.world, human->id, &(tai_player_facts){.alive = true});
        stage_step();
    }
    cr_assert_eq(count_events(TAI_EVENT_WARNING), 1);
    cr_assert_not_null(strstr(last_text(TAI_EVENT_WARNING), "tai_player_facts was ignored"));
}
