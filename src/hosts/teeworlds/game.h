/* What the parts of the host share about the game on the server. */
#ifndef TAI_HOSTS_TEEWORLDS_GAME_H
#define TAI_HOSTS_TEEWORLDS_GAME_H

#include "hosts/common/record/recorder.h"
#include "hosts/teeworlds/level.h"
#include "hosts/teeworlds/lobby.h"
#include "hosts/teeworlds/picture.h"

/* The match, as last reported to the core. */
typedef struct tw_match {
    int32_t start_tick;
    int32_t points[TW_TEAM_COUNT]; /* on the server's scoreboard */
    int scores[TW_TEAM_COUNT];     /* in CTF, captures */
} tw_match;

typedef struct tw_game {
    tai_world *world;
    recorder *recording; /* borrowed, or NULL */
    /* The game's clock. Snapshots drive it, so it runs as fast as the server does, and it carries
     * on across maps. */
    uint64_t time_ms;
    tw_crew crew;
    tw_lobby lobby;
    tw_level level;
    tw_picture picture;
    tw_match match;
} tw_game;

#endif
