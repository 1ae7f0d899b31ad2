#include "nav3d/movers.h"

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
static const float AIM_INSET = 8.0F;
static const float OUT_OF_RANGE_S = 1.5F;
static const float SWING_MARGIN = 32.0F;

static tai_vec3 offset_of(const nav3d_follow_step *step, int mover)
{
    return tai_nav3d_mover_motion(&step->sim->level.movers[mover], &step->sim->game).offset;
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
    return tai_nav3d_trace(step->sim, nav3d_hull_of(body), body->feet,
                           tai_raised(body->feet, -DECK_REACH), body->self)
               .mover == mover;
}

/* Has the mover stood still for a while? Call once in a step. */
static bool is_idle(nav3d_movers *movers, const nav3d_follow_step *step, int mover)
{
    const tai_vec3 offset = offset_of(step, mover);
    const bool moved = tai_distance(offset, movers->offset) > 0;
    movers->still_s = moved ? 0 : movers->still_s + step->sim->step_s;
    movers->offset = offset;
    return movers->still_s > STANDSTILL_S;
}

/* False once the bot has waited too long, and blamed the link. */
static bool keep_waiting(nav3d_movers *movers, const nav3d_follow_step *step, uint32_t link,
                         float longest_s)
{
    movers->waited_s += step->sim->step_s;
    if (movers->waited_s > longest_s) {
        movers->waited_s = 0;
        tai_nav3d_blame(step, link);
        return false;
    }
    tai_nav3d_report(step, link, TAI_PROGRESS_BUSY);
    return true;
}

/* `mover` if it is the link's door, or like another pane of a window can be broken; else none. */
static int as_door_of(const nav3d_follow_step *step, const nav3d_link *link, int mover)
{
    const nav3d_mover *movers = step->sim->level.movers;
    const bool breaks = mover != NAV3D_NO_MOVER && movers[mover].kind == NAV3D_DOOR &&
                        movers[mover].trigger == TAI_NAV3D_BY_SHOT;
    return breaks || mover == link->door ? mover : NAV3D_NO_MOVER;
}

/* The door that now bars the link, or none. A hatch lies across the part that goes up or down. */
static int shut_door(const nav3d_follow_step *step, const nav3d_link *link)
{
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
static tai_nav3d_input break_door(const nav3d_movers *movers, const nav3d_follow_step *step,
                                  int door)
{
    nav3d_sim *sim = step->sim;
    const tai_nav3d_body *body = step->body;
    tai_box mark = sim->level.movers[door].box;
    const tai_vec3 eye = tai_raised(body->feet, body->crouched ? sim->physics.crouched_eye_height
                                                               : sim->physics.eye_height);
    const tai_vec3 nearest = tai_box_nearest(mark, eye);
    if (tai_nav3d_trace(sim, TAI_NAV3D_POINT, eye, tai_box_centre(mark), body->self).mover !=
        door) {
        mark.low = mark.high =
            tai_advance(nearest, tai_direction(nearest, tai_box_centre(mark)), AIM_INSET);
    }
    tai_nav3d_input input = tai_nav3d_switch_press(sim, body, TAI_NAV3D_BY_SHOT, mark, true);
    input.crouch = body->crouched;
    if (movers->waited_s > OUT_OF_RANGE_S && body->grounded) {
        input.wish = tai_nav3d_go_to(step, nearest).wish;
        input.crouch |= nearest.z < body->feet.z + sim->physics.step_height;
        input = tai_nav3d_keep_footing(step, input, nearest);
    }
    return input;
}

static bool tend_door(nav3d_movers *movers, nav3d_detour *detour, const nav3d_follow_step *step,
                      int index, int shut, tai_nav3d_input *input)
{
    const uint32_t link_index = step->corridor->links[index];
    const nav3d_mover *door = &step->sim->level.movers[shut];
    if (door->trigger == TAI_NAV3D_BY_SWITCH && is_idle(movers, step, shut)) {
        tai_nav3d_detour_to_switch(detour, step, shut, link_index);
    }
    const int near =
        door->trigger == TAI_NAV3D_BY_SHOT
            ? tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_IN_VIEW - 1)
            : 0;
    const bool queueing = index > near && index < LINKS_IN_VIEW && step->corridor->count > 1 &&
                          tai_nav3d_is_crowded(step, tai_nav3d_node_ahead(step, 1)->feet);
    if ((index > near && !queueing) || step->corridor->count <= index + 1 ||
        step->corridor->links[index] != link_index ||
        !keep_waiting(movers, step, link_index,
                      door->trigger == TAI_NAV3D_BY_ITSELF ? LONGEST_RIDE_S
                                                           : LONGEST_DOOR_WAIT_S)) {
        return false;
    }
    if (queueing || (door->trigger == TAI_NAV3D_BY_ITSELF && is_idle(movers, step, shut))) {
        *input = (tai_nav3d_input){.crouch = step->body->crouched};
    } else if (door->trigger == TAI_NAV3D_BY_SHOT) {
        *input = break_door(movers, step, shut);
    } else if (door->trigger == TAI_NAV3D_BY_USE) {
        /* Using a door that is on its way would send it back. */
        const bool press = fmodf(movers->waited_s, 2.0F) < 1.5F * step->sim->step_s + 0.3F;
        *input = tai_nav3d_switch_press(step->sim, step->body, door->trigger, door->box,
                                        press && tai_nav3d_pulse(step));
        /* A game may take the use key for whatever has its nearest point in view. */
        const tai_vec3 eye = tai_raised(step->body->feet, step->sim->physics.eye_height);
        const tai_vec3 way = tai_direction(eye, tai_box_nearest(door->box, eye));
        input->face = input->use && tai_length(way) > 0 ? way : input->face;
    } else {
        *input = tai_nav3d_go_to(step, tai_nav3d_node_ahead(step, index + 1)->feet);
    }
    return true;
}

