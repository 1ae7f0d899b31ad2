/* A bypass is found by a small A* search from the bot's feet to a free node of its corridor, in
 * paces that are shorter than the grid's cells. A pace is traced only when the search comes to it,
 * and one that meets something ends there, so the search can keep close along a wall. */
#include "nav3d/bypass.h"

#include "base/heap.h"

enum { MOST_PLACES = 48, MOST_TRIES = 112, SIDES = 8, LINKS_IN_VIEW = 6, MOST_AT_A_WALL = 2 };

static const float PACE = 20.0F;
static const float SAME_PLACE = 9.0F;
static const float BEYOND = 60.0F; /* a body that the bot touches */
static const float GREED = 2.0F;
static const float HEADWAY = 0.35F; /* of the wished speed */
static const float HINDERED_S = 0.15F;
static const float SEARCH_GAP_S = 0.6F;
static const float AGAIN_S = 1.5F;
static const float PACE_S = 0.3F;

typedef struct place {
    tai_vec3 feet;
    float length; /* of the way to it */
    int parent;
} place;

typedef struct search {
    const nav3d_follow_step *step;
    tai_vec3 goal;
    place places[MOST_PLACES];
    int count;
    tai_heap paces; /* each is a place's index times SIDES, plus a side */
} search;

static tai_vec3 end_of_pace(tai_vec3 feet, int side)
{
    return tai_advance(feet, tai_compass(2 * side), PACE);
}

static void add_place(search *ways, place found)
{
    for (int side = 0; side < SIDES; side++) {
        const float left = tai_distance_2d(end_of_pace(found.feet, side), ways->goal);
        tai_heap_push(&ways->paces,
                      (tai_heap_entry){found.length + GREED * left, ways->count * SIDES + side});
    }
    ways->places[ways->count++] = found;
}

static bool is_known(const search *ways, tai_vec3 feet)
{
    for (int i = 0; i < ways->count; i++) {
        if (tai_distance_2d(ways->places[i].feet, feet) < SAME_PLACE) {
            return true;
        }
    }
    return false;
}

/* True if the last place is at the goal. */
static bool run(search *ways)
{
    const nav3d_follow_step *step = ways->step;
    add_place(ways, (place){step->body->feet, 0, -1});
    for (int tries = 0; tries < MOST_TRIES && ways->count < MOST_PLACES && ways->paces.count > 0;) {
        const int pace = tai_heap_pop(&ways->paces).node;
        const place from = ways->places[pace / SIDES];
        tai_vec3 to = end_of_pace(from.feet, pace % SIDES);
        if (is_known(ways, to)) {
            continue;
        }
        tries++;
        if (tai_nav3d_pace(step->sim, step->body, from.feet, to, &to) && !is_known(ways, to)) {
            add_place(ways, (place){to, from.length + tai_distance(from.feet, to), pace / SIDES});
            if (tai_within(to, ways->goal, PACE)) {
                return true;
            }
        }
    }
    return false;
}

/* The first node that is well ahead and has room for the body, or the last that has. */
static bool find_goal(const nav3d_follow_step *step, tai_vec3 *goal)
{
    const tai_nav3d_body *body = step->body;
    const int last = tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_IN_VIEW);
    *goal = body->feet;
    for (int i = 1; i <= last && tai_within(*goal, body->feet, BEYOND); i++) {
        const tai_vec3 feet = tai_raised(tai_nav3d_node_ahead(step, i)->feet, 1);
        if (!tai_nav3d_trace(step->sim, nav3d_hull_of(body), feet, feet, body->self).stuck) {
            *goal = feet;
        }
    }
    return !tai_within(*goal, body->feet, PACE);
}

static void plan(nav3d_bypass *bypass, const nav3d_follow_step *step)
{
    tai_heap_entry entries[MOST_PLACES * SIDES];
    search ways = {.step = step, .paces = {.entries = entries, .capacity = MOST_PLACES * SIDES}};
    bypass->count = 0;
    if (!find_goal(step, &ways.goal) || !run(&ways)) {
        return;
    }
    for (int at = ways.count - 1; at > 0; at = ways.places[at].parent) {
        if (bypass->count == NAV3D_BYPASS_POINTS) {
            bypass->count = 0;
            return;
        }
        bypass->points[bypass->count++] = ways.places[at].feet;
    }
    bypass->until_s = step->now_s + PACE_S * (float)(bypass->count + 1);
}

/* The leaf of an open door can wall off a corner, and those who wait for it keep it open. */
static void give_up_behind_door(const nav3d_follow_step *step)
{
    const tai_nav3d_body *body = step->body;
    const tai_vec3 from = tai_raised(body->feet, 1);
    const int door = tai_nav3d_trace(step->sim, nav3d_hull_of(body), from,
                                     tai_advance(from, tai_unit(step->last_wish), PACE), body->self)
                         .mover;
    if (door == NAV3D_NO_MOVER || step->corridor->count < 2 ||
        !tai_nav3d_mover_has_swung(&step->sim->level.movers[door], &step->sim->game)) {
        return;
    }
    if (step->corridor->count <= LINKS_IN_VIEW) {
        (void)tai_bot_report_no_way(step->world, step->bot);
    }
    tai_nav3d_report(step, step->corridor->links[0], TAI_PROGRESS_FAILED);
}

