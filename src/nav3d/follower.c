/* How a path is followed.
 *
 * The corridor begins with the node that the bot is nearest to. It is the core's path, except on a
 * detour, when it is the follower's own. In each step the first of these that applies gives the
 * input:
 *   1. An off-mesh link that has been begun. It is seen through to its end, whatever the core
 *      now wants.
 *   2. Giving way to a teammate.
 *   3. A bypass round something that is in the way.
 *   4. An escape from being stuck, which lasts a fraction of a second.
 *   5. A switch to press, or a door, lift or train to wait for.
 *   6. An off-mesh link just ahead. Unless a miss would be harmless, it is begun only if a
 *      simulation from the bot's present position and velocity arrives.
 *   7. Steering at a point some way along the corridor, checked for safe footing.
 *
 * A link that fails by its own fault is blamed: its count of failures rises, and is cached with the
 * grid. A miss that a fight or another player caused is reported to the core but not counted. */
#include "nav3d/follower.h"

enum { LINKS_TO_STEER_BY = 6, LINKS_TO_DRAW_HOOK = 14, STEPS_BETWEEN_ROLES = 10 };

static const float LEAD = 3.5F; /* cells */
static const float LONGEST_BALK_S = 4.0F;
static const float NEARLY_DEAD = 0.15F;
static const float SLIP = 36.0F;
static const float TOEHOLD = 8.0F;
static const float LEAN = 0.4F; /* sideways, for each unit ahead */

/* Is it standing well below the node that it should be at? */
static bool has_slipped(const nav3d_follow_step *step)
{
    const nav3d_node *node = tai_nav3d_node_ahead(step, 0);
    return step->body->grounded && !nav3d_swimming(step->body) && node->volume == NAV3D_NO_VOLUME &&
           node->mover == NAV3D_NO_MOVER && node->feet.z - step->body->feet.z > SLIP;
}

/* Takes up the core's path, unless on a detour, and drops the nodes that are behind. */
static void find_place_on_corridor(const nav3d_follow_step *step)
{
    nav3d_corridor *corridor = step->corridor;
    const bool on_detour = step->corridor->is_detour;
    if (!on_detour) {
        uint32_t nodes[NAV3D_CORRIDOR_NODES];
        const int count = tai_bot_path(step->world, step->bot, nodes, NAV3D_CORRIDOR_NODES);
        tai_nav3d_corridor_set(corridor, step->grid, nodes, count);
    }
    const int passed = corridor->count > 0
                           ? tai_nav3d_corridor_nearest(corridor, step->grid, step->body->feet)
                           : 0;
    if (passed > 0 && !on_detour) {
        tai_nav3d_report(step, corridor->links[passed - 1], TAI_PROGRESS_DONE);
    }
    tai_nav3d_corridor_skip(corridor, passed);
    if (!on_detour && corridor->count > 1 && has_slipped(step)) {
        tai_nav3d_report(step, corridor->links[0], TAI_PROGRESS_MISSED);
    }
}

static bool must_crouch(const nav3d_follow_step *step, int plain_links)
{
    bool low = step->corridor->count > 0 && nav3d_node_is(tai_nav3d_node_ahead(step, 0), NAV3D_LOW);
    for (int i = 0; i < plain_links && i < 2; i++) {
        low = low || tai_nav3d_link_ahead(step, i)->def.style == NAV3D_CRAWL;
    }
    return low && step->body->grounded;
}

/* The point to steer at. True if the bot should stop there. */
static bool find_lead(const nav3d_follow_step *step, int plain_links, tai_vec3 *lead)
{
    const nav3d_corridor *corridor = step->corridor;
    const float centre = step->sim->physics.centre_height;
    const bool on_detour = step->corridor->is_detour;
    if (!step->intent.moving && !on_detour) {
        *lead = step->body->feet;
        return true;
    }
    if (corridor->count == 0) {
        *lead = tai_raised(step->intent.waypoint, -centre);
        return true;
    }
    const bool at_end = tai_nav3d_corridor_lead(corridor, step->grid, step->body->feet, plain_links,
                                                LEAD * step->grid->cell_size, lead);
    const tai_vec3 goal = tai_raised(step->intent.goal, -centre);
    /* A path can also end because the core is still searching for the rest. */
    const bool final = corridor->count == 1
                           ? tai_distance(step->intent.waypoint, step->intent.goal) == 0
                           : tai_distance(goal, step->body->feet) < 1.5F * step->grid->cell_size;
    if (at_end && plain_links == corridor->count - 1 && !on_detour && final) {
        *lead = goal;
    }
    return at_end;
}

/* A node on a ledge may have only a toe's width of floor, so the bot leans away from the drop. */
static tai_vec3 lean_from_drop(const nav3d_follow_step *step, tai_vec3 lead)
{
    const tai_nav3d_body *body = step->body;
    if (body->health <= 0 || !body->grounded || step->corridor->count < 2 ||
        !nav3d_is_brink(tai_nav3d_node_ahead(step, 0), &step->sim->physics)) {
        return lead;
    }
    const tai_vec3 left = tai_left_of(tai_heading(body->feet, lead));
    for (int side = -1; side <= 1; side += 2) {
        const tai_vec3 beside = tai_raised(tai_advance(body->feet, left, (float)side * TOEHOLD), 1);
        const nav3d_hit floor =
            tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, beside, tai_raised(beside, -SLIP), NULL);
        if (!floor.stuck && floor.fraction >= 1) {
            lead = tai_advance(lead, left, (float)-side * LEAN * tai_distance_2d(body->feet, lead));
        }
    }
    return lead;
}

