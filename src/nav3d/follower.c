/* How a path is followed.
 *
 * The corridor begins with the node that the bot is nearest to. It is the core's path, except on a
 * detour, when it is the follower's own. In each step the first of these that applies gives the
 * input:
 *   1. An off-mesh link that has been begun. It is seen through to its end, whatever the core
 *      now wants.
 *   2. An escape from being stuck, which lasts a fraction of a second.
 *   3. A switch to press, or a door, lift or train to wait for.
 *   4. An off-mesh link just ahead. Unless a miss would be harmless, it is begun only if a
 *      simulation from the bot's present position and velocity arrives.
 *   5. Steering at a point some way along the corridor, checked for safe footing.
 *
 * A link that fails by its own fault is blamed: its count of failures rises, and is cached with the
 * grid. A miss that a fight or another player caused is reported to the core but not counted. */
#include "nav3d/follower.h"

static bool uses(const nav3d_follow_step *step, const char *technique)
{
    return tai_team_uses(step->world, step->follower->team, technique);
}

/* For buttons that act only as they go down. */
static bool pulse(const nav3d_follow_step *step)
{
    return step->follower->steps % 2 == 0;
}

static const nav3d_node *node_ahead(const nav3d_follow_step *step, int index)
{
    return nav3d_corridor_node(&step->follower->corridor, step->grid, index);
}

static const nav3d_link *link_ahead(const nav3d_follow_step *step, int index)
{
    return nav3d_corridor_link(&step->follower->corridor, step->grid, index);
}

/* Full speed toward `to`, so as to stop there. */
static tai_nav3d_input go_to(const nav3d_follow_step *step, tai_vec3 to)
{
    return (tai_nav3d_input){
        .wish = nav3d_steer_to(step->sim, step->body, to, step->sim->physics.run_speed)};
}

static nav3d_situation situation_of(const nav3d_follow_step *step)
{
    return (nav3d_situation){step->sim, step->grid, &step->follower->corridor, step->body,
                             step->follower->now_s};
}

static tai_nav3d_input keep_footing(const nav3d_follow_step *step, tai_nav3d_input input,
                                    tai_vec3 lead)
{
    const nav3d_situation now = situation_of(step);
    return nav3d_check_footing(&now, input, lead);
}

/* Reports to the core */

static void report(const nav3d_follow_step *step, uint32_t link, tai_link_progress progress)
{
    const nav3d_link *taken = &step->grid->links[link];
    /* A detour may use nodes that the core has not been given yet, and then it need not know. */
    (void)tai_bot_report_link(step->world, step->bot, taken->from, taken->to, progress);
}

/* Crediting and blaming a link also change its count of failures, which the cache keeps. */
static void credit(nav3d_follow_step *step, uint32_t link)
{
    nav3d_link *taken = &step->grid->links[link];
    if (taken->failures > 0) {
        taken->failures--;
        step->grid->learned = true;
    }
    report(step, link, TAI_PROGRESS_DONE);
}

static void blame(nav3d_follow_step *step, uint32_t link)
{
    nav3d_link *taken = &step->grid->links[link];
    if (taken->failures < NAV3D_FAILURES_TO_DROP) {
        taken->failures++;
        step->grid->learned = true;
    }
    report(step, link, TAI_PROGRESS_FAILED);
    step->follower->corridor.count = 0;
    step->follower->detour.kind = NAV3D_NO_DETOUR;
}

/* Detours: out of harm, up for air, or to a switch */

static const float FARTHEST_SAFETY_S = 120.0F; /* long, because links through harm are surcharged */
static const float FARTHEST_SWITCH_S = 20.0F;
static const float BREATH_TO_SPARE_S = 5.0F;
static const float SAFETY_REVIEW_S = 1.5F;
static const float PRESS_S = 0.55F;
static const float STRAYED = 4.0F; /* cells */
static const float NODE_RISE = 96.0F;

static bool is_refuge(const nav3d_node *node)
{
    return !nav3d_node_harms(node) && !nav3d_node_is(node, NAV3D_SUBMERGED | NAV3D_TRAPPED) &&
           node->volume == NAV3D_NO_VOLUME;
}

static bool serves(const nav3d_follow_step *step, uint32_t node)
{
    const nav3d_follower *follower = step->follower;
    const nav3d_node *place = &step->grid->nodes[node];
    return follower->detour.kind == NAV3D_TO_SAFETY
               ? is_refuge(place)
               : nav3d_switch_at(step->sim, follower->detour.mover, place->feet,
                                 step->body->self) != NULL;
}

static uint32_t nearest_end(const nav3d_follow_step *step, uint32_t origin, float limit_s)
{
    nav3d_flood *flood = step->flood;
    const bool to_switch = step->follower->detour.kind == NAV3D_TO_SWITCH;
    nav3d_flood_start(flood, limit_s, to_switch ? step->follower->detour.mover : NAV3D_NO_MOVER);
    nav3d_flood_seed(flood, origin, 0);
    nav3d_flood_run(flood, step->grid);
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = 0; i < flood->reached_count; i++) {
        const uint32_t node = flood->reached[i];
        if (nav3d_flood_seconds(flood, node) <= limit_s && serves(step, node)) {
            best = node;
            limit_s = nav3d_flood_seconds(flood, node);
        }
    }
    return best;
}

/* Sets the corridor to the nearest node that serves the detour. Returns the travel time. */
static float find_way(nav3d_follow_step *step, float farthest_s)
{
    const uint32_t origin = nav3d_node_near(step->grid, step->body->feet, NODE_RISE);
    uint32_t end = NAV3D_NONE;
    /* Most ends are near, and a short flood is cheap. */
    for (int share = 16; share > 0 && origin != NAV3D_NONE && end == NAV3D_NONE; share /= 4) {
        end = nearest_end(step, origin, farthest_s / (float)share);
    }
    if (end == NAV3D_NONE) {
        return INFINITY;
    }
    int length = 0;
    for (uint32_t at = end; at != NAV3D_NONE; at = step->flood->nodes[at].parent) {
        length++;
    }
    uint32_t nodes[NAV3D_CORRIDOR_NODES];
    const int count = length < NAV3D_CORRIDOR_NODES ? length : NAV3D_CORRIDOR_NODES;
    for (uint32_t at = end; at != NAV3D_NONE; at = step->flood->nodes[at].parent) {
        if (--length < count) {
            nodes[length] = at;
        }
    }
    nav3d_corridor_set(&step->follower->corridor, step->grid, nodes, count);
    return nav3d_flood_seconds(step->flood, end);
}

static bool is_in_danger(const nav3d_follow_step *step)
{
    const nav3d_follower *follower = step->follower;
    const bool wading_through =
        follower->detour.kind != NAV3D_TO_SAFETY && follower->corridor.count > 1;
    return step->body->liquid == TAI_NAV3D_LAVA ||
           (step->body->liquid == TAI_NAV3D_SLIME && !wading_through) ||
           follower->submerged_s > step->sim->physics.breath_s - BREATH_TO_SPARE_S;
}

static bool has_strayed(const nav3d_follow_step *step)
{
    const nav3d_corridor *corridor = &step->follower->corridor;
    return corridor->count == 0 ||
           (nav3d_supported(step->body) &&
            tai_distance(node_ahead(step, 0)->feet, step->body->feet) >
                STRAYED * step->grid->cell_size) ||
           (corridor->count == 1 && !serves(step, corridor->nodes[0]));
}

