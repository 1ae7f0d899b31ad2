#include "hosts/teeworlds/sketch.h"

#include "harness/must.h"

#include <stdlib.h>
#include <string.h>

enum { RECORD_BYTES = 4, GROUP_WORDS = 15, LAYER_WORDS = 18 };

typedef struct extent {
    size_t width, height;
} extent;

static extent extent_of(const char *const *rows)
{
    extent size = {strlen(rows[0]), 1};
    for (; rows[size.height] != NULL; size.height++) {
        MUST(strlen(rows[size.height]) == size.width);
    }
    return size;
}

/* Writes each tile's index, `stride` bytes apart. */
static void draw(const char *const *rows, uint8_t *out, size_t stride)
{
    static const uint8_t index_of[UINT8_MAX + 1] = {
        ['#'] = TW_TILE_SOLID,      ['U'] = TW_TILE_UNHOOKABLE,  ['x'] = TW_TILE_DEATH,
        ['S'] = TW_ENTITY_SPAWN,    ['r'] = TW_ENTITY_SPAWN_RED, ['b'] = TW_ENTITY_SPAWN_BLUE,
        ['R'] = TW_ENTITY_FLAG_RED, ['B'] = TW_ENTITY_FLAG_BLUE, ['G'] = TW_ENTITY_HEALTH,
        ['L'] = TW_ENTITY_LASER};
    for (; *rows != NULL; rows++) {
        for (const char *tile = *rows; *tile != '\0'; tile++, out += stride) {
            *out = index_of[(uint8_t)*tile];
        }
    }
}

tw_map map_from_sketch(const char *const *rows)
{
    const extent size = extent_of(rows);
    uint8_t *indices = calloc(size.height, size.width);
    MUST(indices != NULL);
    draw(rows, indices, 1);
    tw_map map;
    MUST(tw_map_from_indices(&map, indices, (int)size.width, (int)size.height, NULL) == TAI_OK);
    free(indices);
    return map;
}

/* A datafile of version 3, which is not compressed: a version, a group and the game layer. */
uint8_t *file_from_sketch(const char *const *rows, size_t padding, size_t *size)
{
    const extent tiles = extent_of(rows);
    const uint32_t width = (uint32_t)tiles.width;
    const uint32_t height = (uint32_t)tiles.height;
    const uint32_t block = width * height * RECORD_BYTES;
    const uint32_t data = block + (uint32_t)padding;
    const uint32_t group_at = 3 * 4;
    const uint32_t layer_at = group_at + (2 + GROUP_WORDS) * 4;
    const uint32_t items = layer_at + (2 + LAYER_WORDS) * 4;
    const uint32_t swapped = (5 + 9 + 3 + 2) * 4 + items;
    /* clang-format off */
    const uint32_t head[] = {
        0x41544144, 3, swapped + data, swapped, 3, 3, 2, items, data,
        0, 0, 1,  4, 1, 1,  5, 2, 1,
        0, group_at, layer_at,
        0, block,
        0, 4, 1,
        4 << 16, GROUP_WORDS * 4, 3, 0, 0, 100, 100, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0,
        5 << 16, LAYER_WORDS * 4, 0, 2, 0, 3, width, height, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    /* clang-format on */
    *size = sizeof head + data;
    uint8_t *bytes = calloc(1, *size);
    MUST(bytes != NULL);
    memcpy(bytes, head, sizeof head);
    draw(rows, bytes + sizeof head, RECORD_BYTES);
    tai_random noise = {1};
    for (size_t i = *size - padding; i < *size; i++) {
        bytes[i] = (uint8_t)tai_random_bits(&noise);
    }
    return bytes;
}
