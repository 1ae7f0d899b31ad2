/* The three forms of a map's ground. */
#include "common/record/state.h"

enum { POINTS_PER_RECORD = 4096 };

typedef struct grid_row {
    const recorder_grid *grid;
    int first;
} grid_row;

static char symbol_in_row(const void *user, int column)
{
    const grid_row *row = user;
    return (char)row->grid->tile(row->grid->map, row->first + column);
}

void recorder_tiles(recorder *recording, const recorder_grid *grid)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    line_writer *out = &recording->out;
    line_begin(out, "tiles");
    line_length(out, "size", grid->tile_size);
    line_open_list(out, "rows");
    for (int y = 0; y < grid->height; y++) {
        const grid_row row = {grid, y * grid->width};
        line_symbols(out, grid->width, symbol_in_row, &row);
    }
    line_close_list(out);
    line_end(out);
}

/* The mean length of a walk between neighbours, or `otherwise`. */
static float spacing_of(const tai_graph_def *graph, float otherwise)
{
    double sum = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->link_count; i++) {
        const tai_link *link = &graph->links[i];
        if (link->kind == TAI_LINK_WALK && link->from < graph->node_count &&
            link->to < graph->node_count) {
            sum += (double)tai_distance(graph->nodes[link->from].position,
                                        graph->nodes[link->to].position);
            count++;
        }
    }
    return count > 0 ? (float)(sum / count) : otherwise;
}

void recorder_floor(recorder *recording, const tai_graph_def *graph)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    line_writer *out = &recording->out;
    const float spacing = spacing_of(graph, 2 * recording->map.def.body_radius);
    for (uint32_t first = 0; first < graph->node_count; first += POINTS_PER_RECORD) {
        line_begin(out, "floor");
        line_length(out, "spacing", spacing);
        line_open_list(out, "points");
        for (uint32_t i = first; i < graph->node_count && i - first < POINTS_PER_RECORD; i++) {
            line_point(out, NULL, graph->nodes[i].position);
        }
        line_close_list(out);
        line_end(out);
    }
}

void recorder_rectangle(recorder *recording, float width, float height)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    line_writer *out = &recording->out;
    recording->map.is_open_field = true;
    line_begin(out, "rectangle");
    line_length(out, "width", width);
    line_length(out, "height", height);
    line_end(out);
}