/* Begins, keeps up or ends a detour to safety. */
static void review_detour(nav3d_follow_step *step)
{
    nav3d_follower *follower = step->follower;
    const bool overdue = follower->now_s > follower->detour.until_s;
    if (is_in_danger(step)) {
        const bool known = follower->detour.kind == NAV3D_TO_SAFETY;
        if (known ? overdue || has_strayed(step) : follower->now_s >= follower->detour.next_s) {
            follower->detour.kind = NAV3D_TO_SAFETY;
            follower->detour.until_s = follower->now_s + SAFETY_REVIEW_S;
            if (!isfinite(find_way(step, FARTHEST_SAFETY_S))) {
                follower->detour.kind = NAV3D_NO_DETOUR;
                follower->detour.next_s = follower->detour.until_s;
            }
        }
    } else if (follower->detour.kind == NAV3D_TO_SAFETY && nav3d_supported(step->body)) {
        follower->detour.kind = NAV3D_NO_DETOUR;
    } else if (follower->detour.kind == NAV3D_TO_SWITCH &&
               (overdue || (has_strayed(step) && !isfinite(find_way(step, FARTHEST_SWITCH_S))))) {
        blame(step, follower->detour.link);
    }
}

/* Sets off for a switch of the mover that `link` is waiting for, unless one was just worked. If
 * there is no way to any, it blames the link. */
static void detour_to_switch(nav3d_follow_step *step, int mover, uint32_t link)
{
    nav3d_follower *follower = step->follower;
    if (follower->detour.kind != NAV3D_NO_DETOUR || follower->now_s < follower->detour.next_s) {
        return;
    }
    follower->detour.kind = NAV3D_TO_SWITCH;
    follower->detour.mover = mover;
    follower->detour.link = link;
    follower->detour.pressed_s = 0;
    const float seconds = find_way(step, FARTHEST_SWITCH_S);
    follower->detour.until_s = follower->now_s + 2.0F * seconds + 3.0F;
    if (!isfinite(seconds)) {
        follower->detour.next_s = follower->now_s + SAFETY_REVIEW_S;
        blame(step, link);
    }
}

/* On a detour to a switch: once it is in reach, sets `input` and returns true. */
static bool press_switch(nav3d_follow_step *step, tai_nav3d_input *input)
{
    nav3d_follower *follower = step->follower;
    if (follower->detour.kind != NAV3D_TO_SWITCH || follower->corridor.count != 1) {
        return false;
    }
    const nav3d_switch *lever = nav3d_switch_at(step->sim, follower->detour.mover,
                                                node_ahead(step, 0)->feet, step->body->self);
    if (!lever) {
        return false;
    }
    *input = nav3d_switch_press(step->sim, step->body, lever->trigger, lever->box, pulse(step));
    follower->detour.pressed_s += step->sim->step_s;
    if (follower->detour.pressed_s >
        (lever->trigger == TAI_NAV3D_BY_SHOT ? 2.0F * PRESS_S : PRESS_S)) {
        follower->detour.kind = NAV3D_NO_DETOUR;
        follower->detour.next_s = follower->now_s + 2.0F * SAFETY_REVIEW_S;
    }
    return true;
}

/* Doors, lifts and trains */

enum { LINKS_IN_VIEW = 3, STEPS_BETWEEN_LOOKS = 5, FARTHEST_RETREAT = 10 /* cells */ };

static const float LONGEST_DOOR_WAIT_S = 6.0F;
static const float LONGEST_LIFT_WAIT_S = 10.0F;
static const float LONGEST_RIDE_S = 30.0F;
static const float STANDSTILL_S = 0.55F;
static const float AT_STOP = 12.0F;
static const float CLEAR_OF_SHAFT = 8.0F;
static const float PACING = 40.0F;
static const float PACING_S = 0.8F;
static const float DECK_REACH = 24.0F;
static const float CATCHABLE_RISE = 48.0F;
static const float CATCHABLE_GAP = 48.0F;
static const float SWING_MARGIN = 32.0F;

static tai_vec3 offset_of(const nav3d_follow_step *step, int mover)
{
    return nav3d_mover_motion(&step->sim->level.movers[mover], &step->sim->game).offset;
}

/* Has the lift only just set off, so that a jump can still catch it? */
static bool is_just_leaving(const nav3d_mover *mover, nav3d_motion motion)
{
    return mover->kind == NAV3D_LIFT && mover->stop_count == 2 && motion.velocity.z > 0 &&
           motion.offset.z - mover->stops[0].z < CATCHABLE_RISE;
}

static bool is_aboard(const nav3d_follow_step *step, int mover)
{
    const tai_nav3d_body *body = step->body;
    return nav3d_trace(step->sim, nav3d_hull_of(body), body->feet,
                       tai_raised(body->feet, -DECK_REACH), body->self)
               .mover == mover;
}

/* Has the mover stood still for a while? Call once in a step. */
static bool is_idle(const nav3d_follow_step *step, int mover)
{
    nav3d_follower *follower = step->follower;
    const tai_vec3 offset = offset_of(step, mover);
    const bool moved = tai_distance(offset, follower->mover_wait.offset) > 0;
    follower->mover_wait.still_s = moved ? 0 : follower->mover_wait.still_s + step->sim->step_s;
    follower->mover_wait.offset = offset;
    return follower->mover_wait.still_s > STANDSTILL_S;
}

/* False once the bot has waited too long, and blamed the link. */
static bool keep_waiting(nav3d_follow_step *step, uint32_t link, float longest_s)
{
    nav3d_follower *follower = step->follower;
    follower->mover_wait.waited_s += step->sim->step_s;
    if (follower->mover_wait.waited_s > longest_s) {
        follower->mover_wait.waited_s = 0;
        blame(step, link);
        return false;
    }
    report(step, link, TAI_PROGRESS_BUSY);
    return true;
}

static bool is_shut(const nav3d_follow_step *step, const nav3d_link *link)
{
    const nav3d_node *from = &step->grid->nodes[link->from];
    const nav3d_node *to = &step->grid->nodes[link->to];
    const tai_vec3 start = tai_raised(from->feet, 1);
    const tai_vec3 end = tai_vec(to->feet.x, to->feet.y, tai_max(start.z, to->feet.z + 1));
    const tai_nav3d_hull hull =
        link->def.style == NAV3D_CRAWL ? TAI_NAV3D_CROUCHED : TAI_NAV3D_STANDING;
    return nav3d_trace(step->sim, hull, start, end, step->body->self).mover == link->door;
}

static bool tend_door(nav3d_follow_step *step, int index, tai_nav3d_input *input)
{
    const nav3d_link *link = link_ahead(step, index);
    const uint32_t link_index = step->follower->corridor.links[index];
    const nav3d_mover *door = &step->sim->level.movers[link->door];
    if (door->trigger == TAI_NAV3D_BY_SWITCH && is_idle(step, link->door)) {
        detour_to_switch(step, link->door, link_index);
    }
    const int near = door->trigger == TAI_NAV3D_BY_SHOT ? LINKS_IN_VIEW - 1 : 0;
    if (index > near || step->follower->corridor.count <= index + 1 ||
        step->follower->corridor.links[index] != link_index ||
        !keep_waiting(step, link_index, LONGEST_DOOR_WAIT_S)) {
        return false;
    }
    if (door->trigger == TAI_NAV3D_BY_USE || door->trigger == TAI_NAV3D_BY_SHOT) {
        /* Using a door that is on its way would send it back. */
        const bool press =
            fmodf(step->follower->mover_wait.waited_s, 2.0F) < 1.5F * step->sim->step_s + 0.3F;
        *input = nav3d_switch_press(step->sim, step->body, door->trigger, door->box,
                                    press && pulse(step));
        /* A game may take the use key for whatever has its nearest point in view. */
        const tai_vec3 eye = tai_raised(step->body->feet, step->sim->physics.eye_height);
        const tai_vec3 way = tai_direction(eye, tai_box_nearest(door->box, eye));
        input->face = input->use && tai_length(way) > 0 ? way : input->face;
    } else {
        *input = go_to(step, node_ahead(step, index + 1)->feet);
    }
    return true;
}

