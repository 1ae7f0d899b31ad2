#include "nav3d/leaps.h"

#include "nav3d/candidate.h"
#include "nav3d/climbs.h"

enum { FARTHEST_CELLS = 12, FARTHEST_BANK_CELLS = 2, LOWERINGS = 3, LIP_BISECTIONS = 4 };

static const float DEEPEST_DROP = 1024.0F;
static const float LOWERING = 24.0F;
static const float STRAFING_GAIN = 1.25F;
static const float LIP_MARGIN = 3.0F;
static const float FOOTHOLD = 30.0F; /* how far short of its end a leap can land */
static const float GENTLE_WISH = 0.4F;

/* The last point on the way to `to` from which a jump can be made. */
static tai_vec3 find_lip(nav3d_surveyor *surveyor, tai_vec3 feet, tai_vec3 to)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_vec3 heading = tai_heading(feet, to);
    float firm = 0;
    float beyond = 1.5F * surveyor->grid->cell_size;
    for (int i = 0; i < LIP_BISECTIONS; i++) {
        const float middle = (firm + beyond) / 2.0F;
        const tai_vec3 at = tai_advance(feet, heading, middle);
        const nav3d_hit hit =
            tai_nav3d_trace(sim, TAI_NAV3D_STANDING, tai_raised(at, 4), tai_raised(at, -4), NULL);
        *(!hit.stuck && hit.fraction < 1.0F ? &firm : &beyond) = middle;
    }
    return tai_advance(feet, heading, tai_max(firm - LIP_MARGIN, 0));
}

uint8_t tai_nav3d_find_run_up(nav3d_sim *sim, tai_vec3 mark, tai_vec3 to)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const bool nimble = physics->acceleration * sim->step_s >= 1.0F;
    const float wanted = physics->run_speed * (nimble ? sim->step_s : 2.0F / physics->acceleration);
    const tai_vec3 lifted = tai_raised(mark, physics->step_height);
    const nav3d_hit back = tai_nav3d_trace(
        sim, TAI_NAV3D_STANDING, lifted, tai_advance(lifted, tai_heading(to, mark), wanted), NULL);
    const tai_vec3 below = tai_raised(back.end, -2.0F * physics->step_height);
    const bool firm =
        tai_nav3d_trace(sim, TAI_NAV3D_STANDING, back.end, below, NULL).fraction < 1.0F;
    return firm ? (uint8_t)tai_min(wanted * back.fraction, UINT8_MAX) : 0;
}

static bool try_jump_from(const nav3d_candidate *candidate, tai_vec3 mark, bool at_all_costs)
{
    nav3d_sim *sim = candidate->surveyor->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 to = candidate->spot.feet;
    const float rise = to.z - mark.z - physics->tuck_height;
    const float reach = physics->run_speed * tai_nav3d_flight_s(sim, physics->jump_speed, rise);
    const float span = tai_distance_2d(mark, to) - FOOTHOLD;
    if (physics->jump_speed == 0 ||
        span > reach * (at_all_costs && physics->strafe_jumps ? STRAFING_GAIN : 1.0F)) {
        return false;
    }
    nav3d_move_def def = {
        .via = mark, .style = NAV3D_JUMP, .run_up = tai_nav3d_find_run_up(sim, mark, to)};
    if (span <= reach && tai_nav3d_try_candidate(candidate, def)) {
        return true;
    }
    def.variants =
        span > 0.7F * reach && physics->strafe_jumps ? NAV3D_FINE | NAV3D_STRAFING : NAV3D_FINE;
    return at_all_costs && tai_nav3d_try_candidate(candidate, def);
}

