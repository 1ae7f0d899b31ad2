#include "nav3d/cache.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Raise it whenever the survey would give a different grid for the same map. */
enum { FORMAT = 10 };

enum { LONG_TRACE_EFFORT = 4 };

static const float WALL_RANGE = 512.0F;
static const float LONGEST_LINK_S = 3000.0F;

_Static_assert(sizeof(nav3d_node) == 24 && sizeof(nav3d_link) == 40 &&
                   sizeof(nav3d_cache_header) == 64,
               "none has padding");

/* A hash that takes four bytes at a time, since a grid can be many megabytes. `size` is a multiple
 * of four. */
static uint64_t mix(uint64_t hash, const void *data, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)data + at, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x100000001B3);
        hash ^= hash >> 32;
    }
    return hash;
}

static uint64_t mix_level(uint64_t key, const nav3d_level *level)
{
    key = mix(key, level->spawns, (size_t)level->spawn_count * sizeof *level->spawns);
    for (int i = 0; i < level->volume_count; i++) {
        key = mix(key, &level->volumes[i], offsetof(nav3d_volume, needs_jump));
    }
    for (int i = 0; i < level->mover_count; i++) {
        key = mix(key, &level->movers[i], offsetof(nav3d_mover, stay_s));
    }
    for (int i = 0; i < level->correction_count; i++) {
        const nav3d_correction *each = &level->corrections[i];
        key = each->kind != NAV3D_FORBID ? mix(key, each, sizeof *each) : key;
    }
    return mix(key, level->procedures, (size_t)level->procedure_count * sizeof *level->procedures);
}

static uint64_t hash_places(const nav3d_level *level)
{
    const uint64_t hash =
        mix(FORMAT, level->objectives, (size_t)level->objective_count * sizeof *level->objectives);
    return mix(hash, level->items, (size_t)level->item_count * sizeof *level->items);
}

void tai_nav3d_cache_init(nav3d_cache *cache, const tai_nav3d_def *def, const nav3d_sim *sim)
{
    const tai_nav3d_physics *physics = &sim->physics;
    /* Engines of the two word sizes round differently, and a seed must repeat its match. */
    const uint32_t rules[] = {sizeof(void *),
                              physics->steps_in_air,
                              physics->rides_slopes,
                              physics->strafe_jumps,
                              physics->peril_s > 0,
                              sim->game.given.move != NULL,
                              (uint32_t)physics->hook_speed,
                              (uint32_t)physics->hook_pull_speed};
    const uint64_t key =
        mix(mix(FORMAT, rules, sizeof rules), physics, offsetof(tai_nav3d_physics, steps_in_air));
    *cache = (nav3d_cache){
        .def = def, .key = mix_level(key, &sim->level), .places = hash_places(&sim->level)};
    (void)snprintf(cache->name, sizeof cache->name, "%016" PRIx64 ".nav", cache->key);
}

static bool is_valid_node(const nav3d_level *level, const nav3d_node *node)
{
    return nav3d_is_sane(node->feet) && node->volume >= NAV3D_NO_VOLUME &&
           node->volume < level->volume_count && node->mover >= NAV3D_NO_MOVER &&
           node->mover < level->mover_count && node->stop < NAV3D_MAX_STOPS &&
           (node->mover == NAV3D_NO_MOVER || !nav3d_is_gate(&level->movers[node->mover])) &&
           node->liquid <= TAI_NAV3D_LAVA;
}

static bool is_valid_link(const nav3d_level *level, const nav3d_grid *grid, const nav3d_link *link)
{
    if (link->from >= grid->node_count || link->to >= grid->node_count) {
        return false;
    }
    const nav3d_node *from = &grid->nodes[link->from];
    const unsigned style = link->def.style;
    return link->seconds > 0 && link->seconds < LONGEST_LINK_S && link->switch_cost_s >= 0 &&
           style < NAV3D_STYLES && nav3d_is_sane(link->def.via) && link->door >= NAV3D_NO_MOVER &&
           link->door < level->mover_count &&
           (style != NAV3D_RIDE || link->def.compass < NAV3D_MAX_STOPS) &&
           (style == NAV3D_LAUNCH || style == NAV3D_WARP) == (from->volume != NAV3D_NO_VOLUME);
}

static size_t size_for(uint32_t node_count, uint32_t link_count)
{
    return sizeof(nav3d_cache_header) + node_count * sizeof(nav3d_node) +
           link_count * sizeof(nav3d_link);
}

static uint64_t checksum_of(const nav3d_cache *cache, const char *bytes, size_t size)
{
    const size_t start = offsetof(nav3d_cache_header, node_count);
    return mix(cache->key, bytes + start, size - start);
}

