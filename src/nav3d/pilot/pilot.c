#include "nav3d/pilot/pilot.h"

#include "nav3d/pilot/bounding.h"
#include "nav3d/pilot/detour.h"
#include "nav3d/pilot/footing.h"
#include "nav3d/pilot/machines.h"
#include "nav3d/pilot/recovery.h"
#include "nav3d/pilot/stunt.h"

enum { LINKS_TO_STEER_BY = 6 };

static const float LEAD = 3.5F;       /* cells */
static const float WARP_LEAP = 80.0F; /* farther in a step than its speed explains */
static const float SLIP = 36.0F;
static const float HAUNT_RADIUS = 96.0F;
static const float LONGEST_HAUNT_S = 25.0F;
static const float EMBEDDED_HASTE = 25.0F;
static const float TRAP_HASTE = 4.0F;

static void begin_life(nav3d_drive_step *step)
{
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(step->world, step->bot, &info);
    step->pilot->team = info.team;
    step->pilot->last_feet = step->pilot->firm_ground = step->pilot->haunt = step->body->feet;
}

static bool has_warped(const nav3d_drive_step *step)
{
    const nav3d_stage *stage = step->stage;
    const float stride =
        nav3d_max(tai_length(step->body->velocity), stage->physics.run_speed) * stage->step_s;
    return nav3d_span(step->body->feet, step->pilot->last_feet) > stride + WARP_LEAP ||
           step->body->feet.z - step->pilot->last_feet.z > stride + WARP_LEAP;
}

/* Is it standing well below the node that it should be at? */
static bool has_slipped(const nav3d_drive_step *step)
{
    const nav3d_node *node = nav3d_node_ahead(step, 0);
    return step->body->grounded && !nav3d_swimming(step->body) && node->volume == NAV3D_NO_VOLUME &&
           node->mover == NAV3D_NO_MOVER && node->feet.z - step->body->feet.z > SLIP;
}

/* Takes up the core's path, unless on a detour, and drops the nodes that are behind. */
static void find_place_on_route(nav3d_drive_step *step)
{
    nav3d_route *route = &step->pilot->route;
    const bool own_way = step->pilot->detour.errand != NAV3D_NO_ERRAND;
    if (!own_way) {
        uint32_t nodes[NAV3D_ROUTE_NODES];
        const int count = tai_bot_path(step->world, step->bot, nodes, NAV3D_ROUTE_NODES);
        nav3d_route_set(route, step->chart, nodes, count);
    }
    const int passed =
        route->count > 0 ? nav3d_route_nearest(route, step->chart, step->body->feet) : 0;
    if (step->pilot->detour.errand == NAV3D_TO_SWITCH) {
        nav3d_report(step, step->pilot->detour.link, TAI_PROGRESS_BUSY);
    } else if (passed > 0 && !own_way) {
        nav3d_report(step, route->links[passed - 1], TAI_PROGRESS_DONE);
    }
    nav3d_route_skip(route, passed);
    if (!own_way && route->count > 1 && has_slipped(step)) {
        nav3d_report(step, route->links[0], TAI_PROGRESS_MISSED);
    }
}

static bool must_crouch(const nav3d_drive_step *step, int plain_links)
{
    bool low = step->pilot->route.count > 0 && nav3d_node_is(nav3d_node_ahead(step, 0), NAV3D_LOW);
    for (int i = 0; i < plain_links && i < 2; i++) {
        low = low || nav3d_link_ahead(step, i)->recipe.style == NAV3D_CRAWL;
    }
    return low && step->body->grounded;
}

/* The point to steer at. True if the bot should stop there. */
static bool find_lead(const nav3d_drive_step *step, int plain_links, tai_vec3 *lead)
{
    const nav3d_route *route = &step->pilot->route;
    const float centre = step->stage->physics.centre_height;
    const bool own_way = step->pilot->detour.errand != NAV3D_NO_ERRAND;
    if (!step->intent.moving && !own_way) {
        *lead = step->body->feet;
        return true;
    }
    if (route->count == 0) {
        *lead = nav3d_raised(step->intent.waypoint, -centre);
        return true;
    }
    const bool at_end = nav3d_route_lead(route, step->chart, step->body->feet, plain_links,
                                         LEAD * step->chart->cell_size, lead);
    const tai_vec3 goal = nav3d_raised(step->intent.goal, -centre);
    /* A path can also end because the core is still searching for the rest. */
    const bool final = route->count == 1
                           ? tai_distance(step->intent.waypoint, step->intent.goal) == 0
                           : tai_distance(goal, step->body->feet) < 1.5F * step->chart->cell_size;
    if (at_end && plain_links == route->count - 1 && !own_way && final) {
        *lead = goal;
    }
    return at_end;
}

static nav3d_input steer(const nav3d_drive_step *step, tai_vec3 lead, bool stop_there)
{
    const nav3d_stage *stage = step->stage;
    const nav3d_body *body = step->body;
    const bool hurried = step->pilot->detour.errand != NAV3D_NO_ERRAND || !step->intent.moving;
    const float speed = stage->physics.run_speed * (hurried ? 1.0F : step->intent.speed);
    if (nav3d_swimming(body) && !nav3d_uses(step, "diving")) {
        lead.z = body->feet.z;
    }
    if (stop_there || nav3d_swimming(body)) {
        /* In open water it can look at an enemy, but it has to face a bank to get out. */
        const bool fighting = step->intent.target.bits != 0 &&
                              step->pilot->recovery.blocked_s == 0 &&
                              (step->pilot->route.count < 2 ||
                               nav3d_node_is(nav3d_node_ahead(step, 1), NAV3D_AFLOAT)) &&
                              nav3d_span(body->feet, lead) >= fabsf(lead.z - body->feet.z);
        return (nav3d_input){.wish = nav3d_steer_to(stage, body, lead, speed),
                             .face = fighting ? tai_vec(0, 0, 0) : nav3d_swimming_face(body, lead)};
    }
    return (nav3d_input){
        .wish = nav3d_steer_at(stage, body, tai_scale(nav3d_heading(body->feet, lead), speed))};
}

