/* The level: what a map holds besides its walls, with every name resolved. */
#ifndef TAI_NAV3D_LEVEL_H
#define TAI_NAV3D_LEVEL_H

#include "nav3d/mover.h"

enum { NAV3D_NO_MOVER = -1, NAV3D_NO_VOLUME = -1, NAV3D_ANY_STOP = -1, NAV3D_MOST_PRESSES = 12 };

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

typedef struct nav3d_switch {
    tai_nav3d_trigger trigger; /* by touch, use or shot */
    tai_box box;
    tai_vec3 facing; /* that a player needs, or zero */
    int mover;       /* that shows it to be pressed, or none */
    bool once;
    bool spent; /* it works once, and a bot has worked it */
} nav3d_switch;

/* One way to set a mover off: the switches to work, in order. With none, a timer does it. */
typedef struct nav3d_procedure {
    int mover;
    int stop; /* that it sends the mover to, or any */
    int press_count;
    int16_t switches[NAV3D_MOST_PRESSES];
    float delay_s;  /* after the last of them */
    float period_s; /* of a timer that repeats */
} nav3d_procedure;

/* An admin's word on a link. */
typedef struct nav3d_correction {
    tai_vec3 from, to;
    enum { NAV3D_ADD_WALK, NAV3D_ADD_JUMP, NAV3D_FORBID } kind;
} nav3d_correction;

typedef struct nav3d_level {
    tai_vec3 *spawns, *objectives, *items;
    int spawn_count, objective_count, item_count;
    nav3d_volume *volumes;
    int volume_count;
    nav3d_mover *movers;
    int mover_count;
    nav3d_switch *switches;
    int switch_count;
    nav3d_procedure *procedures; /* by mover */
    int procedure_count;
    nav3d_correction *corrections;
    int correction_count;
} nav3d_level;

/* Frees the arrays, and leaves the level empty. */
void tai_nav3d_level_release(nav3d_level *level, const tai_allocator *allocator);

/* The mover with that handle, or none. */
int tai_nav3d_level_find_mover(const nav3d_level *level, const void *handle);

/* The next procedure, after `last` or else the first, by which a player can send the mover to the
 * stop, or with NAV3D_ANY_STOP set it off at all. NULL if there is no more. */
const nav3d_procedure *tai_nav3d_next_procedure(const nav3d_level *level, int mover, int stop,
                                                const nav3d_procedure *last);

#endif
