#include "nav3d/pilot/machines.h"

#include "nav3d/pilot/detour.h"
#include "nav3d/pilot/footing.h"
#include "nav3d/switches.h"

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

static tai_vec3 offset_of(const nav3d_drive_step *step, int mover)
{
    return step->stage->game.mover_offset(step->stage->game.user, mover);
}

static bool is_aboard(const nav3d_drive_step *step, int mover)
{
    const nav3d_body *body = step->body;
    return nav3d_trace(step->stage, nav3d_hull_of(body), body->feet,
                       nav3d_raised(body->feet, -DECK_REACH), body->self)
               .mover == mover;
}

/* Has the mover stood still for a while? Call once in a step. */
static bool is_idle(const nav3d_drive_step *step, int mover)
{
    nav3d_pilot *pilot = step->pilot;
    const tai_vec3 offset = offset_of(step, mover);
    const bool moved = tai_distance(offset, pilot->machine.offset) > 0;
    pilot->machine.still_s = moved ? 0 : pilot->machine.still_s + step->stage->step_s;
    pilot->machine.offset = offset;
    return pilot->machine.still_s > STANDSTILL_S;
}

/* False once the bot has waited too long, and blamed the link. */
static bool keep_waiting(nav3d_drive_step *step, uint32_t link, float longest_s)
{
    nav3d_pilot *pilot = step->pilot;
    pilot->machine.waited_s += step->stage->step_s;
    if (pilot->machine.waited_s > longest_s) {
        pilot->machine.waited_s = 0;
        nav3d_blame(step, link);
        return false;
    }
    nav3d_report(step, link, TAI_PROGRESS_BUSY);
    return true;
}

static bool is_shut(const nav3d_drive_step *step, const nav3d_link *link)
{
    const nav3d_node *from = &step->chart->nodes[link->from];
    const nav3d_node *to = &step->chart->nodes[link->to];
    const tai_vec3 start = nav3d_raised(from->feet, 1);
    const tai_vec3 end = tai_vec(to->feet.x, to->feet.y, nav3d_max(start.z, to->feet.z + 1));
    const nav3d_hull hull = link->recipe.style == NAV3D_CRAWL ? NAV3D_CROUCHED : NAV3D_STANDING;
    return nav3d_trace(step->stage, hull, start, end, step->body->self).mover == link->door;
}

static bool tend_door(nav3d_drive_step *step, int index, nav3d_input *input)
{
    const nav3d_link *link = nav3d_link_ahead(step, index);
    const uint32_t link_index = step->pilot->route.links[index];
    const nav3d_mover *door = &step->stage->level.movers[link->door];
    if (door->trigger == NAV3D_BY_SWITCH && is_idle(step, link->door)) {
        nav3d_detour_to_switch(step, link->door, link_index);
    }
    const int near = door->trigger == NAV3D_BY_SHOT ? LINKS_IN_VIEW - 1 : 0;
    if (index > near || step->pilot->route.count <= index + 1 ||
        step->pilot->route.links[index] != link_index ||
        !keep_waiting(step, link_index, LONGEST_DOOR_WAIT_S)) {
        return false;
    }
    if (door->trigger == NAV3D_BY_USE || door->trigger == NAV3D_BY_SHOT) {
        /* Using a door that is on its way would send it back. */
        const bool press =
            fmodf(step->pilot->machine.waited_s, 2.0F) < 1.5F * step->stage->step_s + 0.3F;
        *input = nav3d_switch_press(step->stage, step->body, door->trigger, door->box,
                                    press && nav3d_pulse(step));
    } else {
        *input = nav3d_go_to(step, nav3d_node_ahead(step, index + 1)->feet);
    }
    return true;
}

static bool tend_doors(nav3d_drive_step *step, nav3d_input *input)
{
    const nav3d_level *level = &step->stage->level;
    const int links = step->pilot->route.count - 1;
    const int in_view = level->switch_count > 0 || links < LINKS_IN_VIEW ? links : LINKS_IN_VIEW;
    for (int i = 0; i < in_view; i++) {
        const nav3d_link *link = nav3d_link_ahead(step, i);
        if (link->door != NAV3D_NO_MOVER &&
            (i < LINKS_IN_VIEW || level->movers[link->door].trigger == NAV3D_BY_SWITCH) &&
            is_shut(step, link)) {
            return tend_door(step, i, input);
        }
    }
    return false;
}

