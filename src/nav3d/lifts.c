#include "nav3d/lifts.h"

enum { LINKS_IN_VIEW = 3, STEPS_BETWEEN_LOOKS = 5, FARTHEST_RETREAT = 10 /* cells */ };

static const float LONGEST_LIFT_WAIT_S = 10.0F;
static const float LONGEST_RIDE_S = 30.0F;
static const float USUAL_STAY_S = 4.0F;
static const float OFF_DECK_S = 0.55F;
static const float NO_ROOM_S = 1.5F;
static const float NUDGE_S = 0.6F;
static const float AT_STOP = 12.0F;
static const float CLEAR_OF_SHAFT = 8.0F;
static const float DECK_REACH = 24.0F;
static const float CATCHABLE_RISE = 48.0F;
static const float CATCHABLE_GAP = 48.0F;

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

static tai_nav3d_input wait_for(nav3d_lifts *lifts, const nav3d_follow_step *step,
                                const nav3d_node *deck)
{
    /* A bot under a lift keeps it from coming down, so it keeps looking for a place outside the
     * shaft. */
    if (lifts->waited_s == 0 ||
        (clearance(step, deck, lifts->place) <= 0 && step->number % STEPS_BETWEEN_LOOKS == 0)) {
        lifts->place = waiting_place(step, deck);
    }
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_vec3 place = lifts->place;
    const tai_vec3 rim =
        tai_box_nearest(tai_box_moved(mover->box, mover->stops[deck->stop]), place);
    return tai_nav3d_wait_at(step, place, rim, lifts->waited_s);
}

static void begin_ride(nav3d_lifts *lifts, const nav3d_follow_step *step, int index)
{
    lifts->ride = (struct nav3d_ride){
        .active = true, .link = step->corridor->links[index], .nudge_s = NUDGE_S};
}

/* Will it stay where it is, unless a switch is worked? Most go back to their first stop. */
static bool needs_a_switch(const nav3d_follow_step *step, nav3d_need need)
{
    const nav3d_mover *mover = &step->sim->level.movers[need.mover];
    const bool may_return = need.stop == 0 && isfinite(mover->stay_s);
    const float stay_s = mover->stay_s > 0 ? mover->stay_s + 1 : USUAL_STAY_S;
    const bool may_go_on = mover->seen.starts > 0 && mover->seen.still_s < mover->pause_s + NUDGE_S;
    return tai_nav3d_mover_is_idle(mover) && !may_go_on &&
           (!may_return || mover->seen.still_s > stay_s) &&
           tai_nav3d_next_procedure(&step->sim->level, need.mover, need.stop, NULL) != NULL;
}

static void set_going(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
                      nav3d_need need, tai_nav3d_input *input)
{
    const nav3d_mover *mover = &step->sim->level.movers[need.mover];
    struct nav3d_ride *ride = &lifts->ride;
    if (mover->trigger == TAI_NAV3D_BY_SWITCH && needs_a_switch(step, need)) {
        tai_nav3d_errands_run(errands, step, need);
        ride->active = nav3d_signal_is_due(errands, step, need.mover);
    } else if ((mover->trigger == TAI_NAV3D_BY_USE || mover->trigger == TAI_NAV3D_BY_SHOT) &&
               tai_nav3d_mover_is_idle(mover) && ride->elapsed_s >= ride->nudge_s) {
        input->face = tai_unit(tai_vec(0.2F, 0, -1));
        input->use = mover->trigger == TAI_NAV3D_BY_USE;
        input->fire = mover->trigger == TAI_NAV3D_BY_SHOT;
        ride->nudge_s = ride->elapsed_s + NUDGE_S;
    }
}

/* Where to stand, with the mover's offset left out. On a deck that is slow to leave, it paces. */
static tai_vec3 place_aboard(const struct nav3d_ride *ride, const nav3d_follow_step *step,
                             const nav3d_node *from)
{
    const nav3d_mover *mover = &step->sim->level.movers[from->mover];
    const tai_vec3 place = tai_sub(from->feet, mover->stops[from->stop]);
    const float side = tai_nav3d_shift(step, ride->elapsed_s);
    if (side == 0 || mover->kind == NAV3D_LIFT) {
        return place;
    }
    const tai_vec3 middle = tai_box_centre(mover->box);
    const float room = tai_min(mover->box.high.x - middle.x, mover->box.high.y - middle.y) -
                       (NAV3D_RADIUS + CLEAR_OF_SHAFT + 2);
    const float aside = tai_clamp(side, -tai_max(room, 0), tai_max(room, 0));
    return tai_vec(middle.x + aside, middle.y + aside, place.z);
}

/* A rider who sticks out over the rim can meet the wall, and turn the lift back. If someone stands
 * in the way, it goes round; and if there is no room aboard, it gets off. */