static bool tend_doors(nav3d_follow_step *step, tai_nav3d_input *input)
{
    const nav3d_level *level = &step->sim->level;
    const int links = step->follower->corridor.count - 1;
    const int in_view = level->switch_count > 0 || links < LINKS_IN_VIEW ? links : LINKS_IN_VIEW;
    for (int i = 0; i < in_view; i++) {
        const nav3d_link *link = link_ahead(step, i);
        if (link->door != NAV3D_NO_MOVER &&
            (i < LINKS_IN_VIEW || level->movers[link->door].trigger == TAI_NAV3D_BY_SWITCH) &&
            is_shut(step, link)) {
            return tend_door(step, i, input);
        }
    }
    return false;
}

/* Seen from above, how far the feet are out of the mover's way; below 0 if they are in it. */
static float clearance(const nav3d_follow_step *step, const nav3d_node *deck, tai_vec3 feet)
{
    const tai_nav3d_physics *physics = &step->sim->physics;
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_box shaft = tai_box_moved(mover->box, mover->stops[deck->stop]);
    const tai_vec3 short_of = tai_sub(shaft.low, feet);
    const tai_vec3 past = tai_sub(feet, shaft.high);
    return tai_max(tai_max(short_of.x, past.x), tai_max(short_of.y, past.y)) -
           (physics->radius + CLEAR_OF_SHAFT + physics->lift_run_up);
}

/* The nearest place that is out of the mover's way, or else the one that is most nearly so. */
static tai_vec3 waiting_place(const nav3d_follow_step *step, const nav3d_node *deck)
{
    const tai_vec3 feet = step->body->feet;
    tai_vec3 best = feet;
    for (int cells = 1; cells <= FARTHEST_RETREAT && clearance(step, deck, best) <= 0; cells++) {
        for (int side = 0; side < TAI_COMPASS_POINTS; side += 2) {
            const tai_vec3 beside =
                tai_advance(feet, tai_compass(side), (float)cells * step->grid->cell_size);
            const uint32_t node = nav3d_node_in_cell(step->grid, beside, 2.0F * DECK_REACH);
            const tai_vec3 place = node == NAV3D_NONE ? feet : step->grid->nodes[node].feet;
            if (clearance(step, deck, place) > clearance(step, deck, best) &&
                nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, tai_raised(feet, DECK_REACH),
                            tai_raised(place, DECK_REACH), step->body->self)
                        .fraction >= 1.0F) {
                best = place;
            }
        }
    }
    return best;
}

/* Paces beside the shaft, since a bot that stands still is an easy shot. */
static tai_nav3d_input wait_for(const nav3d_follow_step *step, const nav3d_node *deck)
{
    nav3d_follower *follower = step->follower;
    /* A bot under a lift keeps it from coming down, so it keeps looking for a place outside the
     * shaft. */
    if (follower->mover_wait.waited_s == 0 ||
        (clearance(step, deck, follower->mover_wait.place) <= 0 &&
         follower->steps % STEPS_BETWEEN_LOOKS == 0)) {
        follower->mover_wait.place = waiting_place(step, deck);
    }
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_vec3 place = follower->mover_wait.place;
    const tai_vec3 rim =
        tai_box_nearest(tai_box_moved(mover->box, mover->stops[deck->stop]), place);
    const float side =
        fmodf(follower->mover_wait.waited_s, 2.0F * PACING_S) < PACING_S ? PACING : -PACING;
    const bool paces = follower->mover_wait.waited_s > PACING_S && uses(step, "shifting");
    const tai_vec3 lead =
        tai_advance(place, tai_left_of(tai_heading(place, rim)), paces ? side : 0);
    const tai_nav3d_input input = {
        .wish = nav3d_steer_to(step->sim, step->body, lead, step->sim->physics.run_speed / 2.0F)};
    return keep_footing(step, input, lead);
}

static void begin_ride(nav3d_follow_step *step, int index)
{
    nav3d_follower *follower = step->follower;
    follower->off_mesh.active = true;
    follower->off_mesh.link = follower->corridor.links[index];
    follower->off_mesh.move = (nav3d_move){.def = link_ahead(step, index)->def};
    follower->mover_wait.still_s = 0;
}

static void set_going(nav3d_follow_step *step, int index, tai_nav3d_input *input)
{
    const nav3d_mover *mover = &step->sim->level.movers[index];
    if (mover->trigger == TAI_NAV3D_BY_SWITCH) {
        detour_to_switch(step, index, step->follower->off_mesh.link);
        step->follower->off_mesh.active = step->follower->detour.kind != NAV3D_TO_SWITCH;
    } else if (mover->trigger == TAI_NAV3D_BY_USE || mover->trigger == TAI_NAV3D_BY_SHOT) {
        input->face = tai_unit(tai_vec(0.2F, 0, -1));
        input->use = mover->trigger == TAI_NAV3D_BY_USE;
        input->fire = mover->trigger == TAI_NAV3D_BY_SHOT;
        step->follower->mover_wait.still_s = 0;
    }
}

/* One step of riding a mover. False once the ride has ended. */
static bool ride_mover(nav3d_follow_step *step, tai_nav3d_input *input)
{
    nav3d_follower *follower = step->follower;
    nav3d_move *move = &follower->off_mesh.move;
    const nav3d_node *from = &step->grid->nodes[step->grid->links[follower->off_mesh.link].from];
    if (from->mover == NAV3D_NO_MOVER) {
        follower->off_mesh.active = false;
        return false;
    }
    const nav3d_mover *mover = &step->sim->level.movers[from->mover];
    const tai_vec3 offset = offset_of(step, from->mover);
    const bool aboard = is_aboard(step, from->mover);
    move->elapsed_s += step->sim->step_s;
    move->phase_s = aboard ? 0 : move->phase_s + step->sim->step_s;
    const bool idle = is_idle(step, from->mover);
    const float longest_s = mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S;
    follower->off_mesh.active = false;
    if (aboard && tai_distance(offset, move->def.via) <= AT_STOP) {
        credit(step, follower->off_mesh.link);
    } else if (move->elapsed_s > longest_s + step->grid->links[follower->off_mesh.link].seconds) {
        blame(step, follower->off_mesh.link);
    } else if (move->phase_s < STANDSTILL_S) {
        follower->off_mesh.active = true;
        *input = go_to(step, tai_add(from->feet, tai_sub(offset, mover->stops[from->stop])));
        if (idle) {
            set_going(step, from->mover, input);
        }
        report(step, follower->off_mesh.link, TAI_PROGRESS_BUSY);
        return true;
    }
    return false;
}

/* A lift can start before the bot is quite on it, and a jump may then still catch it. */
static bool leap_aboard(const nav3d_follow_step *step, const nav3d_node *deck,
                        tai_nav3d_input *input)
{
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_nav3d_body *body = step->body;
    const tai_vec3 top =
        tai_add(deck->feet, tai_sub(offset_of(step, deck->mover), mover->stops[deck->stop]));
    if (mover->kind != NAV3D_LIFT || step->follower->mover_wait.waited_s > 0 ||
        top.z - body->feet.z > nav3d_jump_height(&step->sim->physics) ||
        tai_distance_2d(top, body->feet) > 3.0F * step->grid->cell_size) {
        return false;
    }
    *input = go_to(step, top);
    input->jump = !body->jump_held;
    return true;
}

