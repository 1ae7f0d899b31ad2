#include "nav3d/pilot/footing.h"

enum { NODES_IN_VIEW = 8 };

static const float HARMLESS_DROP = 40.0F;
static const float ON_THE_WAY = 48.0F;
static const float LONGEST_SKID_S = 1.5F;
static const float FALL_CHECK_S = 0.3F;
static const float HEALTH_TO_RISK = 0.8F;
static const float DISASTER = 10000.0F;

static int nodes_in_view(const nav3d_drive_step *step)
{
    const int count = step->pilot->route.count;
    return count < NODES_IN_VIEW ? count : NODES_IN_VIEW;
}

/* The worst that it is in already, or that its route wades through. */
static nav3d_liquid tolerated_liquid(const nav3d_drive_step *step)
{
    nav3d_liquid worst = step->body->liquid > NAV3D_WATER ? step->body->liquid : NAV3D_WATER;
    for (int i = 1; i < nodes_in_view(step) / 2 + 1 && i < step->pilot->route.count; i++) {
        const nav3d_liquid liquid = nav3d_node_ahead(step, i)->liquid;
        worst = liquid > worst ? liquid : worst;
    }
    return worst;
}

static bool is_wanted_volume(const nav3d_drive_step *step, int volume)
{
    for (int i = 0; i < nodes_in_view(step); i++) {
        if (nav3d_node_ahead(step, i)->volume == volume) {
            return true;
        }
    }
    return false;
}

static bool is_on_the_way(const nav3d_drive_step *step, tai_vec3 feet, tai_vec3 lead)
{
    if (feet.z > nav3d_min(step->body->feet.z, lead.z) - HARMLESS_DROP) {
        return true;
    }
    for (int i = 0; i < nodes_in_view(step); i++) {
        if (tai_distance(nav3d_node_ahead(step, i)->feet, feet) < ON_THE_WAY) {
            return true;
        }
    }
    return false;
}

/* Damage grows evenly from the painful speed to the deadly one. */
float nav3d_bearable_fall_speed(const nav3d_physics *physics, const nav3d_body *body)
{
    const float range = physics->deadly_fall_speed - physics->painful_fall_speed;
    return body->health > 0 ? physics->painful_fall_speed + HEALTH_TO_RISK * body->health * range
                            : INFINITY;
}

bool nav3d_footing_holds(const nav3d_drive_step *step, nav3d_body *body, nav3d_input input,
                         tai_vec3 lead)
{
    nav3d_stage *stage = step->stage;
    const nav3d_liquid tolerated = tolerated_liquid(step);
    const float bearable = nav3d_bearable_fall_speed(&stage->physics, step->body);
    for (int left = (int)(LONGEST_SKID_S / stage->step_s); left > 0; left--) {
        nav3d_step(stage, body, &input);
        const int volume = nav3d_volume_touched(stage, body);
        if (volume != NAV3D_NO_VOLUME) {
            return is_wanted_volume(step, volume);
        }
        if (body->liquid > tolerated || -body->velocity.z > bearable ||
            !is_on_the_way(step, body->feet, lead)) {
            return false;
        }
        if (nav3d_swimming(body) || nav3d_can_halt(stage, body)) {
            return true;
        }
        input.jump = false;
        input.wish = body->grounded ? nav3d_steer_at(stage, body, tai_vec(0, 0, 0))
                                    : nav3d_steer_to(stage, body, lead, stage->physics.run_speed);
    }
    return false;
}

/* Is there a charted floor, far from any edge, no more than `depth` under the point? */
static bool is_inland(const nav3d_chart *chart, tai_vec3 point, float depth)
{
    const uint32_t found = nav3d_node_in_cell(chart, point, depth);
    return found != NAV3D_NONE && !nav3d_node_is(&chart->nodes[found], NAV3D_BRINK) &&
           !nav3d_node_harms(&chart->nodes[found]) && chart->nodes[found].open_sides != 0;
}

/* Is all the ground that a jump would cover inland, as far as it goes or up to a wall? */
static bool can_hop(const nav3d_drive_step *step)
{
    const nav3d_body *body = step->body;
    const float flight_s = nav3d_flight_s(step->stage, step->stage->physics.jump_speed, 0);
    const float length = flight_s * tai_length(nav3d_flat(body->velocity)) + step->chart->cell_size;
    const tai_vec3 heading = tai_unit(nav3d_flat(body->velocity));
    for (int cell = 0; (float)cell * step->chart->cell_size < length; cell++) {
        const tai_vec3 point =
            nav3d_along(body->feet, heading, (float)cell * step->chart->cell_size);
        if (!is_inland(step->chart, point, HARMLESS_DROP)) {
            return cell > 0 && nav3d_node_in_cell(step->chart, point, HARMLESS_DROP) == NAV3D_NONE;
        }
    }
    return true;
}

