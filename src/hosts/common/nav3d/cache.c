#include "hosts/common/nav3d/cache.h"

#include "hosts/common/write_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Raise it whenever the survey would chart a map differently. */
enum { FORMAT = 3 };

enum { LONG_TRACE_EFFORT = 4, NAME_SIZE = NAV3D_PATH_SIZE + 64 };

static const float WITNESS_RANGE = 512.0F;
static const float LONGEST_LINK_S = 3000.0F;

/* The nodes and then the links follow it, as they are in memory. */
typedef struct header {
    uint64_t key, witness, checksum;
    uint32_t node_count, link_count;
} header;

_Static_assert(sizeof(nav3d_node) == 20 && sizeof(nav3d_link) == 36, "the file has no padding");

/* FNV-1a, by words. `size` is a multiple of four. */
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

static uint64_t checksum_of(const nav3d_chart *chart, const header *head)
{
    return mix(mix(head->key, chart->nodes, head->node_count * sizeof *chart->nodes), chart->links,
               head->link_count * sizeof *chart->links);
}

void nav3d_cache_init(nav3d_cache *cache, const char *folder, const nav3d_stage *stage)
{
    const nav3d_level *level = &stage->level;
    uint64_t key = mix(FORMAT, &stage->physics, sizeof stage->physics);
    key = mix(key, level->spawns, (size_t)level->spawn_count * sizeof *level->spawns);
    key = mix(key, level->objectives, (size_t)level->objective_count * sizeof *level->objectives);
    key = mix(key, level->items, (size_t)level->item_count * sizeof *level->items);
    key = mix(key, level->volumes, (size_t)level->volume_count * sizeof *level->volumes);
    key = mix(key, level->movers, (size_t)level->mover_count * sizeof *level->movers);
    cache->key = mix(key, level->switches, (size_t)level->switch_count * sizeof *level->switches);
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

static bool is_valid_link(const nav3d_level *level, const nav3d_chart *chart,
                          const nav3d_link *link)
{
    if (link->from >= chart->node_count || link->to >= chart->node_count) {
        return false;
    }
    const nav3d_node *from = &chart->nodes[link->from];
    const unsigned style = link->recipe.style;
    return link->seconds > 0 && link->seconds < LONGEST_LINK_S && link->toll_s >= 0 &&
           style < NAV3D_STYLES && nav3d_is_sane(link->recipe.via) &&
           link->door >= NAV3D_NO_MOVER && link->door < level->mover_count &&

           (style == NAV3D_LAUNCH || style == NAV3D_WARP) == (from->volume != NAV3D_NO_VOLUME);
}

/* Checks what was read into the chart's arrays, and threads its lists. */
static bool adopt(const nav3d_level *level, nav3d_chart *chart, const header *head)
{
    for (uint32_t i = 0; i < head->node_count; i++) {
        if (!is_valid_node(level, &chart->nodes[i])) {
            return false;
        }
        nav3d_chart_add_node(chart, chart->nodes[i]);
    }
    for (uint32_t i = 0; i < head->link_count; i++) {
        if (!is_valid_link(level, chart, &chart->links[i])) {
            return false;
        }
        nav3d_chart_add_link(chart, chart->links[i]);
    }
    return true;
}

bool nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_chart *chart)
{
    char path[NAME_SIZE];
    name_file(cache, path);
    FILE *file = cache->folder[0] ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    header head;
    const bool loaded =
        fread(&head, sizeof head, 1, file) == 1 && head.key == cache->key &&
        head.node_count <= NAV3D_MAX_NODES && head.link_count <= NAV3D_MAX_LINKS &&
        fread(chart->nodes, sizeof *chart->nodes, head.node_count, file) == head.node_count &&
        fread(chart->links, sizeof *chart->links, head.link_count, file) == head.link_count &&
        head.checksum == checksum_of(chart, &head) && adopt(level, chart, &head);
    (void)fclose(file);
    if (loaded) {
        cache->witness = head.witness;
    } else {
        nav3d_chart_clear(chart, chart->cell_size);
    }
    return loaded;
}

typedef struct contents {
    header head;
    const nav3d_chart *chart;
} contents;

static void put_contents(FILE *file, const void *user)
{
    const contents *whole = user;
    const nav3d_chart *chart = whole->chart;
    (void)fwrite(&whole->head, sizeof whole->head, 1, file);
    (void)fwrite(chart->nodes, sizeof *chart->nodes, chart->node_count, file);
    (void)fwrite(chart->links, sizeof *chart->links, chart->link_count, file);
}

tai_status nav3d_cache_save(const nav3d_cache *cache, const nav3d_chart *chart, tai_error *error)
{
    if (!cache->folder[0]) {
        return TAI_OK;
    }
    char path[NAME_SIZE];
    name_file(cache, path);
    contents whole = {{cache->key, cache->witness, 0, chart->node_count, chart->link_count}, chart};
    whole.head.checksum = checksum_of(chart, &whole.head);
    tai_error cause;
    if (mkdir(cache->folder, 0777) != 0 && errno != EEXIST) {
        tai_fail(&cause, TAI_ERR_SYSTEM, "%s: %s", cache->folder, strerror(errno));
    } else if (write_file(path, put_contents, &whole, &cause) == TAI_OK) {
        return TAI_OK;
    }
    return tai_fail(error, TAI_ERR_SYSTEM, "%s, so this map will be surveyed again next time",
                    cause.message);
}

uint64_t nav3d_cache_witness(nav3d_stage *stage, const nav3d_chart *chart, uint32_t node)
{
    const tai_vec3 from = nav3d_raised(chart->nodes[node].feet, 1);
    const tai_vec3 way = nav3d_bearing((int)(node % NAV3D_BEARINGS));
    const tai_vec3 ends[] = {nav3d_along(from, nav3d_raised(way, 0.1F), WITNESS_RANGE),
                             nav3d_raised(from, -stage->physics.height)};
    uint64_t hash = node;
    stage->effort += LONG_TRACE_EFFORT;
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        const nav3d_hit hit = nav3d_trace(stage, NAV3D_CROUCHED, from, ends[i], NULL);
        const int32_t free_length = (int32_t)(tai_distance(from, hit.end) + 0.25F);
        hash = mix(hash, &free_length, sizeof free_length);
    }
    return hash;
}