/* The corridor's node `index` is the first that is on a mover. */
static bool tend_deck(nav3d_follow_step *step, int index, tai_nav3d_input *input)
{
    const nav3d_corridor *corridor = &step->follower->corridor;
    const nav3d_node *deck = node_ahead(step, index);
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    int ride = index;
    while (ride + 1 < corridor->count && nav3d_is_plain(link_ahead(step, ride)->def.style) &&
           node_ahead(step, ride + 1)->mover == deck->mover) {
        ride++;
    }
    const bool rides =
        ride + 1 < corridor->count && link_ahead(step, ride)->def.style == NAV3D_RIDE;
    if (is_aboard(step, deck->mover)) {
        if (rides) {
            begin_ride(step, ride);
        }
        return rides && ride_mover(step, input);
    }
    const nav3d_motion motion = nav3d_mover_motion(mover, &step->sim->game);
    const bool docked = tai_distance(motion.offset, mover->stops[deck->stop]) <= AT_STOP ||
                        (deck->stop == 0 && is_just_leaving(mover, motion));
    const bool only_near = index == 0 && !rides; /* the core took the deck for the nearest node */
    if (only_near && !docked) {
        nav3d_corridor_skip(&step->follower->corridor, ride + 1);
    }
    if (docked || only_near) {
        return false;
    }
    if (rides && leap_aboard(step, node_ahead(step, ride), input)) {
        return true;
    }
    const uint32_t link = corridor->links[index > 0 ? index - 1 : 0];
    *input = wait_for(step, deck);
    if (mover->trigger == TAI_NAV3D_BY_SWITCH && mover->kind == NAV3D_SHUTTLE &&
        is_idle(step, deck->mover)) {
        detour_to_switch(step, deck->mover, link);
    }
    return keep_waiting(step, link,
                        mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S);
}

static bool tend_decks(nav3d_follow_step *step, tai_nav3d_input *input)
{
    const nav3d_corridor *corridor = &step->follower->corridor;
    const int last = nav3d_corridor_plain_links(corridor, step->grid, LINKS_IN_VIEW - 1) + 1;
    for (int i = 0; i <= last && i < corridor->count; i++) {
        if (node_ahead(step, i)->mover != NAV3D_NO_MOVER) {
            return tend_deck(step, i, input);
        }
    }
    return false;
}

/* If a mover on the corridor needs attention, sets `input` and returns true. It may instead send
 * the follower on a detour, or blame a link, and either changes the corridor. */
static bool tend_movers(nav3d_follow_step *step, tai_nav3d_input *input)
{
    const bool tended = step->sim->level.mover_count > 0 && nav3d_supported(step->body) &&
                        (tend_doors(step, input) || tend_decks(step, input));
    if (!tended) {
        step->follower->mover_wait.waited_s = 0;
    }
    return tended;
}

static void catch_lift(const nav3d_sim *sim, tai_box deck, const tai_nav3d_body *body,
                       tai_nav3d_input *input)
{
    const tai_vec3 way = tai_flat(tai_sub(tai_box_nearest(deck, body->feet), body->feet));
    const float rise = deck.high.z - body->feet.z;
    if (tai_length(way) < CATCHABLE_GAP && tai_dot(way, input->wish) > 0 && rise > 2 &&
        rise < 2 * CATCHABLE_RISE) {
        input->jump = body->grounded;
        input->crouch = !body->grounded && sim->physics.tuck_height > 0;
    }
}

/* Steps out of a door's swing, since a door that hits someone goes back. */
static void dodge_door(const nav3d_sim *sim, const nav3d_mover *door, nav3d_motion motion,
                       const tai_nav3d_body *body, tai_nav3d_input *input)
{
    const tai_vec3 swing = tai_unit(tai_flat(motion.velocity));
    const tai_vec3 out = tai_heading(motion.hinge, body->feet);
    const tai_box own = nav3d_body_box(sim, body->feet, body->crouched);
    if (tai_dot(swing, out) > 0 && tai_dot(motion.leaf, out) > 0 &&
        tai_distance_2d(motion.hinge, body->feet) < tai_length(motion.leaf) + SWING_MARGIN &&
        own.low.z < door->box.high.z && door->box.low.z < own.high.z) {
        input->wish = tai_unit(tai_add(out, swing));
    }
}

/* Seen from above, could any part of the mover come near the feet? A door swings by its width. */
static bool is_near(const nav3d_mover *mover, tai_vec3 feet)
{
    const float sweep =
        mover->kind == NAV3D_DOOR ? tai_distance_2d(mover->box.low, mover->box.high) : 0;
    return tai_distance_2d(tai_box_nearest(mover->box, feet), feet) < sweep + CATCHABLE_GAP;
}

void nav3d_follower_react(const nav3d_sim *sim, const tai_nav3d_body *body, tai_nav3d_input *input)
{
    const nav3d_level *level = &sim->level;
    for (int i = 0; i < level->mover_count; i++) {
        const nav3d_mover *mover = &level->movers[i];
        if (mover->stop_count == 1 || !is_near(mover, body->feet)) {
            continue;
        }
        const nav3d_motion motion = nav3d_mover_motion(mover, &sim->game);
        if (is_just_leaving(mover, motion)) {
            catch_lift(sim, tai_box_moved(mover->box, motion.offset), body, input);
        } else if (mover->kind == NAV3D_DOOR) {
            dodge_door(sim, mover, motion, body, input);
        }
    }
    const int volume = nav3d_volume_touched(sim, body);
    if (volume != NAV3D_NO_VOLUME && level->volumes[volume].needs_jump) {
        input->jump = body->grounded && !body->jump_held;
    }
}

/* Getting unstuck, by trying short inputs in the game's movement code */

static const float WEDGED_SHARE = 0.15F; /* of running speed */
static const float WEDGED_S = 0.19F;
static const float SEARCH_GAP_S = 0.5F;
static const float HOPELESS_S = 2.0F;
static const float ESCAPE_S = 0.2F;
static const float FOLLOW_THROUGH_S = 0.3F;
static const float LINGERING_S = 0.85F;
static const float RETRACE_S = 1.2F;
static const float ON_NODE = 4.0F;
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
        nav3d_step(sim, &body, &input);
        if (nav3d_volume_touched(sim, &body) != NAV3D_NO_VOLUME ||
            (body.liquid > TAI_NAV3D_WATER && body.liquid > step->body->liquid)) {
            return 0;
        }
        if (i >= escape_steps) {
            input.jump = false;
            input.wish = nav3d_steer_to(sim, &body, lead, sim->physics.run_speed);
        }
    }
    const nav3d_situation now = situation_of(step);
    return nav3d_footing_holds(&now, &body, input, lead)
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

/* Begins a short run in some safe direction. */
static void step_aside(const nav3d_follow_step *step)
{
    nav3d_follower *follower = step->follower;
    float farthest = 0;
    for (int turn = 0; turn < TAI_COMPASS_POINTS && farthest < LEAST_GAIN; turn += 2) {
        const tai_nav3d_input input = {
            .wish = tai_compass((int)(follower->steps % TAI_COMPASS_POINTS) + 3 * turn)};
        const tai_vec3 lead = tai_advance(step->body->feet, input.wish, 2.0F * AMPLE_GAIN);
        const float gain = gain_of(step, input, lead);
        if (gain > farthest || turn == 0) {
            farthest = gain;
            follower->recovery.input = input;
        }
    }
    /* On someone's head or on a pad, no way looks safe, and any will do. */
    const bool perched =
        !step->body->grounded ||
        nav3d_node_near(step->grid, step->body->feet, step->sim->physics.step_height) == NAV3D_NONE;
    if (farthest > 0 || perched) {
        follower->recovery.until_s = follower->now_s + ESCAPE_S - step->sim->step_s / 2.0F;
    }
}

