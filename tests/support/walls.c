#include "support/walls.h"

#include <criterion/criterion.h>

enum { MAX_NODES = 4200 };

static const float CLEARANCE = 30.0F;

/* Narrows `span`, a part of the segment, to where it lies between `low` and `high` on one axis. */
static void clip(float from, float to, float low, float high, float span[2])
{
    if (from == to) {
        span[1] = from > low && from < high ? span[1] : -1.0F;
        return;
    }
    const float a = (low - from) / (to - from);
    const float b = (high - from) / (to - from);
    span[0] = fmaxf(span[0], fminf(a, b));
    span[1] = fminf(span[1], fmaxf(a, b));
}

bool walls_allow(const wall_list *walls, tai_vec3 from, tai_vec3 to, float radius)
{
    for (const wall *box = walls->boxes; box < walls->boxes + walls->count; box++) {
        float span[2] = {0, 1};
        clip(from.x, to.x, box->left - radius, box->right + radius, span);
        clip(from.y, to.y, box->bottom - radius, box->top + radius, span);
        if (span[0] < span[1]) {
            return false;
        }
    }
    return true;
}

bool walls_line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    return walls_allow(user, from, to, 0);
}

tai_graph_def walls_floor(const wall_list *walls, int width, int height)
{
    static tai_node nodes[MAX_NODES];
    static tai_link links[8 * MAX_NODES];
    const uint32_t rows = (uint32_t)(height / FLOOR_SPACING + 1);
    cr_assert_leq(rows * (uint32_t)(width / FLOOR_SPACING + 1), MAX_NODES);

    tai_graph_def graph = {.size = sizeof graph, .nodes = nodes, .links = links};
    for (int x = 0; x <= width; x += FLOOR_SPACING) {
        for (int y = 0; y <= height; y += FLOOR_SPACING) {
            const tai_vec3 position = tai_vec((float)x, (float)y, 0);
            if (walls_allow(walls, position, position, CLEARANCE)) {
                nodes[graph.node_count++] = (tai_node){.position = position};
            }
        }
    }
    for (uint32_t a = 0; a < graph.node_count; a++) {
        for (uint32_t b = a + 1; b < graph.node_count && b <= a + rows + 1; b++) {
            const float length = tai_distance(nodes[a].position, nodes[b].position);
            if (length < 1.5F * FLOOR_SPACING &&
                walls_allow(walls, nodes[a].position, nodes[b].position, CLEARANCE)) {
                links[graph.link_count++] = (tai_link){a, b, length / 440, TAI_LINK_WALK};
                links[graph.link_count++] = (tai_link){b, a, length / 440, TAI_LINK_WALK};
            }
        }
    }
    return graph;
}
