#include "nav3d/errands.h"

#include "nav3d/detour.h"
#include "nav3d/switches.h"
#include "nav3d/tolls.h"

enum { MOST_RUNS = 3 };

static const float PRESS_S = 0.55F;
static const float LONGEST_PUSH_S = 1.5F;
static const float LONGEST_SHOOTING_S = 4.0F;
static const float LONGEST_RETURN_S = 8.0F; /* of a button that is in */
static const float SIGNAL_S = 1.5F;         /* for a button to go in, and its mover to start */
static const float SLACK_S = 8.0F;
static const float FORGOTTEN_S = 45.0F;
static const float MUZZLE_DROP = 8.0F; /* that a game may have */

/* A spot to shoot from is worth going twice as far for as it is nearer to the mover. */
static const float ONWARD_WORTH = 2.0F;

static nav3d_errand *top(nav3d_errands *errands)
{
    return &errands->stack[errands->count - 1];
}

static nav3d_switch *switch_of(const nav3d_follow_step *step, const nav3d_errand *errand)
{
    return &step->sim->level.switches[errand->procedure->switches[errand->press]];
}

static bool reaches(const nav3d_follow_step *step, const nav3d_node *node, const void *lever)
{
    return node->volume == NAV3D_NO_VOLUME &&
           tai_nav3d_switch_in_reach(step->sim, lever, node->feet, step->body->self);
}

/* The way to a switch must not need any mover that the bot is on an errand for. */
static nav3d_destination destination_of(nav3d_errands *errands, const nav3d_follow_step *step)
{
    const nav3d_errand *errand = top(errands);
    const nav3d_switch *lever = switch_of(step, errand);
    nav3d_destination to = {
        .serves = reaches,
        .what = lever,
        .rule.open_only = true,
        .farthest_s = NAV3D_FARTHEST_SWITCH_S,
        .onward = step->grid->nodes[step->grid->links[errand->need.link].from].feet,
        .onward_s =
            lever->trigger == TAI_NAV3D_BY_SHOT ? ONWARD_WORTH / step->sim->physics.run_speed : 0};
    for (int i = 0; i < errands->count; i++) {
        to.rule.barred[to.rule.barred_count++] = errands->stack[i].need.mover;
    }
    return to;
}

/* Returns the time that it takes. */
static float find_way(nav3d_errands *errands, const nav3d_follow_step *step)
{
    const nav3d_destination to = destination_of(errands, step);
    return tai_nav3d_detour_find(step, &to);
}

/* Passes over the switches that work once and have been worked, and sets off for the next. The last
 * is always tried. Returns the time to it. */
static float set_off(nav3d_errands *errands, const nav3d_follow_step *step)
{
    nav3d_errand *errand = top(errands);
    while (errand->press + 1 < errand->procedure->press_count && switch_of(step, errand)->once &&
           (switch_of(step, errand)->spent ||
            tai_nav3d_switch_is_down(step->sim, switch_of(step, errand)))) {
        errand->press++;
    }
    const float seconds = find_way(errands, step);
    errands->pressed_s = 0;
    errands->was_up = false;
    errand->until_s = step->now_s + 2.0F * seconds + SLACK_S;
    return seconds;
}

/* A new round may have reset the switches. */
static void give_up(nav3d_errands *errands, const nav3d_follow_step *step, nav3d_need need)
{
    const nav3d_level *level = &step->sim->level;
    for (const nav3d_procedure *each = NULL;
         (each = tai_nav3d_next_procedure(level, need.mover, need.stop, each)) != NULL;) {
        for (int i = 0; i < each->press_count; i++) {
            level->switches[each->switches[i]].spent = false;
        }
    }
    errands->count = errands->runs = 0;
    errands->pressed_s = 0;
    tai_nav3d_blame(step, need.link);
}

/* Goes back to the errand that this one was for, or to the world's path. */
static void finish(nav3d_errands *errands, const nav3d_follow_step *step)
{
    errands->last = top(errands)->need;
    errands->runs += errands->runs == 0;
    errands->pressed_s = 0;
    errands->due_s = step->now_s + top(errands)->procedure->delay_s + SIGNAL_S;
    tai_nav3d_mover_note_signal(&step->sim->level.movers[errands->last.mover]);
    tai_nav3d_report(step, errands->last.link, TAI_PROGRESS_MISSED);
    step->corridor->is_detour = --errands->count > 0;
    if (errands->count > 0 && !isfinite(set_off(errands, step))) {
        give_up(errands, step, top(errands)->need);
    }
}

void tai_nav3d_errands_review(nav3d_errands *errands, const nav3d_follow_step *step)
{
    if (!nav3d_is_on_errand(errands, step)) {
        errands->count = 0;
        return;
    }
    const nav3d_errand *errand = top(errands);
    const nav3d_destination to = destination_of(errands, step);
    if (step->sim->level.movers[errand->need.mover].seen.starts != errand->starts) {
        /* Someone has worked it, and to do so again could send it back. */
        finish(errands, step);
    } else if (step->now_s > errand->until_s + errands->pressed_s ||
               (errands->pressed_s == 0 && tai_nav3d_detour_has_run_out(step, &to) &&
                !isfinite(tai_nav3d_detour_find(step, &to)))) {
        give_up(errands, step, errand->need);
    }
    if (errands->count > 0) {
        tai_nav3d_report(step, errands->stack[0].need.link, TAI_PROGRESS_BUSY);
    }
}