/* Blames the link ahead, if the walls alone keep the bot from its end. */
static void give_up(nav3d_follow_step *step)
{
    nav3d_sim *sim = step->sim;
    if (step->follower->corridor.count < 2) {
        return;
    }
    const tai_vec3 from = tai_raised(step->body->feet, 1);
    const tai_vec3 to = tai_raised(node_ahead(step, 1)->feet, 1);
    nav3d_game_hide_bodies(&sim->game, true);
    const bool walled = nav3d_trace(sim, TAI_NAV3D_CROUCHED, from, to, NULL).fraction < 1;
    nav3d_game_hide_bodies(&sim->game, false);
    if (walled) {
        blame(step, step->follower->corridor.links[0]);
    }
}

static void retrace(nav3d_follower *follower)
{
    follower->recovery.link = follower->corridor.links[0];
    follower->recovery.lined_up = false;
    follower->recovery.retrace_until_s = follower->now_s + RETRACE_S;
}

/* A bot can slide to and fro along a wall at full speed, and never get to the next node. */
static bool is_lingering(const nav3d_follow_step *step)
{
    nav3d_follower *follower = step->follower;
    const bool same = nav3d_corridor_plain_links(&follower->corridor, step->grid, 1) > 0 &&
                      follower->corridor.nodes[0] == follower->recovery.node;
    follower->recovery.node =
        follower->corridor.count > 0 ? follower->corridor.nodes[0] : NAV3D_NONE;
    follower->recovery.lingered_s = same ? follower->recovery.lingered_s + step->sim->step_s : 0;
    return follower->recovery.lingered_s >
           tai_max(LINGERING_S, nav3d_crossing_s(&step->sim->physics));
}

/* While a recovery is under way, sets `input` and returns true. */
static bool go_on_recovering(const nav3d_follow_step *step, tai_nav3d_input *input)
{
    nav3d_follower *follower = step->follower;
    if (follower->now_s < follower->recovery.until_s) {
        *input = follower->recovery.input;
        return true;
    }
    if (follower->now_s >= follower->recovery.retrace_until_s) {
        return false;
    }
    const nav3d_link *link = &step->grid->links[follower->recovery.link];
    const tai_vec3 from = step->grid->nodes[link->from].feet;
    const tai_vec3 to = step->grid->nodes[link->to].feet;
    const tai_vec3 feet = step->body->feet;
    follower->recovery.lined_up |=
        tai_distance_2d(feet, from) < ON_NODE && fabsf(feet.z - from.z) < 3 * ON_NODE;
    if (tai_distance(feet, to) < 3 * ON_NODE ||
        tai_distance(feet, from) > 3 * step->grid->cell_size) {
        follower->recovery.retrace_until_s = follower->recovery.hopeless_s = 0;
        return false;
    }
    const tai_vec3 lead = follower->recovery.lined_up ? to : from;
    *input = go_to(step, lead);
    input->face = nav3d_swimming_face(step->body, lead);
    input->crouch = link->def.style == NAV3D_CRAWL;
    if (step->body->grounded && !nav3d_swimming(step->body)) {
        *input = keep_footing(step, *input, lead);
    }
    return true;
}

/* Call in each step in which the bot is on its feet and means to get to `lead`. If it is wedged
 * and there is a way out, this replaces `input` and returns true. */
static bool recover(nav3d_follow_step *step, tai_vec3 lead, tai_nav3d_input *input)
{
    nav3d_follower *follower = step->follower;
    const nav3d_sim *sim = step->sim;
    const float stride =
        (step->body->crouched ? sim->physics.crouch_speed : sim->physics.run_speed) * sim->step_s;
    const bool wedged = tai_length(follower->last_wish) > 0.5F &&
                        tai_distance(step->body->feet, follower->last_feet) < WEDGED_SHARE * stride;
    follower->recovery.blocked_s = wedged ? follower->recovery.blocked_s + sim->step_s : 0;
    if (is_lingering(step)) {
        follower->recovery.lingered_s = 0;
        retrace(follower);
        return go_on_recovering(step, input);
    }
    if (follower->recovery.blocked_s < WEDGED_S || follower->now_s < follower->recovery.next_s) {
        return false;
    }
    follower->recovery.next_s = follower->now_s + SEARCH_GAP_S;
    /* Whoever is in the way may be standing on the lead itself, so look past it. */
    const int far = nav3d_corridor_plain_links(&follower->corridor, step->grid, 3);
    if (find_escape(step, far > 1 ? node_ahead(step, far)->feet : lead, input)) {
        follower->recovery.input = *input;
        follower->recovery.until_s = follower->now_s + ESCAPE_S - sim->step_s / 2.0F;
        follower->recovery.hopeless_s = 0;
        return true;
    }
    follower->recovery.hopeless_s += SEARCH_GAP_S;
    if (follower->recovery.hopeless_s >= HOPELESS_S) {
        follower->recovery.hopeless_s = 0;
        give_up(step);
    } else if (far > 0 && follower->recovery.hopeless_s <= SEARCH_GAP_S) {
        retrace(follower);
    }
    return go_on_recovering(step, input);
}

/* A teleporter can leave one player inside another, and a game may part them only if one jumps. A
 * fast lift can leave one a little deep in its deck, where no input frees it. */
static void free_if_embedded(const nav3d_follow_step *step, tai_nav3d_input *input)
{
    const tai_nav3d_body *body = step->body;
    const tai_nav3d_hull hull = nav3d_hull_of(body);
    if (!pulse(step) || tai_distance_2d(body->feet, step->follower->last_feet) > 0 ||
        !nav3d_trace(step->sim, hull, body->feet, body->feet, body->self).stuck) {
        return;
    }
    const tai_vec3 higher = tai_raised(body->feet, SUNKEN);
    if (!nav3d_trace(step->sim, hull, higher, higher, body->self).stuck) {
        input->raise = SUNKEN;
    } else if (tai_length(input->wish) > 0) {
        input->jump = true;
    }
}

/* Off-mesh links */

enum { NODES_IN_VIEW = 3 };

static const float STARTING_RANGE = 1.5F; /* cells from the link's beginning */
static const float TRUSTED_RANGE = 0.75F;
static const float ON_THE_SPOT = 4.0F;
static const float PATIENCE_S = 0.45F;
static const float HELD_SPEED = 20.0F;
static const float IDLE_WISH = 0.05F;
static const float FOOTHOLD = 20.0F;

static bool works(const nav3d_follow_step *step, const nav3d_move *move)
{
    return nav3d_simulate_move(step->sim, *move, *step->body).arrived;
}

static bool works_as(const nav3d_follow_step *step, nav3d_move *move, nav3d_phase phase)
{
    move->phase = phase;
    return works(step, move);
}

/* Could a jump from here, at the present speed, come down near the end? */
static bool could_jump_now(const nav3d_follow_step *step, const nav3d_move *move)
{
    const nav3d_sim *sim = step->sim;
    const tai_nav3d_body *body = step->body;
    const float flight_s = nav3d_flight_s(sim, sim->physics.jump_speed, move->to.z - body->feet.z);
    const float speed = tai_dot(body->velocity, tai_heading(body->feet, move->to));
    return body->grounded && !body->jump_held &&
           speed * flight_s + FOOTHOLD > tai_distance_2d(body->feet, move->to);
}

/* Tries the shortest run-up first. */
static bool plan_jump(const nav3d_follow_step *step, nav3d_move *move, bool at_start)
{
    const tai_vec3 mark = move->def.via;
    const tai_vec3 behind = tai_sub(mark, step->body->feet);
    const bool in_line = tai_dot(behind, tai_heading(mark, move->to)) > 0.6F * tai_length(behind);
    return (could_jump_now(step, move) && works_as(step, move, NAV3D_TAKING_OFF)) ||
           (in_line && works_as(step, move, NAV3D_APPROACHING)) ||
           (at_start && works_as(step, move, NAV3D_LINING_UP));
}

