#include "support/observe.h"

TestSuite(advance, .fini = stage_close);

/* The pitch, split down its length into a lower and an upper lane. */
static void open_lanes(uint64_t seed)
{
    stage_open((stage_def){.roster = "orders = attack", .seed = seed});
    stage_wall(1500, 650, 7500, 1350);
    stage_pitch();
}

static bool takes_upper_lane(const actor *bot)
{
    STAGE_AWAIT(30000, bot->facts.position.x > 4000);
    return bot->facts.position.y > 1000;
}

Test(advance, squads_vary_their_route_and_each_keeps_together)
{
    int upper = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        open_lanes(seed);
        stage_bots(RED, "AB");
        const bool lane = takes_upper_lane(stage_actor("A"));
        cr_expect_eq(takes_upper_lane(stage_actor("B")), lane);
        upper += lane;
    }
    cr_expect(upper >= 4 && upper <= 12, "%d of 16", upper);
}

Test(advance, nobody_waits_at_a_waypoint_for_a_squadmate)
{
    open_lanes(0);
    const actor *bot = stage_bot(RED, "A", at(500, 1000));
    stage_kill(stage_bot(RED, "B", at(500, 800)));
    stage_run(200);
    cr_expect_str_eq(info_of(bot).task_reason, "taking a route");
    STAGE_KEEP(17000, intent_of(bot).moving && task_of(bot) == TAI_TASK_ATTACK);
    STAGE_AWAIT(6000, distance_to(bot, BLUE_FLAG->home) < 30);
}

/* From (100, 100), one door lies straight on the way to the goal, and another a little off it.
 * These are UT2003's own path costs, which `danger` replaces. */
static void open_two_doors(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_wall(950, 150, 1050, 550);
    stage_wall(950, -99, 1050, 50);
    stage_floor(2000, 600);
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(1900, 100));
}

static bool takes_the_far_door(const actor *bot)
{
    STAGE_AWAIT(5000, bot->facts.position.x >= 800);
    return bot->facts.position.y > 300;
}

Test(advance, a_bot_avoids_the_door_where_its_team_has_died)
{
    open_two_doors("disable = danger");
    actor *bot = stage_bot(RED, "A", at(100, 100));
    cr_expect_not(takes_the_far_door(bot));
    STAGE_AWAIT(1000, intent_of(bot).waypoint.x >= 1000);
    stage_kill(bot);
    stage_spawn(bot, at(100, 100));
    cr_expect(takes_the_far_door(bot));
}

Test(advance, a_bot_avoids_the_door_that_a_squadmate_is_entering)
{
    for (int squadmates = 0; squadmates < 2; squadmates++) {
        open_two_doors(squadmates ? "disable = danger\norders = attack"
                                  : "disable = danger\norders = follow, attack");
        stage_human(RED, "Ana", at(1900, 0));
        stage_bot(RED, "A", at(900, 100));
        cr_expect_eq(takes_the_far_door(stage_bot(RED, "B", at(100, 100))), squadmates);
    }
}
