/* One battle between two folders on a private server, started by the real booter, and watched tick
 * by tick. The server does not wait for the watcher: to act at a certain turn, set `tps`. */
#ifndef TAI_LAB_TANKROYALE_RIG_H
#define TAI_LAB_TANKROYALE_RIG_H

#include "hosts/tankroyale/api/link.h"
#include "lab/tankroyale/server.h"
#include "lab/tankroyale/view.h"

/* Zero picks the default. */
typedef struct tr_rig_def {
    const char *folders[TR_SIDES];  /* each a team's or a bot's, as for tr_bot_folder */
    const char *const *environment; /* as for tr_server_boot */
    const char *game_type;          /* classic */
    int width, height;              /* 800 by 600 */
    int rounds;                     /* 1 */
    int turn_timeout_ms;            /* 250, so that a busy machine skips few turns */
    int tps;                        /* flat out */
    bool initial_positions;         /* tanks start where their profiles ask, and not at random */
    bool debugging;                 /* asks every tank for its debug graphics */
} tr_rig_def;

typedef struct tr_rig {
    tr_server server;
    trb_link *link;
    cJSON *tick;
    tr_view view;
    bool debugging, over;
    tai_error error; /* why a call returned false; TAI_OK at the battle's end */
} tr_rig;

/* Starts the battle. Close the rig whether or not this succeeds. */
bool tr_rig_open(tr_rig *rig, const tr_rig_def *def);

/* Waits for the next tick, and puts it in `rig->view`. */
bool tr_rig_step(tr_rig *rig);

/* 0 if it has gone, or if a script started it without `exec`. */
pid_t tr_rig_process(const tr_rig *rig, const tr_tank *tank);

void tr_rig_close(tr_rig *rig);

#endif