static bool tend_doors(nav3d_movers *movers, nav3d_detour *detour, const nav3d_follow_step *step,
                       tai_nav3d_input *input)
{
    const nav3d_level *level = &step->sim->level;
    const int links = step->corridor->count - 1;
    const int in_view = level->switch_count > 0 || links < LINKS_IN_VIEW ? links : LINKS_IN_VIEW;
    for (int i = 0; i < in_view; i++) {
        const nav3d_link *link = tai_nav3d_link_ahead(step, i);
        const bool heeded =
            link->door != NAV3D_NO_MOVER &&
            (i < LINKS_IN_VIEW || level->movers[link->door].trigger == TAI_NAV3D_BY_SWITCH);
        const int shut = heeded ? shut_door(step, link) : NAV3D_NO_MOVER;
        if (shut != NAV3D_NO_MOVER) {
            return tend_door(movers, detour, step, i, shut, input);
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
            const uint32_t node = tai_nav3d_node_in_cell(step->grid, beside, 2.0F * DECK_REACH);
            const tai_vec3 place = node == NAV3D_NONE ? feet : step->grid->nodes[node].feet;
            if (clearance(step, deck, place) > clearance(step, deck, best) &&
                tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, tai_raised(feet, DECK_REACH),
                                tai_raised(place, DECK_REACH), step->body->self)
                        .fraction >= 1.0F) {
                best = place;
            }
        }
    }
    return best;
}

/* Paces beside the shaft, since a bot that stands still is an easy shot. */
static tai_nav3d_input wait_for(nav3d_movers *movers, const nav3d_follow_step *step,
                                const nav3d_node *deck)
{
    /* A bot under a lift keeps it from coming down, so it keeps looking for a place outside the
     * shaft. */
    if (movers->waited_s == 0 ||
        (clearance(step, deck, movers->place) <= 0 && step->number % STEPS_BETWEEN_LOOKS == 0)) {
        movers->place = waiting_place(step, deck);
    }
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_vec3 place = movers->place;
    const tai_vec3 rim =
        tai_box_nearest(tai_box_moved(mover->box, mover->stops[deck->stop]), place);
    const float side = fmodf(movers->waited_s, 2.0F * PACING_S) < PACING_S ? PACING : -PACING;
    const bool paces = movers->waited_s > PACING_S && tai_nav3d_uses(step, "shifting");
    const tai_vec3 lead =
        tai_advance(place, tai_left_of(tai_heading(place, rim)), paces ? side : 0);
    const tai_nav3d_input input = {.wish = tai_nav3d_steer_to(step->sim, step->body, lead,
                                                              step->sim->physics.run_speed / 2.0F)};
    return tai_nav3d_keep_footing(step, input, lead);
}

