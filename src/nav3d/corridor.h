/* A path corridor: the next stretch of a bot's path on the grid, and the checks that keep the bot
 * from falling, or being knocked, off it. */
#ifndef TAI_NAV3D_CORRIDOR_H
#define TAI_NAV3D_CORRIDOR_H

#include "nav3d/grid.h"

enum { NAV3D_CORRIDOR_NODES = 48 };

typedef struct nav3d_corridor {
    int count;      /* of nodes; 0 for no corridor */
    bool is_detour; /* the follower's own way, and not the world's path */
    uint32_t nodes[NAV3D_CORRIDOR_NODES];
    uint32_t links[NAV3D_CORRIDOR_NODES]; /* links[i] leaves nodes[i] */
} nav3d_corridor;

/* Replaces the corridor. Links that the old one shares with it are not looked up again. */
void tai_nav3d_corridor_set(nav3d_corridor *corridor, const nav3d_grid *grid, const uint32_t *nodes,
                            int count);

/* Drops the first `count` nodes. */
void tai_nav3d_corridor_skip(nav3d_corridor *corridor, int count);

/* How many plain links it begins with, up to `most`. */
int tai_nav3d_corridor_plain_links(const nav3d_corridor *corridor, const nav3d_grid *grid,
                                   int most);

/* Which of the first few nodes is the nearest to `feet`. */
int tai_nav3d_corridor_nearest(const nav3d_corridor *corridor, const nav3d_grid *grid,
                               tai_vec3 feet);

/* A point on the corridor up to `distance` ahead, but not past node `last`. It is nearer where the
 * way is narrow. True if it is node `last` itself. */
bool tai_nav3d_corridor_lead(const nav3d_corridor *corridor, const nav3d_grid *grid, tai_vec3 feet,
                             int last, float distance, tai_vec3 *lead);

static inline const nav3d_node *nav3d_corridor_node(const nav3d_corridor *corridor,
                                                    const nav3d_grid *grid, int index)
{
    return &grid->nodes[corridor->nodes[index]];
}

static inline const nav3d_link *nav3d_corridor_link(const nav3d_corridor *corridor,
                                                    const nav3d_grid *grid, int index)
{
    return &grid->links[corridor->links[index]];
}

/* Footing */

/* A body on its corridor, in one step. */
typedef struct nav3d_situation {
    nav3d_sim *sim;
    const nav3d_grid *grid;
    const nav3d_corridor *corridor;
    const tai_nav3d_body *body;
    float time_s;
} nav3d_situation;

/* How a body steers in a fall that it did not plan. */
typedef struct nav3d_fall {
    tai_vec3 firm_ground; /* where it last stood safely */
    float checked_until_s;
    bool overruled; /* `wish` replaces the way that the bot meant to go */
    tai_vec3 wish;
} nav3d_fall;

/* The fastest landing that the body dares with its health; INFINITY if that is not given. */
float tai_nav3d_bearable_fall_speed(const tai_nav3d_physics *physics, const tai_nav3d_body *body);

/* Steps `body` with the input, and then on until it could stop. False if it is then harmed or has
 * left the corridor. */
bool tai_nav3d_footing_holds(const nav3d_situation *now, tai_nav3d_body *body,
                             tai_nav3d_input input, tai_vec3 lead);

/* For a bot on the ground that heads for `lead`: the input if it is safe, or else the nearest safe
 * one. */
tai_nav3d_input tai_nav3d_check_footing(const nav3d_situation *now, tai_nav3d_input input,
                                        tai_vec3 lead);

/* The same for a bot that is in the air without having planned it. */
tai_nav3d_input tai_nav3d_steer_fall(const nav3d_situation *now, nav3d_fall *fall,
                                     tai_nav3d_input input, tai_vec3 lead);

#endif
