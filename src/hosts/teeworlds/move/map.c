#include "hosts/teeworlds/move/map.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static bool is_entity(uint8_t index)
{
    return index >= TW_ENTITY_SPAWN && index <= TW_ENTITY_LASER;
}

/* Fails with TAI_ERR_INPUT if a map of this many tiles is beyond the limits. */
static tai_status map_check_size(int width, int height, tai_error *error)
{
    if (width < 1 || height < 1 || width > TW_MAP_MAX_SIDE || height > TW_MAP_MAX_SIDE ||
        width * height > TW_MAP_MAX_TILES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "the map is %d by %d tiles; the limits are 1 to %d a side and %d in all",
                        width, height, TW_MAP_MAX_SIDE, TW_MAP_MAX_TILES);
    }
    return TAI_OK;
}

/* One sweep of a distance transform, in which diagonal steps count as one. */
static void measure_room(tw_map *map, int way)
{
    const int width = map->width;
    for (int i = 1; i < map->height - 1; i++) {
        for (int j = 1; j < width - 1; j++) {
            const int cell = way > 0 ? i * width + j : width * (map->height - i) - 1 - j;
            const int behind[] = {1, width - 1, width, width + 1};
            int room = way > 0 ? UINT8_MAX : map->room[cell];
            for (size_t n = 0; n < sizeof behind / sizeof *behind; n++) {
                room = tw_clamp(map->room[cell - way * behind[n]] + 1, 0, room);
            }
            map->room[cell] = (uint8_t)(map->tiles[cell] == TW_TILE_AIR ? room : 0);
        }
    }
}

