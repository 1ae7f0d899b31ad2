#include "nav3d/move.h"

#include "nav3d/physics.h"

static const float LONGEST_FLIGHT_S = 5.0F;
static const float LONGEST_CLIMB_S = 12.0F;
static const float LONGEST_APPROACH_S = 1.5F;
static const float LONGEST_LANDING_S = 0.45F;

static const float ARRIVAL_SPAN = 20.0F;
static const float ARRIVAL_RISE = 20.0F;
static const float MARK_SPAN = 3.0F;
static const float TREADING_RADIUS = 8.0F;
static const float FALLEN_PAST = 72.0F;
static const float EDGING_SPEED = 90.0F;
static const float SPEED_MARGIN = 1.15F;
static const float WIDE_SPEED_MARGIN = 1.45F;
static const float HARD_BRAKING = 5.0F;
static const float HANDICAP = 0.85F; /* of running speed */
static const float LADDER_OVERSHOOT = 4.0F;
static const float LADDER_PLAY = 5.0F;    /* to either side of its line */
static const float LONGEST_CAST_S = 4.0F; /* to draw a hook, and for it to fly */
static const float LONGEST_PULL_S = 3.0F;
static const float PULLED_SHARE = 0.6F; /* of the hook's speed of pull */
static const float HANGING = 64.0F;     /* from the anchor */
static const float SWUNG_PAST = 128.0F;

static void enter(nav3d_move *move, nav3d_phase phase)
{
    move->phase = phase;
    move->phase_s = 0;
}

static bool has_variant(const nav3d_move *move, unsigned variants)
{
    return (move->def.variants & variants) != 0;
}

/* The speed at which a body that leaves `from` comes down at the move's end. */
static float leaving_speed(const nav3d_sim *sim, const nav3d_move *move, tai_vec3 from,
                           float upward_speed)
{
    const float flight_s = tai_nav3d_flight_s(sim, upward_speed, move->to.z - from.z);
    /* Where a flier can brake hard but gain little, too fast is much safer than too slow. */
    const bool brakes = sim->physics.air_acceleration >= HARD_BRAKING &&
                        sim->physics.air_speed_limit < sim->physics.run_speed / 2.0F;
    return tai_clamp((brakes ? WIDE_SPEED_MARGIN : SPEED_MARGIN) * tai_distance_2d(from, move->to) /
                         flight_s,
                     EDGING_SPEED, sim->physics.run_speed);
}

static tai_nav3d_input fly(const nav3d_sim *sim, const nav3d_move *move, const tai_nav3d_body *body)
{
    tai_nav3d_input input = {.fine = has_variant(move, NAV3D_FINE)};
    const float rise = move->to.z - body->feet.z;
    const float reach =
        tai_length(tai_flat(body->velocity)) * tai_nav3d_flight_s(sim, body->velocity.z, rise);
    if (has_variant(move, NAV3D_LATE) && body->velocity.z > 0 && rise > sim->physics.height) {
        return input;
    }
    input.wish = has_variant(move, NAV3D_STRAFING) && reach < tai_distance_2d(body->feet, move->to)
                     ? tai_nav3d_steer_strafing(sim, body, move->to)
                     : tai_nav3d_steer_to(sim, body, move->to, sim->physics.run_speed);
    input.crouch = move->def.style == NAV3D_JUMP && sim->physics.tuck_height > 0 &&
                   !body->grounded && rise > -sim->physics.tuck_height &&
                   body->velocity.z < sim->physics.jump_speed / 3.0F;
    return input;
}

static tai_nav3d_input take_off(const nav3d_sim *sim, nav3d_move *move, const tai_nav3d_body *body)
{
    tai_nav3d_body leaving = *body;
    leaving.grounded = false;
    leaving.velocity.z = sim->physics.jump_speed;
    tai_nav3d_input input = fly(sim, move, &leaving);
    input.jump = true;
    enter(move, NAV3D_FLYING);
    return input;
}

