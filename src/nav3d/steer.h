/* The wish that gives a body a wanted velocity, on foot, in the air or in water. */
#ifndef TAI_NAV3D_STEER_H
#define TAI_NAV3D_STEER_H

#include "nav3d/stage.h"

/* As near to `velocity` as one step can bring it. */
tai_vec3 nav3d_steer_at(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 velocity);

/* Toward `to` at up to `speed`, so as to stop there, or in the air to come down there. */
tai_vec3 nav3d_steer_to(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 to, float speed);

/* The way that a swimmer should face to get to `to`: games make most of swimming by the view. */
tai_vec3 nav3d_swimming_face(const nav3d_body *body, tai_vec3 to);

/* In the air: gains all the speed it can while curving toward `to`, as a strafe jump does. */
tai_vec3 nav3d_steer_strafing(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 to);

/* Until feet that rise at `upward_speed` come down `rise` higher; or, if they never get so high,
 * until they stop rising. At least one step. */
float nav3d_flight_s(const nav3d_stage *stage, float upward_speed, float rise);

/* About where a step on foot with this wish ends, walls aside. */
tai_vec3 nav3d_next_footfall(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 wish);

/* Can it stop within the next step? */
bool nav3d_can_halt(const nav3d_stage *stage, const nav3d_body *body);

#endif