static tai_nav3d_input steer(const nav3d_follower *follower, const nav3d_follow_step *step,
                             tai_vec3 lead, bool stop_there)
{
    const nav3d_sim *sim = step->sim;
    const tai_nav3d_body *body = step->body;
    const bool hurried = step->corridor->is_detour || !step->intent.moving;
    const float speed = sim->physics.run_speed * (hurried ? 1.0F : step->intent.speed);
    if (nav3d_swimming(body) && !tai_nav3d_uses(step, "diving")) {
        lead.z = body->feet.z;
    }
    if (stop_there || nav3d_swimming(body)) {
        /* In open water it can look where it likes, but it has to face a bank to get out. */
        const bool in_open = !nav3d_recovery_is_blocked(&follower->recovery) &&
                             (step->corridor->count < 2 ||
                              nav3d_node_is(tai_nav3d_node_ahead(step, 1), NAV3D_AFLOAT));
        return (tai_nav3d_input){.wish = tai_nav3d_steer_to(sim, body, lead, speed),
                                 .face = in_open ? tai_vec(0, 0, 0)
                                                 : tai_nav3d_swimming_face(body, lead)};
    }
    return (tai_nav3d_input){
        .wish = tai_nav3d_steer_at(sim, body, tai_scale(tai_heading(body->feet, lead), speed))};
}

static tai_nav3d_input follow_plainly(nav3d_follower *follower, const nav3d_follow_step *step,
                                      int plain_links)
{
    const tai_nav3d_body *body = step->body;
    tai_vec3 lead;
    const bool stop_there = find_lead(step, plain_links, &lead);
    tai_nav3d_input input = steer(follower, step, lean_from_drop(step, lead), stop_there);
    input.crouch = must_crouch(step, plain_links);
    if (tai_nav3d_strafe_jump(&follower->strafe, step, &input)) {
        return input;
    }
    if (!nav3d_supported(body)) {
        const nav3d_situation now = tai_nav3d_situation_of(step);
        /* A body that bobs out of a liquid is not falling into it. */
        return follower->was_swimming ? input
                                      : tai_nav3d_steer_fall(&now, &follower->fall, input, lead);
    }
    follower->fall.overruled = false;
    follower->fall.checked_until_s = 0;
    if (tai_nav3d_recovery_begin(&follower->recovery, step, lead, &input) || nav3d_swimming(body) ||
        tai_length(input.wish) + (float)step->intent.hop == 0) {
        return input;
    }
    input.jump = step->intent.hop && !input.crouch && !body->jump_held;
    return tai_nav3d_keep_footing(step, input, lead);
}

/* Goes on with an off-mesh link or a ride that has been begun. False if there is none. */
static bool go_on(nav3d_follower *follower, const nav3d_follow_step *step, tai_nav3d_input *input)
{
    const bool was_off_mesh = follower->off_mesh.active || follower->lifts.ride.active;
    if (follower->off_mesh.active && tai_nav3d_off_mesh_review(&follower->off_mesh, step)) {
        tai_nav3d_recovery_step_aside(&follower->recovery, step);
    }
    if (tai_nav3d_off_mesh_go_on(&follower->off_mesh, step, input) ||
        tai_nav3d_lifts_ride(&follower->lifts, &follower->errands, step, input)) {
        tai_nav3d_traffic_hold(&follower->off_mesh, step);
        return true;
    }
    if (was_off_mesh && step->corridor->is_detour && follower->errands.pressed_s == 0) {
        step->corridor->count = 0; /* so that the detour is found again from here */
    }
    return false;
}

static tai_nav3d_input decide(nav3d_follower *follower, const nav3d_follow_step *step)
{
    tai_nav3d_input input = {0};
    if (go_on(follower, step, &input)) {
        return input;
    }
    if (tai_nav3d_refuge_seek(&follower->refuge, step)) {
        follower->errands.count = 0;
    }
    tai_nav3d_errands_review(&follower->errands, step);
    find_place_on_corridor(step);
    if (tai_nav3d_traffic_give_way(&follower->traffic, step, &input)) {
        follower->bypass.count = 0;
        nav3d_recovery_cancel(&follower->recovery);
        return input;
    }
    if (tai_nav3d_bypass_follow(&follower->bypass, step, &input)) {
        nav3d_recovery_cancel(&follower->recovery);
        return input;
    }
    if (tai_nav3d_recovery_go_on(&follower->recovery, step, &input) ||
        tai_nav3d_errands_press(&follower->errands, step, &input) ||
        tai_nav3d_gates_tend(&follower->gates, &follower->errands, step, &input) ||
        tai_nav3d_lifts_tend(&follower->lifts, &follower->errands, step, &input)) {
        return input;
    }
    if (step->body->grounded && tai_nav3d_traffic_exit_is_taken(step)) {
        return tai_nav3d_go_to(step, step->body->feet);
    }
    const int plain_links =
        tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_TO_STEER_BY);
    const bool off_mesh_ahead = plain_links < LINKS_TO_STEER_BY &&
                                plain_links + 1 < step->corridor->count &&
                                tai_nav3d_link_ahead(step, plain_links)->def.style != NAV3D_RIDE;
    follower->off_mesh.refused_s = off_mesh_ahead ? follower->off_mesh.refused_s : 0;
    if (off_mesh_ahead && tai_nav3d_off_mesh_begin(&follower->off_mesh, step, plain_links) &&
        tai_nav3d_off_mesh_go_on(&follower->off_mesh, step, &input)) {
        return input;
    }
    /* Trying the link may have changed the corridor. */
    return follow_plainly(
        follower, step,
        tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_TO_STEER_BY));
}

