/* The game as the bots play it, from a network client or from inside the server. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_PITCH_H
#define TAI_HOSTS_TEEWORLDS_PLAY_PITCH_H

#include "hosts/teeworlds/play/level.h"
#include "hosts/teeworlds/play/picture.h"

/* The match, as last reported to the core. */
typedef struct tw_match {
    int32_t start_tick;
    int32_t points[TW_TEAM_COUNT]; /* on the server's scoreboard */
    int scores[TW_TEAM_COUNT];     /* in CTF, captures */
} tw_match;

/* It must not be moved once it is open. */
typedef struct tw_pitch {
    tai_world *world;
    tw_level level;
    tw_picture picture;
    tw_match match;
} tw_pitch;

/* Gives a zeroed pitch its world, with the game's measures and weapons. Fails as tai_world_create
 * does. */
tai_status tw_pitch_open(tw_pitch *pitch, uint64_t seed, uint32_t join_gap_ms, tai_error *error);

void tw_pitch_close(tw_pitch *pitch);

#endif
