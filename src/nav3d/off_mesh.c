#include "nav3d/off_mesh.h"

enum { MOST_REFUSALS = 2 };

static const float STARTING_RANGE = 1.5F; /* cells from the link's beginning */
static const float TRUSTED_RANGE = 0.75F;
static const float ON_THE_SPOT = 12.0F;
static const float LINING_UP_S = 0.65F;
static const float PATIENCE_S = 0.45F;
static const float HELD_WITHIN = 6.0F;
static const float IDLE_WISH = 0.05F;
static const float FOOTHOLD = 20.0F;
static const float HEALTH_UNDER_FIRE = 0.2F;
static const float BALK_S = 0.4F;          /* that each refusal costs */
static const float FIRST_OF_CAST_S = 0.8F; /* after that, the hook is probably on its way */
static const float MUST_GRAPPLE_S = 6.0F;
static const float SHORT_RUN_UP = 24.0F;
static const float WARP_LEAP = 80.0F; /* farther in a step than its speed explains */

static bool works(const nav3d_follow_step *step, const nav3d_move *move)
{
    /* Whoever is on a ladder will have moved on. */
    tai_nav3d_body body = *step->body;
    const bool alone = nav3d_is_along_a_ladder(move->def.style) && body.self != NULL;
    if (alone) {
        body.self = NULL;
        tai_nav3d_game_hide_bodies(&step->sim->game, true);
    }
    const nav3d_outcome tried = tai_nav3d_simulate_move(step->sim, *move, body);
    if (alone) {
        tai_nav3d_game_hide_bodies(&step->sim->game, false);
    }
    return tried.arrived &&
           tried.impact_speed < tai_nav3d_bearable_fall_speed(&step->sim->physics, step->body) &&
           tai_nav3d_move_has_slack(step->sim, *move, *step->body);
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
    const float flight_s =
        tai_nav3d_flight_s(sim, sim->physics.jump_speed, move->to.z - body->feet.z);
    const float speed = tai_dot(body->velocity, tai_heading(body->feet, move->to));
    return body->grounded && !body->jump_held &&
           speed * flight_s + FOOTHOLD > tai_distance_2d(body->feet, move->to);
}

static bool is_perilous(const nav3d_follow_step *step)
{
    return nav3d_node_is(tai_nav3d_node_ahead(step, 0), NAV3D_HAZARD);
}

/* A short jump, as on to a wall, needs no lining up: a pace from anywhere near will do. */
static bool works_from_here(const nav3d_follow_step *step, nav3d_move *move)
{
    const tai_vec3 feet = step->body->feet;
    nav3d_move hop = *move;
    hop.def.via = tai_advance(feet, tai_heading(feet, move->to), SHORT_RUN_UP);
    hop.def.run_up = (uint8_t)SHORT_RUN_UP;
    if (!works_as(step, &hop, NAV3D_APPROACHING)) {
        return false;
    }
    *move = hop;
    return true;
}

/* Tries the shortest run-up first. */
static bool plan_jump(const nav3d_follow_step *step, nav3d_move *move, bool at_start)
{
    const tai_vec3 mark = move->def.via;
    const tai_vec3 behind = tai_sub(mark, step->body->feet);
    const bool in_line = tai_dot(behind, tai_heading(mark, move->to)) > 0.6F * tai_length(behind);
    return (could_jump_now(step, move) && works_as(step, move, NAV3D_TAKING_OFF)) ||
           (in_line && works_as(step, move, NAV3D_APPROACHING)) ||
           (!is_perilous(step) && works_from_here(step, move)) ||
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
    if (nav3d_link_is(link, NAV3D_ORDAINED)) {
        return tai_within(step->body->feet, from->feet, TRUSTED_RANGE * step->grid->cell_size);
    }
    if (nav3d_link_is(link, NAV3D_TRICKY) || link->failures > 0 ||
        nav3d_node_is(from, NAV3D_HAZARD) ||
        (nav3d_node_is(to, NAV3D_HAZARD) && style != NAV3D_CLIMB)) {
        return false;
    }
    /* A body that minds its health could miss a ledge or a pool, and fall farther. */
    if (style == NAV3D_DROP && step->body->health > 0 &&
        nav3d_node_is(to, NAV3D_EDGE | NAV3D_AFLOAT)) {
        return false;
    }
    return style == NAV3D_LAUNCH ||
           (style != NAV3D_JUMP && style != NAV3D_DESCEND && style != NAV3D_GRAPPLE &&
            tai_distance(step->body->feet, from->feet) < TRUSTED_RANGE * step->grid->cell_size);
}

