#include "support/observe.h"

#include <stdio.h>
#include <string.h>

TestSuite(movement, .fini = stage_close);

static actor *send(tai_vec3 from, tai_vec3 to)
{
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, to);
    return stage_bot(RED, "A", from);
}

Test(movement, speed_is_60_percent_plus_10_a_level)
{
    static const float speeds[] = {0.6F, 0.7F, 0.8F, 0.9F, 1, 1, 1, 1};
    for (int skill = 0; skill <= TAI_MAX_SKILL; skill++) {
        char roster[32];
        (void)snprintf(roster, sizeof roster, "skill = %d", skill);
        stage_open((stage_def){.roster = roster});
        const actor *bot = send(at(0, 0), at(1000, 0));
        stage_step();
        cr_expect_float_eq(intent_of(bot).speed, speeds[skill], 0.001);
    }
}

Test(movement, a_bot_finds_its_way_round_walls)
{
    stage_open((stage_def){0});
    stage_wall(950, -99, 1050, 1650);
    stage_wall(1950, 350, 2050, 2099);
    stage_floor(3000, 2000);
    const actor *bot = send(at(200, 200), at(2800, 1800));
    STAGE_AWAIT(15000, distance_to(bot, at(2800, 1800)) < 30);
}

Test(movement, the_intent_says_how_to_take_each_link)
{
    static const tai_node nodes[] = {{{0, 0, 0}, 0}, {{300, 0, 0}, 0}, {{600, 0, 0}, 0}};
    static const tai_link links[] = {{0, 1, 1, TAI_LINK_WALK}, {1, 2, 1, TAI_LINK_JUMP}};
    stage_open((stage_def){0});
    tai_world_set_graph(stage.world,
                        &(tai_graph_def){.size = sizeof(tai_graph_def),
                                         .nodes = nodes,
                                         .node_count = 3,
                                         .links = links,
                                         .link_count = 2},
                        NULL);
    const actor *bot = send(at(0, 0), at(600, 0));
    STAGE_AWAIT(1000, intent_of(bot).link == TAI_LINK_JUMP);
    cr_expect_lt(distance_to(bot, at(300, 0)), 50);
    cr_expect_eq(intent_of(bot).waypoint.x, 600);
}

Test(movement, a_bot_frees_itself_from_an_obstacle_that_the_graph_lacks)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        stage_open((stage_def){.seed = seed});
        stage_floor(2000, 2000);
        stage_wall(940, 880, 960, 1120);
        const actor *bot = send(at(200, 1000), at(1800, 1000));
        STAGE_AWAIT(10000, bot->facts.position.x > 1100);
    }
}

Test(movement, a_link_that_proves_shut_is_left_for_a_longer_way)
{
    static const tai_node nodes[] = {
        {{0, 0, 0}, 0}, {{400, 0, 0}, 0}, {{0, 400, 0}, 0}, {{400, 400, 0}, 0}};
    static const tai_link links[] = {{0, 1, 1, TAI_LINK_WALK},
                                     {0, 2, 1, TAI_LINK_WALK},
                                     {2, 3, 1, TAI_LINK_WALK},
                                     {3, 1, 1, TAI_LINK_WALK}};
    stage_open((stage_def){0});
    tai_world_set_graph(stage.world,
                        &(tai_graph_def){.size = sizeof(tai_graph_def),
                                         .nodes = nodes,
                                         .node_count = 4,
                                         .links = links,
                                         .link_count = 4},
                        NULL);
    stage_wall(60, -500, 80, 100);
    const actor *bot = send(at(0, 0), at(400, 0));
    STAGE_AWAIT(8000, distance_to(bot, at(400, 0)) < 30);
}

Test(movement, a_bot_that_cannot_move_hops_and_has_another_goal_within_ten_seconds)
{
    stage_open((stage_def){0});
    stage_floor(2000, 2000);
    actor *bot = send(at(200, 1000), at(1800, 1000));
    bot->pinned = true;
    STAGE_AWAIT(1000, intent_of(bot).hop);
    STAGE_AWAIT(10000 - stage.now_ms, task_of(bot) == TAI_TASK_ROAM);
}

Test(movement, an_objective_out_of_reach_gives_one_warning_and_the_bot_still_fights)
{
    stage_open((stage_def){0});
    stage_wall(950, -99, 1050, 2099);
    stage_floor(2000, 2000);
    const actor *bot = send(at(200, 1000), at(1800, 1000));
    stage_run(20000);
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 1);
    cr_expect_not_null(strstr(last_text(TAI_EVENT_WARNING), "goal"));
    tai_player_report_noise(stage.world, stage_human(BLUE, "E", at(0, 0))->id, 9000);
    STAGE_AWAIT(2000, intent_of(bot).fire);
}

Test(movement, a_holder_yields_to_a_teammate_and_then_returns)
{
    stage_open((stage_def){0});
    stage_floor(2000, 2000);
    const actor *bot = stage_bot(RED, "A", at(700, 1000));
    actor *ana = stage_human(RED, "Ana", at(1000, 1000));
    stage_order(ana, "hold");
    ana->facts.position = at(1400, 1000);
    stage_run(2000);
    cr_assert_lt(distance_to(bot, at(1000, 1000)), 80);

    ana->facts.position = at(1400, bot->facts.position.y);
    ana->facts.velocity = at(-440, 0);
    STAGE_AWAIT(2500, ana->facts.position.x < 700);
    STAGE_AWAIT(2000, distance_to(bot, at(1000, 1000)) < 80);
}

