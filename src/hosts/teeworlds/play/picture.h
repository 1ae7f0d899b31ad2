/* What is known of the game at one tick, however it was learnt. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_PICTURE_H
#define TAI_HOSTS_TEEWORLDS_PLAY_PICTURE_H

#include "hosts/teeworlds/move/pilot.h"
#include "hosts/teeworlds/play/bodies.h"

typedef struct tw_sighting {
    tai_player_id player; /* or none */
    tw_team team;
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

/* Brings a sighting up to `tick`, all but `hurt`. `item` is NULL for a player who is not seen. */
void tw_sighting_update(tw_sighting *sighting, const tw_character *item, int32_t tick,
                        const tw_physics *physics);

/* The client id of a player who is seen, or TW_NOBODY. */
int tw_picture_find(const tw_picture *picture, tai_player_id player);

/* The scene for a client that is seen. `others` receives the bodies that it points to. */
tw_scene tw_picture_scene(const tw_picture *picture, int client, tw_body others[TW_MAX_CLIENTS]);

#endif