/* Blames the link, or the other players if it works once they are hidden. */
static void refuse(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, uint32_t link,
                   nav3d_move move)
{
    tai_nav3d_body alone = *step->body;
    alone.self = NULL;
    nav3d_follow_step unhindered = *step;
    unhindered.body = &alone;
    tai_nav3d_game_hide_bodies(&step->sim->game, true);
    const bool sound = plan(&unhindered, &move, true);
    tai_nav3d_game_hide_bodies(&step->sim->game, false);
    if (!sound) {
        tai_nav3d_blame(step, link);
    } else {
        const bool hopeless = ++off_mesh->refusals % MOST_REFUSALS == 0;
        tai_nav3d_report(step, link, hopeless ? TAI_PROGRESS_FAILED : TAI_PROGRESS_BLOCKED);
    }
}

/* Shallow water may not break a fall, and a bot that is hit as it leaps may miss any. */
static bool breaks_a_fall(const nav3d_follow_step *step, const nav3d_node *node)
{
    const tai_vec3 below = tai_raised(node->feet, -FOOTHOLD);
    return node->volume != NAV3D_NO_VOLUME ||
           (nav3d_node_is(node, NAV3D_AFLOAT) && !nav3d_is_under_fire(step) &&
            tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, node->feet, below, step->body->self)
                    .fraction >= 1.0F);
}

static bool would_kill(const nav3d_follow_step *step, const nav3d_link *link)
{
    const tai_nav3d_physics *physics = &step->sim->physics;
    const nav3d_node *to = &step->grid->nodes[link->to];
    const nav3d_style style = link->def.style;
    const float height = step->grid->nodes[link->from].feet.z - to->feet.z +
                         (style == NAV3D_JUMP ? nav3d_jump_height(physics) : 0);
    /* Under fire, it may have little left of its health by the time it lands. */
    tai_nav3d_body landing = *step->body;
    landing.health *= nav3d_is_under_fire(step) ? HEALTH_UNDER_FIRE : 1.0F;
    const float limit = tai_nav3d_bearable_fall_speed(physics, &landing);
    const float speed = sqrtf(2.0F * physics->gravity * tai_max(height, 0));
    const bool too_deep_to_dare =
        speed > physics->deadly_fall_speed && to->volume == NAV3D_NO_VOLUME;
    return (style == NAV3D_DROP || style == NAV3D_JUMP) && speed > limit &&
           (too_deep_to_dare || !breaks_a_fall(step, to));
}

/* A bot that waits for its hook can neither shoot nor dodge. */
static bool shuns_grapple(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, uint32_t link)
{
    if (step->grid->links[link].def.style != NAV3D_GRAPPLE || !nav3d_is_under_fire(step) ||
        step->now_s < off_mesh->must_grapple_until_s) {
        return false;
    }
    const bool goes_round = tai_nav3d_go_round(step, link);
    off_mesh->must_grapple_until_s = goes_round ? 0 : step->now_s + MUST_GRAPPLE_S;
    return goes_round;
}

bool tai_nav3d_off_mesh_begin(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, int index)
{
    const nav3d_link *link = tai_nav3d_link_ahead(step, index);
    if (would_kill(step, link)) {
        /* The link is sound for a healthier bot, so no failure is counted against it. The bot stops
         * well short of the brink. */
        tai_nav3d_report(step, step->corridor->links[index], TAI_PROGRESS_FAILED);
        step->corridor->count = 1;
        off_mesh->balked_s += BALK_S;
        return false;
    }
    if (shuns_grapple(off_mesh, step, step->corridor->links[index])) {
        return false;
    }
    const nav3d_node *from = tai_nav3d_node_ahead(step, index);
    const float gap = tai_distance(step->body->feet, from->feet);
    const bool in_volume = from->volume != NAV3D_NO_VOLUME &&
                           tai_nav3d_volume_touched(step->sim, step->body) == from->volume;
    const bool beside_volume = from->volume != NAV3D_NO_VOLUME && index <= 1;
    off_mesh->refused_s = gap < ON_THE_SPOT ? off_mesh->refused_s : 0;
    if (!in_volume && (!nav3d_supported(step->body) ||
                       (gap > STARTING_RANGE * step->grid->cell_size && !beside_volume))) {
        return false;
    }
    /* A bot that has leapt into a teleporter is already through it. */
    if (link->def.style == NAV3D_WARP && !in_volume && gap > WARP_LEAP &&
        tai_distance(step->body->feet, tai_nav3d_node_ahead(step, index + 1)->feet) < gap / 2) {
        tai_nav3d_report(step, step->corridor->links[index], TAI_PROGRESS_DONE);
        tai_nav3d_corridor_skip(step->corridor, index + 1);
        return false;
    }
    const bool trusted = is_trusted(step, link);
    if (!trusted && index > 0 && link->def.style != NAV3D_JUMP && !beside_volume) {
        return false;
    }
    nav3d_move move =
        tai_nav3d_move_between(step->sim, from, tai_nav3d_node_ahead(step, index + 1), link->def);
    if (trusted || plan(step, &move, index == 0 || in_volume)) {
        move.phase = in_volume ? NAV3D_FLYING : move.phase;
        off_mesh->active = true;
        off_mesh->link = step->corridor->links[index];
        off_mesh->trusted = trusted;
        off_mesh->move = move;
        off_mesh->refusals = 0;
        off_mesh->refused_s = 0;
        return true;
    }
    off_mesh->refused_s += gap < ON_THE_SPOT ? step->sim->step_s : 0;
    if (off_mesh->refused_s > LINING_UP_S) {
        off_mesh->refused_s = 0;
        refuse(off_mesh, step, step->corridor->links[index], move);
    }
    return false;
}

