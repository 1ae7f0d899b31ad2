#include "support/observe.h"
#include "teamai/world_state.h"

TestSuite(long_paths, .fini = stage_close);

/* Walls that make a search long, and a goal several horizons away. */
static void open_zigzag(void)
{
    stage_open((stage_def){0});
    for (int i = 1; i <= 5; i++) {
        const float x = 1000.0F * (float)i;
        stage_wall(x - 50, i % 2 == 1 ? -99 : 350, x + 50, i % 2 == 1 ? 2650 : 3099);
    }
    stage_floor(6000, 3000);
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(5800, 200));
}

Test(long_paths, a_bot_never_pauses_on_a_way_that_takes_many_searches)
{
    open_zigzag();
    const actor *bot = stage_bot(RED, "A", at(200, 200));
    /* The shortest way along the grid takes about 39 s. */
    STAGE_AWAIT(42000, distance_to(bot, at(5800, 200)) < 100);
}

Test(long_paths, a_bot_that_leaves_while_searching_holds_nobody_up)
{
    open_zigzag();
    actor *first = stage_bot(RED, "A", at(200, 200));
    stage_step();
    stage_remove(first);
    const actor *second = stage_bot(RED, "B", at(200, 400));
    STAGE_AWAIT(42000, distance_to(second, at(5800, 200)) < 100);
}

/* One search of all that they can reach would expand some 3,000 nodes. */
Test(long_paths, thirty_two_bots_that_want_one_goal_out_of_reach_keep_to_the_budget)
{
    stage_open((stage_def){.roster = "orders = attack"});
    stage_wall(4950, -99, 5050, 6099);
    stage_floor(6000, 6000);
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(5800, 3000));
    for (int i = 0; i < 32; i++) {
        stage_bot(RED, NULL, at(200, 200 + 170 * (float)i));
    }
    const tai_scene *scene = &stage.world->game.field.scene;
    STAGE_KEEP(20000, scene->search_work - scene->search_work_left < 2200);
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 1);
}
