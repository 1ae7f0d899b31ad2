/* The adapter, on tiled meshes that the example's Recast pipeline builds. */
#include "level.h"
#include "teamai/detour.h"
#include "teamai/teamai.h"

#include <DetourNavMeshQuery.h>
#include <criterion/criterion.h>

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <random>

namespace
{

constexpr float SPEED = 5;
constexpr unsigned char MUD = 2;

long allocations_left = -1; /* never fails while this is negative */
long blocks;

void *resize(void *, void *block, size_t size)
{
    if (size == 0) {
        blocks--;
        free(block);
        return nullptr;
    }
    if (allocations_left-- == 0) {
        return nullptr;
    }
    blocks += block == nullptr;
    return realloc(block, size);
}

struct fixture {
    std::unique_ptr<dtNavMesh> mesh;
    dtQueryFilter filter;
    tai_world *world = nullptr;
    tai_detour_def def = {};
    tai_detour_graph *graph = nullptr;
    tai_error error = {};

    explicit fixture(const level &shape) : mesh(build_mesh(shape))
    {
        tai_world_def measures;
        tai_world_def_init(&measures, sizeof measures);
        measures.run_speed = SPEED;
        measures.body_radius = AGENT_RADIUS;
        measures.allocator.resize = resize;
        cr_assert(mesh && tai_world_create(&measures, &world, nullptr) == TAI_OK);
        def.size = sizeof def;
        def.mesh = mesh.get();
        def.filter = &filter;
    }

    ~fixture()
    {
        tai_world_destroy(world);
        tai_detour_graph_destroy(graph);
    }

    tai_status create()
    {
        tai_detour_graph_destroy(graph);
        return tai_detour_graph_create(world, &def, &graph, &error);
    }

    const tai_graph_def &convert()
    {
        cr_assert(create() == TAI_OK &&
                      tai_world_set_graph(world, tai_detour_graph_def(graph), &error) == TAI_OK,
                  "%s", error.message);
        return *tai_detour_graph_def(graph);
    }
};

point feet_at(const tai_graph_def &graph, uint32_t node)
{
    point feet;
    tai_to_detour(graph.nodes[node].position, feet.data());
    feet[1] -= AGENT_HEIGHT / 2;
    return feet;
}

uint32_t node_near(const tai_graph_def &graph, point feet)
{
    feet[1] += AGENT_HEIGHT / 2;
    const tai_vec3 at = tai_from_detour(feet.data());
    uint32_t best = 0;
    for (uint32_t i = 1; i < graph.node_count; i++) {
        best =
            tai_distance(graph.nodes[i].position, at) < tai_distance(graph.nodes[best].position, at)
                ? i
                : best;
    }
    return best;
}

std::vector<float> seconds_from(const tai_graph_def &graph, uint32_t start)
{
    std::vector<float> seconds(graph.node_count, INFINITY);
    seconds[start] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const tai_link *link = graph.links; link < graph.links + graph.link_count; link++) {
            if (seconds[link->from] + link->seconds < seconds[link->to]) {
                seconds[link->to] = seconds[link->from] + link->seconds;
                changed = true;
            }
        }
    }
    return seconds;
}

float seconds_between(const tai_graph_def &graph, point from, point to)
{
    return seconds_from(graph, node_near(graph, from))[node_near(graph, to)];
}

/* A yard with a strip of mud across it, and above it two decks that only connections reach. */
const point WEST = {4, 0, 10}, EAST = {36, 0, 10}, LOFT = {4, 4, 10}, TOWER = {36, 4, 10};

level yard()
{
    return {{{{0, -1, 0}, {18, 0, 20}},
             {{18, -1, 0}, {22, 0, 20}, MUD},
             {{22, -1, 0}, {40, 0, 20}},
             {{0, 3.7F, 0}, {10, 4, 20}},
             {{30, 3.7F, 0}, {40, 4, 20}}},
            {{{9, 4, 5}, {13, 0, 5}, false},
             {{28, 0, 5}, {31, 4, 5}, true},
             {{5, 0, 5}, {5, 9, 5}, true}}};
}

