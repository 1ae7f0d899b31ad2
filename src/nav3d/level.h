/* The level: what a map holds besides its walls, with every name resolved. It also knows where the
 * game's movers are, and borrows them for the survey. */
#ifndef TAI_NAV3D_LEVEL_H
#define TAI_NAV3D_LEVEL_H

#include "nav3d/game.h"

enum { NAV3D_NO_MOVER = -1, NAV3D_NO_VOLUME = -1, NAV3D_MAX_STOPS = 8 };

/* Where several meet, the later kind decides. */
typedef enum nav3d_volume_kind {
    NAV3D_PUSH,
    NAV3D_TELEPORT,
    NAV3D_HURT,
    NAV3D_LADDER
} nav3d_volume_kind;

/* It acts on a body whose box touches it. */
typedef struct nav3d_volume {
    nav3d_volume_kind kind;
    tai_box box;
    tai_vec3 velocity; /* that a push or a teleporter gives */
    tai_vec3 exit;     /* where a teleporter puts the feet */
    bool needs_jump;
    const void *handle; /* or NULL if it fills its box */
} nav3d_volume;

typedef enum nav3d_mover_kind {
    NAV3D_DOOR,   /* gets out of the way */
    NAV3D_LIFT,   /* waits at its first stop, carries a rider to the second, and returns */
    NAV3D_SHUTTLE /* visits its stops in turn, and can be boarded at any */
} nav3d_mover_kind;

/* One that is only to be kept still in a survey is a lift with a single stop. */
typedef struct nav3d_mover {
    nav3d_mover_kind kind;
    tai_nav3d_trigger trigger;
    tai_box box;                     /* a door's when shut; a rider stands on top of the others */
    tai_vec3 stops[NAV3D_MAX_STOPS]; /* offsets from `box`; a door has none */
    int stop_count;
    float speed;

    void *handle;
    tai_nav3d_pose rest; /* when it filled `box` */
    bool borrowed;
    tai_nav3d_pose lent; /* where to put it back */
} nav3d_mover;

/* One that works several movers is listed once for each. */
typedef struct nav3d_switch {
    tai_nav3d_trigger trigger; /* by touch, use or shot */
    tai_box box;
    int mover;
} nav3d_switch;

typedef struct nav3d_level {
    tai_vec3 *spawns, *objectives, *items;
    int spawn_count, objective_count, item_count;
    nav3d_volume *volumes;
    int volume_count;
    nav3d_mover *movers;
    int mover_count;
    nav3d_switch *switches;
    int switch_count;
} nav3d_level;

/* Frees the arrays, and leaves the level empty. */
void tai_nav3d_level_release(nav3d_level *level, const tai_allocator *allocator);

/* The mover with that handle, or none. */
int tai_nav3d_level_find_mover(const nav3d_level *level, const void *handle);

typedef struct nav3d_motion {
    tai_vec3 offset; /* from its box; far out of the way if it is gone or not solid */
    tai_vec3 velocity;
    tai_vec3 hinge, leaf; /* see tai_nav3d_pose */
} nav3d_motion;

nav3d_motion tai_nav3d_mover_motion(const nav3d_mover *mover, const nav3d_game *game);

/* Is it a swinging door that stands well open? */
bool tai_nav3d_mover_has_swung(const nav3d_mover *mover, const nav3d_game *game);

/* Seen from above, how far a point is from the leaf of a door that has swung square to its frame,
 * either way. Infinite for any other mover, and at another height. */
float tai_nav3d_gap_to_open_leaf(const nav3d_mover *mover, const nav3d_game *game, tai_vec3 point);

/* Borrows the mover, and puts it at an offset or with NULL makes it not solid. */
void tai_nav3d_mover_pose(nav3d_mover *mover, const nav3d_game *game, const tai_vec3 *offset);

/* Puts it back, if it is borrowed. */
void tai_nav3d_mover_return(nav3d_mover *mover, const nav3d_game *game);

#endif