/* The procedure whose first switch is the nearest, with a second for each further press; or NULL.
 * The errand is on the stack, and the corridor is left as it was. */
static const nav3d_procedure *choose(nav3d_errands *errands, const nav3d_follow_step *step)
{
    const nav3d_corridor path = *step->corridor;
    nav3d_errand *errand = top(errands);
    const nav3d_need need = errand->need;
    const nav3d_procedure *best = NULL;
    float least_s = INFINITY;
    for (const nav3d_procedure *each = NULL;
         (each = tai_nav3d_next_procedure(&step->sim->level, need.mover, need.stop, each)) !=
         NULL;) {
        errand->procedure = each;
        errand->press = 0;
        const float seconds = set_off(errands, step) + (float)each->press_count + each->delay_s;
        best = seconds < least_s ? each : best;
        least_s = tai_min(seconds, least_s);
    }
    *step->corridor = path;
    return best;
}

void tai_nav3d_errands_run(nav3d_errands *errands, const nav3d_follow_step *step, nav3d_need need)
{
    if (nav3d_signal_is_due(errands, step, need.mover) || errands->pressed_s > 0 ||
        (step->corridor->is_detour && errands->count == 0)) {
        return;
    }
    const bool again = errands->last.mover == need.mover && errands->last.stop == need.stop &&
                       step->now_s < errands->due_s + FORGOTTEN_S;
    errands->runs = again ? errands->runs + 1 : 1;
    errands->last = need;
    if (errands->runs > MOST_RUNS || errands->count == NAV3D_MOST_BARRED) {
        give_up(errands, step, need);
        return;
    }
    errands->stack[errands->count++] =
        (nav3d_errand){.need = need, .starts = step->sim->level.movers[need.mover].seen.starts};
    const nav3d_procedure *procedure = choose(errands, step);
    if (!procedure) {
        give_up(errands, step, need);
        return;
    }
    top(errands)->procedure = procedure;
    top(errands)->press = 0;
    (void)set_off(errands, step);
}

/* A button shows that it has been worked. Of a trigger, the bot can only be fairly sure. */
static bool is_worked(const nav3d_errands *errands, const nav3d_follow_step *step,
                      const nav3d_switch *lever)
{
    const tai_nav3d_body *body = step->body;
    if (tai_nav3d_switch_is_down(step->sim, lever)) {
        return errands->was_up || lever->once || errands->pressed_s > LONGEST_RETURN_S;
    }
    if (lever->trigger == TAI_NAV3D_BY_SHOT) {
        return errands->pressed_s > LONGEST_SHOOTING_S;
    }
    const bool touches = tai_boxes_meet(
        tai_box_grown(tai_nav3d_body_box(step->sim, body->feet, body->crouched), 1), lever->box);
    if (lever->mover == NAV3D_NO_MOVER && lever->trigger == TAI_NAV3D_BY_TOUCH && touches) {
        return errands->pressed_s > 2 * step->sim->step_s;
    }
    return errands->pressed_s > (lever->trigger == TAI_NAV3D_BY_USE ? PRESS_S : LONGEST_PUSH_S);
}

bool tai_nav3d_errands_press(nav3d_errands *errands, const nav3d_follow_step *step,
                             tai_nav3d_input *input)
{
    if (!nav3d_is_on_errand(errands, step) || step->corridor->count != 1) {
        errands->pressed_s = 0;
        return false;
    }
    nav3d_errand *errand = top(errands);
    nav3d_switch *lever = switch_of(step, errand);
    const tai_vec3 spot = tai_nav3d_node_ahead(step, 0)->feet;
    if (errands->pressed_s == 0 && !reaches(step, tai_nav3d_node_ahead(step, 0), lever)) {
        return false;
    }
    nav3d_switch mark = *lever;
    if (lever->trigger == TAI_NAV3D_BY_SHOT && fmodf(errands->pressed_s, 2) > 1) {
        mark.box = tai_box_moved(mark.box, tai_vec(0, 0, MUZZLE_DROP));
    }
    *input = tai_nav3d_switch_press(step->sim, step->body, &mark, tai_nav3d_pulse(step));
    if (lever->trigger == TAI_NAV3D_BY_SHOT) {
        input->wish =
            tai_nav3d_wait_at(step, spot, tai_box_centre(mark.box), errands->pressed_s).wish;
    }
    const bool worked = is_worked(errands, step, lever);
    errands->was_up |= !tai_nav3d_switch_is_down(step->sim, lever);
    errands->pressed_s += step->sim->step_s;
    if (worked) {
        lever->spent = lever->once;
        errands->pressed_s = 0;
        if (++errand->press == errand->procedure->press_count) {
            finish(errands, step);
        } else if (!isfinite(set_off(errands, step))) {
            give_up(errands, step, errand->need);
        }
    }
    return true;
}

void tai_nav3d_errands_succeed(nav3d_errands *errands, int mover)
{
    errands->runs = errands->last.mover == mover ? 0 : errands->runs;
}
