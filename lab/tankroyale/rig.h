/* One battle between two folders on a private server, started by the real booter, and watched tick
 * by tick. The server does not wait for the watcher: to act at a certain turn, set `tps`. */
#ifndef TAI_LAB_TANKROYALE_RIG_H
#define TAI_LAB_TANKROYALE_RIG_H

#include "hosts/tankroyale/api/link.h"
#include "lab/common/log.h"
#include "lab/tankroyale/server.h"
#include "teamai/teamai.h"

#include <cJSON.h>
#include <tankroyale/bot.h>

enum { TR_SIDES = 2, TR_MAX_TANKS = 64 };

typedef struct tr_tank {
    int id, side;
    int team_id; /* 0 for a bot that is in no team */
    char name[TAI_NAME_SIZE], session[TAI_NAME_SIZE];
    int port; /* at which the server sees it */
    bool alive;
    trb_state state;                 /* as last seen */
    const char *out, *err, *drawing; /* of this tick; "" for none */
} tr_tank;

typedef struct tr_tally {
    int wins; /* rounds at whose end only this side had tanks left */
    int survivors, deaths;
    double game_score; /* the server's own total, over the rounds that have ended */
    double firepower;  /* of all its shots */
    int shots, hits;
    double damage, friendly_damage; /* by its bullets, to enemies and to its own */
    int wall_hits;
    int skipped_turns; /* so far on the server, which may be ahead of the view */
    long tank_turns;
} tr_tally;

/* A battle as an observer sees it: the tanks now, and what each side has done so far. */
typedef struct tr_view {
    int round, turn;
    int tank_count;
    tr_tank tanks[TR_MAX_TANKS]; /* in the order that they joined */
    const cJSON *tick;           /* the TickEventForObserver, with its events and bullets */

    int rounds_played, draws;
    long turns;
    tr_tally sides[TR_SIDES];
    rig_warnings warnings;
} tr_view;

/* NULL if no tank has that id. */
const tr_tank *tr_view_tank(const tr_view *view, int id);

/* Passes on the warnings that TeamAI tanks have printed. Those about the roster come in the
 * battle's first turns. */
void tr_view_warnings(const tr_view *view, rig_listener listener);

/* The view points into `tick` until the next one. */
void tr_view_take_tick(tr_view *view, const cJSON *tick);

/* Counts the round that ended with the last tick. `ended` is its RoundEndedEventForObserver. */
void tr_view_end_round(tr_view *view, const cJSON *ended);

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
