/* A private, real Xash3D FWGS or ReHLDS server with our library and stand-in data, on the loopback
 * address.
 *
 * TEAMAI_HALFLIFE_SERVER is the path of the dedicated server. Beside it are the engine's libraries,
 * any metamod.so and other plug-ins, and each mod's library as valve/game.so and so on. For a
 * server of another word size, TEAMAI_HALFLIFE_BUILD is the folder that holds our libraries. */
#ifndef TAI_LAB_HALFLIFE_RIG_H
#define TAI_LAB_HALFLIFE_RIG_H

#include "lab/common/server.h"
#include "lab/halflife/scenario.h"

typedef enum hl_rig_engine { HL_XASH3D, HL_REHLDS } hl_rig_engine;

/* ReHLDS if the server's file is called hlds_linux. */
hl_rig_engine hl_rig_engine_in_use(void);

/* On ReHLDS, a proxy is always behind front.so. */
typedef enum hl_loading { HL_AS_PROXY, HL_BEHIND_FRONT, HL_IN_METAMOD } hl_loading;

/* A string may be NULL, except the first two. */
typedef struct hl_rig_def {
    const char *mod; /* "valve", "gearbox" or "cstrike" */
    const char *map; /* the path of a .bsp file */
    hl_scenario scenario;
    const char *entities; /* more of them */
    hl_loading loading;
    bool by_liblist;              /* the engine loads what liblist.gam names, whatever `loading` */
    const char *peer;             /* another Metamod plug-in: the name of its file */
    const char *peer_settings[2]; /* a file's name in the server's folder, and its text */
    const char *settings;         /* console lines to run before the map */
    const char *roster;           /* its text, as are the next */
    const char *team_rosters[2];
    uint64_t seed;  /* 0: the bots' is not fixed */
    int seconds;    /* play this long with metered.so, and quit; 0: without end */
    int frame_rate; /* 0: 100 */
    bool real_time; /* otherwise as fast as it can */
    bool cold;      /* ignore TEAMAI_CACHE */
} hl_rig_def;

/* Counter-Strike's settings for rounds that only the objectives or the clock can end. */
#define HL_RIG_OBJECTIVE_ROUNDS                                                                    \
    "mp_round_infinite f\nmp_limitteams 0\nmp_autoteambalance 0\nmp_freezetime "                   \
    "1\nmp_round_restart_delay 1\nmp_roundtime 1.75\nmp_c4timer 45\n"

/* And for a side, "t" or "ct", that has no weapons. */
#define HL_RIG_UNARMED(side)                                                                       \
    "mp_buytime 0\nmp_" side "_give_player_knife 0\nmp_" side "_default_weapons_secondary \"\"\n"

/* One of our libraries, of the server's word size. */
rig_path hl_rig_own_file(const char *name);

/* Fails with TAI_ERR_SYSTEM, saying what is missing. */
tai_status hl_rig_check_installed(const hl_rig_def *def, tai_error *error);

/* Fills the server's folder, in which `mod` is the mod's and the map is called `map`. Whatever the
 * outcome, call rig_server_close. Fails with TAI_ERR_INPUT for a bad map, or TAI_ERR_SYSTEM. */
tai_status hl_rig_prepare(rig_server *rig, const hl_rig_def *def, tai_error *error);

/* Adds the stand-ins that ReHLDS needs for what is now in the folder. Fails as hl_write_stand_ins
 * does. */
tai_status hl_rig_start(rig_server *rig, const hl_rig_def *def, tai_error *error);

/* Both, and rig_server_finish. */
tai_status hl_rig_play(rig_server *rig, const hl_rig_def *def, tai_error *error);

#endif
