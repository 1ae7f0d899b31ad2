/* The tiles on which a body can stand, and the proven ways between them. Stands are found outwards
 * from the spawns and flags, so sealed rooms and the map's roof are left out. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_STANDS_H
#define TAI_HOSTS_TEEWORLDS_MOVE_STANDS_H

#include "hosts/teeworlds/move/airspace.h"
#include "hosts/teeworlds/move/leap.h"

enum {
    TW_MAX_STANDS = 32768, /* floors found after these are left out */
    TW_NO_STAND = -1,
    TW_TAKE_OFF_TOLERANCE = 2 /* units either side of a stand's centre from which leaps work */
};

/* A floor is an unbroken row of stands, numbered from left to right. */
typedef struct tw_stand {
    tw_vec position; /* of a body at rest */
    int floor_first, floor_last;
    int first_link, link_count;
    bool leads_back; /* for a floor's first: links lead from it to a spawn or a flag */
} tw_stand;

/* `nodes` runs parallel to `stands`, and `leaps` to `links`. */
typedef struct tw_stands {
    const tw_physics *physics;
    const tw_air *air;
    uint16_t *number_at; /* for each cell, its stand plus one */
    tw_stand *stands;
    tai_node *nodes;
    tai_link *links;
    tw_leap *leaps; /* unused for a walk */
    int count, capacity;
    int link_count;
    int linked; /* stands below this have their links */
} tw_stands;

/* Borrows `physics` and `air`. False if out of memory; free the stands in either case. */
bool tw_stands_init(tw_stands *stands, const tw_physics *physics, const tw_air *air);
void tw_stands_free(tw_stands *stands);

/* Adds the floors under the spawns and flags. The airspace must be charted. */
void tw_stands_seed(tw_stands *stands);

/* Finds the links from stand `linked`, adding the floors that they lead to. Returns the number of
 * leaps that it tried. */
int tw_stands_link_next(tw_stands *stands);

/* Once all are linked, gives each dead end a link to the nearest floor that is not one. A pilot
 * often finds a way out where no leap did, and the core must let it try. Detours do not use these
 * links. */
void tw_stands_link_dead_ends(tw_stands *stands);

/* Of those that are not dead ends; or TW_NO_STAND. */
int tw_stand_nearest(const tw_stands *stands, tw_vec point);

/* The stand that holds a body up, or TW_NO_STAND. */
int tw_stand_under(const tw_stands *stands, const tw_body *body);

#endif