static tai_vec3 make_room(struct nav3d_ride *ride, const nav3d_follow_step *step, tai_box deck,
                          tai_vec3 place)
{
    const tai_vec3 feet = step->body->feet;
    const tai_vec3 middle = tai_box_centre(deck);
    const bool overhangs =
        fabsf(feet.x - middle.x) > tai_max(deck.high.x - middle.x - NAV3D_RADIUS, NAV3D_RADIUS) ||
        fabsf(feet.y - middle.y) > tai_max(deck.high.y - middle.y - NAV3D_RADIUS, NAV3D_RADIUS);
    ride->overhung_s = overhangs ? ride->overhung_s + step->sim->step_s : 0;
    if (ride->overhung_s > NO_ROOM_S) {
        return tai_advance(feet, tai_heading(middle, feet), 2 * NAV3D_RADIUS);
    }
    if (!overhangs || !tai_nav3d_is_crowded(step, place)) {
        return place;
    }
    const tai_vec3 left = tai_left_of(tai_heading(feet, place));
    const float side = tai_dot(left, tai_sub(middle, place)) >= 0 ? 1.0F : -1.0F;
    return tai_advance(place, left, side * 3 * NAV3D_RADIUS);
}

bool tai_nav3d_lifts_ride(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
                          tai_nav3d_input *input)
{
    struct nav3d_ride *ride = &lifts->ride;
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
    const float longest_s = mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S;
    ride->active = false;
    if (aboard && tai_distance(offset, link->def.via) <= AT_STOP) {
        tai_nav3d_errands_succeed(errands, from->mover);
        tai_nav3d_credit(step, ride->link);
    } else if (ride->elapsed_s > longest_s + link->seconds) {
        tai_nav3d_blame(step, ride->link);
    } else if (ride->off_deck_s < OFF_DECK_S) {
        ride->active = true;
        *input = tai_nav3d_go_to(step, make_room(ride, step, tai_box_moved(mover->box, offset),
                                                 tai_add(place_aboard(ride, step, from), offset)));
        set_going(lifts, errands, step, (nav3d_need){from->mover, link->def.compass, ride->link},
                  input);
        tai_nav3d_report(step, ride->link, TAI_PROGRESS_BUSY);
        return true;
    }
    return false;
}

/* A lift can start before the bot is quite on it, and a jump may then still catch it. */
static bool leap_aboard(nav3d_lifts *lifts, const nav3d_follow_step *step, const nav3d_node *deck,
                        tai_nav3d_input *input)
{
    const nav3d_mover *mover = &step->sim->level.movers[deck->mover];
    const tai_nav3d_body *body = step->body;
    const tai_vec3 top =
        tai_add(deck->feet, tai_sub(offset_of(step, deck->mover), mover->stops[deck->stop]));
    if (mover->kind != NAV3D_LIFT || lifts->waited_s > 0 ||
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
static bool tend_deck(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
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
            begin_ride(lifts, step, ride);
        }
        return rides && tai_nav3d_lifts_ride(lifts, errands, step, input);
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
    if (rides && leap_aboard(lifts, step, tai_nav3d_node_ahead(step, ride), input)) {
        return true;
    }
    const uint32_t link = corridor->links[index > 0 ? index - 1 : 0];
    *input = wait_for(lifts, step, deck);
    const nav3d_need need = {deck->mover, deck->stop, link};
    if (needs_a_switch(step, need)) {
        tai_nav3d_errands_run(errands, step, need);
    }
    return tai_nav3d_keep_waiting(&lifts->waited_s, step, link,
                                  mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S);
}

static bool tend_decks(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
                       tai_nav3d_input *input)
{
    const nav3d_corridor *corridor = step->corridor;
    const int last = tai_nav3d_corridor_plain_links(corridor, step->grid, LINKS_IN_VIEW - 1) + 1;
    for (int i = 0; i <= last && i < corridor->count; i++) {
        if (tai_nav3d_node_ahead(step, i)->mover != NAV3D_NO_MOVER) {
            return tend_deck(lifts, errands, step, i, input);
        }
    }
    return false;
}

bool tai_nav3d_lifts_tend(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
                          tai_nav3d_input *input)
{
    const bool tended = step->sim->level.mover_count > 0 && nav3d_supported(step->body) &&
                        tend_decks(lifts, errands, step, input);
    lifts->waited_s = tended ? lifts->waited_s : 0;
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

void tai_nav3d_lifts_react(const nav3d_sim *sim, const tai_nav3d_body *body, tai_nav3d_input *input)
{
    const nav3d_level *level = &sim->level;
    for (int i = 0; i < level->mover_count; i++) {
        const nav3d_mover *mover = &level->movers[i];
        if (mover->kind != NAV3D_LIFT || mover->stop_count == 1 ||
            tai_distance_2d(tai_box_nearest(mover->box, body->feet), body->feet) >= CATCHABLE_GAP) {
            continue;
        }
        const nav3d_motion motion = tai_nav3d_mover_motion(mover, &sim->game);
        if (is_just_leaving(mover, motion)) {
            catch_lift(sim, tai_box_moved(mover->box, motion.offset), body, input);
        }
    }
    const int volume = tai_nav3d_volume_touched(sim, body);
    if (volume != NAV3D_NO_VOLUME && level->volumes[volume].needs_jump) {
        input->jump = body->grounded && !body->jump_held;
    }
}
