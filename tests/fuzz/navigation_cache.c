/* The navigation cache. The input is a cache for a hall with a door, a lift, a pool and a
 * teleporter. It is read as it is, and then saved with a right checksum and wall_checksum, so that
 * its nodes and links are believed and a bot has to travel by them. */

#include "fuzz/support/target.h"
#include "nav3d/boxes.h"
#include "nav3d/cache.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = sizeof(nav3d_cache_header), STEPS = 40, DOOR = 1, LARGEST_FILE = 1 << 20 };

static const tai_allocator ALLOCATOR;
static nav3d_grid grid = {.allocator = &ALLOCATOR};

static struct {
    char name[TAI_NAME_SIZE];
    uint8_t bytes[LARGEST_FILE];
    size_t size;
} stored;

static size_t load(void *user, const char *name, void *bytes, size_t capacity)
{
    (void)user;
    (void)snprintf(stored.name, sizeof stored.name, "%s", name);
    if (stored.size > 0 && stored.size <= capacity) {
        memcpy(bytes, stored.bytes, stored.size);
    }
    return stored.size;
}

static tai_status save(void *user, const char *name, const void *bytes, size_t size,
                       tai_error *error)
{
    (void)user, (void)name, (void)error;
    stored.size = size < LARGEST_FILE ? size : LARGEST_FILE;
    memcpy(stored.bytes, bytes, stored.size);
    return TAI_OK;
}

static void start(void)
{
    MUST(boxes_begin_world() == TAI_OK);
    tai_nav3d_def def = boxes_def();
    def.load_cache = load;
    def.save_cache = save;
    MUST(tai_nav3d_create(&def, &boxes.nav, NULL) == TAI_OK && boxes_describe() == TAI_OK);
}

static void build_hall(void)
{
    boxes_open(320);
    boxes_solid(box(0, -128, -512, 320, -20, 1024));
    boxes_solid(box(0, 20, -512, 320, 128, 1024));
    boxes_floor(0, 144, 0);
    boxes_floor(144, 208, -16);
    boxes_floor(208, 320, 80);
    boxes_pool(TAI_NAV3D_WATER, 0, 48, 50);
    boxes_mover(NAV3D_LIFT, TAI_NAV3D_BY_TOUCH, box(144, -20, -16, 208, 20, 0), tai_vec(0, 0, 80));
    const int door = boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_SWITCH, box(108, -20, 0, 116, 20, 128),
                                 tai_vec(0, 0, 128));
    boxes_switch(TAI_NAV3D_BY_USE, box(60, 18, 40, 76, 20, 56), door);
    boxes_volume(NAV3D_TELEPORT, box(300, -20, 80, 320, 20, 160), tai_vec(64, 0, 1));
}

/* False if the grid would be refused, as for a place that is out of all bounds. */
static bool save_as_sound(const uint8_t *bytes, size_t size)
{
    static const tai_nav3d_def def = {.load_cache = load, .save_cache = save};
    nav3d_cache cache = {.def = &def, .key = strtoull(stored.name, NULL, 16)};
    nav3d_cache_header header;
    memcpy(&header, bytes, sizeof header);
    cache.notes = header.notes;
    uint32_t node_count = header.node_count;
    node_count %= (uint32_t)((size - HEADER_SIZE) / sizeof(nav3d_node) + 1);
    const size_t links_at = HEADER_SIZE + node_count * sizeof(nav3d_node);
    const uint32_t link_count = (uint32_t)((size - links_at) / sizeof(nav3d_link));
    tai_nav3d_grid_release(&grid);
    tai_nav3d_grid_init(&grid, &ALLOCATOR);
    MUST(tai_nav3d_grid_reserve(&grid, node_count + 1, link_count + 1));
    grid.node_count = node_count;
    grid.link_count = link_count;
    memcpy(grid.nodes, bytes + HEADER_SIZE, grid.node_count * sizeof(nav3d_node));
    memcpy(grid.links, bytes + links_at, link_count * sizeof(nav3d_link));

    MUST(tai_nav3d_cache_save(&cache, &grid, NULL) == TAI_OK);
    tai_nav3d_grid_clear(&grid);
    if (tai_nav3d_cache_load(&cache, &boxes.sim.level, &grid) != TAI_OK) {
        return false;
    }
    cache.notes.wall_checksum = 0;
    boxes.movers[DOOR].hidden = true;
    for (uint32_t node = 0; node < cache.notes.hashed; node++) {
        cache.notes.wall_checksum += tai_nav3d_cache_hash_walls(&boxes.sim, &grid, node);
    }
    boxes.movers[DOOR].hidden = false;
    MUST(tai_nav3d_cache_save(&cache, &grid, NULL) == TAI_OK);
    return true;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    build_hall();
    (void)save(NULL, "", bytes, size, NULL);
    start();
    /* The first reads the entities, and the second the cache. */
    MUST(tai_nav3d_work(boxes.nav, 1, NULL) == TAI_OK &&
         tai_nav3d_work(boxes.nav, 1, NULL) == TAI_OK);

    bool believed = false;
    if (size >= HEADER_SIZE && size <= LARGEST_FILE && save_as_sound(bytes, size)) {
        start();
        MUST(boxes_survey(NULL) == TAI_OK);
        believed = boxes_progress().from_cache;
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
    stored.size = 0;
    start();
    MUST(boxes_survey(NULL) == TAI_OK);
    fuzz_seed(stored.bytes, stored.size);
}
