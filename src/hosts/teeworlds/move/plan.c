#include "hosts/teeworlds/move/plan.h"

#include <string.h>

#include "hosts/teeworlds/move/cost.h"
#include "hosts/teeworlds/move/dice.h"
#include "hosts/teeworlds/move/instinct.h"

enum { TRIAL_OVERHEAD_TICKS = 3, LONGEST_EDIT_TICKS = 8 };

static const float hopeless_lag = 45; /* a trial this far behind the plan is given up */
static const float fresh_start_share = 0.8F;
static const float retreat_share = 0.3F; /* of the trials on a plan that is not safe */
static const float aim_nudge = 0.19F;

void tw_plan_advance(tw_plan *plan, int ticks)
{
    if (ticks < 0 || ticks >= plan->length) {
        plan->length = 0;
        return;
    }
    plan->length -= ticks;
    memmove(plan->controls, plan->controls + ticks, (size_t)plan->length * sizeof(tw_controls));
}

static bool is_hopeless(const tw_plan *trial, const tw_plan *rival, int tick)
{
    const tw_moment *moment = &trial->moments[tick];
    if (!rival->safe) {
        return false;
    }
    return moment->cost > rival->cost ||
           (tick <= TW_HORIZON_TICKS && moment->cost > rival->moments[tick].cost &&
            moment->remaining > rival->moments[tick].remaining + hopeless_lag);
}

/* Simulates from tick `from`, by the plan's keys while they last and then by instinct, and sets the
 * plan's length and cost. With a `rival`, it gives up once it can hardly beat that. */
static void play(tw_plan *plan, int from, const tw_errand *errand, const tw_plan *rival,
                 tai_random *random)
{
    const int scripted = plan->length;
    tw_instinct instinct = {0};
    tw_moment moment = plan->moments[from];
    plan->safe = false;
    plan->length = from;
    for (int tick = from; tick < TW_PLAN_MAX_TICKS && !plan->safe; tick++) {
        if (tick == scripted) {
            const tw_controls held = tick > 0
                                         ? plan->controls[tick - 1]
                                         : (tw_controls){.hook = moment.body.hook != TW_HOOK_IDLE};
            instinct = tw_instinct_start(errand, &moment.body, held, random);
        }
        if (tick >= scripted) {
            plan->controls[tick] = plan->retreats
                                       ? tw_instinct_retreat(errand->terrain, &moment.body)
                                       : tw_instinct_next(&instinct, errand, &moment.body, random);
        }
        tw_controls *controls = &plan->controls[tick];
        if (errand->hook_busy ||
            (moment.body.hook == TW_HOOK_IDLE && controls->aim_x == 0 && controls->aim_y == 0)) {
            controls->hook = false;
        }
        tw_moment_advance(&moment, errand, *controls, tick);
        plan->moments[++plan->length] = moment;
        if (tw_body_lost(&moment.body, errand->terrain->physics.map)) {
            break;
        }
        if (rival != NULL && is_hopeless(plan, rival, plan->length)) {
            plan->cost = INFINITY;
            return;
        }
        plan->safe = plan->length >= TW_HORIZON_TICKS && tw_is_safe(errand->terrain, &moment.body);
    }
    plan->cost =
        moment.cost + (plan->safe ? 0 : tw_cost_of_peril(errand, &moment.body, plan->length));
}

void tw_plan_rehearse(tw_plan *plan, const tw_errand *errand, const tw_body *start,
                      tai_random *random)
{
    const int scripted = plan->length;
    plan->moments[0] = tw_moment_first(errand, start);
    plan->retreats = false;
    play(plan, 0, errand, NULL, random);
    if (!plan->safe && scripted < plan->length) { /* keep the way out that it had */
        plan->length = scripted;
        plan->retreats = true;
        play(plan, scripted, errand, NULL, random);
    }
}

static bool is_throw(const tw_plan *plan, int tick)
{
    return plan->controls[tick].hook && plan->moments[tick].body.hook == TW_HOOK_IDLE;
}

/* Each edit changes a copy of the plan's keys at `tick` or later, and returns the first tick that
 * it changed. */
typedef int edit(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random);

