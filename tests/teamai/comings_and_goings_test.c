/* Players, objectives and graphs may come and go between any two calls. */
#include "support/observe.h"
#include "support/walls.h"

#include <string.h>

TestSuite(comings_and_goings, .fini = stage_close);

#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})

enum { MANY = 70000 }; /* more than 16 bits can count */

Test(comings_and_goings, in_elimination_a_bot_leaves_for_a_human)
{
    stage_open((stage_def){.mode = "elimination"});
    stage_bot(RED, "A", at(0, 0));
    const actor *enemy = stage_bot(BLUE, "E", at(1000, 0));
    tai_team_set_fill(stage.world, RED, 1);
    stage_run(500);
    const actor *human = stage_human(RED, "Ana", at(0, 500));
    stage_order(human, "freelance");
    tai_player_report(stage.world, human->id, &human->facts);
    tai_player_report_spotted(stage.world, human->id, BLUE);
    tai_world_step(stage.world, 100);
    cr_expect_eq(team_info(RED).bot_count, 0);
    cr_expect(targets(enemy, human));
}

Test(comings_and_goings, in_elimination_a_graph_may_be_begun_before_the_players_join)
{
    stage_open((stage_def){.mode = "elimination"});
    const tai_graph_def graph = walls_floor(&(wall_list){0}, 3000, 500);
    cr_assert_eq(tai_world_begin_graph(stage.world, &graph, NULL), TAI_OK);
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    stage_human(BLUE, "E", at(3000, 0));
    do {
        stage_step();
    } while (tai_world_advance_graph(stage.world));
    STAGE_AWAIT(500, tai_bot_path(stage.world, bot->id, &(uint32_t){0}, 1) == 1);
}

Test(comings_and_goings, in_elimination_players_take_none_of_the_room_for_objectives)
{
    stage_open((stage_def){.mode = "elimination"});
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    for (int i = 0; i < 40; i++) {
        stage_human(RED, "Ana", at(-1000, 100.0F * (float)i));
    }
    stage_human(BLUE, "Last", at(1000, 0));
    stage_run(200);
    cr_expect_str_eq(squad_of(bot).objective_name, "Last");
    stage_objective("hill", TAI_OBJECTIVE_HOLD, RED, 0, at(0, 0));
}

Test(comings_and_goings, in_elimination_a_newcomer_inherits_neither_an_order_nor_an_id)
{
    stage_open((stage_def){.mode = "elimination"});
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    actor *enemy = stage_human(BLUE, "Bob", at(1000, 0));
    stage_order(stage_human(RED, "Ana", at(0, 500)), "attack Bob");
    const tai_objective_id bob = squad_of(bot).objective;
    stage_kill(enemy);
    stage_step();
    stage_remove(enemy);
    stage_human(BLUE, "Cem", at(1000, 0));
    stage_step();
    cr_expect_str_eq(info_of(bot).order, "attack");
    cr_expect_neq(squad_of(bot).objective.bits, bob.bits);
}

Test(comings_and_goings, a_stale_player_or_squad_stays_stale)
{
    static const int pools[] = {1, 64, 65535};
    for (size_t i = 0; i < sizeof pools / sizeof *pools; i++) {
        tai_world_def def;
        tai_world_def_init(&def, sizeof def);
        def.max_players = pools[i];
        cr_assert_eq(tai_world_create(&def, &stage.world, NULL), TAI_OK);
        actor first = {0};
        tai_squad_id first_squad = {0};
        for (int join = 0; join < MANY; join++) {
            actor bot;
            REQUIRE(tai_player_add(stage.world, SIZED(tai_player_def, RED, true, "A"), &bot.id,
                                   NULL) == TAI_OK);
            tai_player_info info = {.size = sizeof info};
            tai_player_get(stage.world, bot.id, &info);
            const tai_squad_id squad = info.squad;
            REQUIRE(bot.id.bits != first.id.bits && squad.bits != first_squad.bits);
            first = join == 0 ? bot : first;
            first_squad = join == 0 ? squad : first_squad;
            tai_player_remove(stage.world, bot.id);
        }
        stage_close();
    }
}

Test(comings_and_goings, a_stale_objective_or_item_stays_stale)
{
    stage_open((stage_def){0});
    const prop flag = *stage_objective("flag", TAI_OBJECTIVE_CARRY, RED, 0, at(0, 0));
    const tai_item_id item = stage_item(TAI_ITEM_SUPER, 0, at(0, 0));
    for (int map = 0; map < MANY; map++) {
        tai_world_set_map(stage.world, "next", "ctf", NULL);
        REQUIRE(tai_objective_add(stage.world, SIZED(tai_objective_def, "flag"), NULL, NULL) ==
                TAI_OK);
        REQUIRE(tai_item_add(stage.world, SIZED(tai_item_def, TAI_ITEM_SUPER), NULL, NULL) ==
                TAI_OK);
        REQUIRE(tai_objective_report(stage.world, flag.id, &flag.facts) == TAI_ERR_STALE_ID);
        REQUIRE(tai_item_report(stage.world, item, true) == TAI_ERR_STALE_ID);
    }
}

Test(comings_and_goings, a_name_that_is_not_utf8_is_mended_before_it_reaches_an_event)
{
    stage_open((stage_def){0});
    cr_assert_eq(tai_dummy_add(stage.world, RED, "Jos\xE9", NULL, NULL), TAI_OK);
    stage_step();
    cr_expect_str_eq(last_text(TAI_EVENT_BOT_ADDED), "Jos\uFFFD");

    stage_bot(RED, "A", at(0, 0));
    stage_order(stage_human(RED, "Ren\xE9", at(0, 500)), "follow Ren\xE9");
    cr_expect_not_null(strstr(last_text(TAI_EVENT_REPLY), "Ren\uFFFD"));
}
