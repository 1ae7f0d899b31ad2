#include <criterion/criterion.h>

#include "course.h"

enum { MAX_ENTITIES = 256, MAX_NODES = 1024 };

/* How many nodes can be reached from the first, or can reach it. */
static uint32_t count_joined(const tai_graph_def *graph, bool forwards)
{
    bool joined[MAX_NODES] = {true};
    uint32_t count = 1;
    for (uint32_t before = 0; before != count;) {
        before = count;
        for (uint32_t i = 0; i < graph->link_count; i++) {
            const uint32_t near = forwards ? graph->links[i].from : graph->links[i].to;
            const uint32_t far = forwards ? graph->links[i].to : graph->links[i].from;
            if (joined[near] && !joined[far]) {
                joined[far] = true;
                count++;
            }
        }
    }
    return count;
}

/* Always on to the nearest that is left. */
static void visit_every_entity(course *run)
{
    bool visited[MAX_ENTITIES] = {false};
    cr_assert_leq(run->map.entity_count, MAX_ENTITIES);
    for (int left = run->map.entity_count; left > 0; left--) {
        int nearest = 0;
        float least = INFINITY;
        for (int i = 0; i < run->map.entity_count; i++) {
            const float distance = tw_distance(run->map.entities[i].position, run->body.position);
            if (!visited[i] && distance < least) {
                least = distance;
                nearest = i;
            }
        }
        visited[nearest] = true;
        const tw_goal goal = {.moving = true,
                              .position = run->map.entities[nearest].position,
                              .radius = TW_TILE_SIZE,
                              .speed = 1};
        course_reach(run, &goal, 40);
    }
}

static void check_map(const char *name)
{
    course run;
    course_open(&run, map_from_stock(name), tw_tuning_default());
    const tai_graph_def graph = tw_terrain_graph(run.terrain);
    cr_assert_leq(graph.node_count, MAX_NODES);
    cr_expect_eq(count_joined(&graph, true), graph.node_count, "%s", name);
    cr_expect_eq(count_joined(&graph, false), graph.node_count, "%s", name);
    visit_every_entity(&run);
    cr_assert_lt(run.meter.stuck_ms * 100, run.meter.alive_ms, "%s", name);
    course_close(&run);
}

Test(stock_maps, the_graph_is_joined_and_a_bot_reaches_everything, .timeout = 300)
{
    static const char *const maps[] = {"ctf1", "ctf2", "ctf3", "ctf4", "ctf5", "ctf6",
                                       "ctf7", "ctf8", "dm1",  "dm2",  "dm3",  "dm6",
                                       "dm7",  "dm8",  "dm9",  "lms1"};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        check_map(maps[i]);
    }
}

Test(stock_maps, a_bot_climbs_from_a_ledge_that_no_leap_leaves)
{
    course run;
    course_open(&run, map_from_stock("ctf5"), tw_tuning_default());
    const tw_goal goal = {
        .moving = true, .position = run.body.position, .radius = TW_TILE_SIZE, .speed = 1};
    run.body.position = (tw_vec){3620, 2641};
    course_reach(&run, &goal, 30);
    course_close(&run);
}

Test(stock_maps, a_goal_outside_the_map_or_deep_in_rock_brings_a_bot_to_rest_at_the_nearest_floor)
{
    static const tw_vec places[] = {{-5000, 1000}, {1e9F, 1e9F}, {3000, -4000}, {16, 16}};
    course run;
    course_open(&run, map_from_stock("ctf2"), tw_tuning_default());
    const tai_graph_def graph = tw_terrain_graph(run.terrain);
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const tw_goal goal = {.moving = true, .position = places[i], .radius = 16, .speed = 1};
        course_wait(&run, &goal, 30 * TW_TICKS_PER_SECOND);
        const tw_vec rest = run.body.position;
        course_wait(&run, &goal, 3 * TW_TICKS_PER_SECOND);
        cr_assert_eq(tw_distance(rest, run.body.position), 0, "place %zu", i);
        const tw_vec place = tw_limit(places[i], TW_MAX_COORDINATE);
        for (uint32_t node = 0; node < graph.node_count; node++) {
            cr_assert_lt(tw_distance(rest, place),
                         tw_distance(tw_from_core(graph.nodes[node].position), place) +
                             TW_TILE_SIZE,
                         "place %zu", i);
        }
    }
    course_close(&run);
}