static bool plan(const nav3d_follow_step *step, nav3d_move *move, bool at_start)
{
    if (move->def.style == NAV3D_JUMP) {
        return plan_jump(step, move, at_start);
    }
    if (move->def.style == NAV3D_WARP || works(step, move)) {
        return true;
    }
    if (move->def.style != NAV3D_LAUNCH) {
        return false;
    }
    /* The bot cannot choose where it steps on a pad, so it takes whichever flight works from there.
     */
    nav3d_move other = *move;
    other.def.variants ^= NAV3D_LATE;
    if (works(step, &other)) {
        *move = other;
        return true;
    }
    return at_start;
}

/* A simulation costs as much as a second of play, so it is skipped where a miss would do no harm.
 */
static bool is_trusted(const nav3d_follow_step *step, const nav3d_link *link)
{
    const nav3d_node *from = &step->grid->nodes[link->from];
    const nav3d_node *to = &step->grid->nodes[link->to];
    const nav3d_style style = link->def.style;
    if (link->tricky || link->failures > 0 || nav3d_node_is(from, NAV3D_HAZARD) ||
        nav3d_node_is(to, NAV3D_HAZARD)) {
        return false;
    }
    return style == NAV3D_LAUNCH ||
           (style != NAV3D_JUMP && style != NAV3D_DESCEND &&
            tai_distance(step->body->feet, from->feet) < TRUSTED_RANGE * step->grid->cell_size);
}

/* Blames the link, unless it works once the other players are hidden. */
static void refuse(nav3d_follow_step *step, uint32_t link, nav3d_move move)
{
    tai_nav3d_body alone = *step->body;
    alone.self = NULL;
    nav3d_follow_step unhindered = *step;
    unhindered.body = &alone;
    nav3d_game_hide_bodies(&step->sim->game, true);
    const bool sound = plan(&unhindered, &move, true);
    nav3d_game_hide_bodies(&step->sim->game, false);
    if (!sound) {
        blame(step, link);
    }
}

/* Shallow water is easily missed, and may not break a fall. */
static bool breaks_a_fall(const nav3d_follow_step *step, const nav3d_node *node)
{
    const tai_vec3 below = tai_raised(node->feet, -FOOTHOLD);
    return node->volume != NAV3D_NO_VOLUME ||
           (nav3d_node_is(node, NAV3D_AFLOAT) &&
            nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, node->feet, below, step->body->self)
                    .fraction >= 1.0F);
}

static bool would_kill(const nav3d_follow_step *step, const nav3d_link *link)
{
    const tai_nav3d_physics *physics = &step->sim->physics;
    const nav3d_node *to = &step->grid->nodes[link->to];
    const nav3d_style style = link->def.style;
    const float height = step->grid->nodes[link->from].feet.z - to->feet.z +
                         (style == NAV3D_JUMP ? nav3d_jump_height(physics) : 0);
    const float limit = nav3d_bearable_fall_speed(physics, step->body);
    return (style == NAV3D_DROP || style == NAV3D_JUMP) &&
           2.0F * physics->gravity * height > limit * limit && !breaks_a_fall(step, to);
}

/* The corridor's link `index` is off-mesh. If the bot is near enough and a simulation from where it
 * is arrives, this begins the link and returns true. */
static bool begin_off_mesh(nav3d_follow_step *step, int index)
{
    nav3d_follower *follower = step->follower;
    const nav3d_node *from = node_ahead(step, index);
    const float gap = tai_distance(step->body->feet, from->feet);
    const bool in_volume = from->volume != NAV3D_NO_VOLUME &&
                           nav3d_volume_touched(step->sim, step->body) == from->volume;
    const bool beside_volume = from->volume != NAV3D_NO_VOLUME && index <= 1;
    if (!in_volume && (!nav3d_supported(step->body) ||
                       (gap > STARTING_RANGE * step->grid->cell_size && !beside_volume))) {
        return false;
    }
    const nav3d_link *link = link_ahead(step, index);
    if (would_kill(step, link)) {
        /* The link is sound for a healthier bot, so no failure is counted against it. */
        report(step, follower->corridor.links[index], TAI_PROGRESS_FAILED);
        follower->corridor.count = index + 1;
        return false;
    }
    const bool trusted = is_trusted(step, link);
    if (!trusted && index > 0 && link->def.style != NAV3D_JUMP && !beside_volume) {
        return false;
    }
    nav3d_move move = nav3d_move_between(step->sim, from, node_ahead(step, index + 1), link->def);
    if (trusted || plan(step, &move, index == 0 || in_volume)) {
        move.phase = in_volume ? NAV3D_FLYING : move.phase;
        follower->off_mesh.active = true;
        follower->off_mesh.link = follower->corridor.links[index];
        follower->off_mesh.trusted = trusted;
        follower->off_mesh.move = move;
        follower->off_mesh.refused_s = 0;
        return true;
    }
    const float slack = nav3d_swimming(step->body) ? 3.0F * ON_THE_SPOT : ON_THE_SPOT;
    follower->off_mesh.refused_s += gap < slack ? step->sim->step_s : 0;
    if (follower->off_mesh.refused_s > PATIENCE_S) {
        follower->off_mesh.refused_s = 0;
        refuse(step, follower->corridor.links[index], move);
    }
    return false;
}

/* Is a teleporter just ahead, with someone at its far end? Arriving would kill a teammate, or in
 * a game without friendly fire leave the two stuck in each other. */
static bool exit_is_taken(const nav3d_follow_step *step)
{
    for (int i = 0; i < NODES_IN_VIEW && i < step->follower->corridor.count; i++) {
        const int index = node_ahead(step, i)->volume;
        const nav3d_volume *volumes = step->sim->level.volumes;
        if (index != NAV3D_NO_VOLUME && volumes[index].kind == NAV3D_TELEPORT) {
            const tai_vec3 exit = tai_raised(volumes[index].exit, step->sim->physics.step_height);
            return nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, exit, exit, step->body->self).stuck;
        }
    }
    return false;
}

static void fail(nav3d_follow_step *step)
{
    const nav3d_follower *follower = step->follower;
    if (follower->off_mesh.trusted) {
        step->grid->links[follower->off_mesh.link].tricky = 1;
        step->grid->learned = true;
    }
    /* In a fight, it was most likely knocked aside. */
    if (follower->off_mesh.trusted || step->intent.target.bits != 0) {
        report(step, follower->off_mesh.link, TAI_PROGRESS_MISSED);
    } else {
        blame(step, follower->off_mesh.link);
    }
}

/* Ends the off-mesh link if it has succeeded or failed. `warped`: the bot has just been teleported.
 */
static void review_off_mesh(nav3d_follow_step *step, bool warped)
{
    nav3d_follower *follower = step->follower;
    nav3d_move *move = &follower->off_mesh.move;
    const nav3d_level *level = &step->sim->level;
    const bool warp_due =
        move->def.style == NAV3D_WARP || (move->to_volume != NAV3D_NO_VOLUME &&
                                          level->volumes[move->to_volume].kind == NAV3D_TELEPORT);
    nav3d_verdict verdict = nav3d_move_judge(step->sim, move, step->body);
    if (warped) {
        verdict = warp_due ? NAV3D_ARRIVED : NAV3D_FAILED;
    }
    const bool held = tai_distance(step->body->feet, follower->last_feet) <
                      tai_min(HELD_SPEED * step->sim->step_s, 1.0F);
    follower->off_mesh.held_s = held ? follower->off_mesh.held_s + step->sim->step_s : 0;
    if (follower->off_mesh.held_s > PATIENCE_S) {
        /* If the bot is pushing, someone has got in the way. If not, the link leads no farther. */
        follower->off_mesh.held_s = 0;
        follower->off_mesh.active = false;
        if (tai_length(follower->last_wish) < IDLE_WISH) {
            blame(step, follower->off_mesh.link);
        }
        step_aside(step);
        return;
    }
    follower->off_mesh.active = verdict == NAV3D_GOING;
    if (verdict == NAV3D_ARRIVED) {
        credit(step, follower->off_mesh.link);
    } else if (verdict == NAV3D_FAILED) {
        fail(step);
    }
}

