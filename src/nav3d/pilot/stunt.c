#include "nav3d/pilot/stunt.h"

#include "nav3d/pilot/footing.h"
#include "nav3d/pilot/recovery.h"

enum { NODES_IN_VIEW = 3 };

static const float STARTING_RANGE = 1.5F; /* cells from the link's beginning */
static const float TRUSTED_RANGE = 0.75F;
static const float ON_THE_SPOT = 4.0F;
static const float PATIENCE_S = 0.45F;
static const float IDLE_WISH = 0.05F;
static const float FOOTHOLD = 20.0F;

static bool works(const nav3d_drive_step *step, const nav3d_move *move)
{
    return nav3d_rehearse(step->stage, *move, *step->body).arrived;
}

static bool works_as(const nav3d_drive_step *step, nav3d_move *move, nav3d_phase phase)
{
    move->phase = phase;
    return works(step, move);
}

/* Could a jump from here, at the present speed, come down near the end? */
static bool could_jump_now(const nav3d_drive_step *step, const nav3d_move *move)
{
    const nav3d_stage *stage = step->stage;
    const nav3d_body *body = step->body;
    const float flight_s =
        nav3d_flight_s(stage, stage->physics.jump_speed, move->to.z - body->feet.z);
    const float speed = tai_dot(body->velocity, nav3d_heading(body->feet, move->to));
    return body->grounded && !body->jump_held &&
           speed * flight_s + FOOTHOLD > nav3d_span(body->feet, move->to);
}

/* The less of the run-up that it needs, the better. */
static bool plan_jump(const nav3d_drive_step *step, nav3d_move *move, bool at_start)
{
    const tai_vec3 mark = move->recipe.via;
    const tai_vec3 behind = tai_sub(mark, step->body->feet);
    const bool in_line = tai_dot(behind, nav3d_heading(mark, move->to)) > 0.6F * tai_length(behind);
    return (could_jump_now(step, move) && works_as(step, move, NAV3D_TAKING_OFF)) ||
           (in_line && works_as(step, move, NAV3D_APPROACHING)) ||
           (at_start && works_as(step, move, NAV3D_LINING_UP));
}

static bool plan(const nav3d_drive_step *step, nav3d_move *move, bool at_start)
{
    if (move->recipe.style == NAV3D_JUMP) {
        return plan_jump(step, move, at_start);
    }
    if (move->recipe.style == NAV3D_WARP || works(step, move)) {
        return true;
    }
    if (move->recipe.style != NAV3D_LAUNCH) {
        return false;
    }
    /* Where a pad is stepped on cannot be helped, so it flies as well as it can. */
    nav3d_move other = *move;
    other.recipe.manner ^= NAV3D_LATE;
    if (works(step, &other)) {
        *move = other;
        return true;
    }
    return at_start;
}

/* A rehearsal costs as much as a second of play. It is spared where a miss would do no harm. */
static bool is_trusted(const nav3d_drive_step *step, const nav3d_link *link)
{
    const nav3d_node *from = &step->chart->nodes[link->from];
    const nav3d_node *to = &step->chart->nodes[link->to];
    const nav3d_style style = link->recipe.style;
    if (link->tricky || link->failures > 0 || nav3d_node_is(from, NAV3D_PERIL) ||
        nav3d_node_is(to, NAV3D_PERIL)) {
        return false;
    }
    return style == NAV3D_LAUNCH ||
           (style != NAV3D_JUMP && style != NAV3D_DESCEND &&
            tai_distance(step->body->feet, from->feet) < TRUSTED_RANGE * step->chart->cell_size);
}

/* Someone who stands in the way is not the link's fault. */
static void refuse(nav3d_drive_step *step, uint32_t link, nav3d_move move)
{
    const nav3d_game *game = &step->stage->game;
    game->clear_stage(game->user);
    const bool sound = plan(step, &move, true);
    game->restore_stage(game->user);
    if (!sound) {
        nav3d_blame(step, link);
    }
}

/* Shallow water is easily missed, and may not break a fall. */
static bool breaks_a_fall(const nav3d_drive_step *step, const nav3d_node *node)
{
    const tai_vec3 below = nav3d_raised(node->feet, -FOOTHOLD);
    return node->volume != NAV3D_NO_VOLUME ||
           (nav3d_node_is(node, NAV3D_AFLOAT) &&
            nav3d_trace(step->stage, NAV3D_CROUCHED, node->feet, below, step->body->self)
                    .fraction >= 1.0F);
}

static bool would_kill(const nav3d_drive_step *step, const nav3d_link *link)
{
    const nav3d_physics *physics = &step->stage->physics;
    const nav3d_node *to = &step->chart->nodes[link->to];
    const nav3d_style style = link->recipe.style;
    const float height = step->chart->nodes[link->from].feet.z - to->feet.z +
                         (style == NAV3D_JUMP ? nav3d_jump_height(physics) : 0);
    const float limit = nav3d_bearable_fall_speed(physics, step->body);
    return (style == NAV3D_DROP || style == NAV3D_JUMP) &&
           2.0F * physics->gravity * height > limit * limit && !breaks_a_fall(step, to);
}

