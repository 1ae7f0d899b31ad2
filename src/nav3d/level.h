/* What a map holds besides its walls, as a host reads it from the map's entities. */
#ifndef TAI_NAV3D_LEVEL_H
#define TAI_NAV3D_LEVEL_H

#include "teamai/teamai.h"

enum {
    NAV3D_MAX_PLACES = 512,
    NAV3D_MAX_VOLUMES = 256,
    NAV3D_MAX_MOVERS = 256,
    NAV3D_MAX_SWITCHES = 128,
    NAV3D_MAX_STOPS = 8
};

typedef struct nav3d_box {
    tai_vec3 low, high;
} nav3d_box;

typedef enum nav3d_volume_kind {
    NAV3D_PUSH,     /* sets the body's velocity to `vector` */
    NAV3D_TELEPORT, /* puts its feet at `vector` */
    NAV3D_HURT,
    NAV3D_LADDER /* needed only without the game's own `move` */
} nav3d_volume_kind;

/* It acts on a body whose box touches it. */
typedef struct nav3d_volume {
    nav3d_volume_kind kind;
    nav3d_box box;
    tai_vec3 vector;
} nav3d_volume;

/* What sets a mover or a switch off. */
typedef enum nav3d_trigger {
    NAV3D_BY_TOUCH, /* or by coming near, or standing on it */
    NAV3D_BY_USE,
    NAV3D_BY_SHOT,
    NAV3D_BY_SWITCH, /* one of the level's; with none, bots never wait for it */
    NAV3D_BY_ITSELF
} nav3d_trigger;

typedef enum nav3d_mover_kind {
    NAV3D_DOOR,   /* gets out of the way. A breakable is a door that is opened by shots */
    NAV3D_LIFT,   /* waits at its first stop, carries a rider to the second, and returns */
    NAV3D_SHUTTLE /* calls at its stops in turn, and can be boarded at any: a train */
} nav3d_mover_kind;

typedef struct nav3d_mover {
    nav3d_mover_kind kind;
    nav3d_trigger trigger;
    nav3d_box box;                   /* a door's when shut; a rider stands on top of the others */
    tai_vec3 stops[NAV3D_MAX_STOPS]; /* offsets from `box`; a door has none */
    int stop_count;
    float speed;
} nav3d_mover;

/* A button or a trigger. One that works several movers is listed once for each. */
typedef struct nav3d_switch {
    nav3d_trigger trigger; /* by touch, use or shot */
    nav3d_box box;
    int mover;
} nav3d_switch;

typedef struct nav3d_level {
    tai_vec3 spawns[NAV3D_MAX_PLACES]; /* of the feet, on or above the floor */
    int spawn_count;
    /* Bots keep out of any place that leads neither to a spawn nor to one of these. With none, the
     * largest part of the map counts as one. */
    tai_vec3 objectives[NAV3D_MAX_PLACES];
    int objective_count;
    /* The survey makes a point of these and the objectives, which may be on the smallest ledge. */
    tai_vec3 items[NAV3D_MAX_PLACES]; /* their middles, on or above the floor */
    int item_count;
    nav3d_volume volumes[NAV3D_MAX_VOLUMES];
    int volume_count;
    nav3d_mover movers[NAV3D_MAX_MOVERS];
    int mover_count;
    nav3d_switch switches[NAV3D_MAX_SWITCHES];
    int switch_count;
} nav3d_level;

#endif
