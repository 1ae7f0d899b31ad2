#include "nav3d/gates.h"

#include "nav3d/switches.h"

enum { LINKS_IN_VIEW = 3 };

static const float LONGEST_WAIT_S = 6.0F;
static const float LONGEST_TIMER_S = 30.0F;
static const float STOPPING_S = 0.5F;
static const float TO_SPARE_S = 0.5F;
static const float AIM_INSET = 8.0F;
static const float INSET = 4.0F;
static const float OUT_OF_RANGE_S = 1.5F;
static const float SWING_MARGIN = 32.0F;

/* `mover` if it is the link's door, or like another pane of a window can be broken; else none. */
static int as_door_of(const nav3d_follow_step *step, const nav3d_link *link, int mover)
{
    const nav3d_mover *movers = step->sim->level.movers;
    const bool breaks = mover != NAV3D_NO_MOVER && movers[mover].kind == NAV3D_DOOR &&
                        movers[mover].trigger == TAI_NAV3D_BY_SHOT;
    return breaks || mover == link->door ? mover : NAV3D_NO_MOVER;
}

/* A bot that is in the gate as it begins to shut had better go on. */
static bool is_inside(const nav3d_follow_step *step, const nav3d_mover *gate)
{
    const tai_box body = tai_nav3d_body_box(step->sim, step->body->feet, step->body->crouched);
    const tai_vec3 feet = step->body->feet;
    const int floor =
        tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, feet, tai_raised(feet, -INSET), NULL).mover;
    return tai_boxes_meet(tai_box_grown(body, -INSET), gate->box) ||
           (floor != NAV3D_NO_MOVER && &step->sim->level.movers[floor] == gate);
}

/* Would an open bridge go back before the bot is over it? */
static bool is_about_to_shut(const nav3d_follow_step *step, int span)
{
    const nav3d_mover *gate = &step->sim->level.movers[span];
    float seconds = TO_SPARE_S;
    float needed_s = 0;
    for (int i = 0; i + 1 < step->corridor->count; i++) {
        seconds += tai_nav3d_link_ahead(step, i)->seconds;
        needed_s = tai_nav3d_link_ahead(step, i)->door == span ? seconds : needed_s;
    }
    return gate->trigger == TAI_NAV3D_BY_SWITCH && gate->stay_s > 0 &&
           gate->seen.still_s > gate->stay_s - tai_min(needed_s, gate->stay_s - 1);
}

/* The gate that now bars the link, or none. A hatch lies across the part that goes up or down. */
static int shut_door(const nav3d_follow_step *step, const nav3d_link *link)
{
    const nav3d_mover *gate = &step->sim->level.movers[link->door];
    if (gate->kind != NAV3D_DOOR) {
        const bool open = gate->seen.open && !is_about_to_shut(step, link->door);
        return open || is_inside(step, gate) ? NAV3D_NO_MOVER : link->door;
    }
    const tai_vec3 from = tai_raised(step->grid->nodes[link->from].feet, 1);
    const tai_vec3 to = tai_raised(step->grid->nodes[link->to].feet, 1);
    const tai_vec3 over = tai_vec(to.x, to.y, tai_max(from.z, to.z));
    const unsigned style = link->def.style;
    const tai_nav3d_hull hull = style == NAV3D_CRAWL || (link->def.variants & NAV3D_STOOPED) != 0
                                    ? TAI_NAV3D_CROUCHED
                                    : TAI_NAV3D_STANDING;
    const int door = as_door_of(
        step, link, tai_nav3d_trace(step->sim, hull, from, over, step->body->self).mover);
    if (door != NAV3D_NO_MOVER || fabsf(to.z - from.z) <= step->sim->physics.step_height) {
        return door;
    }
    const tai_vec3 shaft = nav3d_is_along_a_ladder(style) ? link->def.via : to;
    const nav3d_hit hatch =
        tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, tai_vec(shaft.x, shaft.y, from.z),
                        tai_vec(shaft.x, shaft.y, to.z), step->body->self);
    return as_door_of(step, link, hatch.mover);
}

/* It shoots at the middle, or where that is hidden at the nearest part. If that takes long, its
 * weapon may not reach, and it closes in. */
