/* The format is that of qfiles.h in id Software's release 3.20. Each model is a tree of one node
 * and one leaf, which holds all of its brushes. */
#include "blockout.h"

#include "lab/common/process.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

enum { ENTITIES = 0, PLANES = 1, NODES = 4, TEXTURES = 5, LEAVES = 8, LEAF_BRUSHES = 10 };
enum { MODELS = 13, BRUSHES = 14, SIDES = 15, AREAS = 17, LUMPS = 19 };
enum { MOST_BOXES = 64, LARGEST_LUMP = 1 << 15, SOLID = 1, WALL = 64, FAR = 4000 };

static struct {
    tai_box solids[MOST_BOXES], brushes[MOST_BOXES];
    int solid_count, brush_count;
    struct {
        char bytes[LARGEST_LUMP];
        int32_t size;
    } lumps[LUMPS];
    int16_t boxes_written;
} map;

static rig_folder folder;

static void put(int lump, const void *bytes, size_t size)
{
    cr_assert_leq((size_t)map.lumps[lump].size + size, LARGEST_LUMP);
    memcpy(map.lumps[lump].bytes + map.lumps[lump].size, bytes, size);
    map.lumps[lump].size += (int32_t)size;
}

#define PUT(lump, type, ...) put(lump, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))

void blockout_solid(tai_box solid)
{
    map.solids[map.solid_count++] = solid;
}

void blockout_point(const char *keys)
{
    put(ENTITIES, "{\n\"classname\" \"", strlen("{\n\"classname\" \""));
    for (; *keys != '\0'; keys++) {
        const char letter[] = {(char)(*keys == ',' ? ' ' : *keys), '\0'};
        const char *text = *keys == ' ' ? "\"\n\"" : *keys == '=' ? "\" \"" : letter;
        put(ENTITIES, text, strlen(text));
    }
    put(ENTITIES, "\"\n}\n", 4);
}

void blockout_brush(tai_box brush, const char *keys)
{
    char all[TAI_TEXT_SIZE];
    map.brushes[map.brush_count++] = brush;
    (void)snprintf(all, sizeof all, "%s model=*%d", keys, map.brush_count);
    blockout_point(all);
}

void blockout_open(tai_box room)
{
    const tai_vec3 low = room.low;
    const tai_vec3 high = room.high;
    memset(&map, 0, sizeof map);
    blockout_point("worldspawn");
    blockout_solid(box(low.x - WALL, low.y, low.z, low.x, high.y, high.z));
    blockout_solid(box(high.x, low.y, low.z, high.x + WALL, high.y, high.z));
    blockout_solid(box(low.x, low.y - WALL, low.z, high.x, low.y, high.z));
    blockout_solid(box(low.x, high.y, low.z, high.x, high.y + WALL, high.z));
    blockout_solid(box(low.x, low.y, low.z - WALL, high.x, high.y, low.z));
    blockout_solid(box(low.x, low.y, high.z, high.x, high.y, high.z + WALL));
}

static void put_box(tai_box solid)
{
    const float faces[] = {solid.high.x, -solid.low.x, solid.high.y,
                           -solid.low.y, solid.high.z, -solid.low.z};
    const int first = 6 * map.boxes_written;
    for (int face = 0; face < 6; face++) {
        float plane[4] = {0, 0, 0, faces[face]};
        plane[face / 2] = face % 2 == 0 ? 1 : -1;
        put(PLANES, plane, sizeof plane);
        PUT(PLANES, int32_t, face / 2 + 3 * (face % 2));
        PUT(SIDES, int16_t, (int16_t)(first + face), 0);
    }
    PUT(BRUSHES, int32_t, first, 6, SOLID);
    PUT(LEAF_BRUSHES, int16_t, map.boxes_written);
    map.boxes_written++;
}

static void put_leaf(int32_t contents, int16_t cluster, int16_t first_brush, int16_t count)
{
    PUT(LEAVES, int32_t, contents);
    PUT(LEAVES, int16_t, cluster, 1, -FAR, -FAR, -FAR, FAR, FAR, FAR, 0, 0, first_brush, count);
}

/* Its leaf comes after the solid one and the empty one that the engine wants. */
static void put_model(int index, const tai_box *boxes, int count, tai_box bounds)
{
    put_leaf(SOLID, 0, map.boxes_written, (int16_t)count);
    for (int i = 0; i < count; i++) {
        put_box(boxes[i]);
    }
    PUT(NODES, int32_t, 0, -3 - index, -3 - index);
    PUT(NODES, int16_t, -FAR, -FAR, -FAR, FAR, FAR, FAR, 0, 0);
    put(MODELS, &bounds, sizeof bounds);
    PUT(MODELS, int32_t, 0, 0, 0, index, 0, 0);
}

const char *blockout_write(void)
{
    static const char texture[76];
    static rig_path path;
    put(ENTITIES, "\0\0\0", 4 - (size_t)map.lumps[ENTITIES].size % 4);
    put(TEXTURES, texture, sizeof texture);
    PUT(AREAS, int32_t, 0, 0, 0, 0);
    put_leaf(SOLID, -1, 0, 0);
    put_leaf(0, 0, 0, 0);
    put_model(0, map.solids, map.solid_count, box(-FAR, -FAR, -FAR, FAR, FAR, FAR));
    for (int i = 0; i < map.brush_count; i++) {
        put_model(1 + i, &map.brushes[i], 1, map.brushes[i]);
    }
    blockout_remove();
    cr_assert_eq(rig_folder_make(&folder, NULL), TAI_OK);
    path = rig_folder_path(&folder, "blockout.bsp");
    FILE *file = fopen(path.text, "wb");
    cr_assert_not_null(file);
    (void)fwrite("IBSP&\0\0", 1, 8, file);
    for (int32_t i = 0; i < LUMPS; i++) {
        (void)fwrite((int32_t[]){8 + 8 * LUMPS + i * LARGEST_LUMP, map.lumps[i].size}, 4, 2, file);
    }
    for (int i = 0; i < LUMPS; i++) {
        (void)fwrite(map.lumps[i].bytes, 1, LARGEST_LUMP, file);
    }
    cr_assert_eq(fclose(file), 0);
    return path.text;
}

void blockout_remove(void)
{
    rig_folder_remove(&folder);
    folder = (rig_folder){0};
}
