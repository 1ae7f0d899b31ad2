/* What the parts of the host share about the game on the server. */
#ifndef TAI_HOSTS_TEEWORLDS_GAME_H
#define TAI_HOSTS_TEEWORLDS_GAME_H

#include "common/chat_pacer.h"
#include "common/recorder.h"
#include "hosts/teeworlds/lobby.h"
#include "hosts/teeworlds/play/pitch.h"
#include "hosts/teeworlds/views.h"

typedef struct tw_game {
    tw_pitch pitch;
    tw_map_offer offer;  /* of the level's map */
    recorder *recording; /* borrowed, or NULL */
    /* The game's clock. Snapshots drive it, so it runs as fast as the server does, and it carries
     * on across maps. */
    uint64_t time_ms;
    tw_crew crew;
    tw_lobby lobby;
    chat_pacer chat;
} tw_game;

#endif
