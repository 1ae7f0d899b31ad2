/* Debug drawing: what one team knows and means to do, as lines and labels for the game to show. */
#ifndef TEAMAI_DRAW_H
#define TEAMAI_DRAW_H

#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tai_draw_layer {
    TAI_DRAW_PATHS = 1,  /* each bot's way ahead, and its task */
    TAI_DRAW_POSTS = 2,  /* where the team's objectives are guarded from */
    TAI_DRAW_SQUADS = 4, /* from each member to its leader */
    TAI_DRAW_ENEMIES = 8 /* where they were last sensed */
} tai_draw_layer;

/* Either function may be NULL. Neither may change the world. `layer` lets a game pick a colour. */
typedef struct tai_drawer {
    uint32_t size;
    uint32_t layers; /* a sum of tai_draw_layer; 0 for all */
    void (*line)(void *user, tai_draw_layer layer, tai_vec3 from, tai_vec3 to);
    /* `text` lasts for the call. It can hold players' names, so treat it as text. */
    void (*label)(void *user, tai_draw_layer layer, tai_vec3 at, const char *text);
    void *user;
} tai_drawer;

/* Never allocates. Fails with TAI_ERR_ARGUMENT for an unknown team, or a drawer with no size. */
TAI_API tai_status tai_world_draw(const tai_world *world, tai_team team, const tai_drawer *drawer,
                                  tai_error *error);

#ifdef __cplusplus
}
#endif

#endif
