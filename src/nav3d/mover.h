/* A mover: a door, lift or train. It knows where the game has it, and borrows it for the survey. */
#ifndef TAI_NAV3D_MOVER_H
#define TAI_NAV3D_MOVER_H

#include "nav3d/game.h"

enum { NAV3D_MAX_STOPS = 16 };

/* The first three are gates: links lead through or over them, and are of use while they are open.
 */
typedef enum nav3d_mover_kind {
    NAV3D_DOOR,    /* open, it is out of the way */
    NAV3D_SPAN,    /* open, it is solid in another place: a bridge, or a leaf that has swung */
    NAV3D_BARRIER, /* shut, it hurts, as a laser does */
    NAV3D_LIFT,    /* waits at its first stop, carries a rider to the second, and returns */
    NAV3D_SHUTTLE, /* visits its stops in turn, and can be boarded at any */
    NAV3D_ELEVATOR /* goes to whichever stop it is sent to */
} nav3d_mover_kind;

/* What a mover was last seen to do. */
typedef struct nav3d_sighting {
    tai_nav3d_pose pose;
    tai_vec3 leaf_velocity;
    float still_s;     /* for which its pose has not changed */
    uint32_t starts;   /* how often it has begun to move */
    bool open;         /* a gate's */
    bool charted_open; /* as the world's graph has it */
    bool matters;      /* that graph is to be made again when the two differ */
} nav3d_sighting;

/* One that is only to be kept still in a survey is a lift with a single stop. */
typedef struct nav3d_mover {
    nav3d_mover_kind kind;
    tai_nav3d_trigger trigger;
    tai_box box; /* a gate's when shut; a rider stands on top of the others */
    /* Offsets from `box`. A gate has no stops, but the first is a span's offset when open. */
    tai_vec3 stops[NAV3D_MAX_STOPS];
    int stop_count;
    tai_vec3 swing; /* a span's, in the game's own terms */
    float speed;
    float stay_s; /* before it goes back by itself; infinite if it does not */

    bool toggles;
    bool starts_open;
    bool timed;    /* a timer will set it off */
    float wait_s;  /* to expect for a timer that repeats */
    float pause_s; /* the longest that a train waits at a corner, and goes on */
    void *handle;
    tai_nav3d_pose rest; /* when it filled `box` */
    tai_vec3 open_leaf;  /* a swinging span's */

    bool borrowed;
    tai_nav3d_pose lent; /* where to put it back */
    nav3d_sighting seen;
} nav3d_mover;

static inline bool nav3d_is_gate(const nav3d_mover *mover)
{
    return mover->kind <= NAV3D_BARRIER;
}

/* Does it stop at each of several floors, or each bank? */
static inline bool nav3d_shuttles(const nav3d_mover *mover)
{
    return mover->kind >= NAV3D_SHUTTLE;
}

typedef struct nav3d_motion {
    tai_vec3 offset; /* from its box; far out of the way if it is gone or not solid */
    tai_vec3 velocity;
    tai_vec3 hinge, leaf; /* see tai_nav3d_pose */
} nav3d_motion;

nav3d_motion tai_nav3d_mover_motion(const nav3d_mover *mover, const nav3d_game *game);

/* Brings `seen` up to date, `elapsed_s` after the last look. */
void tai_nav3d_mover_watch(nav3d_mover *mover, const nav3d_game *game, float elapsed_s);

/* An open gate that is signalled stays open for its whole time again. */
void tai_nav3d_mover_note_signal(nav3d_mover *mover);

/* Has it stood still for a while? */
bool tai_nav3d_mover_is_idle(const nav3d_mover *mover);

/* A box that holds a gate in any pose. */
tai_box tai_nav3d_mover_bounds(const nav3d_mover *gate);

/* Is it a swinging door that stands well open? */
bool tai_nav3d_mover_has_swung(const nav3d_mover *mover, const nav3d_game *game);

/* Seen from above, how far a point is from the leaf of a door that has swung square to its frame,
 * either way. Infinite for any other mover, and at another height. */
float tai_nav3d_gap_to_open_leaf(const nav3d_mover *mover, const nav3d_game *game, tai_vec3 point);

/* Would the leaf of a swinging span, as it opens, meet a body whose middle is there? */
bool tai_nav3d_mover_sweeps(const nav3d_mover *mover, const nav3d_game *game, tai_vec3 point);

/* Each borrows the mover. The first puts it at an offset, or with NULL makes it not solid. */
void tai_nav3d_mover_pose(nav3d_mover *mover, const nav3d_game *game, const tai_vec3 *offset);
void tai_nav3d_mover_pose_open(nav3d_mover *gate, const nav3d_game *game);

/* Puts it back, if it is borrowed. */
void tai_nav3d_mover_return(nav3d_mover *mover, const nav3d_game *game);

#endif
