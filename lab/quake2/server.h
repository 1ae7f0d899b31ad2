/* A private, real Quake II server with our library in front of a game, on the loopback address.
 *
 * TEAMAI_QUAKE2_SERVER is the path of yquake2's q2ded or q2pro's q2proded. Each game's library is
 * in a folder of its name beside it, as game.so. TEAMAI_CACHE is passed on. */
#ifndef TAI_LAB_QUAKE2_SERVER_H
#define TAI_LAB_QUAKE2_SERVER_H

#include "lab/common/server.h"

typedef struct q2_server_def {
    const char *game;     /* "baseq2", "ctf", or another folder */
    const char *map;      /* the path of a .bsp file */
    const char *settings; /* console lines to run before the map; may be NULL */
    const char *roster;   /* its text; may be NULL, as may each of the next */
    const char *team_rosters[2];
    uint64_t seed; /* 0: not fixed */
    int seconds;   /* play this long as fast as possible, and quit; 0: real time, without end */
    bool cold;     /* ignore TEAMAI_CACHE */
} q2_server_def;

/* Fails with TAI_ERR_SYSTEM, saying what is missing. */
tai_status q2_server_check_installed(const char *game, tai_error *error);

/* The path of a file in a game's folder beside the server. */
rig_path q2_game_file(const char *game, const char *name);

/* Our plug-in. A run with an end loads metered.so from beside it, for the full results. */
rig_path q2_own_library(void);

/* A map's name: its file's, less folder and ending. */
void q2_map_name(const char *path, char name[TAI_NAME_SIZE]);

/* Fills the server's folder, in which `baseq2` is the mod's. Whatever the outcome, call
 * rig_server_close. Fails with TAI_ERR_INPUT for a map that cannot be read, or TAI_ERR_SYSTEM. */
tai_status q2_server_prepare(rig_server *server, const q2_server_def *def, tai_error *error);

/* Fails with TAI_ERR_SYSTEM. */
tai_status q2_server_start(rig_server *server, const q2_server_def *def, tai_error *error);

/* Both, and rig_server_finish. */
tai_status q2_server_play(rig_server *server, const q2_server_def *def, tai_error *error);

#endif