static bool is_hindered(const nav3d_follow_step *step)
{
    const tai_nav3d_body *body = step->body;
    const tai_nav3d_physics *physics = &step->sim->physics;
    const tai_vec3 way = tai_unit(step->last_wish);
    const float wished = tai_length(step->last_wish) * step->sim->step_s *
                         (body->crouched ? physics->crouch_speed : physics->run_speed);
    const tai_vec3 ahead = tai_advance(body->feet, way, SAME_PLACE);
    tai_vec3 end = ahead;
    if (tai_dot(tai_sub(body->feet, step->last_feet), way) >= HEADWAY * wished) {
        return false;
    }
    return nav3d_swimming(body)
               ? tai_nav3d_trace(step->sim, nav3d_hull_of(body), body->feet, ahead, body->self)
                         .fraction < 1.0F
               : tai_nav3d_pace(step->sim, body, body->feet, ahead, &end) &&
                     tai_distance_2d(end, ahead) > 0;
}

static void drop_passed_points(nav3d_bypass *bypass, const nav3d_follow_step *step)
{
    const tai_nav3d_body *body = step->body;
    for (tai_vec3 end; bypass->count > 0; bypass->count--) {
        const tai_vec3 next = bypass->points[bypass->count > 1 ? bypass->count - 2 : 0];
        const bool passed = tai_distance_2d(body->feet, bypass->points[bypass->count - 1]) <
                                (bypass->count > 1 ? 2 : PACE) ||
                            (bypass->count > 1 && tai_within(next, body->feet, 3 * PACE) &&
                             tai_nav3d_pace(step->sim, body, body->feet, next, &end) &&
                             tai_distance_2d(end, next) == 0);
        if (!passed) {
            return;
        }
    }
}

/* A swimmer goes aside, or up or down, until the way that it meant to go is free. */
static void plan_swim(nav3d_bypass *bypass, const nav3d_follow_step *step)
{
    const tai_nav3d_body *body = step->body;
    const tai_nav3d_hull hull = nav3d_hull_of(body);
    const tai_vec3 onward = tai_scale(tai_unit(step->last_wish), 1.5F * BEYOND);
    for (int side = 0; side < 2 * SIDES && bypass->count == 0; side++) {
        const tai_vec3 way = tai_compass(2 * (side + (int)step->number));
        const tai_vec3 aside =
            tai_nav3d_trace(step->sim, hull, body->feet,
                            tai_advance(body->feet, way, side < SIDES ? 2 * PACE : 4 * PACE),
                            body->self)
                .end;
        const tai_vec3 beyond = tai_add(aside, onward);
        if (tai_nav3d_trace(step->sim, hull, aside, beyond, body->self).fraction >= 1.0F) {
            bypass->points[bypass->count++] = beyond;
            bypass->points[bypass->count++] = aside;
            bypass->until_s = step->now_s + 4.0F * PACE_S;
        }
    }
}

static bool swim_on(nav3d_bypass *bypass, const nav3d_follow_step *step, tai_nav3d_input *input)
{
    const tai_vec3 feet = step->body->feet;
    if (bypass->count > 0 && tai_within(feet, bypass->points[bypass->count - 1], SAME_PLACE / 2)) {
        bypass->count--;
    }
    if (bypass->count > 0) {
        *input = tai_nav3d_go_to(step, bypass->points[bypass->count - 1]);
    }
    return bypass->count > 0;
}

static bool walk_on(nav3d_bypass *bypass, const nav3d_follow_step *step, tai_nav3d_input *input)
{
    drop_passed_points(bypass, step);
    if (bypass->count == 0) {
        return false;
    }
    const tai_vec3 lead = bypass->points[bypass->count - 1];
    *input = tai_nav3d_go_to(step, lead);
    input->crouch = step->body->crouched;
    *input = tai_nav3d_keep_footing(step, *input, lead);
    return true;
}

static void look_for_one(nav3d_bypass *bypass, const nav3d_follow_step *step)
{
    const bool crowded = tai_nav3d_is_crowded(step, tai_add(step->body->feet, step->last_wish));
    const bool again = tai_within(step->body->feet, bypass->spot, BEYOND) &&
                       step->now_s < bypass->next_s + AGAIN_S;
    bypass->tries = again ? bypass->tries + 1 : 0;
    bypass->spot = step->body->feet;
    if (nav3d_swimming(step->body)) {
        if (crowded) {
            plan_swim(bypass, step);
        }
    } else if (!crowded && bypass->tries >= MOST_AT_A_WALL &&
               tai_nav3d_corridor_plain_links(step->corridor, step->grid, 1) > 0 &&
               tai_nav3d_link_ahead(step, 0)->door == NAV3D_NO_MOVER) {
        bypass->tries = 0;
        tai_nav3d_blame(step, step->corridor->links[0]);
    } else {
        plan(bypass, step);
        if (bypass->count == 0) {
            give_up_behind_door(step);
        }
    }
    bypass->hindered_s = 0;
    bypass->next_s = step->now_s + (bypass->count > 0 ? SEARCH_GAP_S / 2 : SEARCH_GAP_S);
}

bool tai_nav3d_bypass_follow(nav3d_bypass *bypass, const nav3d_follow_step *step,
                             tai_nav3d_input *input)
{
    const bool under_way = nav3d_supported(step->body) && !step->scripted &&
                           (step->intent.moving || step->corridor->is_detour);
    bypass->hindered_s =
        under_way && is_hindered(step) ? bypass->hindered_s + step->sim->step_s : 0;
    if (!under_way || step->now_s > bypass->until_s || bypass->hindered_s > HINDERED_S) {
        bypass->count = 0;
    }
    if (bypass->hindered_s > HINDERED_S && step->now_s >= bypass->next_s) {
        look_for_one(bypass, step);
    }
    return nav3d_swimming(step->body) ? swim_on(bypass, step, input) : walk_on(bypass, step, input);
}