level rubble(unsigned seed)
{
    std::minstd_rand random(seed);
    const auto below = [&](unsigned most) {
        return static_cast<float>(random() % (10 * most)) / 10;
    };
    level shape = {{{{0, -1, 0}, {36, 0, 36}}}, {}};
    for (int i = 0; i < 30; i++) {
        const point low = {below(32), i % 3 == 0 ? 2.5F : 0, below(32)};
        const point high = {low[0] + 2 + below(6), low[1] + 0.2F + below(1), low[2] + 2 + below(6)};
        shape.boxes.push_back({low, high});
        shape.connections.push_back(
            {{low[0] + 1, high[1], low[2] + 1}, {low[0] - 1, 0, low[2]}, i % 2 == 0});
    }
    return shape;
}

} // namespace

Test(detour, open_ground_is_crossed_nearly_straight_over_tile_borders)
{
    fixture test(yard());
    const tai_graph_def &graph = test.convert();
    const float straight = tai_distance(graph.nodes[node_near(graph, {2, 0, 2})].position,
                                        graph.nodes[node_near(graph, EAST)].position) /
                           SPEED;
    const float seconds = seconds_between(graph, {2, 0, 2}, EAST);
    cr_expect(seconds >= straight && seconds < 1.12F * straight, "%g for %g", seconds, straight);
    const point feet = feet_at(graph, node_near(graph, LOFT));
    cr_expect(fabsf(feet[0] - 4) < 1.5F && fabsf(feet[1] - 4) < 0.3F && fabsf(feet[2] - 10) < 1.5F);
}

Test(detour, connections_keep_their_direction_and_one_that_ends_in_the_air_is_left_out)
{
    fixture test(yard());
    const tai_graph_def &graph = test.convert();
    cr_expect(std::isfinite(seconds_between(graph, LOFT, TOWER)));
    cr_expect(std::isfinite(seconds_between(graph, TOWER, WEST)));
    cr_expect(std::isinf(seconds_between(graph, WEST, LOFT)));
    cr_assert_eq(graph.link_ends_count, 3);
    const tai_link_ends &drop = graph.link_ends[0];
    cr_expect_eq(graph.links[drop.link].kind, TAI_LINK_DROP);
    cr_expect(tai_distance(drop.take_off, tai_vec(9, -5, 4.9F)) < 0.3F);
    cr_expect(tai_distance(drop.landing, tai_vec(13, -5, 0.9F)) < 0.3F);
}

Test(detour, the_filter_prices_areas_and_leaves_out_polygons_and_connections)
{
    fixture test(yard());
    const float plain = seconds_between(test.convert(), WEST, EAST);
    test.filter.setAreaCost(MUD, 6);
    cr_expect(fabsf(seconds_between(test.convert(), WEST, EAST) - plain - 5 * 4 / SPEED) < 0.8F);
    test.filter.setExcludeFlags(1 << MUD);
    cr_expect(std::isinf(seconds_between(test.convert(), WEST, EAST)));
    test.filter.setExcludeFlags(1);
    cr_expect_eq(test.convert().link_ends_count, 0);
}

Test(detour, a_tile_that_is_removed_leaves_a_gap)
{
    fixture test(yard());
    for (int row = 0; row < 2; row++) {
        test.mesh->removeTile(test.mesh->getTileRefAt(1, row, 0), nullptr, nullptr);
    }
    const tai_graph_def &graph = test.convert();
    cr_expect(std::isinf(seconds_between(graph, WEST, EAST)));
    cr_expect_eq(graph.link_ends_count, 2);
}

Test(detour, the_game_describes_areas_and_connections_and_can_switch_one_off)
{
    fixture test(yard());
    tai_detour_connection ladder = {};
    test.def.user = &ladder;
    test.def.describe_polygon = [](void *, tai_detour_polygon *polygon) {
        polygon->node_flags = polygon->area == MUD ? TAI_NODE_HARMFUL : 0;
    };
    test.def.describe_connection = [](void *user, tai_detour_connection *connection) {
        if (connection->user_id == 1) {
            connection->kind = TAI_LINK_CLIMB;
            connection->seconds = 30;
            *static_cast<tai_detour_connection *>(user) = *connection;
        }
    };
    const tai_graph_def &graph = test.convert();
    cr_expect_eq(graph.nodes[node_near(graph, {20, 0, 10})].flags, TAI_NODE_HARMFUL);
    cr_expect_eq(graph.nodes[node_near(graph, WEST)].flags, 0);
    cr_expect(seconds_between(graph, EAST, TOWER) > 30);
    cr_expect_eq(graph.links[graph.link_ends[2].link].kind, TAI_LINK_CLIMB);
    cr_expect_eq(
        tai_world_switch_link(test.world, ladder.from, ladder.to, TAI_TEAM_NONE, false, nullptr),
        TAI_OK);
}

