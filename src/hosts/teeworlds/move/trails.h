/* The moves that bodies have really made on a map, kept as a graph for later plans to reuse.
 *
 * A footprint is one tick: a state, and the keys that were held in it. Each leads on to the next of
 * its trail, and the footprints in one patch of the map are linked, so that a plan can join any
 * trail that passes by. Trails hold no goal: the present field says which of them is best. A
 * good move is thus made again, perhaps improved, and laid again, while the poor ones age out. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_TRAILS_H
#define TAI_HOSTS_TEEWORLDS_MOVE_TRAILS_H

#include "hosts/teeworlds/move/physics.h"

enum { TW_TRAIL_TICKS = 96, TW_TRAIL_FORESIGHT = 32, TW_MAX_JUNCTIONS = 10 };

typedef struct tw_footprint {
    tw_vec position, velocity;
    tw_vec anchor; /* where the hook ends up, if its key is held */
    int8_t direction;
    bool jump, hook;
    uint32_t older; /* the number of the last one laid in the same patch; 0 for none */
} tw_footprint;

/* Footprints are numbered as they are laid, and the newest replace the oldest. */
typedef struct tw_trails {
    const tw_map *map;
    tw_footprint *footprints;
    uint32_t *newest_in_patch;
    uint32_t next;
} tw_trails;

/* False if out of memory; free the trails in either case. */
bool tw_trails_init(tw_trails *trails, const tw_map *map);
void tw_trails_free(tw_trails *trails);

/* One body's latest ticks, until there are enough for a trail. A zeroed one is empty. */
typedef struct tw_trail_builder {
    tw_footprint footprints[TW_TRAIL_TICKS];
    int count;
} tw_trail_builder;

/* Adds the tick that took a body from `before` to `after`. Set `count` to 0 after any break. */
void tw_trail_builder_add(tw_trail_builder *trail_builder, tw_trails *trails, const tw_body *before,
                          tw_controls controls, const tw_body *after);

/* The latest footprints near a point, each followed by TW_TRAIL_FORESIGHT more of its trail.
 * Returns how many there are. */
int tw_trails_near(const tw_trails *trails, tw_vec point,
                   const tw_footprint *found[TW_MAX_JUNCTIONS]);

/* The keys with which `body` repeats a footprint's move. */
tw_controls tw_footprint_keys(const tw_footprint *footprint, const tw_body *body);

#endif
