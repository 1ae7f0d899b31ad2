/* The game as a place to try things out in: its traces and its movement, with their cost counted.
 */
#ifndef TAI_NAV3D_STAGE_H
#define TAI_NAV3D_STAGE_H

#include "nav3d/game.h"
#include "nav3d/space.h"

enum { NAV3D_NO_VOLUME = -1 };

/* The least upward part of the normal of a surface that can be stood on. */
#define NAV3D_FLOOR_SLOPE 0.7F

typedef struct nav3d_stage {
    nav3d_physics physics;
    nav3d_game game;
    nav3d_level level;
    float step_s;
    uint32_t effort; /* in traces, since its owner last zeroed it */
} nav3d_stage;

nav3d_hit nav3d_trace(nav3d_stage *stage, nav3d_hull hull, tai_vec3 from, tai_vec3 to,
                      const void *self);

nav3d_liquid nav3d_liquid_at(nav3d_stage *stage, tai_vec3 point);

/* Moves the body for one step. Volumes do not act on it. */
void nav3d_step(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input);

/* Sets the body's `grounded`, `liquid` and `depth` from where it is. */
void nav3d_take_stock(nav3d_stage *stage, nav3d_body *body);

/* A body at rest, for a survey. */
nav3d_body nav3d_body_at(nav3d_stage *stage, tai_vec3 feet, bool crouched);

nav3d_box nav3d_body_box(const nav3d_stage *stage, tai_vec3 feet, bool crouched);

/* The push, teleport or hurt volume that the box touches, the last kind first; or none. */
int nav3d_volume_in(const nav3d_stage *stage, nav3d_box box);

int nav3d_volume_touched(const nav3d_stage *stage, const nav3d_body *body);

bool nav3d_at_ladder_volume(const nav3d_stage *stage, tai_vec3 feet);

/* Where feet that come from `from` should head so as to touch the volume. */
tai_vec3 nav3d_volume_entrance(const nav3d_stage *stage, int volume, tai_vec3 from);

static inline bool nav3d_swimming(const nav3d_body *body)
{
    return body->depth >= NAV3D_TO_THE_WAIST;
}

/* Is it in control of its speed, rather than flying? */
static inline bool nav3d_supported(const nav3d_body *body)
{
    return body->grounded || nav3d_swimming(body);
}

static inline nav3d_hull nav3d_hull_of(const nav3d_body *body)
{
    return body->crouched ? NAV3D_CROUCHED : NAV3D_STANDING;
}

/* How high a jump from level ground lifts the feet. */
static inline float nav3d_jump_height(const nav3d_physics *physics)
{
    return physics->jump_speed * physics->jump_speed / (2.0F * physics->gravity) +
           physics->tuck_height;
}

#endif