static void try_leap(nav3d_surveyor *surveyor, uint32_t from, nav3d_spot spot)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 feet = surveyor->grid->nodes[from].feet;
    const float rise = spot.feet.z - feet.z;
    const float span = tai_distance_2d(feet, spot.feet);
    const float fall_s = tai_nav3d_flight_s(sim, 0, rise);
    const bool droppable =
        rise < -physics->step_height &&
        span < physics->run_speed * fall_s + surveyor->grid->cell_size + FOOTHOLD;
    const float flight_s = droppable ? fall_s : tai_nav3d_flight_s(sim, physics->jump_speed, rise);
    nav3d_candidate candidate;
    if (!tai_nav3d_begin_candidate(&candidate, surveyor, from, spot,
                                   flight_s + 2.0F * sim->step_s)) {
        return;
    }
    if (nav3d_node_is(&candidate.start, NAV3D_AFLOAT)) {
        if (!nav3d_node_is(&candidate.end, NAV3D_AFLOAT)) {
            tai_nav3d_try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_WATER_JUMP});
        }
        return;
    }
    if ((droppable && tai_nav3d_try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_DROP})) ||
        nav3d_node_harms(&candidate.end)) {
        return;
    }
    const tai_vec3 lip =
        span > 3.0F * surveyor->grid->cell_size ? find_lip(surveyor, feet, spot.feet) : feet;
    const bool has_lip = tai_distance_2d(lip, feet) > LIP_MARGIN;
    if (!try_jump_from(&candidate, feet, !has_lip) && has_lip) {
        try_jump_from(&candidate, lip, true);
    }
}

/* The greatest height that feet can have at `distance` from where they jumped. */
static float ceiling_of_flight(const tai_nav3d_physics *physics, float distance)
{
    const float late_s = tai_max(distance / (STRAFING_GAIN * physics->run_speed) -
                                     physics->jump_speed / physics->gravity,
                                 0);
    return nav3d_jump_height(physics) + physics->step_height -
           physics->gravity * late_s * late_s / 2.0F;
}

/* Sweeps from `*from` to `to`, or failing that somewhat lower, as through a window. */
static nav3d_hit sweep(nav3d_sim *sim, tai_vec3 from, tai_vec3 to)
{
    const nav3d_hit first = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, from, to, NULL);
    if (first.fraction >= 1.0F || first.ladder || first.normal.z >= NAV3D_FLOOR_SLOPE) {
        return first;
    }
    for (int i = 1; i < LOWERINGS; i++) {
        const float lower = -LOWERING * (float)i;
        const nav3d_hit hit = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, tai_raised(from, lower),
                                              tai_raised(to, lower), NULL);
        if (!hit.stuck && (hit.fraction >= 1.0F || hit.ladder)) {
            return hit;
        }
    }
    return first;
}

static bool is_open_toward(const nav3d_node *node, int compass)
{
    const unsigned sides = 1U << compass / 2 | 1U << (compass + 1) / 2 % 8;
    return (node->open_sides & sides) == sides;
}

static void look_for_leaps(nav3d_surveyor *surveyor, uint32_t node, int compass)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const nav3d_node start = surveyor->grid->nodes[node];
    const bool afloat = nav3d_node_is(&start, NAV3D_AFLOAT);
    if (is_open_toward(&start, compass) || nav3d_node_is(&start, NAV3D_SUBMERGED)) {
        return;
    }
    const float lift = afloat ? physics->eye_height : 0;
    const tai_vec3 apex = tai_raised(start.feet, ceiling_of_flight(physics, 0) + lift / 2.0F);
    tai_vec3 at = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, start.feet, apex, NULL).end;
    for (int cell = 1; cell <= (afloat ? FARTHEST_BANK_CELLS : FARTHEST_CELLS); cell++) {
        const float distance = (float)cell * surveyor->grid->cell_size;
        tai_vec3 next = tai_advance(start.feet, tai_compass(compass), distance);
        next.z = tai_min(at.z, next.z + lift + ceiling_of_flight(physics, distance - FOOTHOLD));
        const nav3d_hit hit = sweep(sim, at, next);
        if (hit.stuck || tai_nav3d_survey_ladder(surveyor, node, compass, &hit)) {
            return;
        }
        nav3d_spot spot;
        const bool went_on = tai_distance_2d(at, hit.end) > physics->radius / 2.0F;
        if (went_on && tai_nav3d_find_landing(surveyor, hit.end, DEEPEST_DROP, &spot)) {
            try_leap(surveyor, node, spot);
        }
        if (hit.fraction < 1.0F) {
            return;
        }
        at = hit.end;
    }
}

