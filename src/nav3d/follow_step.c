#include "nav3d/follow_step.h"

#include "nav3d/crossing.h"

static const float SHIFT = 40.0F;
static const float SHIFT_S = 0.8F;

bool tai_nav3d_uses(const nav3d_follow_step *step, const char *technique)
{
    return tai_team_uses(step->world, step->team, technique);
}

bool tai_nav3d_pulse(const nav3d_follow_step *step)
{
    return step->number % 2 == 0;
}

const nav3d_node *tai_nav3d_node_ahead(const nav3d_follow_step *step, int index)
{
    return nav3d_corridor_node(step->corridor, step->grid, index);
}

const nav3d_link *tai_nav3d_link_ahead(const nav3d_follow_step *step, int index)
{
    return nav3d_corridor_link(step->corridor, step->grid, index);
}

tai_nav3d_input tai_nav3d_go_to(const nav3d_follow_step *step, tai_vec3 to)
{
    return (tai_nav3d_input){
        .wish = tai_nav3d_steer_to(step->sim, step->body, to, step->sim->physics.run_speed)};
}

nav3d_situation tai_nav3d_situation_of(const nav3d_follow_step *step)
{
    return (nav3d_situation){step->sim, step->grid, step->corridor, step->body, step->now_s};
}

tai_nav3d_input tai_nav3d_keep_footing(const nav3d_follow_step *step, tai_nav3d_input input,
                                       tai_vec3 lead)
{
    const nav3d_situation now = tai_nav3d_situation_of(step);
    return tai_nav3d_check_footing(&now, input, lead);
}

float tai_nav3d_fraction_without_bodies(nav3d_sim *sim, tai_vec3 from, tai_vec3 to)
{
    tai_nav3d_game_hide_bodies(&sim->game, true);
    const float fraction = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, from, to, NULL).fraction;
    tai_nav3d_game_hide_bodies(&sim->game, false);
    return fraction;
}

bool tai_nav3d_is_crowded(const nav3d_follow_step *step, tai_vec3 to)
{
    const tai_nav3d_body *body = step->body;
    const tai_nav3d_physics *physics = &step->sim->physics;
    /* A swimmer who rises meets others with its head. */
    const bool head_first = nav3d_swimming(body) && !body->crouched && to.z > body->feet.z;
    const tai_vec3 from =
        tai_raised(body->feet, head_first ? physics->height - physics->crouched_height : 0);
    const tai_vec3 ahead = tai_advance(from, tai_direction(body->feet, to), NAV3D_RADIUS);
    return tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, from, ahead, body->self).fraction <
           tai_nav3d_fraction_without_bodies(step->sim, from, ahead);
}

void tai_nav3d_report(const nav3d_follow_step *step, uint32_t link, tai_link_progress progress)
{
    const nav3d_link *taken = &step->grid->links[link];
    /* A detour may use nodes that the core has not been given yet, and then it need not know. */
    (void)tai_bot_report_link(step->world, step->bot, taken->from, taken->to, progress);
}

static nav3d_court court_of(const nav3d_follow_step *step)
{
    return (nav3d_court){step->sim, step->grid, step->flood, step->world};
}

bool tai_nav3d_go_round(const nav3d_follow_step *step, uint32_t link)
{
    if (!tai_nav3d_crossing_avoid(court_of(step), link)) {
        return false;
    }
    tai_nav3d_report(step, link, TAI_PROGRESS_MISSED);
    step->corridor->count = 0;
    return true;
}

void tai_nav3d_pass(const nav3d_follow_step *step, uint32_t link)
{
    tai_nav3d_crossing_succeeded(court_of(step), link);
}

void tai_nav3d_credit(const nav3d_follow_step *step, uint32_t link)
{
    nav3d_link *taken = &step->grid->links[link];
    if (taken->failures > 0) {
        taken->failures--;
        step->grid->learned = true;
    }
    tai_nav3d_pass(step, link);
    tai_nav3d_report(step, link, TAI_PROGRESS_DONE);
}

void tai_nav3d_blame(const nav3d_follow_step *step, uint32_t link)
{
    nav3d_link *taken = &step->grid->links[link];
    if (taken->failures < NAV3D_FAILURES_TO_DROP) {
        taken->failures++;
        step->grid->learned = true;
    }
    tai_nav3d_crossing_failed(court_of(step), link);
    tai_nav3d_report(step, link, TAI_PROGRESS_FAILED);
    step->corridor->count = 0;
    step->corridor->is_detour = false;
}

float tai_nav3d_shift(const nav3d_follow_step *step, float waited_s)
{
    const float side = fmodf(waited_s, 2.0F * SHIFT_S) < SHIFT_S ? SHIFT : -SHIFT;
    return waited_s > SHIFT_S && tai_nav3d_uses(step, "shifting") ? side : 0;
}

tai_nav3d_input tai_nav3d_wait_at(const nav3d_follow_step *step, tai_vec3 place, tai_vec3 before,
                                  float waited_s)
{
    const tai_vec3 lead = tai_advance(place, tai_left_of(tai_heading(place, before)),
                                      tai_nav3d_shift(step, waited_s));
    const tai_nav3d_input input = {.wish = tai_nav3d_steer_to(step->sim, step->body, lead,
                                                              step->sim->physics.run_speed / 2.0F)};
    return tai_nav3d_keep_footing(step, input, lead);
}

bool tai_nav3d_keep_waiting(float *waited_s, const nav3d_follow_step *step, uint32_t link,
                            float longest_s)
{
    *waited_s += step->sim->step_s;
    if (*waited_s > longest_s) {
        *waited_s = 0;
        tai_nav3d_blame(step, link);
        return false;
    }
    tai_nav3d_report(step, link, TAI_PROGRESS_BUSY);
    return true;
}
