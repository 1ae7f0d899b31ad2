/* Scripted humans: players outside the team AI who act out an orders file. They never shoot. */
#ifndef TAI_HOSTS_ARENA_HUMANS_H
#define TAI_HOSTS_ARENA_HUMANS_H

#include "hosts/arena/bridge.h"
#include "hosts/arena/map.h"
#include "hosts/arena/script.h"

typedef struct arena_human {
    int body;              /* ARENA_NOBODY while away */
    const arena_cue *walk; /* the walk under way, or NULL */
    arena_flood route;     /* spread from the end of that walk */
} arena_human;

typedef struct arena_humans {
    const arena_script *script;
    arena_bridge *bridge;
    int next_cue;
    uint32_t settled_ms; /* when the last to join has a body, and teammates who know it */
    arena_human each[ARENA_MAX_HUMANS];
} arena_humans;

/* Borrows the script and the bridge. Free the humans whether or not this fails. */
tai_status arena_humans_init(arena_humans *humans, const arena_script *script, arena_bridge *bridge,
                             tai_error *error);
void arena_humans_free(arena_humans *humans);

/* The move that takes a body along a route, of which `next` is the next tile. */
tai_vec3 arena_walk_along(const arena_game *game, const arena_body *body, const arena_flood *route,
                          int next);

/* Performs the cues that are due, and sets the humans' controls. */
void arena_humans_step(arena_humans *humans);

/* At the match's end: warns of any cues that were never acted on. */
void arena_humans_finish(arena_humans *humans);

#endif
