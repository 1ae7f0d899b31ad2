/* The navigation cache. The input is a cache file for a hall with a door, a lift, a pool and a
 * teleporter. It is read as it is, and then saved with a right checksum and wall_checksum, so that
 * its nodes and links are believed and a bot has to travel by them. */
#include "common/files.h"
#include "fuzz/support/target.h"
#include "nav3d/boxes.h"
#include "nav3d/cache.h"
#include "nav3d/survey.h"

#include <inttypes.h>
#include <string.h>

enum { NODE_COUNT_AT = 24, HEADER_SIZE = 32, STEPS = 40, LARGEST_FILE = 1 << 20 };

static nav3d_grid grid;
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
    nav3d_cache_init(&cache, boxes.cache_folder, &boxes.sim);
    (void)snprintf(file_name, sizeof file_name, "%016" PRIx64 ".nav", cache.key);
}

/* False if the file would be refused for a place that is out of all bounds. */
static bool save_as_sound(const uint8_t *bytes, size_t size)
{
    uint32_t node_count = 0;
    memcpy(&node_count, bytes + NODE_COUNT_AT, sizeof node_count);
    grid.node_count = node_count % (uint32_t)((size - HEADER_SIZE) / sizeof(nav3d_node) + 1);
    const size_t links_at = HEADER_SIZE + grid.node_count * sizeof(nav3d_node);
    grid.link_count = (uint32_t)((size - links_at) / sizeof(nav3d_link));
    memcpy(grid.nodes, bytes + HEADER_SIZE, grid.node_count * sizeof(nav3d_node));
    memcpy(grid.links, bytes + links_at, grid.link_count * sizeof(nav3d_link));

    (void)remove(file_name);
    MUST(nav3d_cache_save(&cache, &grid, UINT32_MAX, NULL) == NAV3D_TRANSFERRED);
    nav3d_grid_clear(&grid, 2 * boxes.sim.physics.radius);
    if (nav3d_cache_load(&cache, &boxes.sim.level, &grid, UINT32_MAX) != NAV3D_TRANSFERRED) {
        return false;
    }
    cache.wall_checksum = 0;
    nav3d_survey_prepare(&(nav3d_survey){.sim = &boxes.sim});
    for (uint32_t node = 0; node < grid.node_count; node++) {
        cache.wall_checksum += nav3d_cache_hash_walls(&boxes.sim, &grid, node);
    }
    boxes.sim.game.restore_entities(NULL);
    (void)remove(file_name);
    MUST(nav3d_cache_save(&cache, &grid, UINT32_MAX, NULL) == NAV3D_TRANSFERRED);
    return true;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    build_hall();
    fuzz_write(file_name, bytes, size);
    nav3d_grid_clear(&grid, 2 * boxes.sim.physics.radius);
    (void)nav3d_cache_load(&cache, &boxes.sim.level, &grid, UINT32_MAX);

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
