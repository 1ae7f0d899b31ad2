/* BSP version 30, as in Xash3D FWGS's bspfile.h. A server needs no faces. */
#include "course.h"

#include <criterion/criterion.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { ENTITIES, PLANES, TEXTURES, NODES = 5, CLIP_NODES = 9, LEAVES, MODELS = 14, LUMPS };
enum { EMPTY = -1, SOLID = -2, SOLID_LEAF = -1, EMPTY_LEAF = -2, HULLS = 4, SIDES = 6, FAR = 4096 };

typedef struct writer {
    FILE *lumps[LUMPS];
    int planes, nodes, clip_nodes;
} writer;

#define PUT(map, lump, type, ...)                                                                  \
    (void)fwrite((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}), 1, (map)->lumps[lump])

/* A chain of six nodes, one for each side. The world is a box that is hollow. */
static int put_hull(writer *map, const brush *box, int hull, bool hollow)
{
    static const int halves[HULLS][3] = {{0, 0, 0}, {16, 16, 36}, {32, 32, 32}, {16, 16, 18}};
    const int lump = hull == 0 ? NODES : CLIP_NODES;
    const int solid = hull == 0 ? SOLID_LEAF : SOLID;
    const int empty = hull == 0 ? EMPTY_LEAF : EMPTY;
    int *count = hull == 0 ? &map->nodes : &map->clip_nodes;
    for (int side = 0; side < SIDES; side++) {
        const int axis = side / 2;
        const bool high = side % 2 == 1;
        const int margin = hollow ? -halves[hull][axis] : halves[hull][axis];
        const int outer = hollow ? solid : empty;
        const int inner = side + 1 < SIDES ? *count + side + 1 : solid + empty - outer;
        PUT(map, PLANES, float, axis == 0, axis == 1, axis == 2,
            (float)(high ? box->high[axis] + margin : box->low[axis] - margin));
        PUT(map, PLANES, int32_t, axis);
        PUT(map, lump, int32_t, map->planes);
        PUT(map, lump, int16_t, (int16_t)(high ? outer : inner), (int16_t)(high ? inner : outer));
        if (hull == 0) {
            PUT(map, lump, int16_t, -FAR, -FAR, -FAR, FAR, FAR, FAR, 0, 0);
        }
        map->planes++;
    }
    *count += SIDES;
    return *count - SIDES;
}

static void put_model(writer *map, const brush *box, bool hollow)
{
    for (int i = 0; i < SIDES; i++) {
        PUT(map, MODELS, float, (float)(i < 3 ? box->low : box->high)[i % 3]);
    }
    PUT(map, MODELS, float, 0, 0, 0);
    for (int hull = 0; hull < HULLS; hull++) {
        const int first = put_hull(map, box, hull, hollow);
        PUT(map, MODELS, int32_t, first);
    }
    PUT(map, MODELS, int32_t, hollow, 0, 0);
}

void course_write(const char *path, const brush brushes[COURSE_BRUSHES], const char *entities)
{
    static const brush corridor = {.low = {-COURSE_END, -COURSE_SIDE, 0},
                                   .high = {COURSE_END, COURSE_SIDE, COURSE_TOP}};
    writer map = {0};
    char *bytes[LUMPS];
    size_t sizes[LUMPS];
    for (int lump = 0; lump < LUMPS; lump++) {
        map.lumps[lump] = open_memstream(&bytes[lump], &sizes[lump]);
    }
    PUT(&map, TEXTURES, int32_t, 0);
    for (int contents = SOLID; contents <= EMPTY; contents++) {
        PUT(&map, LEAVES, int32_t, contents, -1);
        PUT(&map, LEAVES, int16_t, -FAR, -FAR, -FAR, FAR, FAR, FAR, 0, 0, 0, 0);
    }
    put_model(&map, &corridor, true);
    /* What drops to the floor as it spawns must come after the brushes. */
    const size_t world = strcspn(entities, "\n");
    (void)fwrite(entities, 1, world, map.lumps[ENTITIES]);
    for (int i = 0; i < COURSE_BRUSHES && brushes[i].class_name != NULL; i++) {
        put_model(&map, &brushes[i], false);
        (void)fprintf(map.lumps[ENTITIES], "{ \"classname\" \"%s\" \"model\" \"*%d\" %s }\n",
                      brushes[i].class_name, i + 1, brushes[i].keys ? brushes[i].keys : "");
    }

    (void)fputs(entities + world, map.lumps[ENTITIES]);

    uint32_t header[1 + 2 * LUMPS] = {30};
    FILE *file = fopen(path, "wb");
    cr_assert(file != NULL && fseek(file, sizeof header, SEEK_SET) == 0);
    for (int lump = 0; lump < LUMPS; lump++) {
        (void)fclose(map.lumps[lump]);
        header[1 + 2 * lump] = (uint32_t)ftell(file);
        header[2 + 2 * lump] = (uint32_t)fwrite(bytes[lump], 1, sizes[lump], file);
        (void)fwrite("\0\0\0", 1, 4 - sizes[lump] % 4, file);
        free(bytes[lump]);
    }
    cr_assert(fseek(file, 0, SEEK_SET) == 0 && fwrite(header, sizeof header, 1, file) == 1 &&
              fclose(file) == 0);
}
