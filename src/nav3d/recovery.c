#include "nav3d/recovery.h"

enum { STALLS_BEFORE_GIVING_UP = 3 };

static const float WEDGED_SHARE = 0.15F; /* of running speed */
static const float WEDGED_S = 0.19F;
static const float SEARCH_GAP_S = 0.5F;
static const float HOPELESS_S = 2.0F;
static const float ESCAPE_S = 0.2F;
static const float FOLLOW_THROUGH_S = 0.3F;
static const float LINGERING_S = 0.85F;
static const float RETRACE_S = 1.2F;
static const float ON_NODE = 4.0F;
static const float HALT_RADIUS = 16.0F;
static const float HALT_S = 0.45F;
static const float STALL_RADIUS = 128.0F;
static const float STALL_S = 3.0F;
static const float ANCHOR_RADIUS = 96.0F;
static const float STRANDED_AFTER_S = 25.0F;
static const float EMBEDDED_RATE = 25.0F;
static const float TRAPPED_RATE = 4.0F;
static const float LOCKED_S = 2.5F;
static const float ROOTED_S = 0.5F;
static const float SUNKEN = 0.25F;
static const float LEAST_GAIN = 10.0F;
static const float AMPLE_GAIN = 40.0F;

/* In the order in which they most often help. */
static const struct {
    int turn; /* sixteenths of a circle */
    bool jump, crouch;
} escapes[] = {{2, false, false}, {-2, false, false}, {4, false, false}, {-4, false, false},
               {0, true, false},  {0, false, true},   {6, false, false}, {-6, false, false},
               {2, true, false},  {-2, true, false},  {8, true, false}};

/* How much nearer to `lead` the bot is after the input and a moment of going on. */
static float gain_of(const nav3d_follow_step *step, tai_nav3d_input input, tai_vec3 lead)
{
    nav3d_sim *sim = step->sim;
    tai_nav3d_body body = *step->body;
    const int escape_steps = (int)(ESCAPE_S / sim->step_s + 0.5F);
    const int steps = escape_steps + (int)(FOLLOW_THROUGH_S / sim->step_s + 0.5F);
    for (int i = 1; i < steps; i++) {
        tai_nav3d_step(sim, &body, &input);
        if (tai_nav3d_volume_touched(sim, &body) != NAV3D_NO_VOLUME ||
            (body.liquid > TAI_NAV3D_WATER && body.liquid > step->body->liquid)) {
            return 0;
        }
        if (i >= escape_steps) {
            input.jump = false;
            input.wish = tai_nav3d_steer_to(sim, &body, lead, sim->physics.run_speed);
        }
    }
    const nav3d_situation now = tai_nav3d_situation_of(step);
    return tai_nav3d_footing_holds(&now, &body, input, lead)
               ? tai_distance(step->body->feet, lead) - tai_distance(body.feet, lead)
               : 0;
}

static bool find_escape(const nav3d_follow_step *step, tai_vec3 lead, tai_nav3d_input *best)
{
    const tai_vec3 heading = tai_heading(step->body->feet, lead);
    float best_gain = LEAST_GAIN;
    for (size_t i = 0; i < sizeof escapes / sizeof *escapes && best_gain < AMPLE_GAIN; i++) {
        tai_nav3d_input input = {.wish = tai_turned(heading, escapes[i].turn),
                                 .jump = escapes[i].jump,
                                 .crouch = escapes[i].crouch ||
                                           (step->body->crouched && !escapes[i].jump)};
        if (nav3d_swimming(step->body) && (input.jump || input.crouch)) {
            input = (tai_nav3d_input){.wish = tai_unit(tai_raised(input.wish, input.jump ? 1 : -1)),
                                      .face = heading};
        }
        const float gain = gain_of(step, input, lead);
        if (gain > best_gain) {
            *best = input;
            best_gain = gain;
        }
    }
    return best_gain > LEAST_GAIN;
}

