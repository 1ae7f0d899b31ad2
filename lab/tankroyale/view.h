/* A battle as an observer sees it: the tanks now, and what each side has done so far. */
#ifndef TAI_LAB_TANKROYALE_VIEW_H
#define TAI_LAB_TANKROYALE_VIEW_H

#include "lab/common/log.h"
#include "teamai/teamai.h"

#include <tankroyale/bot.h>

#include <cJSON.h>

enum { TR_SIDES = 2, TR_MAX_TANKS = 64 };

typedef struct tr_tank {
    int id, side;
    char name[TAI_NAME_SIZE], session[TAI_NAME_SIZE];
    int port; /* at which the server sees it */
    bool alive;
    trb_state state;                 /* as last seen */
    const char *out, *err, *drawing; /* of this tick; "" for none */
} tr_tank;

typedef struct tr_tally {
    int wins; /* rounds at whose end only this side had tanks left */
    int survivors, deaths;
    int shots, hits;
    double damage, friendly_damage; /* by its bullets, to enemies and to its own */
    int wall_hits;
    int skipped_turns; /* so far on the server, which may be ahead of the view */
    long tank_turns;
} tr_tally;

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

/* Counts the round that ended with the last tick. */
void tr_view_end_round(tr_view *view);

#endif