static void begin_ride(nav3d_movers *movers, const nav3d_follow_step *step, int index)
{
    movers->ride = (struct nav3d_ride){.active = true, .link = step->corridor->links[index]};
    movers->still_s = 0;
}

static void set_going(nav3d_movers *movers, nav3d_detour *detour, const nav3d_follow_step *step,
                      int index, tai_nav3d_input *input)
{
    const nav3d_mover *mover = &step->sim->level.movers[index];
    if (mover->trigger == TAI_NAV3D_BY_SWITCH) {
        tai_nav3d_detour_to_switch(detour, step, index, movers->ride.link);
        movers->ride.active = !tai_nav3d_detour_is_to_switch(detour, step);
    } else if (mover->trigger == TAI_NAV3D_BY_USE || mover->trigger == TAI_NAV3D_BY_SHOT) {
        input->face = tai_unit(tai_vec(0.2F, 0, -1));
        input->use = mover->trigger == TAI_NAV3D_BY_USE;
        input->fire = mover->trigger == TAI_NAV3D_BY_SHOT;
        movers->still_s = 0;
    }
}

bool tai_nav3d_movers_ride(nav3d_movers *movers, nav3d_detour *detour,
                           const nav3d_follow_step *step, tai_nav3d_input *input)
{
    struct nav3d_ride *ride = &movers->ride;
    if (!ride->active) {
        return false;
    }
    const nav3d_link *link = &step->grid->links[ride->link];
    const nav3d_node *from = &step->grid->nodes[link->from];
    if (from->mover == NAV3D_NO_MOVER) {
        ride->active = false;
        return false;
    }
    const nav3d_mover *mover = &step->sim->level.movers[from->mover];
    const tai_vec3 offset = offset_of(step, from->mover);
    const bool aboard = is_aboard(step, from->mover);
    ride->elapsed_s += step->sim->step_s;
    ride->off_deck_s = aboard ? 0 : ride->off_deck_s + step->sim->step_s;
    const bool idle = is_idle(movers, step, from->mover);
    const float longest_s = mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S;
    ride->active = false;
    if (aboard && tai_distance(offset, link->def.via) <= AT_STOP) {
        tai_nav3d_credit(step, ride->link);
    } else if (ride->elapsed_s > longest_s + link->seconds) {
        tai_nav3d_blame(step, ride->link);
    } else if (ride->off_deck_s < STANDSTILL_S) {
        ride->active = true;
        *input =
            tai_nav3d_go_to(step, tai_add(from->feet, tai_sub(offset, mover->stops[from->stop])));
        if (idle) {
            set_going(movers, detour, step, from->mover, input);
        }
        tai_nav3d_report(step, ride->link, TAI_PROGRESS_BUSY);
        return true;
    }
    return false;
}

/* A lift can start before the bot is quite on it, and a jump may then still catch it. */
static bool leap_aboard(nav3d_movers *movers, const nav3d_follow_step *step, const nav3d_node *deck,
                        tai_nav3d_input *input)
{
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_nav3d_body *body = step->body;
    const tai_vec3 top =
        tai_add(deck->feet, tai_sub(offset_of(step, deck->mover), mover->stops[deck->stop]));
    if (mover->kind != NAV3D_LIFT || movers->waited_s > 0 ||
        top.z - body->feet.z > nav3d_jump_height(&step->sim->physics) ||
        tai_distance_2d(top, body->feet) > 3.0F * step->grid->cell_size) {
        return false;
    }
    *input = tai_nav3d_go_to(step, top);
    input->jump = !body->jump_held;
    return true;
}

/* Is the mover between the bot and that node of the corridor? */
static bool stands_before(const nav3d_follow_step *step, int mover, int index)
{
    const tai_nav3d_body *body = step->body;
    const int last = step->corridor->count - 1;
    const tai_vec3 to = tai_nav3d_node_ahead(step, index < last ? index : last)->feet;
    return tai_nav3d_trace(step->sim, nav3d_hull_of(body), tai_raised(body->feet, 1),
                           tai_raised(to, 1), NULL)
               .mover == mover;
}

