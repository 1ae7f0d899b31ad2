#include <criterion/criterion.h>
#include <string.h>
#include <zlib.h>

#include "course.h"

typedef struct file {
    uint8_t bytes[512];
    size_t size;
    size_t width_at; /* the offset of the game layer's width */
} file;

static void put(file *out, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < 4 * count; i++) {
        out->bytes[out->size++] = (uint8_t)(words[i / 4] >> (8 * (i % 4)));
    }
}

/* Three by two tiles: a spawn, a death tile and a red flag over a solid floor. A layer of scenery
 * comes before the game layer. */
static file make_file(uint32_t version, uint32_t layer_version)
{
    const bool runs = layer_version >= 4;
    const uint8_t records[] = {192, 0, 0, 0, 2, 0, 0, 0, 195, 0, 0, 0,
                               1,   0, 2, 0, 1, 0, 0, 0, 1,   0, 0, 0};
    const uint32_t plain_size = runs ? 16 : 24;
    uint8_t block[128];
    uLongf block_size = plain_size;
    memcpy(block, records, plain_size);
    if (version == 4) {
        block_size = sizeof block;
        cr_assert_eq(compress(block, &block_size, records, plain_size), Z_OK);
    }
    file out = {.bytes = "DATA", .size = 4};
    put(&out, (uint32_t[]){version, 0, 0, 1, 2, 1, 2 * 68, (uint32_t)block_size}, 8);
    put(&out, (uint32_t[]){5, 0, 2, /* item offsets */ 0, 68, /* block offset */ 0}, 6);
    put(&out, &plain_size, version == 4 ? 1 : 0);
    put(&out, (uint32_t[17]){5 << 16, 60, 0, 2, 0, layer_version, 9, 9, 0}, 17);
    out.width_at = out.size + 24;
    put(&out, (uint32_t[17]){5 << 16 | 1, 60, 0, 2, 0, layer_version, 3, 2, 1}, 17);
    memcpy(out.bytes + out.size, block, block_size);
    out.size += block_size;
    return out;
}

static void expect_refusal(const file *in, const char *words)
{
    tw_map map;
    tai_error error;
    cr_assert_eq(tw_map_parse(&map, in->bytes, in->size, &error), TAI_ERR_INPUT);
    cr_assert_not_null(strstr(error.message, words), "%s", error.message);
    cr_assert_null(map.tiles);
}

Test(map, both_file_versions_and_both_tile_encodings_give_the_same_map)
{
    for (uint32_t i = 0; i < 4; i++) {
        const file in = make_file(3 + i / 2, 3 + i % 2);
        tw_map map;
        tai_error error;
        cr_assert_eq(tw_map_parse(&map, in.bytes, in.size, &error), TAI_OK, "%s", error.message);
        cr_assert(map.width == 3 && map.height == 2 && map.entity_count == 2);
        cr_assert_arr_eq(map.tiles, ((uint8_t[]){0, 2, 0, 1, 1, 1}), 6);
        cr_assert_eq(map.entities[1].kind, TW_ENTITY_FLAG_RED);
        cr_assert(map.entities[1].position.x == 80 && map.entities[1].position.y == 16);
        tw_map_free(&map);
    }
}

Test(map, a_refusal_names_its_cause)
{
    const file good = make_file(4, 4);
    file in = good;
    in.bytes[0] = 'X';
    expect_refusal(&in, "not a Teeworlds map");
    in = make_file(5, 4);
    expect_refusal(&in, "version 5");
    in = good;
    in.bytes[in.width_at + 2] = 1;
    expect_refusal(&in, "65539 by 2 tiles");
    in = good;
    in.bytes[in.width_at] = 4;
    expect_refusal(&in, "damaged");
    in = good;
    in.bytes[in.width_at + 8] = 0;
    expect_refusal(&in, "no game layer");
    for (in = good; --in.size >= 36;) {
        expect_refusal(&in, "cut short");
    }
}

Test(map, damaged_files_are_read_or_refused)
{
    tai_random random = {1};
    int read = 0;
    int refused = 0;
    for (uint32_t i = 0; i < 20000; i++) {
        file in = make_file(3 + i % 2, 3 + i / 2 % 2);
        for (int damage = 0; damage < 3; damage++) {
            in.bytes[tai_random_below(&random, (uint32_t)in.size)] =
                (uint8_t)tai_random_bits(&random);
        }
        tw_map map;
        tai_error error;
        const tai_status status = tw_map_parse(&map, in.bytes, in.size, &error);
        read += status == TAI_OK ? 1 : 0;
        refused += status == TAI_ERR_INPUT ? 1 : 0;
        tw_map_free(&map);
    }
    cr_assert(read > 0 && refused > 0 && read + refused == 20000);
}

static const char *const pillars[] = {"........", ".#...U..", "...x....",
                                      "..#...#.", "........", NULL};

Test(map, walls_block_sight_and_death_tiles_do_not)
{
    tw_map map = map_from_sketch(pillars);
    cr_assert(tw_map_line_clear(&map, (tw_vec){0, 80}, (tw_vec){250, 80}));
    cr_assert_not(tw_map_line_clear(&map, (tw_vec){0, 48}, (tw_vec){100, 48}));
    cr_assert_not(tw_map_line_clear(&map, (tw_vec){100, 48}, (tw_vec){250, 48}));
    cr_assert_not(tw_map_line_clear(&map, (tw_vec){NAN, 0}, (tw_vec){1e30F, 0}));
    tw_map_free(&map);
}

Test(map, a_trace_skips_nothing_that_a_look_at_every_unit_finds)
{
    tw_map map = map_from_sketch(pillars);
    tai_random random = {2};
    for (int i = 0; i < 20000; i++) {
        float ends[4];
        for (int j = 0; j < 4; j++) {
            ends[j] = tai_random_unit(&random) * 340 - 60;
        }
        const tw_vec from = {ends[0], ends[1]};
        const tw_vec to = {ends[2], ends[3]};
        const int steps = (int)(tw_distance(from, to) + 1);
        tw_vec expected = to;
        for (int step = steps; step >= 0; step--) {
            const tw_vec point =
                tw_add(from, tw_scale(tw_sub(to, from), (float)step / (float)steps));
            expected = tw_tile_is_wall(tw_map_tile_at(&map, point)) ? point : expected;
        }
        cr_assert_eq(tw_distance(tw_map_trace(&map, from, to).end, expected), 0);
    }
    tw_map_free(&map);
}
