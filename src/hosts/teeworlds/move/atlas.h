/* The fields that were used lately. All the pilots on a map share them, since most goals are flags,
 * posts and pickups that someone has made for before. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_ATLAS_H
#define TAI_HOSTS_TEEWORLDS_MOVE_ATLAS_H

#include "hosts/teeworlds/move/field.h"

enum { TW_ATLAS_FIELDS = 40 };

typedef struct tw_atlas {
    tw_field fields[TW_ATLAS_FIELDS];
    uint64_t used_at[TW_ATLAS_FIELDS]; /* by `clock`; 0 for a field with no goal yet */
    uint64_t clock;
} tw_atlas;

/* Borrows `map` and `air`. False if out of memory; free the atlas in either case. */
bool tw_atlas_init(tw_atlas *atlas, const tw_map *map, const tw_air *air);
void tw_atlas_free(tw_atlas *atlas);

/* A field from within `tolerance` of `goal`: `last` if it still is one. Any later call may start it
 * again from another goal. */
tw_field *tw_atlas_find(tw_atlas *atlas, tw_field *last, tw_vec goal, float tolerance);

#endif
