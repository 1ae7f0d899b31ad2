#include <criterion/criterion.h>

#include "course.h"
#include "sketches.h"

static course run;

static void tear_down(void)
{
    course_close(&run);
}

TestSuite(terrain, .fini = tear_down);

/* -1 if the tile has none. */
static int node_at(int column, int row)
{
    const tai_graph_def graph = tw_terrain_graph(run.terrain);
    for (uint32_t i = 0; i < graph.node_count; i++) {
        const tw_vec position = tw_from_core(graph.nodes[i].position);
        if (tw_tile_of(position.x) == column && tw_tile_of(position.y) == row) {
            return (int)i;
        }
    }
    return -1;
}

/* The quickest link of a kind that leaves a node, or a zeroed one. */
static tai_link link_from(int node, tai_link_kind kind)
{
    const tai_graph_def graph = tw_terrain_graph(run.terrain);
    tai_link best = {0};
    for (uint32_t i = 0; i < graph.link_count; i++) {
        const tai_link link = graph.links[i];
        if ((int)link.from == node && link.kind == kind &&
            (best.seconds == 0 || link.seconds < best.seconds)) {
            best = link;
        }
    }
    return best;
}

static bool is_no_stop(int node)
{
    return (tw_terrain_graph(run.terrain).nodes[node].flags & TAI_NODE_NO_STOP) != 0;
}

/* clang-format off */
static const char *const step_and_cell[] = {
    "UUUUUUUUUUUUUUUU",
    "U..........U...U",
    "U..........U...U",
    "U..........U.G.U",
    "U......UUUUUUUUU",
    "U......UUUUUUUUU",
    "U.S....UUUUUUUUU",
    "UUUUUUUUUUUUUUUU",
    NULL};
/* clang-format on */

Test(terrain, floors_are_joined_by_walks_jumps_and_drops_with_their_times)
{
    course_sketch(&run, step_and_cell);
    cr_assert_float_eq(link_from(node_at(3, 6), TAI_LINK_WALK).seconds, 32.0 / 500, 1e-6);
    const tai_link up = link_from(node_at(6, 6), TAI_LINK_JUMP);
    cr_assert(up.seconds > 0.2F && up.seconds < 1.2F && (int)up.to >= node_at(7, 3));
    const tai_link down = link_from(node_at(7, 3), TAI_LINK_DROP);
    cr_assert_geq(down.seconds, sqrtf(2 * 96 / 0.5F) / TW_TICKS_PER_SECOND);
    cr_assert_leq((int)down.to, node_at(6, 6));
}

Test(terrain, a_sealed_room_has_no_nodes)
{
    course_sketch(&run, step_and_cell);
    cr_assert_eq(tw_terrain_graph(run.terrain).node_count, 6 + 4);
}

Test(terrain, a_pit_too_wide_to_jump_gets_grapple_links_both_ways)
{
    course_sketch(&run, wide_pit);
    cr_assert_geq((int)link_from(node_at(5, 7), TAI_LINK_GRAPPLE).to, node_at(44, 7));
    cr_assert_gt(link_from(node_at(44, 7), TAI_LINK_GRAPPLE).seconds, 38 * 32 / 20.0 / 50);
    cr_assert_eq(link_from(node_at(5, 7), TAI_LINK_JUMP).seconds, 0);
}

Test(terrain, the_graph_follows_the_tuning)
{
    tw_tuning tuning = tw_tuning_default();
    tuning.hook_length = 0;
    course_open(&run, map_from_sketch(wide_pit), tuning);
    cr_assert_eq(node_at(44, 7), -1);
}

Test(terrain, spawns_and_brinks_are_no_places_to_wait)
{
    course_sketch(&run, wide_pit);
    cr_assert(is_no_stop(node_at(2, 7)) && is_no_stop(node_at(5, 7)));
    cr_assert_not(is_no_stop(node_at(4, 7)));
}

Test(terrain, islands_over_an_open_drop_are_joined)
{
    course_sketch(&run, islands);
    cr_assert_geq(node_at(38, 3), 0);
}

Test(terrain, a_map_with_nowhere_to_stand_has_an_empty_graph_and_can_be_steered_on)
{
    course_sketch(&run, (const char *const[]){"S", NULL});
    cr_assert_eq(tw_terrain_graph(run.terrain).node_count, 0);
    const tw_goal goal = {.moving = true, .position = {NAN, 1e30F}, .speed = 1};
    tw_step step;
    tw_pilot_steer(run.pilot, &(tw_scene){.tick = INT32_MIN}, &goal, INT32_MAX, &step, 1);
    cr_assert(step.controls.direction >= -1 && step.controls.direction <= 1);
}
