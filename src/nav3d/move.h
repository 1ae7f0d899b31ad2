/* Moves: one small controller for each way of getting from a node to the next. All but walking,
 * crawling and swimming make off-mesh links.
 *
 * The survey makes a link only if its move arrives in simulation. The path follower simulates the
 * same move from where the bot really is, and then steers with the same controller. */
#ifndef TAI_NAV3D_MOVE_H
#define TAI_NAV3D_MOVE_H

#include "nav3d/simulation.h"

typedef enum nav3d_style {
    NAV3D_WALK, /* the first three are plain: steering at the far end is all they take */
    NAV3D_CRAWL,
    NAV3D_SWIM,
    NAV3D_DROP,
    NAV3D_JUMP,
    NAV3D_WATER_JUMP, /* out of the water and onto a bank */
    NAV3D_CLIMB,
    NAV3D_DESCEND,
    NAV3D_LAUNCH, /* from a push volume */
    NAV3D_WARP,   /* from a teleport volume */
    NAV3D_RIDE,
    NAV3D_GRAPPLE,
    NAV3D_STYLES
} nav3d_style;

/* Bits of `variants`. */
enum {
    NAV3D_FINE = 1,     /* see tai_nav3d_input */
    NAV3D_STRAFING = 2, /* gains speed in the air */
    NAV3D_LATE = 4,     /* rises before it steers, to clear an overhang */
    NAV3D_STOOPED = 8   /* crouches whenever it is on the ground */
};

/* The parameters of a link's move, which the cache stores. */
typedef struct nav3d_move_def {
    tai_vec3 via;  /* where a jump takes off, a hook holds, or a ladder or a teleporter is met */
    uint8_t style; /* a nav3d_style */
    uint8_t variants;
    uint8_t run_up;  /* a jump's, in units */
    uint8_t compass; /* toward a ladder, in sixteenths of a circle; or a ride's last stop */
} nav3d_move_def;

typedef enum nav3d_phase {
    NAV3D_LINING_UP,
    NAV3D_APPROACHING,
    NAV3D_TAKING_OFF,
    NAV3D_FLYING,
    NAV3D_LANDED
} nav3d_phase;

typedef struct nav3d_move {
    nav3d_move_def def;
    tai_vec3 to;
    int from_volume, to_volume; /* or none */
    tai_nav3d_liquid tolerated;
    nav3d_phase phase;
    float elapsed_s;
    float phase_s;
} nav3d_move;

typedef enum nav3d_verdict { NAV3D_GOING, NAV3D_ARRIVED, NAV3D_FAILED } nav3d_verdict;

static inline bool nav3d_is_plain(unsigned style)
{
    return style <= NAV3D_SWIM;
}

static inline bool nav3d_is_along_a_ladder(unsigned style)
{
    return style == NAV3D_CLIMB || style == NAV3D_DESCEND;
}

/* Is the body standing still until its hook holds? */
static inline bool nav3d_move_awaits_hook(const nav3d_move *move)
{
    return move->def.style == NAV3D_GRAPPLE && move->phase < NAV3D_TAKING_OFF;
}

/* The input for the next step. */
tai_nav3d_input tai_nav3d_move_input(const nav3d_sim *sim, nav3d_move *move,
                                     const tai_nav3d_body *body);

/* Call after each step. */
nav3d_verdict tai_nav3d_move_judge(const nav3d_sim *sim, nav3d_move *move,
                                   const tai_nav3d_body *body);

typedef struct nav3d_outcome {
    bool arrived;
    tai_nav3d_body body; /* as it ended */
    float seconds;
    float impact_speed;
} nav3d_outcome;

nav3d_outcome tai_nav3d_simulate_move(nav3d_sim *sim, nav3d_move move, tai_nav3d_body body);

/* A real body is often slower than the model, as after a landing or a hit. Where the physics has a
 * `peril_s`, this is false for a leap that would then end in a fall. */
bool tai_nav3d_move_has_slack(nav3d_sim *sim, nav3d_move move, tai_nav3d_body body);

/* Flies the body with one wish, from `delay_s` on, until it is supported, harmed or in a volume
 * other than `from_volume`. It has arrived unless it is hurt or still flying after some seconds. */
nav3d_outcome tai_nav3d_simulate_fall(nav3d_sim *sim, tai_nav3d_body body, tai_vec3 wish,
                                      float delay_s, int from_volume);

#endif