static nav3d_input follow_plainly(nav3d_drive_step *step, int plain_links)
{
    nav3d_pilot *pilot = step->pilot;
    const nav3d_body *body = step->body;
    tai_vec3 lead;
    const bool stop_there = find_lead(step, plain_links, &lead);
    nav3d_input input = steer(step, lead, stop_there);
    input.crouch = must_crouch(step, plain_links);
    if (nav3d_bound(step, &input)) {
        return input;
    }
    if (!nav3d_supported(body)) {
        /* One who is bobbing out of a liquid is not falling into it. */
        return pilot->was_swimming ? input : nav3d_mind_fall(step, input, lead);
    }
    pilot->fall.overruled = false;
    pilot->fall.checked_until_s = 0;
    if (nav3d_recover(step, lead, &input) || nav3d_swimming(body) ||
        tai_length(input.wish) + (float)step->intent.hop == 0) {
        return input;
    }
    input.jump = step->intent.hop && !input.crouch && !body->jump_held;
    return nav3d_mind_footing(step, input, lead);
}

/* False once the stunt is over. */
static bool go_on_with_stunt(nav3d_drive_step *step, nav3d_input *input)
{
    nav3d_pilot *pilot = step->pilot;
    if (!pilot->stunt.active) {
        return false;
    }
    if (pilot->stunt.move.recipe.style == NAV3D_RIDE) {
        return nav3d_ride(step, input);
    }
    nav3d_report(step, pilot->stunt.link, TAI_PROGRESS_BUSY);
    *input = nav3d_move_input(step->stage, &pilot->stunt.move, step->body);
    return true;
}

static nav3d_input decide(nav3d_drive_step *step)
{
    nav3d_pilot *pilot = step->pilot;
    nav3d_input input = {0};
    const bool was_in_stunt = pilot->stunt.active;
    if (was_in_stunt && pilot->stunt.move.recipe.style != NAV3D_RIDE) {
        nav3d_stunt_review(step, has_warped(step));
    }
    if (go_on_with_stunt(step, &input) || nav3d_go_on_recovering(step, &input)) {
        return input;
    }
    if (was_in_stunt && pilot->detour.errand != NAV3D_NO_ERRAND) {
        pilot->route.count = 0; /* so that the detour is found again from here */
    }
    nav3d_detour_review(step);
    find_place_on_route(step);
    if (nav3d_detour_press(step, &input) || nav3d_tend_machines(step, &input)) {
        return input;
    }
    if (step->body->grounded && nav3d_exit_is_taken(step)) {
        return nav3d_go_to(step, step->body->feet);
    }
    const int plain_links = nav3d_route_plain_links(&pilot->route, step->chart, LINKS_TO_STEER_BY);
    const bool stunt_ahead = plain_links < LINKS_TO_STEER_BY &&
                             plain_links + 1 < pilot->route.count &&
                             nav3d_link_ahead(step, plain_links)->recipe.style != NAV3D_RIDE;
    if (stunt_ahead && nav3d_stunt_begin(step, plain_links) && go_on_with_stunt(step, &input)) {
        return input;
    }
    return follow_plainly(step, pilot->route.count > 0 ? plain_links : 0);
}

/* Is it in a pit, or inside someone, or has it long been unable to leave one spot? */
static bool is_stranded(const nav3d_drive_step *step)
{
    nav3d_pilot *pilot = step->pilot;
    const tai_vec3 feet = step->body->feet;
    const uint32_t node = step->chart_complete && pilot->route.count < 2
                              ? nav3d_node_in_cell(step->chart, feet, step->stage->physics.height)
                              : NAV3D_NONE;
    if (node != NAV3D_NONE && nav3d_node_is(&step->chart->nodes[node], NAV3D_TRAPPED)) {
        pilot->haunted_s += TRAP_HASTE * step->stage->step_s;
    } else if (tai_distance(feet, pilot->haunt) > HAUNT_RADIUS) {
        pilot->haunt = feet;
        pilot->haunted_s = 0;
    } else if (pilot->recovery.blocked_s > 0 && step->chart_complete) {
        const bool embedded =
            nav3d_trace(step->stage, NAV3D_CROUCHED, feet, feet, step->body->self).stuck;
        pilot->haunted_s += (embedded ? EMBEDDED_HASTE : 1.0F) * step->stage->step_s;
    }
    return pilot->haunted_s > LONGEST_HAUNT_S;
}

nav3d_input nav3d_pilot_step(nav3d_drive_step *step)
{
    nav3d_pilot *pilot = step->pilot;
    const nav3d_body *body = step->body;
    if (pilot->steps == 0) {
        begin_life(step);
    }
    pilot->steps++;
    pilot->now_s = (float)pilot->steps * step->stage->step_s;
    pilot->submerged_s =
        body->depth == NAV3D_OVER_THE_HEAD ? pilot->submerged_s + step->stage->step_s : 0;
    pilot->was_swimming = nav3d_supported(body) ? nav3d_swimming(body) : pilot->was_swimming;
    if (body->grounded && body->liquid <= NAV3D_WATER) {
        pilot->firm_ground = body->feet;
    }
    nav3d_input input = decide(step);
    input.stranded = is_stranded(step);
    pilot->last_feet = body->feet;
    pilot->last_wish = input.wish;
    return input;
}
