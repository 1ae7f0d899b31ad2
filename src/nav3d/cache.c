#include "nav3d/cache.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Raise it whenever the survey would give a different grid for the same map. */
enum { FORMAT = 3 };

enum { LONG_TRACE_EFFORT = 4, NAME_SIZE = NAV3D_PATH_SIZE + 64 };

static const float WALL_RANGE = 512.0F;
static const float LONGEST_LINK_S = 3000.0F;

_Static_assert(sizeof(nav3d_node) == 20 && sizeof(nav3d_link) == 36, "the file has no padding");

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

void nav3d_cache_init(nav3d_cache *cache, const char *folder, const nav3d_sim *sim)
{
    const nav3d_level *level = &sim->level;
    /* Engines of the two word sizes round differently, and a seed must repeat its match. */
    uint64_t key = mix(FORMAT << 8 | sizeof(void *), &sim->physics, sizeof sim->physics);
    key = mix(key, level->spawns, (size_t)level->spawn_count * sizeof *level->spawns);
    key = mix(key, level->objectives, (size_t)level->objective_count * sizeof *level->objectives);
    key = mix(key, level->items, (size_t)level->item_count * sizeof *level->items);
    key = mix(key, level->volumes, (size_t)level->volume_count * sizeof *level->volumes);
    key = mix(key, level->movers, (size_t)level->mover_count * sizeof *level->movers);
    key = mix(key, level->switches, (size_t)level->switch_count * sizeof *level->switches);
    *cache = (nav3d_cache){.key = key};
    (void)snprintf(cache->folder, sizeof cache->folder, "%s", folder ? folder : "");
}

static void name_file(const nav3d_cache *cache, char path[NAME_SIZE])
{
    (void)snprintf(path, NAME_SIZE, "%s/%016" PRIx64 ".nav", cache->folder, cache->key);
}

static bool is_valid_node(const nav3d_level *level, const nav3d_node *node)
{
    return nav3d_is_sane(node->feet) && node->volume >= NAV3D_NO_VOLUME &&
           node->volume < level->volume_count && node->mover >= NAV3D_NO_MOVER &&
           node->mover < level->mover_count && node->stop < NAV3D_MAX_STOPS &&
           node->liquid <= NAV3D_LAVA;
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
           (style == NAV3D_LAUNCH || style == NAV3D_WARP) == (from->volume != NAV3D_NO_VOLUME);
}

static void begin_transfer(nav3d_cache *cache)
{
    cache->records_done = 0;
    cache->checksum = cache->key;
}

static uint32_t records_left(const nav3d_cache *cache)
{
    return cache->header.node_count + cache->header.link_count - cache->records_done;
}

static void count_record(nav3d_cache *cache, const void *record, size_t size)
{
    cache->records_done++;
    cache->checksum = mix(cache->checksum, record, size);
}

static bool open_source(nav3d_cache *cache)
{
    char path[NAME_SIZE];
    name_file(cache, path);
    nav3d_cache_header *header = &cache->header;
    begin_transfer(cache);
    cache->source = cache->folder[0] ? fopen(path, "rb") : NULL;
    return cache->source && fread(header, sizeof *header, 1, cache->source) == 1 &&
           header->key == cache->key && header->node_count <= NAV3D_MAX_NODES &&
           header->link_count <= NAV3D_MAX_LINKS;
}

static bool read_node(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid)
{
    nav3d_node node;
    if (fread(&node, sizeof node, 1, cache->source) != 1 || !is_valid_node(level, &node)) {
        return false;
    }
    count_record(cache, &node, sizeof node);
    nav3d_grid_add_node(grid, node);
    return true;
}

static bool read_link(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid)
{
    nav3d_link link;
    if (fread(&link, sizeof link, 1, cache->source) != 1 || !is_valid_link(level, grid, &link)) {
        return false;
    }
    count_record(cache, &link, sizeof link);
    nav3d_grid_add_link(grid, link);
    return true;
}

