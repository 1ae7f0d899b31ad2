/* The navigation cache. The input is a cache file for a hall with a door, a lift, a pool and a
 * teleporter. It is read as it is, and then saved with a right checksum and witness, so that its
 * nodes and links are believed and a bot has to travel by them. */
#include "common/files.h"
#include "fuzz/support/target.h"
#include "nav3d/boxes.h"
#include "nav3d/cache.h"
#include "nav3d/survey/survey.h"

#include <inttypes.h>
#include <string.h>

enum { NODE_COUNT_AT = 24, HEADER_SIZE = 32, STEPS = 40, LARGEST_FILE = 1 << 20 };

static nav3d_chart chart;
static nav3d_cache cache;
static char file_name[TAI_NAME_SIZE];

static void build_hall(void)
{
    boxes_open(320);
    boxes_solid(box(0, -128, -512, 320, -20, 1024));
    boxes_solid(box(0, 20, -512, 320, 128, 1024));
    boxes_floor(0, 144, 0);
    boxes_floor(144, 208, -16);
    boxes_floor(208, 320, 80);
    boxes_pool(NAV3D_WATER, 0, 48, 50);
    boxes_mover(NAV3D_LIFT, NAV3D_BY_TOUCH, box(144, -20, -16, 208, 20, 0), tai_vec(0, 0, 80));
    const int door = boxes_mover(NAV3D_DOOR, NAV3D_BY_SWITCH, box(108, -20, 0, 116, 20, 128),
                                 tai_vec(0, 0, 128));
    boxes_switch(NAV3D_BY_USE, box(60, 18, 40, 76, 20, 56), door);
    boxes_volume(NAV3D_TELEPORT, box(300, -20, 80, 320, 20, 160), tai_vec(64, 0, 1));
    boxes.cache_folder = ".";
    nav3d_cache_init(&cache, boxes.cache_folder, &boxes.stage);
    (void)snprintf(file_name, sizeof file_name, "%016" PRIx64 ".nav", cache.key);
}

/* False if the file would be refused for a place that is out of all bounds. */
static bool save_as_sound(const uint8_t *bytes, size_t size)
{
    uint32_t node_count = 0;
    memcpy(&node_count, bytes + NODE_COUNT_AT, sizeof node_count);
    chart.node_count = node_count % (uint32_t)((size - HEADER_SIZE) / sizeof(nav3d_node) + 1);
    const size_t links_at = HEADER_SIZE + chart.node_count * sizeof(nav3d_node);
    chart.link_count = (uint32_t)((size - links_at) / sizeof(nav3d_link));
    memcpy(chart.nodes, bytes + HEADER_SIZE, chart.node_count * sizeof(nav3d_node));
    memcpy(chart.links, bytes + links_at, chart.link_count * sizeof(nav3d_link));

    (void)remove(file_name);
    MUST(nav3d_cache_save(&cache, &chart, UINT32_MAX, NULL) == NAV3D_TRANSFERRED);
    nav3d_chart_clear(&chart, 2 * boxes.stage.physics.radius);
    if (nav3d_cache_load(&cache, &boxes.stage.level, &chart, UINT32_MAX) != NAV3D_TRANSFERRED) {
        return false;
    }
    cache.witness = 0;
    nav3d_survey_set_stage(&(nav3d_survey){.stage = &boxes.stage});
    for (uint32_t node = 0; node < chart.node_count; node++) {
        cache.witness += nav3d_cache_witness(&boxes.stage, &chart, node);
    }
    boxes.stage.game.restore_stage(NULL);
    (void)remove(file_name);
    MUST(nav3d_cache_save(&cache, &chart, UINT32_MAX, NULL) == NAV3D_TRANSFERRED);
    return true;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    build_hall();
    fuzz_write(file_name, bytes, size);
    nav3d_chart_clear(&chart, 2 * boxes.stage.physics.radius);
    (void)nav3d_cache_load(&cache, &boxes.stage.level, &chart, UINT32_MAX);

    bool believed = false;
    if (size >= HEADER_SIZE && save_as_sound(bytes, size)) {
        boxes_start();
        MUST(boxes_survey(NULL) == TAI_OK);
        believed = nav3d_progress_of(boxes.nav).from_cache;
        boxes_send(tai_vec(256, 0, 80));
        for (int step = 0; step < STEPS; step++) {
            boxes_step();
            MUST(isfinite(tai_length(boxes.body.feet)));
        }
    }
    boxes_close();
    return believed;
}

void fuzz_make_seeds(void)
{
    build_hall();
    (void)remove(file_name);
    boxes_start();
    MUST(boxes_survey(NULL) == TAI_OK);
    char *file = NULL;
    size_t size = 0;
    MUST(read_file(file_name, LARGEST_FILE, &file, &size, NULL) == TAI_OK);
    fuzz_seed(file, size);
    free(file);
}
