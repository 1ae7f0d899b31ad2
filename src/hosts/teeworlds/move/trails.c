#include "hosts/teeworlds/move/trails.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY = 256 * TW_TRAIL_TICKS, PATCH_TILES = 2 };

static const float same_anchor = 2 * TW_TILE_SIZE;

static int patch_columns(const tw_map *map)
{
    return map->width / PATCH_TILES + 1;
}

static int patch_at(const tw_map *map, tw_vec point)
{
    return tw_clamp(tw_tile_of(point.y), 0, map->height) / PATCH_TILES * patch_columns(map) +
           tw_clamp(tw_tile_of(point.x), 0, map->width) / PATCH_TILES;
}

bool tw_trails_init(tw_trails *trails, const tw_map *map)
{
    const int patches = patch_columns(map) * (map->height / PATCH_TILES + 1);
    *trails = (tw_trails){.map = map,
                          .footprints = calloc(CAPACITY, sizeof(tw_footprint)),
                          .newest_in_patch = calloc((size_t)patches, sizeof(uint32_t)),
                          .next = CAPACITY};
    return trails->footprints != NULL && trails->newest_in_patch != NULL;
}

void tw_trails_free(tw_trails *trails)
{
    free(trails->footprints);
    free(trails->newest_in_patch);
}

/* Only the first footprint in each patch is a junction, and none of those that end the trail. */
static void lay(tw_trails *trails, const tw_footprint footprints[TW_TRAIL_TICKS])
{
    tw_footprint *laid = &trails->footprints[trails->next % CAPACITY];
    memcpy(laid, footprints, TW_TRAIL_TICKS * sizeof *laid);
    int last_patch = -1;
    for (uint32_t i = 0; i < TW_TRAIL_TICKS - TW_TRAIL_FORESIGHT; i++) {
        const int patch = patch_at(trails->map, laid[i].position);
        if (patch != last_patch) {
            laid[i].older = trails->newest_in_patch[patch];
            trails->newest_in_patch[patch] = trails->next + i;
        }
        last_patch = patch;
    }
    trails->next += TW_TRAIL_TICKS;
}

void tw_trail_builder_add(tw_trail_builder *trail_builder, tw_trails *trails, const tw_body *before,
                          tw_controls controls, const tw_body *after)
{
    const bool hook = controls.hook && !after->hooks_player && after->hook >= TW_HOOK_FLYING;
    trail_builder->footprints[trail_builder->count++] =
        (tw_footprint){.position = before->position,
                       .velocity = before->velocity,
                       .direction = controls.direction,
                       .jump = controls.jump,
                       .hook = hook};
    for (int i = trail_builder->count - 1; i >= 0 && trail_builder->footprints[i].hook; i--) {
        trail_builder->footprints[i].anchor = after->hook_position;
    }
    if (trail_builder->count == TW_TRAIL_TICKS) {
        lay(trails, trail_builder->footprints);
        trail_builder->count = TW_TRAIL_FORESIGHT;
        memcpy(trail_builder->footprints,
               &trail_builder->footprints[TW_TRAIL_TICKS - TW_TRAIL_FORESIGHT],
               TW_TRAIL_FORESIGHT * sizeof(tw_footprint));
    }
}

int tw_trails_near(const tw_trails *trails, tw_vec point,
                   const tw_footprint *found[TW_MAX_JUNCTIONS])
{
    int count = 0;
    uint32_t number = trails->newest_in_patch[patch_at(trails->map, point)];
    while (count < TW_MAX_JUNCTIONS && number != 0 && trails->next - number <= CAPACITY) {
        found[count] = &trails->footprints[number % CAPACITY];
        number = found[count++]->older;
    }
    return count;
}

tw_controls tw_footprint_keys(const tw_footprint *footprint, const tw_body *body)
{
    tw_controls keys = {.direction = footprint->direction, .jump = footprint->jump};
    if (!footprint->hook) {
        return keys;
    }
    const tw_vec aim = tw_limit(tw_sub(footprint->anchor, body->position), INT16_MAX);
    keys.aim_x = (int16_t)aim.x;
    keys.aim_y = (int16_t)aim.y;
    keys.hook = body->hook == TW_HOOK_IDLE || body->hook == TW_HOOK_FLYING ||
                (body->hook == TW_HOOK_HOLDING &&
                 tw_distance(body->hook_position, footprint->anchor) < same_anchor);
    return keys;
}
