/* Trying movement out without touching the game: traces and movement steps with their cost counted,
 * and the steering that gives a body a wanted velocity. */
#ifndef TAI_NAV3D_SIMULATION_H
#define TAI_NAV3D_SIMULATION_H

#include "nav3d/level.h"

/* The least upward part of the normal of a surface that can be stood on. */
#define NAV3D_FLOOR_SLOPE 0.7F

typedef struct nav3d_sim {
    tai_nav3d_physics physics;
    nav3d_game game;
    nav3d_level level;
    float step_s;
    uint32_t effort; /* in traces, since its owner last zeroed it */
    /* The ground that was last found, which spares the next step of that body a trace. */
    tai_vec3 ground_point, ground_normal;
} nav3d_sim;

typedef struct nav3d_hit {
    float fraction; /* of the way that was free; 1 if nothing was hit */
    bool stuck;     /* it started inside something */
    bool ladder, sky;
    tai_vec3 end;
    tai_vec3 normal;
    int mover; /* that was hit, or none */
} nav3d_hit;

nav3d_hit tai_nav3d_trace(nav3d_sim *sim, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to,
                          const void *self);

/* Where the body, with its feet at `from`, comes to stand on a short straight walk toward `to`,
 * over any step. False if it does not fit at `from`, or if it would find no safe floor there. */
bool tai_nav3d_pace(nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 from, tai_vec3 to,
                    tai_vec3 *end);

tai_nav3d_liquid tai_nav3d_liquid_at(nav3d_sim *sim, tai_vec3 point);

/* Moves the body for one step. Volumes do not act on it. */
void tai_nav3d_step(nav3d_sim *sim, tai_nav3d_body *body, const tai_nav3d_input *input);

/* Sets the body's `liquid` and `depth` from where it is. */
void tai_nav3d_find_depth(nav3d_sim *sim, tai_nav3d_body *body);

/* Sets the body's `grounded`, `liquid` and `depth` from where it is. */
void tai_nav3d_categorise_position(nav3d_sim *sim, tai_nav3d_body *body);

/* A body at rest, for a survey. */
tai_nav3d_body tai_nav3d_body_at(nav3d_sim *sim, tai_vec3 feet, bool crouched);

tai_box tai_nav3d_body_box(const nav3d_sim *sim, tai_vec3 feet, bool crouched);

/* The volume that the box touches, or none. Hurt comes before teleport, and that before push. */
int tai_nav3d_volume_in(const nav3d_sim *sim, tai_box box);

int tai_nav3d_volume_touched(const nav3d_sim *sim, const tai_nav3d_body *body);

/* The ladder volume that a body there touches, or none. */
int tai_nav3d_ladder_at(const nav3d_sim *sim, tai_vec3 feet);

static inline bool nav3d_at_ladder_volume(const nav3d_sim *sim, tai_vec3 feet)
{
    return tai_nav3d_ladder_at(sim, feet) != NAV3D_NO_VOLUME;
}

/* Where feet that come from `from` should head so as to touch the volume. */
tai_vec3 tai_nav3d_volume_entrance(const nav3d_sim *sim, int volume, tai_vec3 from);

static inline bool nav3d_swimming(const tai_nav3d_body *body)
{
    return body->depth >= TAI_NAV3D_TO_THE_WAIST;
}

/* Is it in control of its speed, rather than flying? */
static inline bool nav3d_supported(const tai_nav3d_body *body)
{
    return body->grounded || nav3d_swimming(body);
}

static inline tai_nav3d_hull nav3d_hull_of(const tai_nav3d_body *body)
{
    return body->crouched ? TAI_NAV3D_CROUCHED : TAI_NAV3D_STANDING;
}

static inline float nav3d_eye_height(const nav3d_sim *sim, const tai_nav3d_body *body)
{
    return body->crouched ? sim->physics.crouched_eye_height : sim->physics.eye_height;
}

static inline tai_vec3 nav3d_eye_of(const nav3d_sim *sim, const tai_nav3d_body *body)
{
    return tai_raised(body->feet, nav3d_eye_height(sim, body));
}

/* How high a jump from level ground lifts the feet. */
static inline float nav3d_jump_height(const tai_nav3d_physics *physics)
{
    return physics->jump_speed * physics->jump_speed / (2.0F * physics->gravity) +
           physics->tuck_height;
}

/* Ample time for the slowest gait to cross a cell from corner to corner. */
static inline float nav3d_crossing_s(const tai_nav3d_physics *physics)
{
    return 4.0F * physics->radius / tai_min(physics->crouch_speed, physics->swim_speed);
}

/* Steering: each returns the wish for one step, on foot, in the air or in water */

/* As near to `velocity` as one step can bring it. */
tai_vec3 tai_nav3d_steer_at(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 velocity);

/* Toward `to` at up to `speed`, so as to stop there, or in the air to come down there. */
tai_vec3 tai_nav3d_steer_to(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 to,
                            float speed);

/* The way that a swimmer should face to get to `to`, since these games steer swimmers by the view.
 */
tai_vec3 tai_nav3d_swimming_face(const tai_nav3d_body *body, tai_vec3 to);

/* In the air: gains all the speed it can while curving toward `to`, as a strafe jump does. */
tai_vec3 tai_nav3d_steer_strafing(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 to);

/* The time until feet that rise at `upward_speed` come down `rise` higher or, if they never get so
 * high, until they stop rising. It is at least one step. */
float tai_nav3d_flight_s(const nav3d_sim *sim, float upward_speed, float rise);

/* Roughly where a step on foot with this wish ends, ignoring walls. */
tai_vec3 tai_nav3d_next_footfall(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 wish);

/* Can it stop within the next step? */
bool tai_nav3d_can_halt(const nav3d_sim *sim, const tai_nav3d_body *body);

#endif
