#include "teamai/recorder/places.h"

#include "teamai/places.h"
#include "teamai/recall.h"

enum { POINTS_PER_RECORD = 4096, MOST_DESTINATIONS = 8 };

static const float WATCH_RADII = 5; /* from a post to the point that shows which way it faces */

static void write_chokepoints(tai_json_writer *out, const tai_world *world)
{
    tai_json_begin(out, "places");
    tai_json_open_list(out, "chokepoints");
    tai_chokepoint_info info = {.size = sizeof info};
    for (int i = 0; tai_chokepoint_get(world, i, &info) == TAI_OK; i++) {
        tai_json_point(out, NULL, info.position);
    }
    tai_json_close_list(out);
    tai_json_end(out);
}

static void write_posts(tai_json_writer *out, const tai_world *world)
{
    tai_world_def def = {.size = sizeof def};
    (void)tai_world_recall(world, &def);
    tai_objective_id id;
    for (int slot = 0; (id = tai_objective_in_slot(world, slot)).bits != 0; slot++) {
        tai_post_info post = {.size = sizeof post};
        for (int i = 0; tai_post_get(world, id, i, &post) == TAI_OK; i++) {
            tai_json_begin(out, "post");
            tai_json_integer(out, "objective", slot);
            tai_json_point(out, "at", post.position);
            tai_json_point(
                out, "watch",
                tai_add(post.position, tai_scale(post.watch, WATCH_RADII * def.body_radius)));
            tai_json_end(out);
        }
    }
}

static void write_region(tai_json_writer *out, const tai_world *world, int region, int count)
{
    tai_region_info info = {.size = sizeof info};
    (void)tai_region_get(world, region, TAI_TEAM_NONE, &info);
    tai_json_begin(out, "region");
    tai_json_integer(out, "index", region);
    tai_json_text(out, "name", info.name);
    tai_json_point(out, "centre", info.centre);
    tai_json_open_list(out, "sees");
    for (int other = 0; other < count; other++) {
        if (other != region && tai_region_sees(world, region, other)) {
            tai_json_integer(out, NULL, other);
        }
    }
    tai_json_close_list(out);
    tai_json_end(out);
}

static void write_nodes(tai_json_writer *out, const tai_regions *regions, int region)
{
    const tai_graph *graph = regions->graph;
    int written = 0;
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        if (tai_region_of(regions, node) != region) {
            continue;
        }
        if (written++ == 0) {
            tai_json_begin(out, "nodes");
            tai_json_integer(out, "region", region);
            tai_json_open_list(out, "points");
        }
        tai_json_point(out, NULL, tai_graph_position(graph, node));
        if (written == POINTS_PER_RECORD) {
            tai_json_close_list(out);
            tai_json_end(out);
            written = 0;
        }
    }
    if (written > 0) {
        tai_json_close_list(out);
        tai_json_end(out);
    }
}

static void write_ways(tai_json_writer *out, const tai_world *world, int region, int slot)
{
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    if (tai_objective_recall(world, tai_objective_in_slot(world, slot), &def, &facts) != TAI_OK) {
        return;
    }
    const int goal = tai_region_at(world, def.position);
    tai_route_info route = {.size = sizeof route};
    for (int i = 0; tai_route_get(world, region, goal, i, TAI_TEAM_NONE, &route) == TAI_OK; i++) {
        tai_json_begin(out, "way");
        tai_json_integer(out, "region", region);
        tai_json_integer(out, "objective", slot);
        tai_json_text(out, "name", route.name);
        tai_json_integer(out, "length", lroundf(100 * route.length));
        tai_json_open_list(out, "points");
        for (int point = 0; point < route.point_count; point++) {
            tai_json_point(out, NULL, route.points[point]);
        }
        tai_json_close_list(out);
        tai_json_end(out);
    }
}

void tai_places_write(tai_places_writer *places, tai_json_writer *out, const tai_world *world,
                      const tai_regions *regions)
{
    if (places->graph != regions->graph) {
        places->graph = regions->graph;
        places->next_region = 0;
        write_chokepoints(out, world);
        write_posts(out, world);
    }
    if (places->next_region >= regions->count) {
        *places = (tai_places_writer){.described_nodes = regions->graph->node_count};
        return;
    }
    const int region = places->next_region++;
    write_region(out, world, region, regions->count);
    write_nodes(out, regions, region);
    for (int slot = 0; slot < MOST_DESTINATIONS; slot++) {
        write_ways(out, world, region, slot);
    }
}
