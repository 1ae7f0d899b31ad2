/* Teeworlds map files. Each input is read as it is, and again with its data compressed. A small map
 * is then surveyed, and a pilot sets out across it. */
#include "fuzz/support/target.h"
#include "hosts/teeworlds/move/pilot.h"
#include "hosts/teeworlds/sketch.h"

#include <string.h>
#include <zlib.h>

enum { LARGEST_PLAYED = 2048, SURVEY_SLICES = 2, TICKS = 8 };

/* The words of a file's header that say where its parts are. */
enum { VERSION = 1, TYPES = 4, ITEMS, BLOCKS, ITEM_BYTES, BLOCK_BYTES, HEADER_WORDS };

static void cross(tw_terrain *terrain, const tw_physics *physics)
{
    const tw_map *map = physics->map;
    tw_pilot *pilot = tw_pilot_create(terrain, 1);
    tw_scene scene = {.self.position = map->entities[0].position};
    const tw_goal goal = {.moving = true,
                          .position = map->entities[map->entity_count - 1].position,
                          .radius = TW_TILE_SIZE,
                          .speed = 1};
    for (; scene.tick < TICKS; scene.tick++) {
        tw_step step;
        tw_pilot_steer(pilot, &scene, &goal, scene.tick + 1, &step, 1);
        tw_body_step(&scene.self, physics, step.controls, (tw_crowd){0});
    }
    tw_pilot_destroy(pilot);
}

static bool read_and_play(const uint8_t *bytes, size_t size, bool plays)
{
    tw_map map;
    tai_error error;
    if (!fuzz_accepted(tw_map_parse(&map, bytes, size, &error), &error)) {
        return false;
    }
    if (plays && map.width * map.height <= LARGEST_PLAYED) {
        const tw_physics physics = {&map, tw_tuning_default()};
        tw_terrain *terrain = tw_terrain_create(&physics);
        for (int slice = 0; slice < SURVEY_SLICES && !tw_terrain_survey(terrain); slice++) {
        }
        if (map.entity_count > 0 && tw_terrain_charted(terrain)) {
            cross(terrain, &physics);
        }
        tw_terrain_destroy(terrain);
    }
    tw_map_free(&map);
    return true;
}

/* Makes version 4 of a version 3 file, with all its data in the first block. Returns the size, or
 * 0 if the header makes no sense. `packed` has room for twice the file. */
static size_t pack(const uint8_t *bytes, size_t size, uint8_t *packed)
{
    uint32_t header[HEADER_WORDS] = {0};
    memcpy(header, bytes, size < sizeof header ? size : sizeof header);
    const uint64_t sizes_at = sizeof header + 4 * (UINT64_C(3) * header[TYPES] + header[ITEMS] +
                                                   (uint64_t)header[BLOCKS]);
    const uint64_t data_at = sizes_at + header[ITEM_BYTES];
    if (data_at > size) {
        return 0;
    }
    const size_t table = 4 * (size_t)header[BLOCKS];
    memcpy(packed, bytes, sizes_at);
    memcpy(packed + sizes_at + table, bytes + sizes_at, header[ITEM_BYTES]);
    uLongf length = 2 * size - data_at - table;
    if (compress2(packed + data_at + table, &length, bytes + data_at, size - data_at, 1) != Z_OK) {
        return 0;
    }
    header[VERSION] = 4;
    header[BLOCK_BYTES] = (uint32_t)length;
    memcpy(packed, header, sizeof header);
    return data_at + table + length;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    const bool accepted = read_and_play(bytes, size, true);
    uint8_t *packed = calloc(2, size + 1);
    MUST(packed != NULL);
    const bool accepted_packed = read_and_play(packed, pack(bytes, size, packed), !accepted);
    free(packed);
    return accepted || accepted_packed;
}

static void seed_sketch(const char *const *rows)
{
    size_t size = 0;
    uint8_t *file = file_from_sketch(rows, 0, &size);
    uint8_t *packed = calloc(2, size);
    MUST(packed != NULL);
    fuzz_seed(file, size);
    fuzz_seed(packed, pack(file, size, packed));
    free(packed);
    free(file);
}

void fuzz_make_seeds(void)
{
    seed_sketch((const char *const[]){"SG", "##", NULL});
    seed_sketch((const char *const[]){"####UU####", "#........#", "#.L....G.#", "#.#....U.#",
                                      "#Rr....bB#", "####xx####", NULL});
}
