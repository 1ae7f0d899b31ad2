#include "nav/path.h"
#include "nav/travel.h"
#include "support/walls.h"

#include <criterion/criterion.h>

#include <string.h>

static tai_graph *graph;
static wall_list walls;
static const tai_sight SIGHT = {walls_line_clear, &walls};

static void destroy_graph(void)
{
    tai_graph_destroy(graph);
}

TestSuite(nav, .fini = destroy_graph);

static void create(tai_graph_def def)
{
    cr_assert_eq(tai_graph_create(&def, 200, &(tai_allocator){0}, &graph, NULL), TAI_OK);
    for (tai_landmark_builder builder = {0}; tai_travel_build_landmarks(graph, &builder);) {
    }
}

static tai_node_index node_at(float x, float y)
{
    return tai_grid_nearest(&graph->grid, tai_vec(x, y, 0), &SIGHT);
}

static tai_path find(tai_node_index from, tai_node_index to, tai_path_costs costs)
{
    tai_path path;
    tai_search search = tai_search_begin(&graph->frontier, from, to, &costs);
    tai_search_advance(graph, &search, INT32_MAX);
    tai_search_path(graph, &search, &path);
    const bool found = search.state == TAI_SEARCH_FOUND;
    cr_assert_eq(found, path.count > 0);
    return path;
}

/* One-way links from 0 to 3: by 1 in 2 s, or by 2 in 3 s. Node 4 is an island. */
static void create_diamond(void)
{
    static const tai_node nodes[] = {{{0, 0, 0}, 0},
                                     {{400, 400, 0}, 0},
                                     {{400, -400, 0}, 0},
                                     {{800, 0, 0}, 0},
                                     {{1600, 0, 0}, 0}};
    static const tai_link links[] = {{0, 1, 1, TAI_LINK_WALK},
                                     {1, 3, 1, TAI_LINK_DROP},
                                     {0, 2, 1.5F, TAI_LINK_WALK},
                                     {2, 3, 1.5F, TAI_LINK_WALK}};
    create((tai_graph_def){.size = sizeof(tai_graph_def),
                           .nodes = nodes,
                           .node_count = 5,
                           .links = links,
                           .link_count = 4});
}

Test(nav, links_are_one_way_and_an_island_has_no_path)
{
    create_diamond();
    cr_expect_eq(find(0, 3, (tai_path_costs){0}).seconds, 2);
    cr_expect_eq(find(3, 3, (tai_path_costs){0}).count, 1);
    cr_expect_eq(find(3, 0, (tai_path_costs){0}).count, 0);
    cr_expect_not(tai_travel_possible(find(0, 4, (tai_path_costs){0}).seconds));
    cr_expect_not(tai_travel_possible(tai_travel_estimate(graph, 0, 4)));

    float seconds[5];
    tai_travel_times_to(graph, 3, seconds);
    cr_expect(seconds[0] == 2 && seconds[2] == 1.5F && !tai_travel_possible(seconds[4]));
    cr_expect_eq(tai_travel_next(graph, seconds, 0), 1);
    cr_expect_eq(tai_travel_ahead(graph, seconds, 0, 99), 3);
    cr_expect_eq(tai_travel_next(graph, seconds, 4), 4);
}

Test(nav, a_link_that_failed_is_avoided)
{
    create_diamond();
    cr_expect_eq(find(0, 3, (tai_path_costs){0}).nodes[1], 1);
    tai_graph_penalise(graph, 1, 3);
    cr_expect_eq(find(0, 3, (tai_path_costs){0}).nodes[1], 2);
}

Test(nav, each_toll_can_turn_a_path)
{
    create_diamond();
    const tai_cell_index cell = graph->grid.of_node[1];
    cr_expect_eq(find(0, 3, (tai_path_costs){.blocked = 1, .blocked_s = 2}).nodes[1], 2);
    const tai_path_costs avoiding = {.avoided = {cell}, .avoided_count = 1, .avoided_s = 2};
    cr_expect_eq(find(0, 3, avoiding).nodes[1], 2);

    tai_danger danger[64] = {{0}};
    cr_assert_leq(graph->grid.count, 64);
    tai_danger_raise(&danger[cell], 2, 0);
    cr_expect_eq(find(0, 3, (tai_path_costs){.danger = danger}).nodes[1], 2);
    cr_expect_eq(find(0, 3, (tai_path_costs){.danger = danger, .now = 20000}).nodes[1], 1);
}

Test(nav, danger_doubles_with_each_death_up_to_a_limit)
{
    static const float expected[] = {1, 3, 7, TAI_MOST_DANGER_S};
    tai_danger danger = {0};
    for (int death = 0; death < 4; death++) {
        tai_danger_raise(&danger, 1, 0);
        cr_expect_eq(tai_danger_seconds(danger, 0), expected[death]);
    }
}