/* Answers without running the movement code, which is many times dearer, wherever it can. */
static bool is_plainly_safe(const nav3d_drive_step *step, const nav3d_input *input)
{
    nav3d_stage *stage = step->stage;
    const nav3d_body *body = step->body;
    const tai_vec3 footfall = nav3d_next_footfall(stage, body, input->wish);
    const float step_height = stage->physics.step_height;
    if (is_inland(step->chart, footfall, HARMLESS_DROP)) {
        return true;
    }
    const nav3d_hit floor =
        nav3d_trace(stage, nav3d_hull_of(body), nav3d_raised(footfall, step_height),
                    nav3d_raised(footfall, -1), body->self);
    return stage->physics.acceleration * stage->step_s >= 1.0F && !floor.stuck &&
           floor.fraction < 1.0F && floor.normal.z >= NAV3D_FLOOR_SLOPE &&
           tai_length(nav3d_flat(body->velocity)) <= 1.1F * stage->physics.run_speed &&
           nav3d_volume_in(stage, nav3d_body_box(stage, floor.end, input->crouch)) ==
               NAV3D_NO_VOLUME &&
           nav3d_liquid_at(stage, nav3d_raised(floor.end, 1)) <= NAV3D_WATER;
}

static bool is_safe(const nav3d_drive_step *step, nav3d_input input, tai_vec3 lead)
{
    nav3d_body body = *step->body;
    return is_plainly_safe(step, &input) || nav3d_footing_holds(step, &body, input, lead);
}

nav3d_input nav3d_mind_footing(const nav3d_drive_step *step, nav3d_input input, tai_vec3 lead)
{
    static const struct {
        int turn;
        float pace;
    } choices[] = {{1, 1}, {-1, 1}, {0, 0.4F}, {2, 0.6F}, {-2, 0.6F}, {3, 0.4F}, {-3, 0.4F}};
    if (input.jump && can_hop(step)) {
        return input;
    }
    input.jump = false;
    if (is_safe(step, input, lead)) {
        return input;
    }
    const nav3d_stage *stage = step->stage;
    const tai_vec3 heading = nav3d_heading(step->body->feet, lead);
    const float speed =
        nav3d_min(stage->physics.run_speed, nav3d_span(step->body->feet, lead) / stage->step_s);
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        input.wish = nav3d_steer_at(
            stage, step->body,
            tai_scale(nav3d_turned(heading, choices[i].turn), choices[i].pace * speed));
        if (is_safe(step, input, lead)) {
            return input;
        }
    }
    input.wish = nav3d_steer_at(stage, step->body, tai_vec(0, 0, 0));
    return input;
}

/* How badly a fall with this wish ends: 0 if it is on the way. */
static float fall_cost(const nav3d_drive_step *step, tai_vec3 wish, tai_vec3 lead)
{
    const nav3d_rehearsal fall =
        nav3d_rehearse_fall(step->stage, *step->body, wish, 0, NAV3D_NO_VOLUME);
    const tai_vec3 feet = fall.body.feet;
    const int volume = nav3d_volume_touched(step->stage, &fall.body);
    const bool wading = nav3d_supported(&fall.body) && fall.body.liquid > NAV3D_WATER &&
                        fall.body.liquid <= tolerated_liquid(step);
    if (!fall.arrived && !wading) {
        return DISASTER + tai_distance(feet, step->pilot->firm_ground);
    }
    const bool astray = volume != NAV3D_NO_VOLUME ? !is_wanted_volume(step, volume)
                                                  : !is_on_the_way(step, feet, lead);
    return astray ? tai_distance(feet, lead) : 0;
}

static void choose_fall(const nav3d_drive_step *step, tai_vec3 wish, tai_vec3 lead)
{
    nav3d_pilot *pilot = step->pilot;
    float least = fall_cost(step, wish, lead);
    pilot->fall.overruled = false;
    /* Back first; then, only to save its life, every other way. */
    const tai_vec3 back = tai_unit(tai_scale(nav3d_flat(step->body->velocity), -1));
    const tai_vec3 first = tai_length(back) > 0 ? back : nav3d_bearing(0);
    for (int turn = 0; turn < NAV3D_BEARINGS && least > (turn == 0 ? 0 : DISASTER); turn += 2) {
        const float cost = fall_cost(step, nav3d_turned(first, turn), lead);
        if (cost < least) {
            least = cost;
            pilot->fall.overruled = true;
            pilot->fall.wish = nav3d_turned(first, turn);
        }
    }
}

nav3d_input nav3d_mind_fall(const nav3d_drive_step *step, nav3d_input input, tai_vec3 lead)
{
    nav3d_pilot *pilot = step->pilot;
    const nav3d_body *body = step->body;
    const float depth = 2.0F * nav3d_jump_height(&step->stage->physics);
    const tai_vec3 soon = nav3d_along(body->feet, nav3d_flat(body->velocity), FALL_CHECK_S);
    const bool over_land =
        is_inland(step->chart, soon, depth) &&
        is_inland(step->chart, tai_scale(tai_add(soon, body->feet), 0.5F), depth);
    if (pilot->now_s >= pilot->fall.checked_until_s && (!over_land || pilot->fall.overruled)) {
        pilot->fall.checked_until_s = pilot->now_s + FALL_CHECK_S;
        choose_fall(step, input.wish, lead);
    }
    if (pilot->fall.overruled) {
        input.wish = pilot->fall.wish;
    }
    return input;
}