static tai_nav3d_input break_door(const nav3d_gates *gates, const nav3d_follow_step *step, int door)
{
    nav3d_sim *sim = step->sim;
    const tai_nav3d_body *body = step->body;
    tai_box mark = sim->level.movers[door].box;
    const tai_vec3 eye = nav3d_eye_of(sim, body);
    const tai_vec3 nearest = tai_box_nearest(mark, eye);
    if (tai_nav3d_trace(sim, TAI_NAV3D_POINT, eye, tai_box_centre(mark), body->self).mover !=
        door) {
        mark.low = mark.high =
            tai_advance(nearest, tai_direction(nearest, tai_box_centre(mark)), AIM_INSET);
    }
    tai_nav3d_input input = tai_nav3d_switch_press(
        sim, body, &(nav3d_switch){.trigger = TAI_NAV3D_BY_SHOT, .box = mark}, true);
    input.crouch = body->crouched;
    if (gates->waited_s > OUT_OF_RANGE_S && body->grounded) {
        input.wish = tai_nav3d_go_to(step, nearest).wish;
        input.crouch |= nearest.z < body->feet.z + sim->physics.step_height;
        input = tai_nav3d_keep_footing(step, input, nearest);
    }
    return input;
}

/* Using a door that is on its way would send it back. */
static tai_nav3d_input use_door(const nav3d_gates *gates, const nav3d_follow_step *step,
                                const nav3d_mover *door)
{
    const bool press = fmodf(gates->waited_s, 2.0F) < 1.5F * step->sim->step_s + 0.3F;
    const nav3d_switch handle = {.trigger = door->trigger, .box = door->box};
    tai_nav3d_input input =
        tai_nav3d_switch_press(step->sim, step->body, &handle, press && tai_nav3d_pulse(step));
    /* A game may take the use key for whatever has its nearest point in view. */
    const tai_vec3 eye = tai_raised(step->body->feet, step->sim->physics.eye_height);
    const tai_vec3 way = tai_direction(eye, tai_box_nearest(door->box, eye));
    input.face = input.use && tai_length(way) > 0 ? way : input.face;
    return input;
}

/* A bot can push at a door until it opens. It must stop short of any other gate, unless it has yet
 * to touch it. */
static bool must_stop_short(const nav3d_mover *gate)
{
    const bool idle = tai_nav3d_mover_is_idle(gate);
    return gate->kind == NAV3D_DOOR ? gate->trigger == TAI_NAV3D_BY_ITSELF && idle
                                    : gate->trigger > TAI_NAV3D_BY_SHOT || !idle;
}

static float patience_s(const nav3d_errands *errands, const nav3d_follow_step *step, int gate)
{
    const nav3d_mover *mover = &step->sim->level.movers[gate];
    if (nav3d_signal_is_due(errands, step, gate)) {
        return INFINITY;
    }
    const bool comes_by_itself = mover->trigger == TAI_NAV3D_BY_ITSELF ||
                                 (mover->kind == NAV3D_SPAN && !tai_nav3d_mover_is_idle(mover));
    return comes_by_itself ? LONGEST_TIMER_S + 2 * mover->wait_s : LONGEST_WAIT_S;
}

/* How many links ahead the bot begins to deal with the gate. */
static int lead_for(const nav3d_follow_step *step, const nav3d_mover *gate)
{
    const bool from_afar =
        gate->trigger == TAI_NAV3D_BY_SHOT || gate->kind != NAV3D_DOOR || gate->wait_s > 0;
    return from_afar ? tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_IN_VIEW - 1)
                     : 0;
}

static bool tend(nav3d_gates *gates, nav3d_errands *errands, const nav3d_follow_step *step,
                 int index, int shut, tai_nav3d_input *input)
{
    const uint32_t link = step->corridor->links[index];
    const nav3d_mover *gate = &step->sim->level.movers[shut];
    if (gate->trigger == TAI_NAV3D_BY_SWITCH && tai_nav3d_mover_is_idle(gate)) {
        tai_nav3d_errands_run(errands, step, (nav3d_need){shut, NAV3D_ANY_STOP, link});
    }
    if (step->corridor->count <= index + 1 || step->corridor->links[index] != link) {
        return false;
    }
    const int near = lead_for(step, gate);
    const bool queueing = index > near && index < LINKS_IN_VIEW &&
                          tai_nav3d_is_crowded(step, tai_nav3d_node_ahead(step, 1)->feet);
    if ((index > near && !queueing) ||
        !tai_nav3d_keep_waiting(&gates->waited_s, step, link, patience_s(errands, step, shut))) {
        return false;
    }
    gates->place =
        must_stop_short(gate) && gates->waited_s > STOPPING_S ? gates->place : step->body->feet;
    if (queueing || must_stop_short(gate)) {
        const bool shifts =
            !queueing && gate->kind != NAV3D_BARRIER && tai_length(gate->rest.leaf) == 0;
        const tai_vec3 before = tai_box_nearest(tai_nav3d_mover_bounds(gate), gates->place);
        *input = shifts ? tai_nav3d_wait_at(step, gates->place, before, gates->waited_s)
                        : tai_nav3d_go_to(step, step->body->feet);
        input->crouch = step->body->crouched;
    } else if (gate->trigger == TAI_NAV3D_BY_SHOT) {
        *input = break_door(gates, step, shut);
    } else if (gate->trigger == TAI_NAV3D_BY_USE) {
        *input = use_door(gates, step, gate);
    } else {
        *input = tai_nav3d_go_to(step, tai_nav3d_node_ahead(step, index + 1)->feet);
    }
    return true;
}

