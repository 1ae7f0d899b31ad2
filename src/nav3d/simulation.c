#include "nav3d/simulation.h"

#include <stddef.h>

enum { STEP_EFFORT = 8, SHORT_STEPS = 4 };

static const float GROUND_GAP = 0.5F;
static const float RISING_SPEED = 180.0F; /* any faster, and the ground is left behind */
static const float LIFTING_SPEED = 10.0F; /* likewise, away from a slope that is ridden */
static const float ENTRANCE_DEPTH = 8.0F;

nav3d_hit tai_nav3d_trace(nav3d_sim *sim, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to,
                          const void *self)
{
    sim->effort++;
    const tai_nav3d_hit hit = tai_nav3d_game_trace(&sim->game, hull, from, to, self);
    return (nav3d_hit){.fraction = hit.fraction,
                       .stuck = hit.stuck,
                       .ladder = hit.ladder,
                       .sky = hit.sky,
                       .end = hit.fraction < 1 ? tai_advance(from, tai_sub(to, from), hit.fraction)
                                               : to,
                       .normal = hit.normal,
                       .mover = tai_nav3d_level_find_mover(&sim->level, hit.handle)};
}

bool tai_nav3d_pace(nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 from, tai_vec3 to,
                    tai_vec3 *end)
{
    const tai_nav3d_hull hull = nav3d_hull_of(body);
    const float step = sim->physics.step_height;
    to.z = from.z;
    nav3d_hit ahead = tai_nav3d_trace(sim, hull, from, to, body->self);
    if (ahead.stuck) {
        return false;
    }
    if (ahead.fraction < 1.0F) {
        const tai_vec3 lifted =
            tai_nav3d_trace(sim, hull, from, tai_raised(from, step), body->self).end;
        const nav3d_hit over =
            tai_nav3d_trace(sim, hull, lifted, tai_vec(to.x, to.y, lifted.z), body->self);
        ahead = over.fraction > ahead.fraction ? over : ahead;
    }
    const nav3d_hit floor = tai_nav3d_trace(
        sim, hull, ahead.end, tai_vec(ahead.end.x, ahead.end.y, from.z - 1.5F * step), body->self);
    *end = floor.end;
    return floor.fraction < 1.0F && floor.normal.z >= NAV3D_FLOOR_SLOPE &&
           tai_nav3d_volume_in(sim, tai_nav3d_body_box(sim, *end, body->crouched)) ==
               NAV3D_NO_VOLUME;
}

tai_nav3d_liquid tai_nav3d_liquid_at(nav3d_sim *sim, tai_vec3 point)
{
    return tai_nav3d_game_liquid_at(&sim->game, point);
}

void tai_nav3d_find_depth(nav3d_sim *sim, tai_nav3d_body *body)
{
    const float eye = nav3d_eye_height(sim, body);
    body->liquid = tai_nav3d_liquid_at(sim, tai_raised(body->feet, 1.0F));
    body->depth = body->liquid == TAI_NAV3D_DRY ? TAI_NAV3D_NOT_IN : TAI_NAV3D_TO_THE_FEET;
    if (body->depth && tai_nav3d_liquid_at(sim, tai_raised(body->feet, eye / 2.0F))) {
        body->depth = tai_nav3d_liquid_at(sim, tai_raised(body->feet, eye))
                          ? TAI_NAV3D_OVER_THE_HEAD
                          : TAI_NAV3D_TO_THE_WAIST;
    }
}

/* Sets the sim's ground to what is under the body. False if it could not stand on that. */
static bool find_ground(nav3d_sim *sim, const tai_nav3d_body *body)
{
    const nav3d_hit below = tai_nav3d_trace(sim, nav3d_hull_of(body), body->feet,
                                            tai_raised(body->feet, -GROUND_GAP), body->self);
    const bool firm = below.fraction < 1.0F && below.normal.z >= NAV3D_FLOOR_SLOPE;
    sim->ground_point = body->feet;
    sim->ground_normal = firm ? below.normal : tai_vec(0, 0, 1);
    return firm;
}

void tai_nav3d_categorise_position(nav3d_sim *sim, tai_nav3d_body *body)
{
    const bool firm = find_ground(sim, body);
    const bool leaves =
        sim->physics.rides_slopes
            ? body->velocity.z > 0 && tai_dot(body->velocity, sim->ground_normal) > LIFTING_SPEED
            : body->velocity.z > RISING_SPEED;
    body->grounded = firm && !leaves;
    tai_nav3d_find_depth(sim, body);
}

