/* The records that tell what the library knows of a map, which `teamai map` draws. They are written
 * a region in each step, since finding all the routes at once would hold up a frame. */
#ifndef TAI_TEAMAI_RECORDER_PLACES_H
#define TAI_TEAMAI_RECORDER_PLACES_H

#include "nav/regions.h"
#include "teamai/recorder/json.h"

/* Starts zeroed. */
typedef struct tai_places_writer {
    const tai_graph *graph; /* that is being described, or NULL. It may be gone: only compare it */
    int next_region;
    uint32_t described_nodes; /* how many the last graph had that was described in full */
} tai_places_writer;

/* Writes the next piece about `regions`, which are the world's. It begins again if they have been
 * replaced since the last. */
void tai_places_write(tai_places_writer *places, tai_json_writer *out, const tai_world *world,
                      const tai_regions *regions);

#endif