static bool tend_first(nav3d_gates *gates, nav3d_errands *errands, const nav3d_follow_step *step,
                       tai_nav3d_input *input)
{
    const nav3d_level *level = &step->sim->level;
    const int links = step->corridor->count - 1;
    const int in_view = level->procedure_count > 0 || links < LINKS_IN_VIEW ? links : LINKS_IN_VIEW;
    for (int i = 0; i < in_view; i++) {
        const nav3d_link *link = tai_nav3d_link_ahead(step, i);
        if (link->def.style == NAV3D_RIDE) {
            break; /* the switch may be on the far side */
        }
        const bool heeded =
            link->door != NAV3D_NO_MOVER &&
            (i < LINKS_IN_VIEW || level->movers[link->door].trigger == TAI_NAV3D_BY_SWITCH);
        const int shut = heeded ? shut_door(step, link) : NAV3D_NO_MOVER;
        if (shut != NAV3D_NO_MOVER) {
            return tend(gates, errands, step, i, shut, input);
        }
        if (heeded && i == 0 && level->movers[link->door].seen.open) {
            tai_nav3d_errands_succeed(errands, link->door);
            tai_nav3d_pass(step, step->corridor->links[0]);
        }
    }
    return false;
}

bool tai_nav3d_gates_tend(nav3d_gates *gates, nav3d_errands *errands, const nav3d_follow_step *step,
                          tai_nav3d_input *input)
{
    const bool tended = step->sim->level.mover_count > 0 && nav3d_supported(step->body) &&
                        tend_first(gates, errands, step, input);
    gates->waited_s = tended ? gates->waited_s : 0;
    return tended;
}

/* A door that hits someone goes back. One that may swing either way is outrun. */
static void dodge(const nav3d_sim *sim, const nav3d_mover *door, const tai_nav3d_body *body,
                  tai_nav3d_input *input)
{
    const nav3d_motion motion = tai_nav3d_mover_motion(door, &sim->game);
    const tai_vec3 swing = tai_unit(tai_flat(motion.velocity));
    const tai_vec3 out = tai_heading(motion.hinge, body->feet);
    const tai_box own = tai_nav3d_body_box(sim, body->feet, body->crouched);
    const float gap = tai_distance_2d(motion.hinge, body->feet) - tai_length(motion.leaf);
    if (tai_dot(swing, out) <= 0 || gap >= SWING_MARGIN || own.low.z >= door->box.high.z ||
        door->box.low.z >= own.high.z) {
        return;
    }
    if (door->kind == NAV3D_DOOR && tai_dot(motion.leaf, out) > 0) {
        input->wish = tai_unit(tai_add(out, swing));
    } else if (tai_dot(swing, tai_sub(door->open_leaf, motion.leaf)) > 0 &&
               tai_nav3d_mover_sweeps(door, &sim->game, tai_box_centre(own))) {
        const tai_vec3 away = tai_unit(tai_advance(out, tai_unit(door->open_leaf), 0.5F));
        input->wish = tai_nav3d_steer_at(sim, body, tai_scale(away, sim->physics.run_speed));
    }
}

void tai_nav3d_gates_react(const nav3d_sim *sim, const tai_nav3d_body *body, tai_nav3d_input *input)
{
    for (int i = 0; i < sim->level.mover_count; i++) {
        const nav3d_mover *door = &sim->level.movers[i];
        if (nav3d_is_gate(door) && tai_dot(door->rest.leaf, door->rest.leaf) > 0 &&
            tai_within(tai_box_nearest(tai_nav3d_mover_bounds(door), body->feet), body->feet,
                       SWING_MARGIN)) {
            dodge(sim, door, body, input);
        }
    }
}
