/* Builds a Quake II map of boxes, with only collision data and entities. There is one at a time. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_SERVER_BLOCKOUT_H
#define TAI_TESTS_HOSTS_QUAKE2_SERVER_BLOCKOUT_H

#include "teamai/maths.h"

static inline tai_box box(float x0, float y0, float z0, float x1, float y1, float z1)
{
    return (tai_box){{x0, y0, z0}, {x1, y1, z1}};
}

/* Begins a map that is one empty room. */
void blockout_open(tai_box room);

void blockout_solid(tai_box solid);

/* `keys` is the class, and then pairs such as origin=0,0,24 with commas for spaces. */
void blockout_point(const char *keys);
void blockout_brush(tai_box brush, const char *keys);

/* Returns the file's path, which lasts until blockout_remove. */
const char *blockout_write(void);
void blockout_remove(void);

#endif
