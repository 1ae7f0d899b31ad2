/* One script that uses the whole dummy handle, to be played on every host that can walk. */
#ifndef TAI_TESTS_DUMMIES_DRILL_H
#define TAI_TESTS_DUMMIES_DRILL_H

#include <teamai/teamai.h>

/* A running game with nobody else in it. */
typedef struct drill_ground {
    tai_world *world;
    void (*run)(int ms); /* a multiple of 100 */
    int (*shots)(void);  /* by the red player, so far; it may count ticks of a held trigger */
    tai_vec3 post, butt; /* places to stand, within sight and range of the first weapon */
    float radius;        /* the world's arrival_radius */
    bool has_jumps;
} drill_ground;

void drill_dummies(const drill_ground *ground);

#endif