tai_status tw_map_from_indices(tw_map *map, const uint8_t *indices, int width, int height,
                               tai_error *error)
{
    *map = (tw_map){0};
    if (map_check_size(width, height, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    const int cells = width * height;
    int entities = 0;
    for (int cell = 0; cell < cells; cell++) {
        entities += is_entity(indices[cell]) ? 1 : 0;
    }
    if (entities > TW_MAP_MAX_ENTITIES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "the map has %d spawns, flags and pickups; the limit is %d", entities,
                        TW_MAP_MAX_ENTITIES);
    }
    map->tiles = calloc((size_t)height, (size_t)width);
    map->room = calloc((size_t)height, (size_t)width);
    map->entities = calloc((size_t)entities + 1, sizeof *map->entities);
    if (map->tiles == NULL || map->room == NULL || map->entities == NULL) {
        tw_map_free(map);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the map");
    }
    map->width = width;
    map->height = height;
    for (int cell = 0; cell < cells; cell++) {
        if (indices[cell] <= TW_TILE_UNHOOKABLE) {
            map->tiles[cell] = indices[cell];
        } else if (is_entity(indices[cell])) {
            map->entities[map->entity_count++] =
                (tw_entity){(tw_entity_kind)indices[cell], tw_map_centre(map, cell)};
        }
    }
    measure_room(map, 1);
    measure_room(map, -1);
    return TAI_OK;
}

void tw_map_free(tw_map *map)
{
    free(map->room);
    free(map->tiles);
    free(map->entities);
    *map = (tw_map){0};
}

/* How many steps along one axis certainly stay within `spare` tiles of the coordinate's own. */
static float steps_within(float coordinate, int spare, float steps_per_unit)
{
    const float rounding_margin = 0.125F;
    const float into_tile = coordinate + 0.5F - (float)(tw_tile_of(coordinate) * TW_TILE_SIZE);
    const float room = steps_per_unit > 0 ? TW_TILE_SIZE - into_tile : into_tile;
    return (room + (float)(spare * TW_TILE_SIZE) - rounding_margin) * fabsf(steps_per_unit);
}

tw_trace tw_map_trace(const tw_map *map, tw_vec from, tw_vec to)
{
    const tw_vec span = tw_sub(to, from);
    const float length = tw_length(span);
    if (!(length < TW_MAX_COORDINATE && fabsf(from.x) + fabsf(from.y) < TW_MAX_COORDINATE)) {
        return (tw_trace){TW_TILE_UNHOOKABLE, from};
    }
    const int steps = (int)(length + 1);
    const float all = (float)steps;
    const tw_vec steps_per_unit = {span.x != 0 ? all / span.x : 0, span.y != 0 ? all / span.y : 0};
    for (int step = 0; step <= steps; step++) {
        const tw_vec point = tw_add(from, tw_scale(span, (float)step / all));
        const int cell = tw_map_cell_at(map, point);
        if (tw_tile_is_wall((tw_tile)map->tiles[cell])) {
            return (tw_trace){(tw_tile)map->tiles[cell], point};
        }
        const int spare = map->room[cell] > 0 ? map->room[cell] - 1 : 0;
        const float across = span.x != 0 ? steps_within(point.x, spare, steps_per_unit.x) : all;
        const float down = span.y != 0 ? steps_within(point.y, spare, steps_per_unit.y) : all;
        const float skipped = tai_min(tai_min(across, down), all);
        step += skipped > 0 ? (int)skipped : 0;
    }
    return (tw_trace){TW_TILE_AIR, to};
}

bool tw_map_line_clear(const tw_map *map, tw_vec from, tw_vec to)
{
    return tw_map_trace(map, from, to).wall == TW_TILE_AIR;
}

/* Reading a map file. The layout is that of Teeworlds 0.7.5 (src/engine/shared/datafile.cpp,
 * src/game/mapitems.h): little-endian 32-bit words making a header, a table of item types, item
 * offsets, block offsets, in version 4 the blocks' unpacked sizes, then the items, then
 * the blocks. */

enum { WORD_BYTES = 4, HEADER_WORDS = 9, TYPE_ENTRY_WORDS = 3, ITEM_HEADER_WORDS = 2 };

enum header_word {
    HEADER_VERSION = 1,
    HEADER_TYPE_COUNT = 4,
    HEADER_ITEM_COUNT,
    HEADER_BLOCK_COUNT,
    HEADER_ITEM_BYTES,
    HEADER_BLOCK_BYTES
};

enum layer_word {
    LAYER_TYPE = 1,
    LAYER_VERSION = 3,
    LAYER_WIDTH,
    LAYER_HEIGHT,
    LAYER_FLAGS,
    LAYER_BLOCK = 14,
    LAYER_WORDS
};

enum {
    PLAIN_FILE_VERSION = 3,
    PACKED_FILE_VERSION = 4,
    ITEM_TYPE_LAYER = 5,
    LAYER_TYPE_TILES = 2,
    LAYER_FLAG_GAME = 1,
    RUN_LENGTH_LAYER_VERSION = 4,
    RECORD_BYTES = 4, /* a tile's index, flags, repeats and a spare */
    RECORD_REPEATS = 2
};

typedef struct span {
    const uint8_t *bytes;
    size_t size;
} span;

typedef struct datafile {
    bool packed;
    span item_offsets, block_offsets, items, blocks;
} datafile;

/* Word `index` of a span, or 0 beyond its end. */
static uint32_t word(span from, size_t index)
{
    if (index >= from.size / WORD_BYTES) {
        return 0;
    }
    const uint8_t *at = from.bytes + index * WORD_BYTES;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* Moves the first `size` bytes of `rest` to `part`, if there are that many. */
static bool take(span *rest, uint64_t size, span *part)
{
    if (size > rest->size) {
        return false;
    }
    *part = (span){rest->bytes, (size_t)size};
    *rest = (span){rest->bytes + size, rest->size - (size_t)size};
    return true;
}

/* What follows `offset`, which is nothing if that is beyond the end. */
static span after(span whole, size_t offset)
{
    return offset < whole.size ? (span){whole.bytes + offset, whole.size - offset} : (span){0};
}

static tai_status split_file(span rest, datafile *file, tai_error *error)
{
    span header;
    if (!take(&rest, (uint64_t)HEADER_WORDS * WORD_BYTES, &header) ||
        (memcmp(header.bytes, "DATA", WORD_BYTES) != 0 &&
         memcmp(header.bytes, "ATAD", WORD_BYTES) != 0)) {
        return tai_fail(error, TAI_ERR_INPUT, "this is not a Teeworlds map file");
    }
    const uint32_t version = word(header, HEADER_VERSION);
    if (version != PLAIN_FILE_VERSION && version != PACKED_FILE_VERSION) {
        return tai_fail(error, TAI_ERR_INPUT, "the map file has version %u, not 3 or 4", version);
    }
    file->packed = version == PACKED_FILE_VERSION;
    const uint64_t types = word(header, HEADER_TYPE_COUNT);
    const uint64_t items = word(header, HEADER_ITEM_COUNT);
    const uint64_t blocks = word(header, HEADER_BLOCK_COUNT);
    span unused;
    if (!take(&rest, types * TYPE_ENTRY_WORDS * WORD_BYTES, &unused) ||
        !take(&rest, items * WORD_BYTES, &file->item_offsets) ||
        !take(&rest, blocks * WORD_BYTES, &file->block_offsets) ||
        !take(&rest, file->packed ? blocks * WORD_BYTES : 0, &unused) ||
        !take(&rest, word(header, HEADER_ITEM_BYTES), &file->items) ||
        !take(&rest, word(header, HEADER_BLOCK_BYTES), &file->blocks)) {
        return tai_fail(error, TAI_ERR_INPUT, "the map file is cut short");
    }
    return TAI_OK;
}

static bool find_game_layer(const datafile *file, span *layer)
{
    for (size_t i = 0; i < file->item_offsets.size / WORD_BYTES; i++) {
        span item = after(file->items, word(file->item_offsets, i));
        span header;
        if (take(&item, (uint64_t)ITEM_HEADER_WORDS * WORD_BYTES, &header) &&
            word(header, 0) >> 16 == ITEM_TYPE_LAYER && take(&item, word(header, 1), layer) &&
            layer->size / WORD_BYTES >= LAYER_WORDS &&
            word(*layer, LAYER_TYPE) == LAYER_TYPE_TILES &&
            (word(*layer, LAYER_FLAGS) & LAYER_FLAG_GAME) != 0) {
            return true;
        }
    }
    return false;
}

/* Empty if there is no such block. */
static span find_block(const datafile *file, size_t index)
{
    const size_t count = file->block_offsets.size / WORD_BYTES;
    span before_next = file->blocks;
    if (index >= count) {
        return (span){0};
    }
    if (index + 1 < count && word(file->block_offsets, index + 1) < before_next.size) {
        before_next.size = word(file->block_offsets, index + 1);
    }
    return after(before_next, word(file->block_offsets, index));
}

/* Replaces `block` with its contents: none if it is damaged, and no more than fit. False if memory
 * is short. */
static bool unpack(span *block, uint8_t *buffer, size_t capacity)
{
    uLongf size = (uLongf)capacity;
    const int result = uncompress(buffer, &size, block->bytes, (uLong)block->size);
    *block = result == Z_OK || result == Z_BUF_ERROR ? (span){buffer, size} : (span){0};
    return result != Z_MEM_ERROR;
}

static bool expand_records(span records, bool run_length, uint8_t *indices, size_t cells)
{
    size_t filled = 0;
    span record;
    while (filled < cells && take(&records, RECORD_BYTES, &record) && record.bytes != NULL) {
        const size_t run = run_length ? record.bytes[RECORD_REPEATS] + 1U : 1U;
        const size_t count = run < cells - filled ? run : cells - filled;
        memset(indices + filled, record.bytes[0], count);
        filled += count;
    }
    return filled == cells;
}

static tai_status read_layer(tw_map *map, const datafile *file, span layer, tai_error *error)
{
    const int width = (int32_t)word(layer, LAYER_WIDTH);
    const int height = (int32_t)word(layer, LAYER_HEIGHT);
    const size_t cells = (size_t)width * (size_t)height;
    if (map_check_size(width, height, error) != TAI_OK || cells == 0) {
        return TAI_ERR_INPUT;
    }
    uint8_t *indices = calloc(cells, 1 + RECORD_BYTES); /* then room for unpacked records */
    span records = find_block(file, word(layer, LAYER_BLOCK));
    if (indices == NULL ||
        (file->packed && !unpack(&records, indices + cells, cells * RECORD_BYTES))) {
        free(indices);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the map");
    }
    const bool run_length = word(layer, LAYER_VERSION) >= RUN_LENGTH_LAYER_VERSION;
    const tai_status status =
        expand_records(records, run_length, indices, cells)
            ? tw_map_from_indices(map, indices, width, height, error)
            : tai_fail(error, TAI_ERR_INPUT, "the map's game layer is damaged");
    free(indices);
    return status;
}

tai_status tw_map_parse(tw_map *map, const uint8_t *bytes, size_t size, tai_error *error)
{
    *map = (tw_map){0};
    if (size > TW_MAP_MAX_BYTES) {
        return tai_fail(error, TAI_ERR_INPUT, "the map file has %zu bytes; the limit is %d", size,
                        TW_MAP_MAX_BYTES);
    }
    datafile file = {0};
    if (split_file((span){bytes, size}, &file, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    span layer = {0};
    if (!find_game_layer(&file, &layer)) {
        return tai_fail(error, TAI_ERR_INPUT, "the map has no game layer");
    }
    return read_layer(map, &file, layer, error);
}