tai_nav3d_body tai_nav3d_body_at(nav3d_sim *sim, tai_vec3 feet, bool crouched)
{
    tai_nav3d_body body = {.feet = feet, .crouched = crouched};
    tai_nav3d_categorise_position(sim, &body);
    return body;
}

tai_box tai_nav3d_body_box(const nav3d_sim *sim, tai_vec3 feet, bool crouched)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const float height = crouched ? physics->crouched_height : physics->height;
    return (tai_box){tai_add(feet, tai_vec(-physics->radius, -physics->radius, 0)),
                     tai_add(feet, tai_vec(physics->radius, physics->radius, height))};
}

int tai_nav3d_volume_in(const nav3d_sim *sim, tai_box box)
{
    const nav3d_volume *volumes = sim->level.volumes;
    int found = NAV3D_NO_VOLUME;
    for (int i = 0; i < sim->level.volume_count; i++) {
        if (tai_boxes_meet(box, volumes[i].box) && volumes[i].kind != NAV3D_LADDER &&
            (found == NAV3D_NO_VOLUME || volumes[i].kind > volumes[found].kind) &&
            tai_nav3d_game_touches(&sim->game, volumes[i].handle, box)) {
            found = i;
        }
    }
    return found;
}

int tai_nav3d_volume_touched(const nav3d_sim *sim, const tai_nav3d_body *body)
{
    return tai_nav3d_volume_in(sim, tai_nav3d_body_box(sim, body->feet, body->crouched));
}

int tai_nav3d_ladder_at(const nav3d_sim *sim, tai_vec3 feet)
{
    const tai_box box = tai_nav3d_body_box(sim, feet, false);
    for (int i = 0; i < sim->level.volume_count; i++) {
        const nav3d_volume *volume = &sim->level.volumes[i];
        if (volume->kind == NAV3D_LADDER && tai_boxes_meet(box, volume->box) &&
            tai_nav3d_game_touches(&sim->game, volume->handle, box)) {
            return i;
        }
    }
    return NAV3D_NO_VOLUME;
}

tai_vec3 tai_nav3d_volume_entrance(const nav3d_sim *sim, int volume, tai_vec3 from)
{
    const tai_box box = sim->level.volumes[volume].box;
    const tai_vec3 rim = tai_box_nearest(box, from);
    const tai_vec3 centre = tai_box_centre(box);
    tai_vec3 entrance = tai_advance(rim, tai_heading(rim, centre),
                                    tai_min(ENTRANCE_DEPTH, tai_distance_2d(rim, centre)));
    entrance.z = tai_clamp(from.z, box.low.z - sim->physics.height + ENTRANCE_DEPTH,
                           tai_max(box.low.z, box.high.z - sim->physics.height));
    return entrance;
}

/* The model of movement, for a game that does not lend its own. It is Quake's, which with
 * infinite accelerations is that of a plain character controller. */

enum { MOST_BUMPS = 4 };

static const float OVERBOUNCE = 1.001F;
static const float STEEP_VIEW = 0.25F;
static const float LADDER_SIDE_SPEED = 60.0F;
static const float SINK_SPEED = 48.0F;
static const float BANK_REACH = 24.0F;
static const float WATER_JUMP_SPEED = 50.0F;

static tai_vec3 deflect(tai_vec3 velocity, tai_vec3 normal)
{
    return tai_advance(velocity, normal, -OVERBOUNCE * tai_dot(velocity, normal));
}

