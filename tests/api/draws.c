#include "api/draws.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

static tai_random generator;
static int odd_one_in;

void draws_begin(uint64_t seed, int rarity)
{
    generator = (tai_random){seed};
    odd_one_in = rarity;
}

int below(size_t bound)
{
    return (int)tai_random_below(&generator, (uint32_t)bound);
}

bool one_in(int times)
{
    return below((size_t)times) == 0;
}

bool is_odd(void)
{
    return odd_one_in > 0 && one_in(odd_one_in);
}

int whole(int usual)
{
    const int odd[] = {INT32_MIN, INT32_MAX, -1, -2, usual, (int)tai_random_bits(&generator)};
    return is_odd() ? ANY_OF(odd) : below((size_t)usual);
}

float number(float usual)
{
    static const float odd[] = {NAN,    INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_MIN,
                                1e-44F, 1e-20F,   1e-3F,     3e11F,   -3e11F,   1e20F,
                                4e9F,   1e6F,     0,         -1};
    return is_odd() ? ANY_OF(odd) : usual * tai_random_unit(&generator);
}

tai_vec3 point(void)
{
    return tai_vec(number(MAP_WIDTH), number(MAP_HEIGHT), one_in(4) ? number(100) : 0);
}

const char *text(const char *usual)
{
    /* Latin-1, a stray tail, a cut character, an overlong one, a surrogate, one past Unicode's
     * end, controls, a format, and sound characters that a buffer's end can cut. */
    static const char *const pieces[] = {
        "\xE9", "\x80", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
        "\xFF", "\n",   "\x1B[2J",  "\xC2\x9B", "%s%n",         "€",
        "😀",    "é",    " "};
    static char buffers[8][1024];
    static size_t next;
    if (!is_odd()) {
        return usual;
    }
    if (one_in(4)) {
        return one_in(2) ? NULL : "";
    }
    char *made = buffers[next++ % COUNT(buffers)];
    size_t used = (size_t)snprintf(made, sizeof *buffers, "%.500s", one_in(2) ? usual : "");
    for (int left = one_in(4) ? below(120) : 1 + below(3); left > 0; left--) {
        used += (size_t)snprintf(made + used, sizeof *buffers - used, "%s", ANY_OF(pieces));
    }
    return made;
}

void *spoil(void *sized)
{
    uint32_t *size = sized;
    if (!is_odd()) {
        return sized;
    }
    *size = (uint32_t)below(*size);
    return one_in(3) ? NULL : sized;
}