/* The corridor's node `index` is the first that is on a mover. */
static bool tend_deck(nav3d_movers *movers, nav3d_detour *detour, const nav3d_follow_step *step,
                      int index, tai_nav3d_input *input)
{
    const nav3d_corridor *corridor = step->corridor;
    const nav3d_node *deck = tai_nav3d_node_ahead(step, index);
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    int ride = index;
    while (ride + 1 < corridor->count &&
           nav3d_is_plain(tai_nav3d_link_ahead(step, ride)->def.style) &&
           tai_nav3d_node_ahead(step, ride + 1)->mover == deck->mover) {
        ride++;
    }
    const bool rides =
        ride + 1 < corridor->count && tai_nav3d_link_ahead(step, ride)->def.style == NAV3D_RIDE;
    if (is_aboard(step, deck->mover)) {
        if (rides) {
            begin_ride(movers, step, ride);
        }
        return rides && tai_nav3d_movers_ride(movers, detour, step, input);
    }
    const nav3d_motion motion = tai_nav3d_mover_motion(mover, &step->sim->game);
    const bool docked = tai_distance(motion.offset, mover->stops[deck->stop]) <= AT_STOP ||
                        (deck->stop == 0 && is_just_leaving(mover, motion));
    /* The core may have taken the deck for the nearest node. */
    const bool only_near = index == 0 && !rides && !stands_before(step, deck->mover, ride + 1);
    if (only_near && !docked) {
        tai_nav3d_corridor_skip(step->corridor, ride + 1);
    }
    if (docked || only_near) {
        return false;
    }
    if (rides && leap_aboard(movers, step, tai_nav3d_node_ahead(step, ride), input)) {
        return true;
    }
    const uint32_t link = corridor->links[index > 0 ? index - 1 : 0];
    *input = wait_for(movers, step, deck);
    if (mover->trigger == TAI_NAV3D_BY_SWITCH && mover->kind == NAV3D_SHUTTLE &&
        is_idle(movers, step, deck->mover)) {
        tai_nav3d_detour_to_switch(detour, step, deck->mover, link);
    }
    return keep_waiting(movers, step, link,
                        mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S);
}

static bool tend_decks(nav3d_movers *movers, nav3d_detour *detour, const nav3d_follow_step *step,
                       tai_nav3d_input *input)
{
    const nav3d_corridor *corridor = step->corridor;
    const int last = tai_nav3d_corridor_plain_links(corridor, step->grid, LINKS_IN_VIEW - 1) + 1;
    for (int i = 0; i <= last && i < corridor->count; i++) {
        if (tai_nav3d_node_ahead(step, i)->mover != NAV3D_NO_MOVER) {
            return tend_deck(movers, detour, step, i, input);
        }
    }
    return false;
}

bool tai_nav3d_movers_tend(nav3d_movers *movers, nav3d_detour *detour,
                           const nav3d_follow_step *step, tai_nav3d_input *input)
{
    const bool tended =
        step->sim->level.mover_count > 0 && nav3d_supported(step->body) &&
        (tend_doors(movers, detour, step, input) || tend_decks(movers, detour, step, input));
    if (!tended) {
        movers->waited_s = 0;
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
    const tai_box own = tai_nav3d_body_box(sim, body->feet, body->crouched);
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

void tai_nav3d_movers_react(const nav3d_sim *sim, const tai_nav3d_body *body,
                            tai_nav3d_input *input)
{
    const nav3d_level *level = &sim->level;
    for (int i = 0; i < level->mover_count; i++) {
        const nav3d_mover *mover = &level->movers[i];
        if (mover->stop_count == 1 || !is_near(mover, body->feet)) {
            continue;
        }
        const nav3d_motion motion = tai_nav3d_mover_motion(mover, &sim->game);
        if (is_just_leaving(mover, motion)) {
            catch_lift(sim, tai_box_moved(mover->box, motion.offset), body, input);
        } else if (mover->kind == NAV3D_DOOR) {
            dodge_door(sim, mover, motion, body, input);
        }
    }
    const int volume = tai_nav3d_volume_touched(sim, body);
    if (volume != NAV3D_NO_VOLUME && level->volumes[volume].needs_jump) {
        input->jump = body->grounded && !body->jump_held;
    }
}