void tai_nav3d_recovery_step_aside(nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    float farthest = 0;
    for (int turn = 0; turn < TAI_COMPASS_POINTS && farthest < LEAST_GAIN; turn += 2) {
        const tai_nav3d_input input = {
            .wish = tai_compass((int)(step->number % TAI_COMPASS_POINTS) + 3 * turn)};
        const tai_vec3 lead = tai_advance(step->body->feet, input.wish, 2.0F * AMPLE_GAIN);
        const float gain = gain_of(step, input, lead);
        if (gain > farthest || turn == 0) {
            farthest = gain;
            recovery->input = input;
        }
    }
    /* On someone's head or on a pad, no way looks safe, and any will do. */
    const bool perched =
        !step->body->grounded || tai_nav3d_node_near(step->grid, step->body->feet,
                                                     step->sim->physics.step_height) == NAV3D_NONE;
    if (farthest > 0 || perched) {
        recovery->until_s = step->now_s + ESCAPE_S - step->sim->step_s / 2.0F;
    }
}

/* Blames the link ahead, if the walls alone keep the bot from its end. */
static void give_up(const nav3d_follow_step *step)
{
    if (step->corridor->count < 2) {
        return;
    }
    const tai_vec3 from = tai_raised(step->body->feet, 1);
    const tai_vec3 to = tai_raised(tai_nav3d_node_ahead(step, 1)->feet, 1);
    if (tai_nav3d_fraction_without_bodies(step->sim, from, to) < 1) {
        tai_nav3d_blame(step, step->corridor->links[0]);
    }
}

static void retrace(nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    recovery->link = step->corridor->links[0];
    recovery->lined_up = false;
    recovery->retrace_until_s = step->now_s + RETRACE_S;
}

/* A bot can slide to and fro along a wall at full speed, and never get to the next node. */
static bool is_lingering(nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    const bool same = tai_nav3d_corridor_plain_links(step->corridor, step->grid, 1) > 0 &&
                      step->corridor->nodes[0] == recovery->node;
    recovery->node = step->corridor->count > 0 ? step->corridor->nodes[0] : NAV3D_NONE;
    recovery->lingered_s = same ? recovery->lingered_s + step->sim->step_s : 0;
    return recovery->lingered_s > tai_max(LINGERING_S, nav3d_crossing_s(&step->sim->physics));
}

static bool is_at_an_edge(const nav3d_follow_step *step)
{
    const uint32_t node =
        tai_nav3d_node_near(step->grid, step->body->feet, step->sim->physics.step_height);
    return step->body->grounded && node != NAV3D_NONE &&
           nav3d_node_is(&step->grid->nodes[node], NAV3D_EDGE);
}

bool tai_nav3d_recovery_go_on(nav3d_recovery *recovery, const nav3d_follow_step *step,
                              tai_nav3d_input *input)
{
    if (step->now_s < recovery->until_s) {
        *input = recovery->input;
        if (step->body->health > 0 && is_at_an_edge(step) && !input->jump) {
            *input = tai_nav3d_keep_footing(step, *input,
                                            tai_advance(step->body->feet, input->wish, AMPLE_GAIN));
        }
        return true;
    }
    if (step->now_s >= recovery->retrace_until_s) {
        return false;
    }
    const nav3d_link *link = &step->grid->links[recovery->link];
    const tai_vec3 from = step->grid->nodes[link->from].feet;
    const tai_vec3 to = step->grid->nodes[link->to].feet;
    const tai_vec3 feet = step->body->feet;
    recovery->lined_up |=
        tai_distance_2d(feet, from) < ON_NODE && fabsf(feet.z - from.z) < 3 * ON_NODE;
    if (tai_distance(feet, to) < 3 * ON_NODE ||
        tai_distance(feet, from) > 3 * step->grid->cell_size) {
        recovery->retrace_until_s = recovery->hopeless_s = 0;
        return false;
    }
    const tai_vec3 lead = recovery->lined_up ? to : from;
    if (step->now_s + step->sim->step_s >= recovery->retrace_until_s && step->body->grounded &&
        !tai_nav3d_is_crowded(step, lead)) {
        tai_nav3d_blame(step, recovery->link);
    }
    *input = tai_nav3d_go_to(step, lead);
    input->face = tai_nav3d_swimming_face(step->body, lead);
    input->crouch = link->def.style == NAV3D_CRAWL;
    if (step->body->grounded && !nav3d_swimming(step->body)) {
        *input = tai_nav3d_keep_footing(step, *input, lead);
    }
    return true;
}

