/* Navigation for 3D shooters: the one header that a host includes. See docs/plugins.md.
 *
 * For each map a host creates a nav3d. In every frame it calls nav3d_work, which surveys the map
 * a little at a time and gives the core its graph. After the core's step it calls nav3d_drive
 * for each living bot, and turns the input into the game's own. */
#ifndef TAI_NAV3D_NAV3D_H
#define TAI_NAV3D_NAV3D_H

#include "nav3d/game.h"
#include "teamai/teamai.h"

typedef struct nav3d nav3d;

typedef struct nav3d_def {
    tai_world *world; /* borrowed; its map is already set */
    nav3d_physics physics;
    nav3d_game game;
    const nav3d_level *level;
    int slot_count;           /* the game's player slots */
    const char *cache_folder; /* made if its parent exists. NULL: no cache */
    bool repeatable;          /* what bots learn in play is kept out of the cache */

    /* If not NULL, it is shown the complete graph, once. */
    void (*show_graph)(void *user, const tai_graph_def *graph);
    void *user;
} nav3d_def;

/* Fails with TAI_ERR_MEMORY. */
tai_status nav3d_create(const nav3d_def *def, nav3d **nav, tai_error *error);

/* Saves what bots have learned, and calls neither the game nor the world. NULL is allowed. */
void nav3d_destroy(nav3d *nav);

/* Surveys for about `effort` traces, of which a step of movement counts as eight. It does nothing
 * once the survey is complete. A failure, such as a cache that cannot be written, is for the
 * admin to read: it comes once, and navigation goes on with what it has. */
tai_status nav3d_work(nav3d *nav, uint32_t effort, tai_error *error);

typedef struct nav3d_progress {
    bool surveying; /* rather than reading the cache, or done */
    bool complete;
    bool from_cache;
    uint32_t node_count, link_count;
} nav3d_progress;

nav3d_progress nav3d_progress_of(const nav3d *nav);

/* The input that carries out the intent of `bot`, which plays in `slot`, for the next step_ms.
 * It also tells the core how the bot fares on its path. */
nav3d_input nav3d_drive(nav3d *nav, int slot, tai_player_id bot, const nav3d_body *body);

/* For a host that overrides the input of a bot that is not in the air: `wish`, or the nearest one
 * with which the body neither falls nor is harmed. */
tai_vec3 nav3d_safe_wish(nav3d *nav, const nav3d_body *body, tai_vec3 wish);

/* Call when the slot's bot dies or leaves. */
void nav3d_forget(nav3d *nav, int slot);

/* The feet's positions along the path that the slot's bot is following. Returns how many. */
int nav3d_path_ahead(const nav3d *nav, int slot, tai_vec3 *points, int capacity);

#endif