static tai_vec3 cross(tai_vec3 a, tai_vec3 b)
{
    return tai_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* Moves at the body's velocity, sliding along what it meets. True if it met anything. */
static bool slide(nav3d_sim *sim, tai_nav3d_body *body)
{
    float left_s = sim->step_s;
    tai_vec3 last_normal = {0, 0, 0};
    for (int bump = 0; bump < MOST_BUMPS; bump++) {
        const nav3d_hit hit =
            tai_nav3d_trace(sim, nav3d_hull_of(body), body->feet,
                            tai_advance(body->feet, body->velocity, left_s), body->self);
        if (hit.stuck) {
            body->velocity = tai_vec(0, 0, 0);
            return true;
        }
        body->feet = hit.end;
        if (hit.fraction >= 1.0F) {
            return bump > 0;
        }
        left_s *= 1.0F - hit.fraction;
        body->velocity = deflect(body->velocity, hit.normal);
        if (tai_dot(body->velocity, last_normal) < 0.0F) {
            const tai_vec3 crease = tai_unit(cross(last_normal, hit.normal));
            body->velocity = tai_scale(crease, tai_dot(crease, body->velocity));
        }
        last_normal = hit.normal;
    }
    return true;
}

/* As slide, but over a step if that goes farther. */
static void stride(nav3d_sim *sim, tai_nav3d_body *body)
{
    const tai_vec3 start = body->feet;
    const tai_nav3d_hull hull = nav3d_hull_of(body);
    const float height = sim->physics.step_height;
    tai_nav3d_body over = *body;
    if (!slide(sim, body)) {
        return;
    }
    over.feet = tai_nav3d_trace(sim, hull, start, tai_raised(start, height), body->self).end;
    slide(sim, &over);
    const nav3d_hit down =
        tai_nav3d_trace(sim, hull, over.feet, tai_raised(over.feet, -height), body->self);
    if (!down.stuck && down.fraction < 1.0F && down.normal.z >= NAV3D_FLOOR_SLOPE &&
        tai_distance_2d(start, down.end) > tai_distance_2d(start, body->feet)) {
        body->feet = down.end;
        body->velocity = sim->physics.rides_slopes
                             ? deflect(over.velocity, down.normal)
                             : tai_vec(over.velocity.x, over.velocity.y, body->velocity.z);
    }
}

static void accelerate(const nav3d_sim *sim, tai_nav3d_body *body, tai_vec3 wished, float rate,
                       float limit)
{
    const tai_vec3 direction = tai_unit(wished);
    const float speed = tai_length(wished);
    const float room = tai_min(speed, limit) - tai_dot(body->velocity, direction);
    body->velocity =
        tai_advance(body->velocity, direction, tai_clamp(room, 0, rate * speed * sim->step_s));
}

static void slow_down(const nav3d_sim *sim, tai_nav3d_body *body, float friction, float least_speed)
{
    const float speed = tai_length(body->velocity);
    const float loss = tai_max(speed, least_speed) * friction * sim->step_s;
    body->velocity = tai_scale(tai_unit(body->velocity), tai_max(speed - loss, 0));
}

static void set_posture(nav3d_sim *sim, tai_nav3d_body *body, bool crouch)
{
    const float tuck = body->grounded ? 0.0F : sim->physics.tuck_height;
    if (crouch && !body->crouched) {
        body->feet.z += tuck;
        body->crouched = true;
    } else if (!crouch && body->crouched) {
        const tai_vec3 feet = tai_raised(body->feet, -tuck);
        if (!tai_nav3d_trace(sim, TAI_NAV3D_STANDING, feet, feet, body->self).stuck) {
            body->feet = feet;
            body->crouched = false;
        }
    }
}

static void climb(nav3d_sim *sim, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    body->velocity = tai_scale(input->wish, LADDER_SIDE_SPEED);
    body->velocity.z = input->face.z > 0 ? sim->physics.climb_speed : -sim->physics.climb_speed;
    slide(sim, body);
}

/* Is there a bank ahead of a height to jump out at? */
static bool at_bank(nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 face)
{
    const tai_vec3 reach = tai_scale(tai_unit(tai_flat(face)), BANK_REACH);
    const tai_vec3 low = tai_raised(body->feet, sim->physics.lowest_bank);
    const tai_vec3 high = tai_raised(body->feet, sim->physics.highest_bank);
    return tai_nav3d_trace(sim, TAI_NAV3D_POINT, low, tai_add(low, reach), body->self).fraction <
               1 &&
           tai_nav3d_trace(sim, TAI_NAV3D_POINT, high, tai_add(high, reach), body->self).fraction >=
               1;
}

static void swim(nav3d_sim *sim, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    const tai_nav3d_physics *physics = &sim->physics;
    if (body->depth == TAI_NAV3D_TO_THE_WAIST && tai_length(input->face) > 0 &&
        at_bank(sim, body, input->face)) {
        body->velocity =
            tai_raised(tai_scale(input->wish, WATER_JUMP_SPEED), physics->water_jump_speed);
    } else {
        const tai_vec3 wished = tai_length(input->wish) > 0
                                    ? tai_scale(input->wish, physics->swim_speed)
                                    : tai_vec(0, 0, -SINK_SPEED);
        slow_down(sim, body, physics->swim_friction, 0);
        accelerate(sim, body, wished, physics->swim_acceleration, physics->swim_speed);
    }
    stride(sim, body);
}

/* The same speed, turned to lie along the ground. */
static tai_vec3 along_ground(const nav3d_sim *sim, tai_vec3 velocity)
{
    return tai_scale(tai_unit(deflect(velocity, sim->ground_normal)), tai_length(velocity));
}

static void run(nav3d_sim *sim, tai_nav3d_body *body, tai_vec3 wished)
{
    const tai_nav3d_physics *physics = &sim->physics;
    if (physics->rides_slopes) {
        if (tai_distance(sim->ground_point, body->feet) > 0) {
            find_ground(sim, body);
        }
        body->velocity = deflect(body->velocity, sim->ground_normal);
        wished = along_ground(sim, wished);
    } else {
        body->velocity.z = 0;
    }
    slow_down(sim, body, physics->friction, physics->stop_speed);
    accelerate(sim, body, wished, physics->acceleration, physics->run_speed);
    stride(sim, body);
    if (physics->snap_height > 0) {
        const nav3d_hit down =
            tai_nav3d_trace(sim, nav3d_hull_of(body), body->feet,
                            tai_raised(body->feet, -physics->snap_height), body->self);
        if (down.fraction < 1.0F && down.normal.z >= NAV3D_FLOOR_SLOPE) {
            body->feet = down.end;
            body->velocity.z = 0;
        }
    }
}

static void fly(nav3d_sim *sim, tai_nav3d_body *body, tai_vec3 wished)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const float half_pull = physics->gravity * sim->step_s / 2.0F;
    if (isinf(physics->air_acceleration)) {
        body->velocity = tai_raised(wished, body->velocity.z);
    } else {
        accelerate(sim, body, wished, physics->air_acceleration, physics->air_speed_limit);
    }
    body->velocity.z -= half_pull;
    if (physics->steps_in_air && body->velocity.z <= 0) {
        stride(sim, body);
    } else {
        slide(sim, body);
    }
    body->velocity.z -= half_pull;
}