bool tai_nav3d_recovery_begin(nav3d_recovery *recovery, const nav3d_follow_step *step,
                              tai_vec3 lead, tai_nav3d_input *input)
{
    const nav3d_sim *sim = step->sim;
    const float stride =
        (step->body->crouched ? sim->physics.crouch_speed : sim->physics.run_speed) * sim->step_s;
    const bool wedged = tai_length(step->last_wish) > 0.5F &&
                        tai_distance(step->body->feet, step->last_feet) < WEDGED_SHARE * stride;
    recovery->blocked_s = wedged ? recovery->blocked_s + sim->step_s : 0;
    if (is_lingering(recovery, step)) {
        recovery->lingered_s = 0;
        retrace(recovery, step);
        return tai_nav3d_recovery_go_on(recovery, step, input);
    }
    if (recovery->blocked_s < WEDGED_S || step->now_s < recovery->next_s) {
        return false;
    }
    recovery->next_s = step->now_s + SEARCH_GAP_S;
    /* Whoever is in the way may be standing on the lead itself, so look past it. */
    const int far = tai_nav3d_corridor_plain_links(step->corridor, step->grid, 3);
    if (find_escape(step, far > 1 ? tai_nav3d_node_ahead(step, far)->feet : lead, input)) {
        recovery->input = *input;
        recovery->until_s = step->now_s + ESCAPE_S - sim->step_s / 2.0F;
        recovery->hopeless_s = 0;
        return true;
    }
    recovery->hopeless_s += SEARCH_GAP_S;
    if (recovery->hopeless_s >= HOPELESS_S) {
        recovery->hopeless_s = 0;
        give_up(step);
    } else if (far > 0 && recovery->hopeless_s <= SEARCH_GAP_S) {
        retrace(recovery, step);
    }
    return tai_nav3d_recovery_go_on(recovery, step, input);
}

/* Counts the step, unless the bot has left the spot or has a good reason to be there. */
static float time_stay(nav3d_stay *stay, const nav3d_follow_step *step, float radius, bool excused)
{
    if (excused || !tai_within(step->body->feet, stay->spot, radius)) {
        *stay = (nav3d_stay){.spot = step->body->feet};
    } else {
        stay->seconds += step->sim->step_s;
    }
    return stay->seconds;
}

/* Has it been about the end of its path for a while, with only the map between it and its goal? */
static bool is_as_near_as_it_gets(const nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    const tai_intent *intent = &step->intent;
    return step->corridor->count == 1 && !step->corridor->is_detour &&
           tai_distance(intent->waypoint, intent->goal) == 0 && recovery->halts > 1 &&
           !tai_nav3d_is_crowded(step, tai_raised(intent->goal, -step->sim->physics.centre_height));
}

static void end_halt(nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    recovery->halt.seconds = 0;
    recovery->halts++;
    recovery->halt_spot = step->body->feet;
    if (is_as_near_as_it_gets(recovery, step)) {
        (void)tai_bot_report_no_way(step->world, step->bot);
        return;
    }
    const uint32_t node =
        tai_nav3d_node_near(step->grid, step->body->feet, step->sim->physics.height);
    /* Off the graph, the world has no other path to give. */
    (void)tai_bot_report_link(step->world, step->bot, node, node, TAI_PROGRESS_BLOCKED);
    if (!step->scripted && step->now_s >= tai_max(recovery->until_s, recovery->retrace_until_s)) {
        tai_nav3d_recovery_step_aside(recovery, step);
    }
}

static void end_stall(nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    if (step->corridor->count > 1) {
        const bool crowded = tai_nav3d_is_crowded(step, tai_nav3d_node_ahead(step, 1)->feet);
        tai_nav3d_report(step, step->corridor->links[0],
                         crowded ? TAI_PROGRESS_MISSED : TAI_PROGRESS_FAILED);
    }
    recovery->stall.seconds = 0;
    if (++recovery->stalls == STALLS_BEFORE_GIVING_UP) {
        recovery->stalls = 0;
        (void)tai_bot_report_no_way(step->world, step->bot);
    }
}

