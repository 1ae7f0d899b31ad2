#include <criterion/criterion.h>
#include <criterion/parameterized.h>

#include "course.h"

typedef struct stock_map {
    char name[8];
} stock_map;

enum { ERRANDS = 8, MAX_NODES = 1024 };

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

static bool has_node_in_sight(const course *run, const tai_graph_def *graph, tw_vec point)
{
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const tw_vec node = tw_from_core(graph->nodes[i].position);
        if (tw_distance(node, point) < 12 * TW_TILE_SIZE &&
            tw_map_line_clear(&run->map, node, point)) {
            return true;
        }
    }
    return false;
}

ParameterizedTestParameters(stock_maps, the_graph_is_whole_and_a_bot_gets_about)
{
    static stock_map maps[] = {{"ctf1"}, {"ctf2"}, {"ctf3"}, {"ctf4"}, {"ctf5"}, {"ctf6"},
                               {"ctf7"}, {"ctf8"}, {"dm1"},  {"dm2"},  {"dm3"},  {"dm6"},
                               {"dm7"},  {"dm8"},  {"dm9"},  {"lms1"}};
    return cr_make_param_array(stock_map, maps, sizeof maps / sizeof *maps);
}

ParameterizedTest(stock_map *stock, stock_maps, the_graph_is_whole_and_a_bot_gets_about)
{
    course run;
    course_open(&run, map_from_stock(stock->name), tw_tuning_default());
    const tai_graph_def graph = tw_terrain_graph(run.terrain);
    cr_assert_leq(graph.node_count, MAX_NODES);
    cr_expect_eq(count_joined(&graph, true), graph.node_count, "%s", stock->name);
    cr_expect_eq(count_joined(&graph, false), graph.node_count, "%s", stock->name);
    for (int i = 0; i < run.map.entity_count; i++) {
        cr_expect(has_node_in_sight(&run, &graph, run.map.entities[i].position), "%s: entity %d",
                  stock->name, i);
    }

    tai_random random = {4};
    for (int i = 0; i < ERRANDS; i++) {
        const uint32_t entity = tai_random_below(&random, (uint32_t)run.map.entity_count);
        const tw_goal goal = {.moving = true,
                              .position = run.map.entities[entity].position,
                              .radius = TW_TILE_SIZE,
                              .speed = 1};
        course_reach(&run, &goal, 40);
    }
    cr_assert_lt(run.meter.stuck_ms * 100, run.meter.alive_ms, "%s", stock->name);
    course_close(&run);
}