static int edit_direction(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    const int8_t direction =
        (int8_t)((plan->controls[tick].direction + 1 + tw_roll(random, 1, 2)) % 3 - 1);
    const int end = tw_clamp(tick + tw_roll(random, 1, LONGEST_EDIT_TICKS), 0, plan->length);
    for (int i = tick; i < end; i++) {
        trial->controls[i].direction = direction;
    }
    return tick;
}

/* Adds a jump, takes one away, or moves one. */
static int edit_jump(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    const int end = tw_clamp(tick + LONGEST_EDIT_TICKS, 0, plan->length);
    bool had_one = false;
    for (int i = tick; i < end; i++) {
        had_one = had_one || plan->controls[i].jump;
        trial->controls[i].jump = false;
    }
    if (!had_one || tw_chance(random, 0.6F)) {
        trial->controls[had_one ? tw_roll(random, tick, end - 1) : tick].jump = true;
    }
    return tick;
}

/* Turns the next throw a little. */
static int edit_aim(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    for (int i = tick; i < plan->length; i++) {
        if (is_throw(plan, i)) {
            tw_controls *keys = &trial->controls[i];
            const tw_vec aim = {keys->aim_x, keys->aim_y};
            const tw_vec nudge = tw_scale((tw_vec){-aim.y, aim.x}, tw_wobble(random, aim_nudge));
            const tw_vec turned = tw_scale(tw_unit(tw_add(aim, nudge)), TW_AIM_LENGTH);
            keys->aim_x = (int16_t)turned.x;
            keys->aim_y = (int16_t)turned.y;
            return i;
        }
    }
    return edit_jump(trial, plan, tick, random);
}

/* Lets go of the hook at `tick` until its next throw, or holds on a little longer. */
static int edit_release(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    int release = tick;
    while (release < plan->length && plan->controls[release].hook) {
        release++;
    }
    if (release == tick) {
        return edit_direction(trial, plan, tick, random);
    }
    const int moved = tw_roll(random, tick, tw_clamp(release + 3, tick, plan->length - 1));
    for (int i = tick; i < release || i < moved; i++) {
        trial->controls[i].hook = i < moved;
    }
    trial->controls[moved].hook = false;
    return moved < release ? moved : release;
}

/* Readies a trial that differs from the plan, and returns the first tick at which it may. */
static int vary(tw_plan *trial, const tw_plan *plan, const tw_errand *errand, tai_random *random)
{
    static edit *const edits[] = {edit_direction, edit_jump, edit_aim, edit_release};
    const int span = plan->safe ? TW_HORIZON_TICKS - 4 : plan->length;
    const float early = tai_random_unit(random);
    const int tick = (int)(early * early * (float)span);
    memcpy(trial->controls, plan->controls, (size_t)plan->length * sizeof(tw_controls));
    trial->length = plan->length;
    trial->retreats = !plan->safe && tw_chance(random, retreat_share);
    if (errand->goal.hop && !plan->controls[0].jump && tw_chance(random, 0.3F)) {
        trial->controls[0].jump = true;
        trial->length = tw_roll(random, 1, plan->length);
        return 0;
    }
    if (tw_chance(random, fresh_start_share)) {
        trial->length = tick;
        return tick;
    }
    const int choice = tw_roll(random, 0, (int)(sizeof edits / sizeof *edits) - 1);
    return edits[choice](trial, plan, tick, random);
}

static void adopt(tw_plan *plan, const tw_plan *trial, int from)
{
    const size_t ticks = (size_t)(trial->length - from);
    memcpy(&plan->controls[from], &trial->controls[from], ticks * sizeof(tw_controls));
    memcpy(&plan->moments[from + 1], &trial->moments[from + 1], ticks * sizeof(tw_moment));
    plan->length = trial->length;
    plan->cost = trial->cost;
    plan->safe = trial->safe;
}

void tw_plan_improve(tw_plan *plan, const tw_errand *errand, int effort, bool afresh,
                     tai_random *random)
{
    tw_plan trial;
    for (; effort > 0; afresh = false) {
        trial.length = 0;
        trial.retreats = false;
        const int from = afresh ? 0 : vary(&trial, plan, errand, random);
        trial.moments[from] = plan->moments[from];
        play(&trial, from, errand, plan, random);
        effort -= trial.length - from + TRIAL_OVERHEAD_TICKS;
        if (trial.safe != plan->safe ? trial.safe : trial.cost < plan->cost) {
            adopt(plan, &trial, from);
        }
    }
}
