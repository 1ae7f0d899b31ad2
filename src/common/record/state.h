/* Inside a recorder. It remembers what it has written, so as to write only what has changed. */
#ifndef TAI_COMMON_RECORD_STATE_H
#define TAI_COMMON_RECORD_STATE_H

#include "common/record/line.h"
#include "common/stuck_meter.h"

enum { RECORD_ROUTE_POINTS = 72 };

typedef struct recorded_route {
    tai_vec3 points[RECORD_ROUTE_POINTS];
    int count;
    uint64_t next_ms; /* no other is written before this */
} recorded_route;

typedef struct recorded_player {
    tai_player_id id;
    line_digest identity, squad, task;
    recorded_route route;
    stuck_meter stuck;     /* its stuck time is what has yet to be written */
    tai_vec3 stuck_at;     /* the spot of its spell, as of the last step */
    tai_player_id shot_at; /* since the last frame */
} recorded_player;

/* All that is forgotten with the map, so that each map's records stand alone. */
typedef struct recorded_map {
    const tai_world *world; /* NULL before the first map */
    tai_world_def def;
    bool is_open_field;
    recorded_player *players; /* by slot */
    line_digest *objectives, *items;
    line_digest teams[TAI_MAX_TEAMS];
} recorded_map;

struct recorder {
    recorded_map map;
    recorded_chat chat;
    uint64_t frame_due_ms, flush_due_ms;
    line_writer out;
};

static inline bool recorder_is_running(const recorder *recording)
{
    return recording != NULL && recording->map.world != NULL && !recording->out.sink.stopped;
}

/* players.c: at every step, notes who has come and gone, is firing or is stuck. */
void record_watch_players(recorder *recording, uint32_t elapsed_ms);

/* players.c: at every frame, writes where they are and what has changed about them. */
void record_players(recorder *recording);

/* route.c: at every frame, for each bot. */
void record_route(recorder *recording, recorded_player *bot);

/* standings.c: at every step, writes what has changed of teams, score, objectives and items. */
void record_standings(recorder *recording);

#endif