Test(nav, paths_through_a_maze_are_linked_and_within_a_fifth_of_the_best)
{
    walls =
        (wall_list){{{450, -99, 550, 1550}, {950, 450, 1050, 2099}, {1250, 950, 1850, 1050}}, 3};
    create(walls_floor(&walls, 2000, 2000));
    tai_random random = {1};
    float seconds[21 * 21];
    for (int trip = 0; trip < 200; trip++) {
        const tai_node_index from = tai_random_below(&random, graph->node_count);
        const tai_node_index to = tai_random_below(&random, graph->node_count);
        tai_travel_times_to(graph, to, seconds);
        const tai_path path = find(from, to, (tai_path_costs){0});
        float walked = 0;
        for (int i = 1; i < path.count; i++) {
            walked += tai_graph_edge(graph, path.nodes[i - 1], path.nodes[i])->seconds;
        }
        cr_assert(path.nodes[0] == from && path.nodes[path.count - 1] == to);
        cr_assert(walked >= seconds[from] - 0.001F && walked <= 1.2F * seconds[from]);
        cr_assert_leq(tai_travel_estimate(graph, from, to), seconds[from] + 0.001F);
    }
}

Test(nav, a_long_path_keeps_its_start_and_its_whole_time)
{
    create(walls_floor(&walls, 8800, 0));
    const tai_path path = find(0, 88, (tai_path_costs){0});
    cr_expect_eq(path.count, TAI_PATH_NODES);
    cr_expect_eq(path.nodes[TAI_PATH_NODES - 1], TAI_PATH_NODES - 1);
    cr_expect_float_eq(path.seconds, 20, 0.001);
}

Test(nav, the_nearest_node_is_on_this_side_of_a_wall_and_a_walk_stops_at_it)
{
    walls = (wall_list){{{560, -99, 565, 999}}, 1};
    create(walls_floor(&walls, 1000, 500));
    cr_expect_eq(tai_graph_position(graph, node_at(555, 200)).x, 500);
    cr_expect_eq(tai_graph_position(graph, node_at(570, 200)).x, 600);
    cr_expect_eq(tai_graph_walk(graph, node_at(0, 200), tai_vec(1, 0, 0), 900), node_at(500, 200));
    cr_expect_eq(tai_graph_walk(graph, node_at(0, 200), tai_vec(1, 0, 0), 300), node_at(300, 200));
}

Test(nav, a_faulty_graph_is_refused_with_the_cause)
{
    static const struct {
        float x;
        tai_link link;
        const char *cause;
    } cases[] = {{NAN, {0, 1, 1, TAI_LINK_WALK}, "node 1"},
                 {1, {0, 2, 1, TAI_LINK_WALK}, "past the last"},
                 {1, {0, 1, 0, TAI_LINK_WALK}, "more than 0 seconds"},
                 {1, {0, 1, NAN, TAI_LINK_WALK}, "more than 0 seconds"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const tai_node nodes[] = {{{0, 0, 0}, 0}, {{cases[i].x, 0, 0}, 0}};
        const tai_graph_def def = {.size = sizeof def,
                                   .nodes = nodes,
                                   .node_count = 2,
                                   .links = &cases[i].link,
                                   .link_count = 1};
        tai_error error;
        cr_assert_eq(tai_graph_create(&def, 200, &(tai_allocator){0}, &graph, &error),
                     TAI_ERR_ARGUMENT);
        cr_expect_not_null(strstr(error.message, cases[i].cause), "%s", error.message);
    }
}

Test(nav, a_walk_takes_no_drop)
{
    create_diamond();
    cr_expect_eq(tai_graph_walk(graph, 2, tai_vec(1, 0, 0), 500), 3);
    cr_expect_eq(tai_graph_walk(graph, 1, tai_vec(1, 0, 0), 500), 1);
}

Test(nav, a_given_speed_keeps_a_deterrent_link_from_inflating_every_estimate)
{
    static const tai_node nodes[] = {{{0, 0, 0}, 0}, {{100, 0, 0}, 0}, {{100, 100, 0}, 0}};
    static const tai_link links[] = {{0, 1, 1, TAI_LINK_WALK}, {1, 2, 60, TAI_LINK_JUMP}};
    create((tai_graph_def){
        .nodes = nodes, .node_count = 3, .links = links, .link_count = 2, .typical_speed = 100});
    cr_expect_float_eq(tai_travel_estimate(graph, 0, 1), 1, 0.01);
}
