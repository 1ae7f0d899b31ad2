/* One picture of the game, merged from the views of all our clients. Each is shown only what is
 * near it, and only its own health. */
#ifndef TAI_HOSTS_TEEWORLDS_PICTURE_H
#define TAI_HOSTS_TEEWORLDS_PICTURE_H

#include "hosts/teeworlds/bodies.h"
#include "hosts/teeworlds/crew.h"

typedef struct tw_sighting {
    bool seen;
    bool hurt;          /* since the last picture */
    bool fired;         /* likewise */
    int32_t dead_until; /* the tick by which a killed player must have respawned */
    int32_t view_tick;  /* of the last view that showed it */
    tw_track track;     /* current only if `seen` */
    tw_body soon;       /* likewise: as it should be when our next inputs arrive */
} tw_sighting;

/* A zeroed picture is ready for a new map. */
typedef struct tw_picture {
    int32_t tick;
    tw_sighting players[TW_MAX_CLIENTS];
    tw_flag flags[TW_TEAM_COUNT];
} tw_picture;

/* Redraws the picture for `tick`, the newest in any view. The crew must have a lead. */
void tw_picture_update(tw_picture *picture, const tw_crew *crew, int32_t tick,
                       const tw_physics *physics);

void tw_picture_note_kill(tw_picture *picture, int victim);

/* True if the seat's view is recent enough to be part of the picture. */
bool tw_picture_uses(const tw_picture *picture, const tw_seat *seat);

/* The seat's own character, or NULL while it has none in the picture. */
const tw_track *tw_picture_own(const tw_picture *picture, const tw_seat *seat);

/* The scene for a client that is seen. `others` receives the bodies that it points to. */
tw_scene tw_picture_scene(const tw_picture *picture, int client, tw_body others[TW_MAX_CLIENTS]);

#endif