static tai_nav3d_input run_up(const nav3d_sim *sim, nav3d_move *move, const tai_nav3d_body *body)
{
    const tai_vec3 mark = move->def.via;
    const tai_vec3 heading = tai_heading(mark, move->to);
    const tai_vec3 start = tai_advance(mark, heading, -(float)move->def.run_up);
    if (move->phase == NAV3D_LINING_UP) {
        if (tai_distance_2d(body->feet, start) > MARK_SPAN || !body->grounded) {
            return (tai_nav3d_input){
                .wish = tai_nav3d_steer_to(sim, body, start, sim->physics.run_speed)};
        }
        enter(move, NAV3D_APPROACHING);
    }
    const float speed = leaving_speed(sim, move, mark, sim->physics.jump_speed);
    const float stride = speed * sim->step_s;
    const float left = tai_dot(tai_sub(mark, body->feet), heading);
    if (move->phase == NAV3D_TAKING_OFF || left < tai_max(MARK_SPAN, stride / 3.0F)) {
        return take_off(sim, move, body);
    }
    /* The remainder of the distance is covered first, so that a full stride ends on the mark. */
    const float span = tai_distance_2d(body->feet, mark);
    const float odd = span - stride * floorf(tai_max(span - MARK_SPAN, 0) / stride);
    const bool nimble = sim->physics.acceleration * sim->step_s >= 1.0F;
    const float pace = nimble ? tai_min(odd / sim->step_s, speed) : speed;
    return (tai_nav3d_input){
        .wish = tai_nav3d_steer_at(sim, body, tai_scale(tai_heading(body->feet, mark), pace))};
}

static tai_nav3d_input walk_off(const nav3d_sim *sim, const nav3d_move *move,
                                const tai_nav3d_body *body)
{
    return (tai_nav3d_input){
        .wish = tai_nav3d_steer_to(sim, body, move->to, leaving_speed(sim, move, body->feet, 0))};
}

static tai_nav3d_input water_jump(const nav3d_move *move, const tai_nav3d_body *body)
{
    const tai_vec3 heading = tai_heading(body->feet, move->to);
    return (tai_nav3d_input){
        .wish = nav3d_swimming(body) ? tai_unit(tai_raised(heading, 1)) : heading, .face = heading};
}

/* Pushes at the ladder, and sideways to stay in line with where it was met. */
static tai_nav3d_input on_rungs(const nav3d_move *move, const tai_nav3d_body *body, float tilt)
{
    const tai_vec3 inward = tai_compass(move->def.compass);
    const tai_vec3 grip = tai_advance(move->def.via, inward, ARRIVAL_SPAN);
    return (tai_nav3d_input){.wish = tai_heading(body->feet, grip),
                             .face = tai_unit(tai_raised(inward, tilt))};
}

static tai_nav3d_input climb(const nav3d_sim *sim, nav3d_move *move, const tai_nav3d_body *body)
{
    const tai_vec3 via = move->def.via;
    const float top = move->to.z + LADDER_OVERSHOOT;
    if (move->phase < NAV3D_FLYING && body->feet.z >= top - 2.0F * LADDER_OVERSHOOT &&
        (body->feet.z >= top || body->grounded || body->velocity.z <= 0)) {
        enter(move, NAV3D_FLYING);
    }
    if (move->phase >= NAV3D_FLYING) {
        tai_nav3d_input input = fly(sim, move, body);
        input.face = tai_heading(via, move->to);
        return input;
    }
    tai_nav3d_input input = on_rungs(move, body, 1.0F);
    const float span = tai_distance_2d(body->feet, via);
    const tai_vec3 inward = tai_compass(move->def.compass);
    const tai_vec3 in_line = tai_advance(via, inward, tai_dot(tai_sub(body->feet, via), inward));
    if (body->grounded && span <= 2.0F * ARRIVAL_SPAN &&
        tai_distance_2d(body->feet, in_line) > LADDER_PLAY) {
        /* On the ground, a push at full strength would carry it past the ladder and back. */
        input.wish = tai_nav3d_steer_to(sim, body, via, sim->physics.run_speed);
    } else if (body->grounded && via.z > body->feet.z + sim->physics.step_height) {
        input.jump = !body->jump_held && span < (float)move->def.run_up + MARK_SPAN;
    } else if (nav3d_supported(body) && span > ARRIVAL_SPAN) {
        input.wish = tai_heading(body->feet, via);
    }
    return input;
}

static tai_nav3d_input descend(const nav3d_sim *sim, const nav3d_move *move,
                               const tai_nav3d_body *body)
{
    if (move->phase < NAV3D_FLYING) {
        const tai_vec3 off = tai_advance(move->def.via, tai_compass(move->def.compass), -1);
        return (tai_nav3d_input){.wish = tai_nav3d_steer_to(sim, body, off, EDGING_SPEED)};
    }
    const float above = body->feet.z - move->to.z;
    const bool held = above > 0 && nav3d_at_ladder_volume(sim, body->feet);
    return held || above > sim->physics.height ? on_rungs(move, body, -1.0F) : fly(sim, move, body);
}