void tai_nav3d_recovery_watch(nav3d_recovery *recovery, const nav3d_follow_step *step, bool busy)
{
    const tai_intent *intent = &step->intent;
    const bool excused = busy || !intent->moving;
    const bool duelling =
        intent->target.bits != 0 && tai_within(intent->goal, step->body->feet, 2 * STALL_RADIUS);
    const float crossing_s = nav3d_crossing_s(&step->sim->physics);
    const float halted_s = time_stay(&recovery->halt, step, HALT_RADIUS, excused);
    const float stalled_s = time_stay(&recovery->stall, step, STALL_RADIUS, excused || duelling);
    recovery->halts = excused || !tai_within(step->body->feet, recovery->halt_spot, STALL_RADIUS)
                          ? 0
                          : recovery->halts;
    recovery->stalls = stalled_s > 0 ? recovery->stalls : 0;
    if (stalled_s > tai_max(STALL_S, 3 * crossing_s)) {
        end_stall(recovery, step);
    } else if (halted_s > tai_max(HALT_S, crossing_s / 2)) {
        end_halt(recovery, step);
    }
}

/* The least rise that takes the body off whoever is inside it, with no wall on the way; or 0. With
 * a `sign` of -1, the least drop. */
static float rise_to_freedom(const nav3d_follow_step *step, float sign)
{
    nav3d_sim *sim = step->sim;
    const tai_nav3d_body *body = step->body;
    for (int quarters = 1; quarters <= 4; quarters++) {
        const float rise = sign * (SUNKEN + sim->physics.height * (float)quarters / 4);
        const tai_vec3 higher = tai_raised(body->feet, rise);
        if (!tai_nav3d_trace(sim, nav3d_hull_of(body), higher, higher, body->self).stuck) {
            return tai_nav3d_fraction_without_bodies(sim, body->feet, higher) >= 1 ? rise : 0;
        }
    }
    return 0;
}

void tai_nav3d_recovery_free_if_embedded(nav3d_recovery *recovery, const nav3d_follow_step *step,
                                         tai_nav3d_input *input)
{
    const tai_nav3d_body *body = step->body;
    const tai_nav3d_hull hull = nav3d_hull_of(body);
    /* A game shakes bodies that are in each other, so they are not quite still. */
    const float stride = step->sim->physics.run_speed * step->sim->step_s;
    /* The keys are held, since a crouch takes time. */
    const bool due = tai_nav3d_pulse(step) || body->jump_held;
    if (!due) {
        return;
    }
    if (tai_distance_2d(body->feet, step->last_feet) > stride / 2 ||
        !tai_nav3d_trace(step->sim, hull, body->feet, body->feet, body->self).stuck) {
        recovery->free_at_s = step->now_s;
        return;
    }
    const bool is_rooted = tai_distance(body->feet, step->last_feet) == 0;
    const tai_vec3 higher = tai_raised(body->feet, SUNKEN);
    if (!tai_nav3d_trace(step->sim, hull, higher, higher, body->self).stuck) {
        input->raise = SUNKEN;
    } else if (tai_length(input->wish) == 0) {
        recovery->free_at_s = step->now_s; /* it may be at work, on what it overlaps */
    } else if (step->now_s > recovery->free_at_s + (is_rooted ? ROOTED_S : LOCKED_S) &&
               (is_rooted || !body->grounded)) {
        input->raise = rise_to_freedom(step, 1);
        input->raise = input->raise == 0 ? rise_to_freedom(step, -1) : input->raise;
        recovery->free_at_s = step->now_s;
    } else {
        input->jump = input->crouch = true;
    }
}

bool tai_nav3d_recovery_is_stranded(nav3d_recovery *recovery, const nav3d_follow_step *step)
{
    const tai_vec3 feet = step->body->feet;
    const uint32_t node = step->grid_complete && step->corridor->count < 2
                              ? tai_nav3d_node_in_cell(step->grid, feet, step->sim->physics.height)
                              : NAV3D_NONE;
    if (node != NAV3D_NONE && nav3d_node_is(&step->grid->nodes[node], NAV3D_TRAPPED)) {
        recovery->stranded_s += TRAPPED_RATE * step->sim->step_s;
    } else if (tai_distance(feet, recovery->anchor) > ANCHOR_RADIUS) {
        recovery->anchor = feet;
        recovery->stranded_s = 0;
    } else if (recovery->blocked_s > 0 && step->grid_complete) {
        const bool embedded =
            tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, feet, feet, step->body->self).stuck;
        recovery->stranded_s += (embedded ? EMBEDDED_RATE : 1.0F) * step->sim->step_s;
    }
    return recovery->stranded_s > STRANDED_AFTER_S && !step->scripted;
}