static void launch_at(nav3d_surveyor *surveyor, uint32_t from, nav3d_spot spot, float flight_s)
{
    nav3d_candidate candidate;
    if (tai_nav3d_begin_candidate(&candidate, surveyor, from, spot, flight_s) &&
        !tai_nav3d_try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_LAUNCH})) {
        tai_nav3d_try_candidate(&candidate,
                                (nav3d_move_def){.style = NAV3D_LAUNCH, .variants = NAV3D_LATE});
    }
}

static void try_launch(nav3d_surveyor *surveyor, uint32_t from, tai_vec3 wish, float delay_s)
{
    nav3d_sim *sim = surveyor->sim;
    const nav3d_node *pad = &surveyor->grid->nodes[from];
    const nav3d_outcome flight =
        tai_nav3d_simulate_fall(sim, tai_nav3d_body_on(sim, pad), wish, delay_s, pad->volume);
    nav3d_spot spot = tai_nav3d_spot_of(surveyor, &flight.body);
    const float step = sim->physics.step_height;
    if (!flight.arrived ||
        (spot.volume == NAV3D_NO_VOLUME &&
         !tai_nav3d_find_landing(surveyor, tai_raised(spot.feet, step), 2.0F * step, &spot))) {
        return;
    }
    if (spot.volume != pad->volume) {
        launch_at(surveyor, from, spot, flight.seconds);
    }
}

static void look_for_launches(nav3d_surveyor *surveyor, uint32_t node, int compass)
{
    const nav3d_sim *sim = surveyor->sim;
    const float rising_s =
        sim->level.volumes[surveyor->grid->nodes[node].volume].velocity.z / sim->physics.gravity;
    const tai_vec3 way = tai_compass(compass);
    if (compass == 0) {
        try_launch(surveyor, node, tai_vec(0, 0, 0), 0);
    }
    try_launch(surveyor, node, tai_scale(way, GENTLE_WISH), 0);
    try_launch(surveyor, node, way, rising_s / 2.0F);
    try_launch(surveyor, node, way, 0);
}

void tai_nav3d_survey_leaps(nav3d_surveyor *surveyor, uint32_t node, int compass)
{
    if (surveyor->grid->nodes[node].volume == NAV3D_NO_VOLUME) {
        look_for_leaps(surveyor, node, compass);
    } else {
        look_for_launches(surveyor, node, compass);
    }
}

bool tai_nav3d_has_leaps(const nav3d_level *level, const nav3d_node *node)
{
    return node->open_sides != NAV3D_ALL_SIDES &&
           (node->volume == NAV3D_NO_VOLUME || level->volumes[node->volume].kind == NAV3D_PUSH);
}

void tai_nav3d_survey_island(nav3d_surveyor *surveyor, uint32_t node, uint32_t island)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const nav3d_node *start = &surveyor->grid->nodes[node];
    const nav3d_spot spot = {surveyor->grid->nodes[island].feet, NAV3D_NO_VOLUME};
    const float span = tai_distance_2d(start->feet, spot.feet);
    const float rise = spot.feet.z - start->feet.z;
    if (start->volume != NAV3D_NO_VOLUME) {
        const tai_vec3 push = sim->level.volumes[start->volume].velocity;
        const float flight_s = tai_nav3d_flight_s(sim, push.z, rise);
        if (span < (tai_length(tai_flat(push)) + physics->run_speed) * flight_s &&
            2.0F * physics->gravity * (rise - physics->step_height) < push.z * push.z) {
            launch_at(surveyor, node, spot, flight_s);
        }
    } else if (span < FARTHEST_CELLS * surveyor->grid->cell_size &&
               nav3d_node_is(start, NAV3D_EDGE) &&
               rise < ceiling_of_flight(physics, tai_max(span - 2.0F * FOOTHOLD, 0)) &&
               tai_nav3d_trace(sim, TAI_NAV3D_POINT, tai_raised(start->feet, physics->height),
                               tai_raised(spot.feet, physics->eye_height), NULL)
                       .fraction >= 1.0F) {
        try_leap(surveyor, node, spot);
    }
}