Test(movement, two_bots_who_meet_in_a_doorway_both_pass)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        stage_open((stage_def){.seed = seed});
        stage_wall(950, -99, 1050, 960);
        stage_wall(950, 1040, 1050, 2099);
        stage_floor(2000, 2000);
        const actor *eastbound = stage_bot(RED, "X", at(800, 1000));
        const actor *westbound = stage_bot(RED, "Y", at(1200, 1000));
        actor *ana = stage_human(RED, "Ana", at(1900, 1000));
        stage_order(ana, "X hold");
        ana->facts.position = at(100, 1000);
        stage_order(ana, "Y hold");
        ana->facts.position = at(100, 100);
        STAGE_AWAIT(3000, eastbound->facts.position.x > 1075 && westbound->facts.position.x < 925);
    }
}

/* Two ways from node 0 to node 3: by node 1, or a little slower by node 2. */
static actor *at_a_fork(bool host_unsticks)
{
    static const tai_node nodes[] = {
        {{0, 0, 0}, 0}, {{500, 300, 0}, 0}, {{500, -300, 0}, 0}, {{1000, 0, 0}, 0}};
    static const tai_link links[] = {{0, 1, 1, TAI_LINK_JUMP},
                                     {1, 3, 1, TAI_LINK_WALK},
                                     {0, 2, 2, TAI_LINK_WALK},
                                     {2, 3, 1, TAI_LINK_WALK}};
    stage_open((stage_def){0});
    actor *bot = send(at(0, 0), at(1000, 0));
    bot->pinned = true;
    tai_world_set_graph(stage.world,
                        &(tai_graph_def){.size = sizeof(tai_graph_def),
                                         .nodes = nodes,
                                         .node_count = 4,
                                         .links = links,
                                         .link_count = 4,
                                         .host_unsticks = host_unsticks},
                        NULL);
    stage_run(200);
    return bot;
}

static uint32_t next_node(const actor *bot)
{
    uint32_t path[2];
    return tai_bot_path(stage.world, bot->id, path, 2) == 2 ? path[1] : UINT32_MAX;
}

Test(movement, a_link_that_the_host_says_failed_is_avoided)
{
    const actor *bot = at_a_fork(false);
    cr_expect_eq(next_node(bot), 1);
    cr_expect_eq(tai_bot_report_link(stage.world, bot->id, 0, 4, TAI_PROGRESS_FAILED),
                 TAI_ERR_ARGUMENT);
    tai_bot_report_link(stage.world, bot->id, 0, 1, TAI_PROGRESS_FAILED);
    STAGE_AWAIT(200, next_node(bot) == 2);
}

Test(movement, a_link_that_the_host_says_is_taken_is_avoided_for_a_moment)
{
    const actor *bot = at_a_fork(true);
    tai_bot_report_link(stage.world, bot->id, 1, 3, TAI_PROGRESS_BLOCKED);
    STAGE_AWAIT(200, next_node(bot) == 2);
    stage_run(3000);
    tai_bot_report_link(stage.world, bot->id, 0, 2, TAI_PROGRESS_MISSED);
    STAGE_AWAIT(200, next_node(bot) == 1);
}

Test(movement, where_the_host_unsticks_bots_the_core_leaves_a_stuck_one_alone)
{
    const actor *bot = at_a_fork(true);
    for (int ms = 0; ms < 10000; ms += STAGE_STEP_MS) {
        stage_step();
        cr_assert(next_node(bot) == 1 && !intent_of(bot).hop);
    }
    cr_expect_eq(tai_bot_report_link(stage.world, bot->id, 0, 0, TAI_PROGRESS_BLOCKED), TAI_OK);
}

Test(movement, a_bot_that_waits_for_a_lift_is_not_stuck)
{
    const actor *bot = at_a_fork(false);
    for (int ms = 0; ms < 10000; ms += STAGE_STEP_MS) {
        tai_bot_report_link(stage.world, bot->id, 0, 1, TAI_PROGRESS_BUSY);
        stage_step();
        cr_assert(next_node(bot) == 1 && !intent_of(bot).hop);
    }
    tai_bot_report_link(stage.world, bot->id, 0, 1, TAI_PROGRESS_DONE);
    cr_expect_eq(next_node(bot), 3);
}

Test(movement, a_graph_that_is_still_growing_gives_no_warning)
{
    for (uint32_t flags = 0; flags <= TAI_NODE_PROVISIONAL; flags += TAI_NODE_PROVISIONAL) {
        const tai_node nodes[] = {{{0, 0, 0}, flags}, {{900, 0, 0}, flags}};
        stage_open((stage_def){0});
        tai_world_set_graph(
            stage.world,
            &(tai_graph_def){.size = sizeof(tai_graph_def), .nodes = nodes, .node_count = 2}, NULL);
        send(at(0, 0), at(900, 0));
        stage_run(10000);
        cr_expect_eq(count_events(TAI_EVENT_WARNING), flags ? 0 : 1);
    }
}