void tai_nav3d_off_mesh_take_up(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, int index)
{
    *off_mesh = (nav3d_off_mesh){
        .active = true,
        .link = step->corridor->links[index],
        .move = tai_nav3d_move_between(step->sim, tai_nav3d_node_ahead(step, index),
                                       tai_nav3d_node_ahead(step, index + 1),
                                       tai_nav3d_link_ahead(step, index)->def)};
}

static void fail(const nav3d_off_mesh *off_mesh, const nav3d_follow_step *step)
{
    if (off_mesh->trusted) {
        step->grid->links[off_mesh->link].flags |= NAV3D_TRICKY;
        step->grid->learned = true;
    }
    /* In a fight, a leap was most likely knocked aside. */
    const nav3d_style style = off_mesh->move.def.style;
    const bool leapt = style < NAV3D_WATER_JUMP || style > NAV3D_DESCEND;
    const bool ordained = nav3d_link_is(&step->grid->links[off_mesh->link], NAV3D_ORDAINED);
    if ((off_mesh->trusted && !ordained) || (leapt && step->intent.target.bits != 0)) {
        tai_nav3d_report(step, off_mesh->link, TAI_PROGRESS_MISSED);
    } else {
        tai_nav3d_blame(step, off_mesh->link);
    }
}

/* Has the bot just been teleported? */
static bool has_warped(const nav3d_follow_step *step)
{
    const nav3d_sim *sim = step->sim;
    const float stride =
        tai_max(tai_length(step->body->velocity), sim->physics.run_speed) * sim->step_s;
    return tai_distance_2d(step->body->feet, step->last_feet) > stride + WARP_LEAP ||
           step->body->feet.z - step->last_feet.z > stride + WARP_LEAP;
}

bool tai_nav3d_off_mesh_review(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step)
{
    nav3d_move *move = &off_mesh->move;
    const nav3d_level *level = &step->sim->level;
    const bool warp_due =
        move->def.style == NAV3D_WARP || (move->to_volume != NAV3D_NO_VOLUME &&
                                          level->volumes[move->to_volume].kind == NAV3D_TELEPORT);
    nav3d_verdict verdict = tai_nav3d_move_judge(step->sim, move, step->body);
    if (has_warped(step)) {
        verdict = warp_due ? NAV3D_ARRIVED : NAV3D_FAILED;
    }
    if (nav3d_move_awaits_hook(move) && move->elapsed_s < FIRST_OF_CAST_S &&
        shuns_grapple(off_mesh, step, off_mesh->link)) {
        off_mesh->active = false;
        return false;
    }
    const bool held = !nav3d_move_awaits_hook(move) &&
                      tai_within(step->body->feet, off_mesh->held_at, HELD_WITHIN);
    off_mesh->held_s = held ? off_mesh->held_s + step->sim->step_s : 0;
    off_mesh->held_at = held ? off_mesh->held_at : step->body->feet;
    if (off_mesh->held_s > PATIENCE_S) {
        /* Unless someone has got in the way, the link leads no farther. */
        off_mesh->held_s = 0;
        off_mesh->active = false;
        if (tai_length(step->last_wish) < IDLE_WISH) {
            tai_nav3d_blame(step, off_mesh->link);
        } else if (!tai_nav3d_is_crowded(step, tai_add(step->body->feet, step->last_wish))) {
            fail(off_mesh, step);
        }
        return true;
    }
    off_mesh->active = verdict == NAV3D_GOING;
    if (verdict == NAV3D_ARRIVED) {
        tai_nav3d_credit(step, off_mesh->link);
    } else if (verdict == NAV3D_FAILED) {
        fail(off_mesh, step);
    }
    return false;
}

bool tai_nav3d_off_mesh_go_on(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step,
                              tai_nav3d_input *input)
{
    if (off_mesh->active) {
        tai_nav3d_report(step, off_mesh->link, TAI_PROGRESS_BUSY);
        *input = tai_nav3d_move_input(step->sim, &off_mesh->move, step->body);
    }
    return off_mesh->active;
}