static void run_or_fly(nav3d_sim *sim, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 wished = tai_scale(tai_flat(input->wish),
                                      body->crouched ? physics->crouch_speed : physics->run_speed);
    if (body->grounded && input->jump && !body->jump_held) {
        body->grounded = false;
        body->velocity.z = physics->jump_speed;
        if (input->crouch && body->can_leap && physics->leap_speed > 0) {
            body->velocity = tai_raised(tai_scale(tai_flat(input->face), physics->leap_speed),
                                        physics->leap_jump_speed);
        }
    }
    if (body->grounded) {
        run(sim, body, wished);
    } else {
        fly(sim, body, wished);
    }
}

static void model_step(nav3d_sim *sim, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    set_posture(sim, body, input->crouch);
    if (fabsf(input->face.z) > STEEP_VIEW && tai_dot(input->wish, input->face) > 0 &&
        nav3d_at_ladder_volume(sim, body->feet)) {
        climb(sim, body, input);
    } else if (nav3d_swimming(body)) {
        swim(sim, body, input);
    } else {
        run_or_fly(sim, body, input);
    }
    body->jump_held = input->jump;
    tai_nav3d_categorise_position(sim, body);
    if (body->grounded && !sim->physics.rides_slopes) {
        body->velocity.z = 0;
    }
}

void tai_nav3d_step(nav3d_sim *sim, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    if (sim->game.given.move) {
        sim->effort += input->fine ? SHORT_STEPS * STEP_EFFORT : STEP_EFFORT;
        body->gravity = sim->physics.gravity;
        tai_nav3d_game_move(&sim->game, body, input);
    } else {
        model_step(sim, body, input);
    }
}

/* Steering */

static const float LEAST_SPAN_TO_FACE = 8.0F;
static const float STEEPEST_SWIM = 1.5F;

/* What friction will leave of the velocity before the wish acts on it. */
static tai_vec3 coasting(const nav3d_sim *sim, const tai_nav3d_body *body)
{
    if (nav3d_swimming(body)) {
        return tai_scale(body->velocity,
                         tai_max(1.0F - sim->physics.swim_friction * sim->step_s, 0));
    }
    const tai_vec3 level = tai_flat(body->velocity);
    if (!body->grounded) {
        return isinf(sim->physics.air_acceleration) ? tai_vec(0, 0, 0) : level;
    }
    const float speed = tai_length(level);
    const float loss =
        tai_max(speed, sim->physics.stop_speed) * sim->physics.friction * sim->step_s;
    return tai_scale(tai_unit(level), tai_max(speed - loss, 0));
}