nav3d_transfer nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid,
                                uint32_t most)
{
    bool sound = cache->source || open_source(cache);
    for (; sound && most > 0 && records_left(cache) > 0; most--) {
        sound = cache->records_done < cache->header.node_count ? read_node(cache, level, grid)
                                                               : read_link(cache, level, grid);
    }
    if (sound && records_left(cache) > 0) {
        return NAV3D_TRANSFERRING;
    }
    if (cache->source) {
        (void)fclose(cache->source);
        cache->source = NULL;
    }
    if (!sound || cache->checksum != cache->header.checksum) {
        nav3d_grid_clear(grid, grid->cell_size);
        return NAV3D_NOT_TRANSFERRED;
    }
    cache->wall_checksum = cache->header.wall_checksum;
    return NAV3D_TRANSFERRED;
}

/* The header is written again at the end, with the checksum. */
static tai_status open_temporary(nav3d_cache *cache, const nav3d_grid *grid, const char *path,
                                 tai_error *error)
{
    if (write_file_make_folder(cache->folder, error) != TAI_OK ||
        write_file_begin(&cache->temporary, path, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    begin_transfer(cache);
    cache->header = (nav3d_cache_header){cache->key, cache->wall_checksum, 0, grid->node_count,
                                         grid->link_count};
    (void)fwrite(&cache->header, sizeof cache->header, 1, cache->temporary.file);
    return TAI_OK;
}

static void write_record(nav3d_cache *cache, const nav3d_grid *grid)
{
    const uint32_t index = cache->records_done;
    const bool is_node = index < grid->node_count;
    const void *record = is_node ? (const void *)&grid->nodes[index]
                                 : (const void *)&grid->links[index - grid->node_count];
    const size_t size = is_node ? sizeof *grid->nodes : sizeof *grid->links;
    (void)fwrite(record, size, 1, cache->temporary.file);
    count_record(cache, record, size);
}

static tai_status close_temporary(nav3d_cache *cache, const char *path, tai_error *error)
{
    cache->header.checksum = cache->checksum;
    if (fseek(cache->temporary.file, 0, SEEK_SET) == 0) {
        (void)fwrite(&cache->header, sizeof cache->header, 1, cache->temporary.file);
    }
    return write_file_end(&cache->temporary, path, error);
}

nav3d_transfer nav3d_cache_save(nav3d_cache *cache, const nav3d_grid *grid, uint32_t most,
                                tai_error *error)
{
    if (!cache->folder[0]) {
        return NAV3D_TRANSFERRED;
    }
    char path[NAME_SIZE];
    name_file(cache, path);
    tai_error cause;
    if (cache->temporary.file || open_temporary(cache, grid, path, &cause) == TAI_OK) {
        for (; most > 0 && records_left(cache) > 0 && !ferror(cache->temporary.file); most--) {
            write_record(cache, grid);
        }
        if (records_left(cache) > 0 && !ferror(cache->temporary.file)) {
            return NAV3D_TRANSFERRING;
        }
        if (close_temporary(cache, path, &cause) == TAI_OK) {
            return NAV3D_TRANSFERRED;
        }
    }
    tai_fail(error, TAI_ERR_SYSTEM, "%s, so this map will be surveyed again next time",
             cause.message);
    return NAV3D_NOT_TRANSFERRED;
}

uint64_t nav3d_cache_hash_walls(nav3d_sim *sim, const nav3d_grid *grid, uint32_t node)
{
    const tai_vec3 from = nav3d_raised(grid->nodes[node].feet, 1);
    const tai_vec3 way = nav3d_compass((int)(node % NAV3D_COMPASS_POINTS));
    /* The last line notices a wall that has become low enough to jump. */
    const tai_vec3 aloft = nav3d_raised(from, nav3d_jump_height(&sim->physics));
    const tai_vec3 lines[][2] = {{from, tai_advance(from, nav3d_raised(way, 0.1F), WALL_RANGE)},
                                 {from, nav3d_raised(from, -sim->physics.height)},
                                 {aloft, tai_advance(aloft, way, WALL_RANGE)}};
    uint64_t hash = node;
    sim->effort += 2 * LONG_TRACE_EFFORT;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const nav3d_hit hit = nav3d_trace(sim, NAV3D_CROUCHED, lines[i][0], lines[i][1], NULL);
        const int32_t free_length = (int32_t)(tai_distance(lines[i][0], hit.end) + 0.25F);
        hash = mix(hash, &free_length, sizeof free_length);
    }
    return hash;
}