/* A teleporter below the feet may be open only where the survey fell into it. That can be at the
 * very edge of the floor, so the bot circles the spot until it falls. */
static tai_nav3d_input step_in(const nav3d_sim *sim, const nav3d_move *move,
                               const tai_nav3d_body *body)
{
    tai_vec3 entrance = tai_nav3d_volume_entrance(sim, move->from_volume, body->feet);
    if (move->def.style == NAV3D_WARP &&
        body->feet.z > sim->level.volumes[move->from_volume].box.high.z) {
        const int compass = (int)(move->elapsed_s * TAI_COMPASS_POINTS) % TAI_COMPASS_POINTS;
        entrance = tai_advance(move->def.via, tai_compass(compass), TREADING_RADIUS);
    }
    return (tai_nav3d_input){.wish =
                                 tai_nav3d_steer_to(sim, body, entrance, sim->physics.run_speed)};
}

/* It lets go once it would come down on the ledge, or when the hook can take it no higher. */
static bool should_let_go(const nav3d_sim *sim, const nav3d_move *move, const tai_nav3d_body *body)
{
    const float rise = move->to.z - body->feet.z;
    const tai_vec3 onward = tai_heading(body->feet, move->def.via);
    const float reach =
        tai_dot(body->velocity, onward) * tai_nav3d_flight_s(sim, body->velocity.z, rise);
    return tai_within(nav3d_eye_of(sim, body), move->def.via, HANGING) ||
           (rise < -LADDER_OVERSHOOT && reach > tai_dot(tai_sub(move->to, body->feet), onward));
}

/* It halts, fires, waits to feel the pull, and flies the rest of the way. */
static tai_nav3d_input grapple(const nav3d_sim *sim, nav3d_move *move, const tai_nav3d_body *body)
{
    const tai_vec3 rope = tai_direction(nav3d_eye_of(sim, body), move->def.via);
    if (move->phase == NAV3D_LINING_UP && tai_nav3d_can_halt(sim, body)) {
        enter(move, NAV3D_APPROACHING);
    } else if (move->phase == NAV3D_APPROACHING &&
               tai_dot(body->velocity, rope) > PULLED_SHARE * sim->physics.hook_pull_speed) {
        enter(move, NAV3D_TAKING_OFF);
    }
    if (move->phase == NAV3D_TAKING_OFF && should_let_go(sim, move, body)) {
        enter(move, NAV3D_FLYING);
    }
    if (move->phase == NAV3D_FLYING) {
        return fly(sim, move, body);
    }
    return (tai_nav3d_input){
        .wish = nav3d_move_awaits_hook(move) ? tai_nav3d_steer_at(sim, body, tai_vec(0, 0, 0))
                                             : tai_vec(0, 0, 0),
        .face = rope,
        .hook = move->phase == NAV3D_LINING_UP ? TAI_NAV3D_HOOK_DRAWN : TAI_NAV3D_HOOK_OUT};
}

static tai_nav3d_input by_style(const nav3d_sim *sim, nav3d_move *move, const tai_nav3d_body *body)
{
    const bool flying = move->phase == NAV3D_FLYING;
    switch ((nav3d_style)move->def.style) {
    case NAV3D_JUMP:
        return flying ? fly(sim, move, body) : run_up(sim, move, body);
    case NAV3D_WATER_JUMP:
        return water_jump(move, body);
    case NAV3D_CLIMB:
        return climb(sim, move, body);
    case NAV3D_DESCEND:
        return descend(sim, move, body);
    case NAV3D_GRAPPLE:
        return grapple(sim, move, body);
    case NAV3D_LAUNCH:
    case NAV3D_WARP:
        return flying ? fly(sim, move, body) : step_in(sim, move, body);
    default:
        return flying ? fly(sim, move, body) : walk_off(sim, move, body);
    }
}

tai_nav3d_input tai_nav3d_move_input(const nav3d_sim *sim, nav3d_move *move,
                                     const tai_nav3d_body *body)
{
    tai_nav3d_input input = {.wish =
                                 tai_nav3d_steer_to(sim, body, move->to, sim->physics.run_speed)};
    if (move->phase != NAV3D_LANDED) {
        input = by_style(sim, move, body);
    }
    input.crouch |= has_variant(move, NAV3D_STOOPED) && !input.jump;
    move->elapsed_s += sim->step_s;
    move->phase_s += sim->step_s;
    return input;
}