bool nav3d_stunt_begin(nav3d_drive_step *step, int index)
{
    nav3d_pilot *pilot = step->pilot;
    const nav3d_node *from = nav3d_node_ahead(step, index);
    const float gap = tai_distance(step->body->feet, from->feet);
    const bool in_volume = from->volume != NAV3D_NO_VOLUME &&
                           nav3d_volume_touched(step->stage, step->body) == from->volume;
    const bool beside_volume = from->volume != NAV3D_NO_VOLUME && index <= 1;
    if (!in_volume && (!nav3d_supported(step->body) ||
                       (gap > STARTING_RANGE * step->chart->cell_size && !beside_volume))) {
        return false;
    }
    const nav3d_link *link = nav3d_link_ahead(step, index);
    if (would_kill(step, link)) {
        /* The link is sound for a healthier bot, so the chart does not hear of it. */
        nav3d_report(step, pilot->route.links[index], TAI_PROGRESS_FAILED);
        pilot->route.count = index + 1;
        return false;
    }
    const bool trusted = is_trusted(step, link);
    if (!trusted && index > 0 && link->recipe.style != NAV3D_JUMP && !beside_volume) {
        return false;
    }
    nav3d_move move =
        nav3d_move_between(step->stage, from, nav3d_node_ahead(step, index + 1), link->recipe);
    if (trusted || plan(step, &move, index == 0 || in_volume)) {
        move.phase = in_volume ? NAV3D_FLYING : move.phase;
        pilot->stunt.active = true;
        pilot->stunt.link = pilot->route.links[index];
        pilot->stunt.trusted = trusted;
        pilot->stunt.move = move;
        pilot->stunt.refused_s = 0;
        return true;
    }
    const float slack = nav3d_swimming(step->body) ? 3.0F * ON_THE_SPOT : ON_THE_SPOT;
    pilot->stunt.refused_s += gap < slack ? step->stage->step_s : 0;
    if (pilot->stunt.refused_s > PATIENCE_S) {
        pilot->stunt.refused_s = 0;
        refuse(step, pilot->route.links[index], move);
    }
    return false;
}

bool nav3d_exit_is_taken(const nav3d_drive_step *step)
{
    for (int i = 0; i < NODES_IN_VIEW && i < step->pilot->route.count; i++) {
        const int index = nav3d_node_ahead(step, i)->volume;
        const nav3d_volume *volume =
            &step->stage->level.volumes[index == NAV3D_NO_VOLUME ? 0 : index];
        if (index != NAV3D_NO_VOLUME && volume->kind == NAV3D_TELEPORT) {
            const tai_vec3 exit = nav3d_raised(volume->vector, step->stage->physics.step_height);
            return nav3d_trace(step->stage, NAV3D_CROUCHED, exit, exit, step->body->self).stuck;
        }
    }
    return false;
}

static void fail(nav3d_drive_step *step)
{
    const nav3d_pilot *pilot = step->pilot;
    if (pilot->stunt.trusted) {
        step->chart->links[pilot->stunt.link].tricky = 1;
        step->learned = true;
    }
    /* In a fight, it was most likely knocked aside. */
    if (pilot->stunt.trusted || step->intent.target.bits != 0) {
        nav3d_report(step, pilot->stunt.link, TAI_PROGRESS_MISSED);
    } else {
        nav3d_blame(step, pilot->stunt.link);
    }
}

void nav3d_stunt_review(nav3d_drive_step *step, bool warped)
{
    nav3d_pilot *pilot = step->pilot;
    nav3d_move *move = &pilot->stunt.move;
    const nav3d_level *level = &step->stage->level;
    const bool warp_due = move->recipe.style == NAV3D_WARP ||
                          (move->to_volume != NAV3D_NO_VOLUME &&
                           level->volumes[move->to_volume].kind == NAV3D_TELEPORT);
    nav3d_verdict verdict = nav3d_move_judge(step->stage, move, step->body);
    if (warped) {
        verdict = warp_due ? NAV3D_ARRIVED : NAV3D_FAILED;
    }
    const bool held = tai_distance(step->body->feet, pilot->last_feet) < 1.0F;
    pilot->stunt.held_s = held ? pilot->stunt.held_s + step->stage->step_s : 0;
    if (pilot->stunt.held_s > PATIENCE_S) {
        /* If it is pushing, someone has got in the way. If not, the link leads no farther. */
        pilot->stunt.held_s = 0;
        pilot->stunt.active = false;
        if (tai_length(pilot->last_wish) < IDLE_WISH) {
            nav3d_blame(step, pilot->stunt.link);
        }
        nav3d_step_aside(step);
        return;
    }
    pilot->stunt.active = verdict == NAV3D_GOING;
    if (verdict == NAV3D_ARRIVED) {
        nav3d_credit(step, pilot->stunt.link);
    } else if (verdict == NAV3D_FAILED) {
        fail(step);
    }
}