static bool read_records(const char *bytes, const nav3d_cache_header *header,
                         const nav3d_level *level, nav3d_grid *grid)
{
    for (uint32_t i = 0; i < header->node_count; i++) {
        nav3d_node node;
        memcpy(&node, bytes + size_for(i, 0), sizeof node);
        if (!is_valid_node(level, &node)) {
            return false;
        }
        tai_nav3d_grid_add_node(grid, node);
    }
    for (uint32_t i = 0; i < header->link_count; i++) {
        nav3d_link link;
        memcpy(&link, bytes + size_for(header->node_count, i), sizeof link);
        if (!is_valid_link(level, grid, &link)) {
            return false;
        }
        link.flags &= (uint8_t)~NAV3D_FORBIDDEN;
        tai_nav3d_grid_add_link(grid, link);
    }
    return true;
}

static tai_status read_grid(nav3d_cache *cache, const char *bytes, size_t size,
                            const nav3d_level *level, nav3d_grid *grid)
{
    nav3d_cache_header header;
    memcpy(&header, bytes, sizeof header);
    if (header.key != cache->key || header.node_count > NAV3D_MAX_NODES ||
        header.link_count > NAV3D_MAX_LINKS || header.notes.hashed > header.node_count ||
        size != size_for(header.node_count, header.link_count) ||
        header.checksum != checksum_of(cache, bytes, size)) {
        return TAI_ERR_INPUT;
    }
    if (!tai_nav3d_grid_reserve(grid, header.node_count, header.link_count)) {
        return TAI_ERR_MEMORY;
    }
    cache->notes = header.notes;
    return read_records(bytes, &header, level, grid) ? TAI_OK : TAI_ERR_INPUT;
}

tai_status tai_nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid)
{
    const tai_nav3d_def *def = cache->def;
    const size_t size = def->load_cache ? def->load_cache(def->user, cache->name, NULL, 0) : 0;
    if (size < size_for(1, 0) || size > size_for(NAV3D_MAX_NODES, NAV3D_MAX_LINKS)) {
        return TAI_ERR_INPUT;
    }
    char *bytes = tai_reallocate(grid->allocator, NULL, size, 1);
    if (!bytes) {
        return TAI_ERR_MEMORY;
    }
    const tai_status status = def->load_cache(def->user, cache->name, bytes, size) == size
                                  ? read_grid(cache, bytes, size, level, grid)
                                  : TAI_ERR_INPUT;
    tai_release(grid->allocator, bytes);
    if (status != TAI_OK) {
        tai_nav3d_grid_clear(grid);
    }
    return status;
}

static void write_grid(const nav3d_cache *cache, const nav3d_grid *grid, char *bytes, size_t size)
{
    memcpy(bytes + size_for(0, 0), grid->nodes, grid->node_count * sizeof *grid->nodes);
    if (grid->link_count > 0) {
        memcpy(bytes + size_for(grid->node_count, 0), grid->links,
               grid->link_count * sizeof *grid->links);
    }
    nav3d_cache_header header = {cache->key, 0, grid->node_count, grid->link_count, cache->notes};
    memcpy(bytes, &header, sizeof header);
    header.checksum = checksum_of(cache, bytes, size);
    memcpy(bytes, &header, sizeof header);
}

tai_status tai_nav3d_cache_save(const nav3d_cache *cache, const nav3d_grid *grid, tai_error *error)
{
    const tai_nav3d_def *def = cache->def;
    if (!def->save_cache) {
        return TAI_OK;
    }
    const size_t size = size_for(grid->node_count, grid->link_count);
    char *bytes = tai_reallocate(grid->allocator, NULL, size, 1);
    tai_error cause = {TAI_ERR_MEMORY, "no memory to save the survey"};
    tai_status status = TAI_ERR_MEMORY;
    if (bytes) {
        write_grid(cache, grid, bytes, size);
        cause = (tai_error){TAI_ERR_SYSTEM, "the game could not save the survey"};
        status = def->save_cache(def->user, cache->name, bytes, size, &cause);
    }
    tai_release(grid->allocator, bytes);
    return status == TAI_OK
               ? TAI_OK
               : tai_fail(error, status, "%s, so this map will be surveyed again next time",
                          cause.message);
}

uint64_t tai_nav3d_cache_hash_walls(nav3d_sim *sim, const nav3d_grid *grid, uint32_t node)
{
    const tai_vec3 from = tai_raised(grid->nodes[node].feet, 1);
    const tai_vec3 way = tai_compass((int)(node % TAI_COMPASS_POINTS));
    /* The last line notices a wall that has become low enough to jump. */
    const tai_vec3 aloft = tai_raised(from, nav3d_jump_height(&sim->physics));
    const tai_vec3 lines[][2] = {{from, tai_advance(from, tai_raised(way, 0.1F), WALL_RANGE)},
                                 {from, tai_raised(from, -sim->physics.height)},
                                 {aloft, tai_advance(aloft, way, WALL_RANGE)}};
    uint64_t hash = node;
    sim->effort += 2 * LONG_TRACE_EFFORT;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const nav3d_hit hit =
            tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, lines[i][0], lines[i][1], NULL);
        const int32_t free_length = (int32_t)(tai_distance(lines[i][0], hit.end) + 0.25F);
        hash = mix(hash, &free_length, sizeof free_length);
    }
    return hash;
}
