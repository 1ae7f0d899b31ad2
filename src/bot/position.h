/* The position query: finding a good spot to stand, for a post, a crossfire, cover, a hiding place
 * or a retreat. It generates candidates round a centre, filters them, and scores what is left. */
#ifndef TAI_BOT_POSITION_H
#define TAI_BOT_POSITION_H

#include "bot/scene.h"

typedef struct tai_points {
    const tai_vec3 *list;
    int count;
} tai_points;

/* A part that is left zeroed asks for nothing. Each term of the score is worth about 1. */
typedef struct tai_position_query {
    /* The spot lies in a ring round the centre, and is best at the ideal distance. It is a place to
     * stop, with a fairly direct way to the centre and back. */
    tai_place centre;
    float nearest, ideal, farthest;

    bool sees_centre;   /* it must */
    tai_points watched; /* it is better for each of these that it sees */
    tai_points threats; /* and for each of these that cannot see it */
    bool flees;         /* and the farther it is from the first threat */

    /* It keeps `spacing` from these. With `crossfire`, it is better for facing the centre from
     * another side than they do. */
    tai_points taken;
    float spacing;
    bool crossfire;

    /* It is within `leash_s` by this table of travel times, which has one for each node. */
    const float *leash;
    float leash_s;

    int effort; /* the most candidates to test for sight; 0: a few */
} tai_position_query;

/* False, with no change to `found`, if no spot passes the filters. */
bool tai_position_find(const tai_scene *scene, const tai_position_query *query, tai_place *found);

#endif