static bool is_there(const nav3d_move *move, const tai_nav3d_body *body)
{
    if (move->to_volume != NAV3D_NO_VOLUME || !nav3d_supported(body)) {
        return false;
    }
    const float rise = move->to.z - body->feet.z;
    const float span = tai_distance_2d(body->feet, move->to);
    if (move->def.style == NAV3D_GRAPPLE) {
        return move->phase >= NAV3D_FLYING && span <= SWUNG_PAST && fabsf(rise) <= ARRIVAL_RISE;
    }
    /* A body that drops into water sinks well below the node. */
    const bool dived = nav3d_swimming(body) && move->def.style != NAV3D_WATER_JUMP &&
                       move->def.style != NAV3D_CLIMB && move->tolerated != TAI_NAV3D_DRY;
    return dived ? span <= 2.0F * ARRIVAL_SPAN && rise > -2.0F * ARRIVAL_RISE
                 : span <= ARRIVAL_SPAN && fabsf(rise) <= ARRIVAL_RISE;
}

static void advance_phase(const nav3d_sim *sim, nav3d_move *move, const tai_nav3d_body *body)
{
    const nav3d_style style = move->def.style;
    const bool falls = style == NAV3D_DROP || style == NAV3D_DESCEND;
    const bool above = body->feet.z > move->to.z + sim->physics.step_height;
    if (falls && !nav3d_supported(body) && move->phase != NAV3D_FLYING) {
        enter(move, NAV3D_FLYING);
    } else if (move->phase == NAV3D_FLYING && nav3d_supported(body)) {
        /* Stairs on the way to the edge are not the drop itself. */
        enter(move, falls && above && body->grounded ? NAV3D_APPROACHING : NAV3D_LANDED);
    }
}

static bool is_overdue(const nav3d_sim *sim, const nav3d_move *move)
{
    const nav3d_style style = move->def.style;
    if (move->phase == NAV3D_LANDED) {
        return move->phase_s > LONGEST_LANDING_S;
    }
    if (style == NAV3D_GRAPPLE) {
        return move->phase_s > (nav3d_move_awaits_hook(move) ? LONGEST_CAST_S : LONGEST_PULL_S);
    }
    if (nav3d_is_along_a_ladder(style)) {
        const float climb_s =
            fabsf(move->to.z - move->def.via.z) / tai_max(sim->physics.climb_speed, 1);
        return move->elapsed_s > tai_min(2.0F + 2.0F * climb_s, LONGEST_CLIMB_S);
    }
    return move->elapsed_s > LONGEST_FLIGHT_S ||
           (move->phase != NAV3D_FLYING && move->phase_s > LONGEST_APPROACH_S);
}

static bool has_fallen(const nav3d_move *move, const tai_nav3d_body *body)
{
    const nav3d_style style = move->def.style;
    const bool before_takeoff = move->phase < NAV3D_FLYING && style == NAV3D_JUMP;
    const float least = before_takeoff || style == NAV3D_CLIMB ? move->def.via.z : move->to.z;
    return style != NAV3D_WARP && !nav3d_supported(body) && body->velocity.z < 0 &&
           ((style != NAV3D_LAUNCH && style != NAV3D_GRAPPLE) || move->phase >= NAV3D_FLYING) &&
           body->feet.z < least - FALLEN_PAST;
}

nav3d_verdict tai_nav3d_move_judge(const nav3d_sim *sim, nav3d_move *move,
                                   const tai_nav3d_body *body)
{
    const int volume = tai_nav3d_volume_touched(sim, body);
    if (volume != NAV3D_NO_VOLUME && volume != move->from_volume) {
        return volume == move->to_volume ? NAV3D_ARRIVED : NAV3D_FAILED;
    }
    if (body->liquid > TAI_NAV3D_WATER && body->liquid > move->tolerated) {
        return NAV3D_FAILED;
    }
    if (volume != NAV3D_NO_VOLUME) {
        enter(move, NAV3D_FLYING);
    } else {
        advance_phase(sim, move, body);
        if (is_there(move, body)) {
            return NAV3D_ARRIVED;
        }
    }
    /* A body that means to go down may have caught another ladder, and be going up that. */
    const bool astray =
        move->def.style == NAV3D_DESCEND && body->feet.z > move->def.via.z + 2.0F * ARRIVAL_RISE;
    return astray || is_overdue(sim, move) || has_fallen(move, body) ? NAV3D_FAILED : NAV3D_GOING;
}