/* Seen from above, how far the feet are out of the mover's way; below 0 if they are in it. */
static float clearance(const nav3d_drive_step *step, const nav3d_node *deck, tai_vec3 feet)
{
    const nav3d_physics *physics = &step->stage->physics;
    const nav3d_mover *mover = &step->stage->level.movers[deck->mover];
    const nav3d_box shaft = nav3d_box_moved(mover->box, mover->stops[deck->stop]);
    const tai_vec3 short_of = tai_sub(shaft.low, feet);
    const tai_vec3 past = tai_sub(feet, shaft.high);
    return nav3d_max(nav3d_max(short_of.x, past.x), nav3d_max(short_of.y, past.y)) -
           (physics->radius + CLEAR_OF_SHAFT + physics->lift_run_up);
}

/* The nearest place that is out of the mover's way, or else the one that is most nearly so. */
static tai_vec3 waiting_place(const nav3d_drive_step *step, const nav3d_node *deck)
{
    const tai_vec3 feet = step->body->feet;
    tai_vec3 best = feet;
    for (int cells = 1; cells <= FARTHEST_RETREAT && clearance(step, deck, best) <= 0; cells++) {
        for (int side = 0; side < NAV3D_BEARINGS; side += 2) {
            const tai_vec3 beside =
                nav3d_along(feet, nav3d_bearing(side), (float)cells * step->chart->cell_size);
            const uint32_t node = nav3d_node_in_cell(step->chart, beside, 2.0F * DECK_REACH);
            const tai_vec3 place = node == NAV3D_NONE ? feet : step->chart->nodes[node].feet;
            if (clearance(step, deck, place) > clearance(step, deck, best) &&
                nav3d_trace(step->stage, NAV3D_CROUCHED, nav3d_raised(feet, DECK_REACH),
                            nav3d_raised(place, DECK_REACH), step->body->self)
                        .fraction >= 1.0F) {
                best = place;
            }
        }
    }
    return best;
}

/* One who stands still for a lift is an easy shot. */
static nav3d_input wait_for(const nav3d_drive_step *step, const nav3d_node *deck)
{
    nav3d_pilot *pilot = step->pilot;
    /* Whoever stays under a lift keeps it from coming down, so it looks for a way out again. */
    if (pilot->machine.waited_s == 0 || (clearance(step, deck, pilot->machine.place) <= 0 &&
                                         pilot->steps % STEPS_BETWEEN_LOOKS == 0)) {
        pilot->machine.place = waiting_place(step, deck);
    }
    const nav3d_mover *mover = &step->stage->level.movers[deck->mover];
    const tai_vec3 place = pilot->machine.place;
    const tai_vec3 rim =
        nav3d_box_nearest(nav3d_box_moved(mover->box, mover->stops[deck->stop]), place);
    const float side =
        fmodf(pilot->machine.waited_s, 2.0F * PACING_S) < PACING_S ? PACING : -PACING;
    const bool paces = pilot->machine.waited_s > PACING_S && nav3d_uses(step, "shifting");
    const tai_vec3 lead =
        nav3d_along(place, nav3d_left_of(nav3d_heading(place, rim)), paces ? side : 0);
    const nav3d_input input = {.wish = nav3d_steer_to(step->stage, step->body, lead,
                                                      step->stage->physics.run_speed / 2.0F)};
    return nav3d_mind_footing(step, input, lead);
}

static void begin_ride(nav3d_drive_step *step, int index)
{
    nav3d_pilot *pilot = step->pilot;
    pilot->stunt.active = true;
    pilot->stunt.link = pilot->route.links[index];
    pilot->stunt.move = (nav3d_move){.recipe = nav3d_link_ahead(step, index)->recipe};
    pilot->machine.still_s = 0;
}

/* A lift can start before the bot is quite on it, and a jump may then still catch it. */
static bool leap_aboard(const nav3d_drive_step *step, const nav3d_node *deck, nav3d_input *input)
{
    const nav3d_mover *mover = &step->stage->level.movers[deck->mover];
    const nav3d_body *body = step->body;
    const tai_vec3 top =
        tai_add(deck->feet, tai_sub(offset_of(step, deck->mover), mover->stops[deck->stop]));
    if (mover->kind != NAV3D_LIFT || step->pilot->machine.waited_s > 0 ||
        top.z - body->feet.z > nav3d_jump_height(&step->stage->physics) ||
        nav3d_span(top, body->feet) > 3.0F * step->chart->cell_size) {
        return false;
    }
    *input = nav3d_go_to(step, top);
    input->jump = !body->jump_held;
    return true;
}