Test(detour, on_random_levels_the_graph_reaches_just_what_detour_reaches)
{
    int reached = 0;
    int cut_off = 0;
    for (unsigned seed = 1; seed <= 8; seed++) {
        fixture test(rubble(seed));
        const tai_graph_def &graph = test.convert();
        dtNavMeshQuery query;
        cr_assert(dtStatusSucceed(query.init(test.mesh.get(), 4096)));
        std::vector<dtPolyRef> polygons(graph.node_count);
        for (uint32_t node = 0; node < graph.node_count; node++) {
            const point extents = {0.1F, 0.3F, 0.1F};
            point nearest;
            query.findNearestPoly(feet_at(graph, node).data(), extents.data(), &test.filter,
                                  &polygons[node], nearest.data());
            cr_assert(polygons[node] != 0, "seed %u: node %u is off the mesh", seed, node);
        }
        for (uint32_t from = 0; from < graph.node_count; from += 61) {
            const std::vector<float> seconds = seconds_from(graph, from);
            for (uint32_t to = 0; to < graph.node_count; to += 7) {
                dtPolyRef path[512];
                int count = 0;
                query.findPath(polygons[from], polygons[to], feet_at(graph, from).data(),
                               feet_at(graph, to).data(), &test.filter, path, &count, 512);
                const bool reaches = path[count - 1] == polygons[to];
                (reaches ? reached : cut_off)++;
                if (reaches != std::isfinite(seconds[to])) {
                    cr_assert_fail("seed %u: from node %u to %u", seed, from, to);
                }
            }
        }
    }
    cr_expect(reached > 1000 && cut_off > 100, "%d and %d", reached, cut_off);
}

Test(detour, a_mistake_is_named)
{
    fixture test(yard());
    const tai_detour_def sound = test.def;
    const auto expect_refusal = [&](const char *words) {
        cr_expect(test.create() == TAI_ERR_ARGUMENT && test.graph == nullptr, "%s", words);
        cr_expect(strstr(test.error.message, words) != nullptr, "%s", test.error.message);
        test.def = sound;
        test.filter = dtQueryFilter();
    };
    test.def.size = 0;
    expect_refusal("no size");
    test.def.mesh = nullptr;
    expect_refusal("no mesh");
    test.def.spacing = NAN;
    expect_refusal("spacing");
    test.def.centre_height = -1;
    expect_refusal("centre_height");
    const dtNavMesh empty;
    test.def.mesh = &empty;
    expect_refusal("needs a tile");
    test.filter.setIncludeFlags(1 << 9);
    expect_refusal("passes the filter");
    test.filter.setAreaCost(MUD, 0);
    expect_refusal("cost of area 2");
    test.def.describe_connection = [](void *, tai_detour_connection *way) { way->seconds = -1; };
    expect_refusal("connection 0 a time of -1");
    cr_expect_eq(tai_detour_graph_create(test.world, nullptr, &test.graph, nullptr),
                 TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_world_set_graph(test.world, tai_detour_graph_def(nullptr), nullptr),
                 TAI_ERR_ARGUMENT);
}

Test(detour, any_spacing_gives_a_connected_graph_of_bounded_size)
{
    fixture test({{{{0, -1, 0}, {20, 0, 10}}}, {}});
    for (const float spacing : {1e-30F, 0.7F, 1e9F}) {
        test.def.spacing = spacing;
        const tai_graph_def &graph = test.convert();
        cr_expect_lt(graph.node_count, 10000);
        cr_expect(seconds_between(graph, {1, 0, 1}, {19, 0, 9}) < 5);
    }
}

Test(detour, each_allocation_may_fail_and_leaks_nothing)
{
    fixture test(yard());
    const long before = blocks;
    long failures = 0;
    for (allocations_left = 0; test.create() != TAI_OK; allocations_left = ++failures) {
        cr_assert(test.error.status == TAI_ERR_MEMORY && blocks == before);
    }
    cr_expect_gt(failures, 10);
}
