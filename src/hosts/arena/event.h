/* What a match tells whoever is watching it. */
#ifndef TAI_HOSTS_ARENA_EVENT_H
#define TAI_HOSTS_ARENA_EVENT_H

#include "teamai/teamai.h"

typedef enum arena_event_kind {
    ARENA_EVENT_SCORE,     /* `player`, or else `team`, did `text`, and the score has changed */
    ARENA_EVENT_OBJECTIVE, /* `player` did `text` to an objective */
    ARENA_EVENT_ROUND,     /* a round begins, in which `team` does `text` */
    ARENA_EVENT_SEAT,      /* `player` did `text`: joined or left */
    ARENA_EVENT_SAY,       /* a human's line of team chat */
    ARENA_EVENT_REPLY,     /* a bot's answer to an order */
    ARENA_EVENT_REMARK,    /* a bot's unprompted line */
    ARENA_EVENT_STRATEGY,  /* `team` changed its plan */
    ARENA_EVENT_WARNING    /* `text` is for whoever set the match up */
} arena_event_kind;

/* The strings last only for the call that passes them. */
typedef struct arena_event {
    arena_event_kind kind;
    uint32_t time_ms;
    tai_team team;
    const char *player; /* a name, or empty */
    const char *text;
} arena_event;

/* `hear` may be NULL. It may read the match but not change it. */
typedef struct arena_listener {
    void (*hear)(void *user, const arena_event *event);
    void *user;
} arena_listener;

#endif