/* Strafe jumps, chained along a straight and clear stretch */

static const float LEAST_PACE = 0.93F; /* of running speed */
static const float MOST_PACE = 1.7F;
static const float GAIN_PER_JUMP = 1.25F;
static const float LANDING_ROOM = 64.0F;
static const float IN_LINE = 0.96F;
static const float RUNWAY_HALF_WIDTH = 40.0F;

/* The corridor's node that is at least `length` away, if all up to it is level, safe and walked. */
static int runway_end(const nav3d_follow_step *step, float length)
{
    const nav3d_corridor *corridor = &step->follower->corridor;
    const tai_vec3 feet = step->body->feet;
    for (int i = 1; i < corridor->count; i++) {
        const nav3d_link *link = link_ahead(step, i - 1);
        const nav3d_node *node = node_ahead(step, i);
        if (link->def.style != NAV3D_WALK || link->door != NAV3D_NO_MOVER ||
            nav3d_node_is(node, NAV3D_EDGE) || node->mover != NAV3D_NO_MOVER ||
            node->liquid != TAI_NAV3D_DRY || node->volume != NAV3D_NO_VOLUME ||
            fabsf(node->feet.z - feet.z) > step->sim->physics.step_height) {
            return 0;
        }
        if (tai_distance_2d(node->feet, feet) >= length) {
            return i;
        }
    }
    return 0;
}

static bool is_clear(const nav3d_follow_step *step, int end)
{
    const tai_nav3d_body *body = step->body;
    const tai_vec3 to = node_ahead(step, end)->feet;
    const tai_vec3 heading = tai_heading(body->feet, to);
    if (tai_dot(heading, tai_unit(tai_flat(body->velocity))) < IN_LINE) {
        return false;
    }
    for (int i = 1; i < end; i++) {
        const tai_vec3 aside = tai_sub(node_ahead(step, i)->feet, body->feet);
        if (fabsf(tai_dot(aside, tai_left_of(heading))) > RUNWAY_HALF_WIDTH) {
            return false;
        }
    }
    const float height = step->sim->physics.step_height + 2.0F;
    return nav3d_trace(step->sim, TAI_NAV3D_STANDING, tai_raised(body->feet, height),
                       tai_raised(to, height), body->self)
               .fraction >= 1.0F;
}

static bool can_take_off(const nav3d_follow_step *step)
{
    const tai_nav3d_physics *physics = &step->sim->physics;
    const tai_nav3d_body *body = step->body;
    const float speed = tai_length(tai_flat(body->velocity));
    if (!physics->strafe_jumps || speed < LEAST_PACE * physics->run_speed || body->jump_held ||
        step->intent.speed < 1.0F || step->intent.target.bits != 0) {
        return false;
    }
    const float length = GAIN_PER_JUMP * speed * nav3d_flight_s(step->sim, physics->jump_speed, 0);
    const int end = runway_end(step, length + LANDING_ROOM);
    if (end == 0 || !is_clear(step, end)) {
        return false;
    }
    step->follower->runway_end = node_ahead(step, end)->feet;
    return true;
}

/* If the bot is in a strafe jump or can begin one, sets `input` and returns true. */
static bool strafe_jump(const nav3d_follow_step *step, tai_nav3d_input *input)
{
    nav3d_follower *follower = step->follower;
    const tai_nav3d_body *body = step->body;
    if (nav3d_supported(body)) {
        follower->strafe_jumping = body->grounded && can_take_off(step);
    }
    const tai_vec3 heading = tai_heading(body->feet, follower->runway_end);
    const float speed = tai_length(tai_flat(body->velocity));
    /* A blast, or a change of mind, ends it in mid-air. */
    follower->strafe_jumping = follower->strafe_jumping &&
                               tai_dot(heading, body->velocity) > 0.85F * speed &&
                               step->intent.moving;
    if (follower->strafe_jumping) {
        const bool fast_enough = speed > MOST_PACE * step->sim->physics.run_speed;
        *input = (tai_nav3d_input){
            .wish =
                fast_enough ? heading : nav3d_steer_strafing(step->sim, body, follower->runway_end),
            .jump = body->grounded};
    }
    return follower->strafe_jumping;
}

/* Following the corridor */

enum { LINKS_TO_STEER_BY = 6 };

static const float LEAD = 3.5F;       /* cells */
static const float WARP_LEAP = 80.0F; /* farther in a step than its speed explains */
static const float SLIP = 36.0F;
static const float ANCHOR_RADIUS = 96.0F;
static const float STRANDED_AFTER_S = 25.0F;
static const float EMBEDDED_RATE = 25.0F;
static const float TRAPPED_RATE = 4.0F;

static void begin_life(nav3d_follow_step *step)
{
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(step->world, step->bot, &info);
    step->follower->team = info.team;
    step->follower->last_feet = step->follower->fall.firm_ground = step->follower->anchor =
        step->body->feet;
}

static bool has_warped(const nav3d_follow_step *step)
{
    const nav3d_sim *sim = step->sim;
    const float stride =
        tai_max(tai_length(step->body->velocity), sim->physics.run_speed) * sim->step_s;
    return tai_distance_2d(step->body->feet, step->follower->last_feet) > stride + WARP_LEAP ||
           step->body->feet.z - step->follower->last_feet.z > stride + WARP_LEAP;
}

/* Is it standing well below the node that it should be at? */
static bool has_slipped(const nav3d_follow_step *step)
{
    const nav3d_node *node = node_ahead(step, 0);
    return step->body->grounded && !nav3d_swimming(step->body) && node->volume == NAV3D_NO_VOLUME &&
           node->mover == NAV3D_NO_MOVER && node->feet.z - step->body->feet.z > SLIP;
}

/* Takes up the core's path, unless on a detour, and drops the nodes that are behind. */
static void find_place_on_corridor(nav3d_follow_step *step)
{
    nav3d_corridor *corridor = &step->follower->corridor;
    const bool own_way = step->follower->detour.kind != NAV3D_NO_DETOUR;
    if (!own_way) {
        uint32_t nodes[NAV3D_CORRIDOR_NODES];
        const int count = tai_bot_path(step->world, step->bot, nodes, NAV3D_CORRIDOR_NODES);
        nav3d_corridor_set(corridor, step->grid, nodes, count);
    }
    const int passed =
        corridor->count > 0 ? nav3d_corridor_nearest(corridor, step->grid, step->body->feet) : 0;
    if (step->follower->detour.kind == NAV3D_TO_SWITCH) {
        report(step, step->follower->detour.link, TAI_PROGRESS_BUSY);
    } else if (passed > 0 && !own_way) {
        report(step, corridor->links[passed - 1], TAI_PROGRESS_DONE);
    }
    nav3d_corridor_skip(corridor, passed);
    if (!own_way && corridor->count > 1 && has_slipped(step)) {
        report(step, corridor->links[0], TAI_PROGRESS_MISSED);
    }
}

static bool must_crouch(const nav3d_follow_step *step, int plain_links)
{
    bool low = step->follower->corridor.count > 0 && nav3d_node_is(node_ahead(step, 0), NAV3D_LOW);
    for (int i = 0; i < plain_links && i < 2; i++) {
        low = low || link_ahead(step, i)->def.style == NAV3D_CRAWL;
    }
    return low && step->body->grounded;
}

