#include "cli/ab/host.h"

#include <criterion/criterion.h>

Test(squad_meter, counts_each_move_but_not_the_first_posting)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    tai_world *world = NULL;
    tai_error error;
    cr_assert_eq(tai_world_create(&def, &world, &error), TAI_OK);
    tai_player_id id;
    for (int i = 0; i < 4; i++) {
        const tai_player_def player = {
            .size = sizeof player, .is_bot = i < 3, .name = i < 3 ? NULL : "Ana"};
        cr_assert_eq(tai_player_add(world, &player, &id, NULL), TAI_OK);
    }
    ab_squad_meter meter = {0};
    ab_result result = {0};
    ab_squad_meter_update(&meter, world, TAI_TEAM_RED, 40, &result);
    cr_expect_eq(result.squad_changes, 0);

    cr_assert_eq(tai_player_say(world, id, "all follow me"), TAI_OK);
    ab_squad_meter_update(&meter, world, TAI_TEAM_RED, 40, &result);
    ab_squad_meter_update(&meter, world, TAI_TEAM_RED, 40, &result);
    cr_expect_eq(result.squad_changes, 2, "the OrderList had one bot following already");
    cr_expect_eq(result.bot_ms, 3 * 3 * 40);
    tai_world_destroy(world);
}
