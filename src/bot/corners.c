#include "bot/corners.h"

enum { SEARCH_WORK = 120, STRIDE = 3 /* nodes between two tests of sight */ };

/* A corner nearer than this is one that the bot is about to pass. In body radii. */
static const float NEAREST = 5.0F;

static tai_vec3 at_eye_level(const tai_agent *self, tai_vec3 position)
{
    return tai_vec(position.x, position.y, position.z + self->body->eye_height);
}

static bool is_in_sight(const tai_agent *self, tai_vec3 position)
{
    return tai_scene_in_sight(self->scene, tai_player_eye(self->body),
                              at_eye_level(self, position));
}

/* Where a way that starts at the bot first goes out of its sight. It has at least one point. */
static tai_vec3 vanishing_point(const tai_agent *self, const tai_vec3 *way, int count)
{
    int seen = 0;
    while (seen + 1 < count &&
           tai_within(way[seen], self->body->position, NEAREST * self->scene->body_radius)) {
        seen++;
    }
    while (seen + STRIDE < count && is_in_sight(self, way[seen + STRIDE])) {
        seen += STRIDE;
    }
    for (int i = 1; i < STRIDE && seen + 1 < count && is_in_sight(self, way[seen + 1]); i++) {
        seen++;
    }
    return at_eye_level(self, way[seen]);
}

tai_vec3 tai_corner_toward(const tai_agent *self, tai_vec3 there)
{
    tai_scene *scene = self->scene;
    if (self->place.node == TAI_NO_NODE || is_in_sight(self, there)) {
        return at_eye_level(self, there);
    }
    const tai_node_index goal = tai_scene_node_at(scene, there);
    tai_path path = {0};
    if (goal != TAI_NO_NODE) {
        tai_search search =
            tai_search_begin(&scene->graph->frontier, self->place.node, goal, &(tai_path_costs){0});
        tai_search_advance(scene->graph, &search, SEARCH_WORK);
        tai_search_path(scene->graph, &search, &path);
    }
    tai_vec3 way[TAI_PATH_NODES];
    for (int i = 0; i < path.count; i++) {
        way[i] = tai_graph_position(scene->graph, path.nodes[i]);
    }
    return path.count > 0 ? vanishing_point(self, way, path.count) : at_eye_level(self, there);
}

tai_vec3 tai_corner_ahead(const tai_movement *move)
{
    tai_vec3 way[TAI_PATH_NODES];
    const int count = tai_movement_route(move, way, TAI_PATH_NODES);
    return count > 0 ? vanishing_point(move->self, way, count)
                     : at_eye_level(move->self, move->self->intent.waypoint);
}