/* The point to steer at. True if the bot should stop there. */
static bool find_lead(const nav3d_follow_step *step, int plain_links, tai_vec3 *lead)
{
    const nav3d_corridor *corridor = &step->follower->corridor;
    const float centre = step->sim->physics.centre_height;
    const bool own_way = step->follower->detour.kind != NAV3D_NO_DETOUR;
    if (!step->intent.moving && !own_way) {
        *lead = step->body->feet;
        return true;
    }
    if (corridor->count == 0) {
        *lead = tai_raised(step->intent.waypoint, -centre);
        return true;
    }
    const bool at_end = nav3d_corridor_lead(corridor, step->grid, step->body->feet, plain_links,
                                            LEAD * step->grid->cell_size, lead);
    const tai_vec3 goal = tai_raised(step->intent.goal, -centre);
    /* A path can also end because the core is still searching for the rest. */
    const bool final = corridor->count == 1
                           ? tai_distance(step->intent.waypoint, step->intent.goal) == 0
                           : tai_distance(goal, step->body->feet) < 1.5F * step->grid->cell_size;
    if (at_end && plain_links == corridor->count - 1 && !own_way && final) {
        *lead = goal;
    }
    return at_end;
}

static tai_nav3d_input steer(const nav3d_follow_step *step, tai_vec3 lead, bool stop_there)
{
    const nav3d_sim *sim = step->sim;
    const tai_nav3d_body *body = step->body;
    const bool hurried = step->follower->detour.kind != NAV3D_NO_DETOUR || !step->intent.moving;
    const float speed = sim->physics.run_speed * (hurried ? 1.0F : step->intent.speed);
    if (nav3d_swimming(body) && !uses(step, "diving")) {
        lead.z = body->feet.z;
    }
    if (stop_there || nav3d_swimming(body)) {
        /* In open water it can look at an enemy, but it has to face a bank to get out. */
        const bool fighting = step->intent.target.bits != 0 &&
                              step->follower->recovery.blocked_s == 0 &&
                              (step->follower->corridor.count < 2 ||
                               nav3d_node_is(node_ahead(step, 1), NAV3D_AFLOAT)) &&
                              tai_distance_2d(body->feet, lead) >= fabsf(lead.z - body->feet.z);
        return (tai_nav3d_input){.wish = nav3d_steer_to(sim, body, lead, speed),
                                 .face =
                                     fighting ? tai_vec(0, 0, 0) : nav3d_swimming_face(body, lead)};
    }
    return (tai_nav3d_input){
        .wish = nav3d_steer_at(sim, body, tai_scale(tai_heading(body->feet, lead), speed))};
}

static tai_nav3d_input follow_plainly(nav3d_follow_step *step, int plain_links)
{
    nav3d_follower *follower = step->follower;
    const tai_nav3d_body *body = step->body;
    tai_vec3 lead;
    const bool stop_there = find_lead(step, plain_links, &lead);
    tai_nav3d_input input = steer(step, lead, stop_there);
    input.crouch = must_crouch(step, plain_links);
    if (strafe_jump(step, &input)) {
        return input;
    }
    if (!nav3d_supported(body)) {
        const nav3d_situation now = situation_of(step);
        /* A body that bobs out of a liquid is not falling into it. */
        return follower->was_swimming ? input
                                      : nav3d_steer_fall(&now, &follower->fall, input, lead);
    }
    follower->fall.overruled = false;
    follower->fall.checked_until_s = 0;
    if (recover(step, lead, &input) || nav3d_swimming(body) ||
        tai_length(input.wish) + (float)step->intent.hop == 0) {
        return input;
    }
    input.jump = step->intent.hop && !input.crouch && !body->jump_held;
    return keep_footing(step, input, lead);
}

/* False once the off-mesh link is over. */
static bool go_on_with_off_mesh(nav3d_follow_step *step, tai_nav3d_input *input)
{
    nav3d_follower *follower = step->follower;
    if (!follower->off_mesh.active) {
        return false;
    }
    if (follower->off_mesh.move.def.style == NAV3D_RIDE) {
        return ride_mover(step, input);
    }
    report(step, follower->off_mesh.link, TAI_PROGRESS_BUSY);
    *input = nav3d_move_input(step->sim, &follower->off_mesh.move, step->body);
    return true;
}

static tai_nav3d_input decide(nav3d_follow_step *step)
{
    nav3d_follower *follower = step->follower;
    tai_nav3d_input input = {0};
    const bool was_in_off_mesh = follower->off_mesh.active;
    if (was_in_off_mesh && follower->off_mesh.move.def.style != NAV3D_RIDE) {
        review_off_mesh(step, has_warped(step));
    }
    if (go_on_with_off_mesh(step, &input) || go_on_recovering(step, &input)) {
        return input;
    }
    if (was_in_off_mesh && follower->detour.kind != NAV3D_NO_DETOUR) {
        follower->corridor.count = 0; /* so that the detour is found again from here */
    }
    review_detour(step);
    find_place_on_corridor(step);
    if (press_switch(step, &input) || tend_movers(step, &input)) {
        return input;
    }
    if (step->body->grounded && exit_is_taken(step)) {
        return go_to(step, step->body->feet);
    }
    const int plain_links =
        nav3d_corridor_plain_links(&follower->corridor, step->grid, LINKS_TO_STEER_BY);
    const bool off_mesh_ahead = plain_links < LINKS_TO_STEER_BY &&
                                plain_links + 1 < follower->corridor.count &&
                                link_ahead(step, plain_links)->def.style != NAV3D_RIDE;
    if (off_mesh_ahead && begin_off_mesh(step, plain_links) && go_on_with_off_mesh(step, &input)) {
        return input;
    }
    return follow_plainly(step, follower->corridor.count > 0 ? plain_links : 0);
}

/* Has the bot long been in a pit, inside another player, or unable to leave one spot? */
static bool is_stranded(const nav3d_follow_step *step)
{
    nav3d_follower *follower = step->follower;
    const tai_vec3 feet = step->body->feet;
    const uint32_t node = step->grid_complete && follower->corridor.count < 2
                              ? nav3d_node_in_cell(step->grid, feet, step->sim->physics.height)
                              : NAV3D_NONE;
    if (node != NAV3D_NONE && nav3d_node_is(&step->grid->nodes[node], NAV3D_TRAPPED)) {
        follower->stranded_s += TRAPPED_RATE * step->sim->step_s;
    } else if (tai_distance(feet, follower->anchor) > ANCHOR_RADIUS) {
        follower->anchor = feet;
        follower->stranded_s = 0;
    } else if (follower->recovery.blocked_s > 0 && step->grid_complete) {
        const bool embedded =
            nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, feet, feet, step->body->self).stuck;
        follower->stranded_s += (embedded ? EMBEDDED_RATE : 1.0F) * step->sim->step_s;
    }
    return follower->stranded_s > STRANDED_AFTER_S;
}

tai_nav3d_input nav3d_follower_step(nav3d_follow_step *step)
{
    nav3d_follower *follower = step->follower;
    const tai_nav3d_body *body = step->body;
    if (follower->steps == 0) {
        begin_life(step);
    }
    follower->steps++;
    follower->now_s = (float)follower->steps * step->sim->step_s;
    follower->submerged_s =
        body->depth == TAI_NAV3D_OVER_THE_HEAD ? follower->submerged_s + step->sim->step_s : 0;
    follower->was_swimming = nav3d_supported(body) ? nav3d_swimming(body) : follower->was_swimming;
    if (body->grounded && body->liquid <= TAI_NAV3D_WATER) {
        follower->fall.firm_ground = body->feet;
    }
    tai_nav3d_input input = decide(step);
    free_if_embedded(step, &input);
    input.stranded = is_stranded(step);
    follower->last_feet = body->feet;
    follower->last_wish = input.wish;
    return input;
}
