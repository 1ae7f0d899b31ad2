#include "support/observe.h"

TestSuite(wayfinding, .fini = stage_close);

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

Test(wayfinding, a_bot_never_pauses_on_a_way_that_takes_many_searches)
{
    open_zigzag();
    const actor *bot = stage_bot(RED, "A", at(200, 200));
    /* The shortest way along the grid takes about 39 s. */
    STAGE_AWAIT(42000, distance_to(bot, at(5800, 200)) < 100);
}

Test(wayfinding, a_bot_that_leaves_while_searching_holds_nobody_up)
{
    open_zigzag();
    actor *first = stage_bot(RED, "A", at(200, 200));
    stage_step();
    stage_remove(first);
    const actor *second = stage_bot(RED, "B", at(200, 400));
    STAGE_AWAIT(42000, distance_to(second, at(5800, 200)) < 100);
}
