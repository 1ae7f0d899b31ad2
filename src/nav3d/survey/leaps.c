#include "nav3d/survey/leaps.h"

#include "nav3d/steer.h"
#include "nav3d/survey/ladders.h"
#include "nav3d/survey/trial.h"

enum { FARTHEST_CELLS = 12, FARTHEST_HAUL_CELLS = 2, LOWERINGS = 3, LIP_BISECTIONS = 4 };

static const float DEEPEST_DROP = 1024.0F;
static const float LOWERING = 24.0F;
static const float STRAFING_GAIN = 1.25F;
static const float LIP_MARGIN = 3.0F;
static const float FOOTHOLD = 30.0F; /* how far short of its end a leap can land */
static const float GENTLE_WISH = 0.4F;

/* The last point on the way to `to` from which a jump can be made. */
static tai_vec3 find_lip(nav3d_survey *survey, tai_vec3 feet, tai_vec3 to)
{
    nav3d_stage *stage = survey->stage;
    const tai_vec3 heading = nav3d_heading(feet, to);
    float firm = 0;
    float beyond = 1.5F * survey->chart->cell_size;
    for (int i = 0; i < LIP_BISECTIONS; i++) {
        const float middle = (firm + beyond) / 2.0F;
        const tai_vec3 at = nav3d_along(feet, heading, middle);
        const nav3d_hit hit =
            nav3d_trace(stage, NAV3D_STANDING, nav3d_raised(at, 4), nav3d_raised(at, -4), NULL);
        *(!hit.stuck && hit.fraction < 1.0F ? &firm : &beyond) = middle;
    }
    return nav3d_along(feet, heading, nav3d_max(firm - LIP_MARGIN, 0));
}

/* Enough to reach full speed, or as much as the floor behind the mark allows. */
static uint8_t find_run_up(nav3d_stage *stage, tai_vec3 mark, tai_vec3 to)
{
    const nav3d_physics *physics = &stage->physics;
    const bool nimble = physics->acceleration * stage->step_s >= 1.0F;
    const float wanted =
        physics->run_speed * (nimble ? stage->step_s : 2.0F / physics->acceleration);
    const tai_vec3 lifted = nav3d_raised(mark, physics->step_height);
    const nav3d_hit back = nav3d_trace(stage, NAV3D_STANDING, lifted,
                                       nav3d_along(lifted, nav3d_heading(to, mark), wanted), NULL);
    const tai_vec3 below = nav3d_raised(back.end, -2.0F * physics->step_height);
    const bool firm = nav3d_trace(stage, NAV3D_STANDING, back.end, below, NULL).fraction < 1.0F;
    return firm ? (uint8_t)nav3d_min(wanted * back.fraction, UINT8_MAX) : 0;
}

static bool try_jump_from(const nav3d_trial *trial, tai_vec3 mark, bool at_all_costs)
{
    nav3d_stage *stage = trial->survey->stage;
    const nav3d_physics *physics = &stage->physics;
    const tai_vec3 to = trial->spot.feet;
    const float rise = to.z - mark.z - physics->tuck_height;
    const float reach = physics->run_speed * nav3d_flight_s(stage, physics->jump_speed, rise);
    const float span = nav3d_span(mark, to) - FOOTHOLD;
    if (span > reach * (at_all_costs ? STRAFING_GAIN : 1.0F)) {
        return false;
    }
    nav3d_recipe recipe = {
        .via = mark, .style = NAV3D_JUMP, .run_up = find_run_up(stage, mark, to)};
    if (span <= reach && nav3d_trial_run(trial, recipe)) {
        return true;
    }
    recipe.manner = span > 0.7F * reach ? NAV3D_FINE | NAV3D_STRAFING : NAV3D_FINE;
    return at_all_costs && nav3d_trial_run(trial, recipe);
}

