/* Inside a world. The files that include this are the public API: they check each call's arguments,
 * and pass it to the part that owns the data. */
#ifndef TAI_TEAMAI_WORLD_STATE_H
#define TAI_TEAMAI_WORLD_STATE_H

#include "teamai/lineups.h"

struct tai_world {
    tai_world_def def; /* as it was given */
    tai_game game;
    tai_truth truth;
    tai_lineups lineups;
    tai_catalogue catalogue;
    uint32_t refused_reports; /* a bit for each kind of facts that has had its warning */
};

#endif