/* In a simulation, only the push volume that it starts from acts. */
static bool is_pushed(const nav3d_sim *sim, tai_nav3d_body *body, int from_volume)
{
    if (from_volume == NAV3D_NO_VOLUME || tai_nav3d_volume_touched(sim, body) != from_volume) {
        return false;
    }
    body->velocity = sim->level.volumes[from_volume].velocity;
    body->grounded = false;
    return true;
}

static void try_step(nav3d_sim *sim, nav3d_outcome *tried, const tai_nav3d_input *input,
                     int from_volume)
{
    tai_nav3d_body *body = &tried->body;
    const float falling = -body->velocity.z;
    tai_nav3d_step(sim, body, input);
    tried->seconds += sim->step_s;
    if (body->grounded && !nav3d_swimming(body)) {
        tried->impact_speed = tai_max(tried->impact_speed, falling);
    }
    is_pushed(sim, body, from_volume);
}

/* Once the hook has had time to fly, it sets the body's velocity after each step. */
static void pull(const nav3d_sim *sim, const nav3d_move *move, tai_nav3d_body *body)
{
    const tai_vec3 eye = nav3d_eye_of(sim, body);
    if (move->phase == NAV3D_TAKING_OFF ||
        move->phase_s * sim->physics.hook_speed >= tai_distance(eye, move->def.via)) {
        body->velocity =
            tai_raised(tai_scale(tai_direction(eye, move->def.via), sim->physics.hook_pull_speed),
                       -sim->physics.gravity * sim->step_s);
    }
}

nav3d_outcome tai_nav3d_simulate_move(nav3d_sim *sim, nav3d_move move, tai_nav3d_body body)
{
    nav3d_outcome tried = {.body = body};
    nav3d_verdict verdict = NAV3D_GOING;
    if (is_pushed(sim, &tried.body, move.from_volume)) {
        enter(&move, NAV3D_FLYING);
    }
    while (verdict == NAV3D_GOING) {
        const tai_nav3d_input input = tai_nav3d_move_input(sim, &move, &tried.body);
        try_step(sim, &tried, &input, move.from_volume);
        if (input.hook == TAI_NAV3D_HOOK_OUT) {
            pull(sim, &move, &tried.body);
        }
        verdict = tai_nav3d_move_judge(sim, &move, &tried.body);
    }
    tried.arrived = verdict == NAV3D_ARRIVED && tried.impact_speed < sim->physics.deadly_fall_speed;
    return tried;
}

bool tai_nav3d_move_has_slack(nav3d_sim *sim, nav3d_move move, tai_nav3d_body body)
{
    const tai_nav3d_physics usual = sim->physics;
    if (usual.peril_s == 0 || (move.def.style != NAV3D_JUMP && move.def.style != NAV3D_DROP)) {
        return true;
    }
    sim->physics = tai_nav3d_physics_at_speed(usual, HANDICAP * usual.run_speed);
    body.velocity = tai_scale(body.velocity, HANDICAP);
    const nav3d_outcome tried = tai_nav3d_simulate_move(sim, move, body);
    sim->physics = usual;
    const bool falls_on =
        !nav3d_supported(&tried.body) || tried.impact_speed > usual.painful_fall_speed;
    return tried.arrived || !falls_on;
}

nav3d_outcome tai_nav3d_simulate_fall(nav3d_sim *sim, tai_nav3d_body body, tai_vec3 wish,
                                      float delay_s, int from_volume)
{
    nav3d_outcome tried = {.body = body};
    is_pushed(sim, &tried.body, from_volume);
    while (tried.seconds < LONGEST_FLIGHT_S) {
        const tai_nav3d_input input = {.wish = tried.seconds >= delay_s ? wish : tai_vec(0, 0, 0)};
        try_step(sim, &tried, &input, from_volume);
        const int volume = tai_nav3d_volume_touched(sim, &tried.body);
        if (volume != NAV3D_NO_VOLUME && volume != from_volume) {
            tried.arrived = sim->level.volumes[volume].kind != NAV3D_HURT;
            break;
        }
        if (tried.body.liquid > TAI_NAV3D_WATER ||
            (volume == NAV3D_NO_VOLUME && nav3d_supported(&tried.body))) {
            tried.arrived = tried.body.liquid <= TAI_NAV3D_WATER &&
                            tried.impact_speed < sim->physics.deadly_fall_speed;
            break;
        }
    }
    return tried;
}