static void try_leap(nav3d_survey *survey, uint32_t from, nav3d_spot spot)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_physics *physics = &stage->physics;
    const tai_vec3 feet = survey->chart->nodes[from].feet;
    const float rise = spot.feet.z - feet.z;
    const float span = nav3d_span(feet, spot.feet);
    const float fall_s = nav3d_flight_s(stage, 0, rise);
    const bool droppable = rise < -physics->step_height &&
                           span < physics->run_speed * fall_s + survey->chart->cell_size + FOOTHOLD;
    const float flight_s = droppable ? fall_s : nav3d_flight_s(stage, physics->jump_speed, rise);
    nav3d_trial trial;
    if (!nav3d_trial_begin(&trial, survey, from, spot, flight_s + 2.0F * stage->step_s)) {
        return;
    }
    if (nav3d_node_is(&trial.start, NAV3D_AFLOAT)) {
        if (!nav3d_node_is(&trial.end, NAV3D_AFLOAT)) {
            nav3d_trial_run(&trial, (nav3d_recipe){.style = NAV3D_HAUL});
        }
        return;
    }
    if ((droppable && nav3d_trial_run(&trial, (nav3d_recipe){.style = NAV3D_DROP})) ||
        nav3d_node_harms(&trial.end)) {
        return;
    }
    const tai_vec3 lip =
        span > 3.0F * survey->chart->cell_size ? find_lip(survey, feet, spot.feet) : feet;
    const bool has_lip = nav3d_span(lip, feet) > LIP_MARGIN;
    if (!try_jump_from(&trial, feet, !has_lip) && has_lip) {
        try_jump_from(&trial, lip, true);
    }
}

/* The floor under `over`, for choice in the middle of its cell. */
static bool find_landing(nav3d_survey *survey, tai_vec3 over, float depth, nav3d_spot *spot)
{
    return nav3d_spot_below(survey, nav3d_cell_centre(survey->chart, over), depth, spot) ||
           nav3d_spot_below(survey, over, depth, spot);
}

/* The greatest height that feet can have at `distance` from where they jumped. */
static float ceiling_of_flight(const nav3d_physics *physics, float distance)
{
    const float late_s = nav3d_max(distance / (STRAFING_GAIN * physics->run_speed) -
                                       physics->jump_speed / physics->gravity,
                                   0);
    return nav3d_jump_height(physics) + physics->step_height -
           physics->gravity * late_s * late_s / 2.0F;
}

/* Sweeps from `*from` to `to`, or failing that somewhat lower, as through a window. */
static nav3d_hit sweep(nav3d_stage *stage, tai_vec3 from, tai_vec3 to)
{
    const nav3d_hit first = nav3d_trace(stage, NAV3D_CROUCHED, from, to, NULL);
    if (first.fraction >= 1.0F || first.ladder || first.normal.z >= NAV3D_FLOOR_SLOPE) {
        return first;
    }
    for (int i = 1; i < LOWERINGS; i++) {
        const float lower = -LOWERING * (float)i;
        const nav3d_hit hit = nav3d_trace(stage, NAV3D_CROUCHED, nav3d_raised(from, lower),
                                          nav3d_raised(to, lower), NULL);
        if (!hit.stuck && (hit.fraction >= 1.0F || hit.ladder)) {
            return hit;
        }
    }
    return first;
}

static bool is_open_toward(const nav3d_node *node, int bearing)
{
    const unsigned sides = 1U << bearing / 2 | 1U << (bearing + 1) / 2 % 8;
    return (node->open_sides & sides) == sides;
}

void nav3d_survey_leaps(nav3d_survey *survey, uint32_t node, int bearing)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_physics *physics = &stage->physics;
    const nav3d_node start = survey->chart->nodes[node];
    const bool afloat = nav3d_node_is(&start, NAV3D_AFLOAT);
    if (is_open_toward(&start, bearing) || nav3d_node_is(&start, NAV3D_SUBMERGED)) {
        return;
    }
    const float lift = afloat ? physics->eye_height : 0;
    const tai_vec3 apex = nav3d_raised(start.feet, ceiling_of_flight(physics, 0) + lift / 2.0F);
    tai_vec3 at = nav3d_trace(stage, NAV3D_CROUCHED, start.feet, apex, NULL).end;
    for (int cell = 1; cell <= (afloat ? FARTHEST_HAUL_CELLS : FARTHEST_CELLS); cell++) {
        const float distance = (float)cell * survey->chart->cell_size;
        tai_vec3 next = nav3d_along(start.feet, nav3d_bearing(bearing), distance);
        next.z = nav3d_min(at.z, next.z + lift + ceiling_of_flight(physics, distance - FOOTHOLD));
        const nav3d_hit hit = sweep(stage, at, next);
        if (hit.stuck || nav3d_survey_ladder(survey, node, bearing, &hit)) {
            return;
        }
        nav3d_spot spot;
        const bool went_on = nav3d_span(at, hit.end) > physics->radius / 2.0F;
        if (went_on && find_landing(survey, hit.end, DEEPEST_DROP, &spot)) {
            try_leap(survey, node, spot);
        }
        if (hit.fraction < 1.0F) {
            return;
        }
        at = hit.end;
    }
}