/* The route's node `index` is the first that is on a mover. */
static bool tend_deck(nav3d_drive_step *step, int index, nav3d_input *input)
{
    const nav3d_route *route = &step->pilot->route;
    const nav3d_node *deck = nav3d_node_ahead(step, index);
    const nav3d_mover *mover = &step->stage->level.movers[deck->mover];
    int ride = index;
    while (ride + 1 < route->count && nav3d_is_plain(nav3d_link_ahead(step, ride)->recipe.style) &&
           nav3d_node_ahead(step, ride + 1)->mover == deck->mover) {
        ride++;
    }
    const bool rides =
        ride + 1 < route->count && nav3d_link_ahead(step, ride)->recipe.style == NAV3D_RIDE;
    if (is_aboard(step, deck->mover)) {
        if (rides) {
            begin_ride(step, ride);
        }
        return rides && nav3d_ride(step, input);
    }
    const bool docked =
        tai_distance(offset_of(step, deck->mover), mover->stops[deck->stop]) <= AT_STOP;
    const bool only_near = index == 0 && !rides; /* the core took the deck for the nearest node */
    if (only_near && !docked) {
        nav3d_route_skip(&step->pilot->route, ride + 1);
    }
    if (docked || only_near) {
        return false;
    }
    if (rides && leap_aboard(step, nav3d_node_ahead(step, ride), input)) {
        return true;
    }
    const uint32_t link = route->links[index > 0 ? index - 1 : 0];
    *input = wait_for(step, deck);
    if (mover->trigger == NAV3D_BY_SWITCH && mover->kind == NAV3D_SHUTTLE &&
        is_idle(step, deck->mover)) {
        nav3d_detour_to_switch(step, deck->mover, link);
    }
    return keep_waiting(step, link,
                        mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S);
}

static bool tend_decks(nav3d_drive_step *step, nav3d_input *input)
{
    const nav3d_route *route = &step->pilot->route;
    const int last = nav3d_route_plain_links(route, step->chart, LINKS_IN_VIEW - 1) + 1;
    for (int i = 0; i <= last && i < route->count; i++) {
        if (nav3d_node_ahead(step, i)->mover != NAV3D_NO_MOVER) {
            return tend_deck(step, i, input);
        }
    }
    return false;
}

bool nav3d_tend_machines(nav3d_drive_step *step, nav3d_input *input)
{
    const bool tended = step->stage->level.mover_count > 0 && nav3d_supported(step->body) &&
                        (tend_doors(step, input) || tend_decks(step, input));
    if (!tended) {
        step->pilot->machine.waited_s = 0;
    }
    return tended;
}

static void set_going(nav3d_drive_step *step, int index, nav3d_input *input)
{
    const nav3d_mover *mover = &step->stage->level.movers[index];
    if (mover->trigger == NAV3D_BY_SWITCH) {
        nav3d_detour_to_switch(step, index, step->pilot->stunt.link);
        step->pilot->stunt.active = step->pilot->detour.errand != NAV3D_TO_SWITCH;
    } else if (mover->trigger == NAV3D_BY_USE || mover->trigger == NAV3D_BY_SHOT) {
        input->face = tai_unit(tai_vec(0.2F, 0, -1));
        input->use = mover->trigger == NAV3D_BY_USE;
        input->fire = mover->trigger == NAV3D_BY_SHOT;
        step->pilot->machine.still_s = 0;
    }
}

bool nav3d_ride(nav3d_drive_step *step, nav3d_input *input)
{
    nav3d_pilot *pilot = step->pilot;
    nav3d_move *move = &pilot->stunt.move;
    const nav3d_node *from = &step->chart->nodes[step->chart->links[pilot->stunt.link].from];
    if (from->mover == NAV3D_NO_MOVER) {
        pilot->stunt.active = false;
        return false;
    }
    const nav3d_mover *mover = &step->stage->level.movers[from->mover];
    const tai_vec3 offset = offset_of(step, from->mover);
    const bool aboard = is_aboard(step, from->mover);
    move->elapsed_s += step->stage->step_s;
    move->phase_s = aboard ? 0 : move->phase_s + step->stage->step_s;
    const bool idle = is_idle(step, from->mover);
    const float longest_s = mover->kind == NAV3D_LIFT ? LONGEST_LIFT_WAIT_S : LONGEST_RIDE_S;
    pilot->stunt.active = false;
    if (aboard && tai_distance(offset, move->recipe.via) <= AT_STOP) {
        nav3d_credit(step, pilot->stunt.link);
    } else if (move->elapsed_s > longest_s + step->chart->links[pilot->stunt.link].seconds) {
        nav3d_blame(step, pilot->stunt.link);
    } else if (move->phase_s < STANDSTILL_S) {
        pilot->stunt.active = true;
        *input = nav3d_go_to(step, tai_add(from->feet, tai_sub(offset, mover->stops[from->stop])));
        if (idle) {
            set_going(step, from->mover, input);
        }
        nav3d_report(step, pilot->stunt.link, TAI_PROGRESS_BUSY);
        return true;
    }
    return false;
}