static void close_grapples(const nav3d_follow_step *step)
{
    for (uint32_t i = 0; i < step->grid->link_count; i++) {
        const nav3d_link *link = &step->grid->links[i];
        if (link->def.style == NAV3D_GRAPPLE) {
            (void)tai_world_switch_link(step->world, link->from, link->to, step->team, false, NULL);
        }
    }
}

/* A bot that has no one to shoot draws its hook on the way to where it needs it. */
static tai_nav3d_hook ready_hook(const nav3d_follow_step *step)
{
    const int plain =
        tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_TO_DRAW_HOOK);
    if (plain + 1 >= step->corridor->count ||
        tai_nav3d_link_ahead(step, plain)->def.style != NAV3D_GRAPPLE) {
        return TAI_NAV3D_HOOK_STOWED;
    }
    if (!tai_nav3d_uses(step, "hooking")) {
        close_grapples(step);
        return TAI_NAV3D_HOOK_STOWED;
    }
    return nav3d_is_under_fire(step) ? TAI_NAV3D_HOOK_STOWED : TAI_NAV3D_HOOK_DRAWN;
}

static void read_role(nav3d_follower *follower, const nav3d_follow_step *step)
{
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(step->world, step->bot, &info);
    follower->team = info.team;
    follower->carrying = info.task == TAI_TASK_CARRY;
}

tai_nav3d_input tai_nav3d_follower_step(nav3d_follower *follower, nav3d_follow_step *step)
{
    const tai_nav3d_body *given = step->body;
    tai_nav3d_body body_at_stake = *given;
    const tai_nav3d_body *body = step->body = &body_at_stake;
    /* Where it will respawn, a bot that finds no other way down takes the one that may kill it. */
    if (follower->off_mesh.balked_s > LONGEST_BALK_S && given->health < NEARLY_DEAD &&
        step->sim->physics.peril_s == 0) {
        body_at_stake.health = 0;
    } else {
        follower->off_mesh.balked_s =
            tai_max(follower->off_mesh.balked_s - step->sim->step_s / 8, 0);
    }
    if (follower->steps == 0) {
        follower->last_feet = follower->fall.firm_ground = body->feet;
    }
    if (follower->steps % STEPS_BETWEEN_ROLES == 0) {
        read_role(follower, step);
    }
    step->corridor = &follower->corridor;
    step->team = follower->team;
    step->carrying = follower->carrying;
    step->number = ++follower->steps;
    step->now_s = (float)follower->steps * step->sim->step_s;
    step->last_feet = follower->last_feet;
    step->last_wish = follower->last_wish;
    tai_nav3d_refuge_count_breath(&follower->refuge, step);
    follower->was_swimming = nav3d_supported(body) ? nav3d_swimming(body) : follower->was_swimming;
    if (body->grounded && body->liquid <= TAI_NAV3D_WATER) {
        follower->fall.firm_ground = body->feet;
    }
    tai_nav3d_input input = decide(follower, step);
    if (step->sim->physics.hook_speed > 0 && !follower->off_mesh.active) {
        input.hook = ready_hook(step);
    }
    tai_nav3d_ladders_tend(&follower->ladders, &follower->off_mesh, step, &input);
    tai_nav3d_traffic_claim_teleporter(&follower->off_mesh, step);
    if (tai_nav3d_traffic_must_hang_on(step)) {
        input = (tai_nav3d_input){0};
    }
    const bool busy = follower->off_mesh.active || follower->lifts.ride.active ||
                      follower->gates.waited_s > 0 || follower->lifts.waited_s > 0 ||
                      follower->traffic.yielding || follower->off_mesh.refused_s > 0 ||
                      nav3d_is_on_errand(&follower->errands, step);
    tai_nav3d_recovery_watch(&follower->recovery, step, busy);
    tai_nav3d_recovery_free_if_embedded(&follower->recovery, step, &input);
    input.stranded = tai_nav3d_recovery_is_stranded(&follower->recovery, step);
    follower->last_feet = body->feet;
    follower->last_wish = input.wish;
    step->body = given;
    return input;
}