static void launch_at(nav3d_survey *survey, uint32_t from, nav3d_spot spot, float flight_s)
{
    nav3d_trial trial;
    if (nav3d_trial_begin(&trial, survey, from, spot, flight_s) &&
        !nav3d_trial_run(&trial, (nav3d_recipe){.style = NAV3D_LAUNCH})) {
        nav3d_trial_run(&trial, (nav3d_recipe){.style = NAV3D_LAUNCH, .manner = NAV3D_LATE});
    }
}

static void try_launch(nav3d_survey *survey, uint32_t from, tai_vec3 wish, float delay_s)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_node *pad = &survey->chart->nodes[from];
    const nav3d_rehearsal flight =
        nav3d_rehearse_fall(stage, nav3d_body_on(stage, pad), wish, delay_s, pad->volume);
    nav3d_spot spot = nav3d_spot_of(survey, &flight.body);
    const float step = stage->physics.step_height;
    if (!flight.arrived ||
        (spot.volume == NAV3D_NO_VOLUME &&
         !find_landing(survey, nav3d_raised(spot.feet, step), 2.0F * step, &spot))) {
        return;
    }
    if (spot.volume != pad->volume) {
        launch_at(survey, from, spot, flight.seconds);
    }
}

void nav3d_survey_launches(nav3d_survey *survey, uint32_t node, int bearing)
{
    const nav3d_stage *stage = survey->stage;
    const float rising_s =
        stage->level.volumes[survey->chart->nodes[node].volume].vector.z / stage->physics.gravity;
    const tai_vec3 way = nav3d_bearing(bearing);
    if (bearing == 0) {
        try_launch(survey, node, tai_vec(0, 0, 0), 0);
    }
    try_launch(survey, node, tai_scale(way, GENTLE_WISH), 0);
    try_launch(survey, node, way, rising_s / 2.0F);
    try_launch(survey, node, way, 0);
}

void nav3d_survey_outpost(nav3d_survey *survey, uint32_t node, uint32_t outpost)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_physics *physics = &stage->physics;
    const nav3d_node *start = &survey->chart->nodes[node];
    const nav3d_spot spot = {survey->chart->nodes[outpost].feet, NAV3D_NO_VOLUME};
    const float span = nav3d_span(start->feet, spot.feet);
    const float rise = spot.feet.z - start->feet.z;
    if (start->volume != NAV3D_NO_VOLUME) {
        const tai_vec3 push = stage->level.volumes[start->volume].vector;
        const float flight_s = nav3d_flight_s(stage, push.z, rise);
        if (span < (tai_length(nav3d_flat(push)) + physics->run_speed) * flight_s &&
            2.0F * physics->gravity * (rise - physics->step_height) < push.z * push.z) {
            launch_at(survey, node, spot, flight_s);
        }
    } else if (span < FARTHEST_CELLS * survey->chart->cell_size &&
               nav3d_node_is(start, NAV3D_BRINK) &&
               rise < ceiling_of_flight(physics, nav3d_max(span - 2.0F * FOOTHOLD, 0)) &&
               nav3d_trace(stage, NAV3D_POINT, nav3d_raised(start->feet, physics->height),
                           nav3d_raised(spot.feet, physics->eye_height), NULL)
                       .fraction >= 1.0F) {
        try_leap(survey, node, spot);
    }
}