static float top_speed(const tai_nav3d_physics *physics, const tai_nav3d_body *body)
{
    if (nav3d_swimming(body)) {
        return physics->swim_speed;
    }
    return body->crouched ? physics->crouch_speed : physics->run_speed;
}

static float acceleration_of(const tai_nav3d_physics *physics, const tai_nav3d_body *body)
{
    if (nav3d_swimming(body)) {
        return physics->swim_acceleration;
    }
    return body->grounded ? physics->acceleration : physics->air_acceleration;
}

/* A step adds speed along the wish, in proportion to the wished speed and never beyond it. */
tai_vec3 tai_nav3d_steer_at(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 velocity)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 kept = coasting(sim, body);
    const tai_vec3 change = tai_sub(nav3d_swimming(body) ? velocity : tai_flat(velocity), kept);
    const tai_vec3 direction = tai_unit(change);
    const float amount = tai_length(change);
    const float rate = acceleration_of(physics, body);
    if (rate == 0) {
        return direction;
    }
    const float wished = tai_max(amount / (rate * sim->step_s), amount + tai_dot(kept, direction));
    return tai_scale(direction, tai_min(wished / top_speed(physics, body), 1.0F));
}

tai_vec3 tai_nav3d_steer_to(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 to,
                            float speed)
{
    const tai_vec3 gap = tai_sub(to, body->feet);
    if (!nav3d_supported(body)) {
        return tai_nav3d_steer_at(
            sim, body, tai_scale(gap, 1.0F / tai_nav3d_flight_s(sim, body->velocity.z, gap.z)));
    }
    const tai_vec3 way = nav3d_swimming(body) ? gap : tai_flat(gap);
    const float halt_s = tai_max(sim->step_s, 1.0F / acceleration_of(&sim->physics, body));
    const float pace =
        tai_min(tai_min(speed, top_speed(&sim->physics, body)), tai_length(way) / halt_s);
    return tai_nav3d_steer_at(sim, body, tai_scale(tai_unit(way), pace));
}

tai_vec3 tai_nav3d_swimming_face(const tai_nav3d_body *body, tai_vec3 to)
{
    const float span = tai_distance_2d(body->feet, to);
    if (!nav3d_swimming(body) || span < LEAST_SPAN_TO_FACE) {
        return tai_vec(0, 0, 0);
    }
    const float slope = tai_clamp((to.z - body->feet.z) / span, -STEEPEST_SWIM, STEEPEST_SWIM);
    return tai_unit(tai_raised(tai_heading(body->feet, to), slope));
}

tai_vec3 tai_nav3d_steer_strafing(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 to)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 level = tai_flat(body->velocity);
    const float speed = tai_length(level);
    const float kick = physics->air_acceleration * physics->run_speed * sim->step_s;
    const float free_speed = tai_max(physics->air_speed_limit - kick, 0);
    const tai_vec3 heading = tai_heading(body->feet, to);
    if (speed <= free_speed) {
        return heading;
    }
    /* Just far enough to the side that the whole kick fits under the limit. */
    const tai_vec3 ahead = tai_unit(level);
    const tai_vec3 left = tai_left_of(ahead);
    const float cosine = free_speed / speed;
    const float sine = sqrtf(1.0F - cosine * cosine);
    return tai_advance(tai_scale(ahead, cosine), left, tai_dot(left, heading) >= 0 ? sine : -sine);
}

float tai_nav3d_flight_s(const nav3d_sim *sim, float upward_speed, float rise)
{
    const float gravity = sim->physics.gravity;
    const float squared = upward_speed * upward_speed - 2.0F * gravity * rise;
    return tai_max((upward_speed + sqrtf(tai_max(squared, 0))) / gravity, sim->step_s);
}

tai_vec3 tai_nav3d_next_footfall(const nav3d_sim *sim, const tai_nav3d_body *body, tai_vec3 wish)
{
    const tai_vec3 kept = coasting(sim, body);
    const tai_vec3 direction = tai_unit(wish);
    const float wished = tai_length(wish) * top_speed(&sim->physics, body);
    const float gain = tai_clamp(wished - tai_dot(kept, direction), 0,
                                 sim->physics.acceleration * sim->step_s * wished);
    return tai_advance(body->feet, tai_advance(kept, direction, gain), sim->step_s);
}

bool tai_nav3d_can_halt(const nav3d_sim *sim, const tai_nav3d_body *body)
{
    return nav3d_supported(body) &&
           tai_length(coasting(sim, body)) <=
               sim->physics.acceleration * sim->step_s * top_speed(&sim->physics, body);
}
