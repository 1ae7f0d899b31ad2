/* Records a world as JSON Lines, in the format of docs/replays.md.
 *
 * The recorder reads players, squads, tasks, routes, objectives and the score from the world. The
 * host adds what the world does not keep: the ground, events, kills and chat.
 *
 * Every function takes a NULL recorder and does nothing, as it does before the first map and
 * after a failure. Only recorder_open and recorder_map allocate. */
#ifndef TAI_COMMON_RECORDER_H
#define TAI_COMMON_RECORDER_H

#include "common/record_file.h"

/* New records and fields keep the version. It changes only if old readers would misread. */
enum { RECORDING_VERSION = 1 };

/* Which of the humans' team chat is recorded. */
typedef enum recorded_chat {
    RECORD_ORDERS, /* only the lines that the bots took as meant for them */
    RECORD_ALL_CHAT
} recorded_chat;

/* Their names in settings, in that order. */
#define RECORDED_CHAT_NAMES "orders|all"

const char *recorded_chat_name(recorded_chat chat);

/* False, leaving `*chat` alone, if `name` is neither. */
bool recorded_chat_find(const char *name, recorded_chat *chat);

typedef struct recorder_def {
    const char *path; /* created, or emptied if it is an older recording */
    const char *host; /* the game's name, for people */
    /* Called once at most, to say why recording has stopped. May be NULL. */
    void (*note)(void *user, const char *line);
    void *user;
    recorded_chat chat;
} recorder_def;

typedef struct recorder recorder;

/* Fails with TAI_ERR_INPUT, naming the path and the cause, with TAI_ERR_REFUSED if another recorder
 * has the file, or with TAI_ERR_MEMORY, and leaves `*made` NULL. A file that is no recording is
 * refused, and so is a pipe, because its reader could stall or kill the server. */
tai_status recorder_open(const recorder_def *def, recorder **made, tai_error *error);

/* Whether it has been given a map. Until then, an older file at its path stays as it is. */
bool recorder_has_begun(const recorder *recording);

/* Ends the file and frees the recorder, without reading the world. False if it had to stop early.
 */
bool recorder_close(recorder *recording);

/* Call after tai_world_set_map. The world is borrowed until the next call. */
void recorder_map(recorder *recording, const tai_world *world);

/* The same, for a game whose `mode` the core plays under another name. NULL: the core's. */
void recorder_map_as(recorder *recording, const tai_world *world, const char *mode);

/* The ground: call one of these three after recorder_map, as soon as it is known. */

typedef enum recorder_tile {
    RECORDER_OPEN = '.',
    RECORDER_WALL = '#',
    RECORDER_SLICK_WALL = '=', /* gives no grip */
    RECORDER_HAZARD = '!'
} recorder_tile;

/* Its top left corner is the origin. Rows follow one another towards +y, or -z if side-on. */
typedef struct recorder_grid {
    int width, height;
    float tile_size;
    recorder_tile (*tile)(const void *map, int index); /* counted row by row */
    const void *map;
} recorder_grid;

void recorder_tiles(recorder *recording, const recorder_grid *grid);

/* For a map with no grid: the nodes, seen from above. */
void recorder_floor(recorder *recording, const tai_graph_def *graph);

/* An open field from the origin, with y pointing up. Nobody counts as stuck on it. */
void recorder_rectangle(recorder *recording, float width, float height);

/* Call after each tai_world_step, with the same time. */
void recorder_step(recorder *recording, uint32_t elapsed_ms);

/* Pass on every event of tai_world_next_event. */
void recorder_event(recorder *recording, const tai_event *event);

/* Call beside tai_player_report_kill. */
void recorder_kill(recorder *recording, tai_player_id victim, tai_player_id killer);

/* Call in place of tai_player_say, whose result it returns even with a NULL recorder. */
tai_status recorder_say(recorder *recording, tai_world *world, tai_player_id speaker,
                        const char *line);

/* Whether `heard`, the result of tai_player_say, means that the line was for the bots. */
bool recorder_was_order(const tai_world *world, tai_player_id speaker, tai_status heard);

/* For the lines to come, in place of the def's. */
void recorder_set_chat(recorder *recording, recorded_chat chat);

/* A bot's answer to tai_team_order, which no event carries. */
void recorder_reply(recorder *recording, tai_player_id bot, const char *line);

#endif
