/* An orders file: what scripted humans do and say, and when. docs/arena.md gives the format. */
#ifndef TAI_HOSTS_ARENA_SCRIPT_H
#define TAI_HOSTS_ARENA_SCRIPT_H

#include "hosts/arena/map.h"

enum { ARENA_MAX_HUMANS = 32, ARENA_MAX_CUES = 100000, ARENA_MAX_SECONDS = 1000000 };

typedef enum arena_action {
    ARENA_JOIN, /* a team, or the spectators */
    ARENA_LEAVE,
    ARENA_WALK,
    ARENA_STOP,
    ARENA_SAY,
    ARENA_DIE
} arena_action;

typedef struct arena_cue {
    uint32_t time_ms;
    int line;
    int human; /* an index into the script's names */
    arena_action action;
    tai_team team;            /* to join */
    int tile;                 /* to walk to; never a wall */
    char text[TAI_TEXT_SIZE]; /* to say */
} arena_cue;

/* Cues are in order of time, then of line, and each is possible when its turn comes.
 * A zeroed script is an empty one. */
typedef struct arena_script {
    const char *source; /* borrowed from the text */
    arena_cue *cues;
    int cue_count;
    char names[ARENA_MAX_HUMANS][TAI_NAME_SIZE];
    int human_count;
} arena_script;

/* Fails with TAI_ERR_INPUT, giving the line and the cause, or TAI_ERR_MEMORY. */
tai_status arena_script_parse(arena_script *script, const arena_text *text, const arena_map *map,
                              tai_error *error);
void arena_script_free(arena_script *script);

#endif
