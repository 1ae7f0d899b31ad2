#include "nav3d/pilot/recovery.h"

#include "nav3d/pilot/footing.h"

static const float WEDGED_SHARE = 0.15F; /* of running speed */
static const float WEDGED_S = 0.19F;
static const float SEARCH_GAP_S = 0.5F;
static const float HOPELESS_S = 2.0F;
static const float ESCAPE_S = 0.2F;
static const float FOLLOW_THROUGH_S = 0.3F;
static const float LINGERING_S = 0.85F;
static const float RETRACE_S = 1.2F;
static const float ON_NODE = 4.0F;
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
static float gain_of(const nav3d_drive_step *step, nav3d_input input, tai_vec3 lead)
{
    nav3d_stage *stage = step->stage;
    nav3d_body body = *step->body;
    const int escape_steps = (int)(ESCAPE_S / stage->step_s + 0.5F);
    const int steps = escape_steps + (int)(FOLLOW_THROUGH_S / stage->step_s + 0.5F);
    for (int i = 1; i < steps; i++) {
        nav3d_step(stage, &body, &input);
        if (nav3d_volume_touched(stage, &body) != NAV3D_NO_VOLUME ||
            (body.liquid > NAV3D_WATER && body.liquid > step->body->liquid)) {
            return 0;
        }
        if (i >= escape_steps) {
            input.jump = false;
            input.wish = nav3d_steer_to(stage, &body, lead, stage->physics.run_speed);
        }
    }
    return nav3d_footing_holds(step, &body, input, lead)
               ? tai_distance(step->body->feet, lead) - tai_distance(body.feet, lead)
               : 0;
}

static bool find_escape(const nav3d_drive_step *step, tai_vec3 lead, nav3d_input *best)
{
    const tai_vec3 heading = nav3d_heading(step->body->feet, lead);
    float best_gain = LEAST_GAIN;
    for (size_t i = 0; i < sizeof escapes / sizeof *escapes && best_gain < AMPLE_GAIN; i++) {
        nav3d_input input = {.wish = nav3d_turned(heading, escapes[i].turn),
                             .jump = escapes[i].jump,
                             .crouch =
                                 escapes[i].crouch || (step->body->crouched && !escapes[i].jump)};
        if (nav3d_swimming(step->body) && (input.jump || input.crouch)) {
            input = (nav3d_input){.wish = tai_unit(nav3d_raised(input.wish, input.jump ? 1 : -1)),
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

void nav3d_step_aside(const nav3d_drive_step *step)
{
    nav3d_pilot *pilot = step->pilot;
    float farthest = 0;
    for (int turn = 0; turn < NAV3D_BEARINGS && farthest < LEAST_GAIN; turn += 2) {
        const nav3d_input input = {
            .wish = nav3d_bearing((int)(pilot->steps % NAV3D_BEARINGS) + 3 * turn)};
        const tai_vec3 lead = nav3d_along(step->body->feet, input.wish, 2.0F * AMPLE_GAIN);
        const float gain = gain_of(step, input, lead);
        if (gain > farthest || turn == 0) {
            farthest = gain;
            pilot->recovery.input = input;
        }
    }
    /* On someone's head or on a pad, no way looks safe, and any will do. */
    const bool perched =
        !step->body->grounded || nav3d_node_near(step->chart, step->body->feet,
                                                 step->stage->physics.step_height) == NAV3D_NONE;
    if (farthest > 0 || perched) {
        pilot->recovery.until_s = pilot->now_s + ESCAPE_S - step->stage->step_s / 2.0F;
    }
}

/* Blames the link ahead, if the walls alone keep the bot from its end. */
static void give_up(nav3d_drive_step *step)
{
    nav3d_stage *stage = step->stage;
    if (step->pilot->route.count < 2) {
        return;
    }
    const tai_vec3 from = nav3d_raised(step->body->feet, 1);
    const tai_vec3 to = nav3d_raised(nav3d_node_ahead(step, 1)->feet, 1);
    stage->game.clear_stage(stage->game.user);
    const bool walled = nav3d_trace(stage, NAV3D_CROUCHED, from, to, step->body->self).fraction < 1;
    stage->game.restore_stage(stage->game.user);
    if (walled) {
        nav3d_blame(step, step->pilot->route.links[0]);
    }
}

static void retrace(nav3d_pilot *pilot)
{
    pilot->recovery.link = pilot->route.links[0];
    pilot->recovery.lined_up = false;
    pilot->recovery.retrace_until_s = pilot->now_s + RETRACE_S;
}

/* A bot can slide to and fro along a wall at full speed, and never get to the next node. */
static bool is_lingering(const nav3d_drive_step *step)
{
    nav3d_pilot *pilot = step->pilot;
    const bool same = nav3d_route_plain_links(&pilot->route, step->chart, 1) > 0 &&
                      pilot->route.nodes[0] == pilot->recovery.node;
    pilot->recovery.node = pilot->route.count > 0 ? pilot->route.nodes[0] : NAV3D_NONE;
    pilot->recovery.lingered_s = same ? pilot->recovery.lingered_s + step->stage->step_s : 0;
    return pilot->recovery.lingered_s > LINGERING_S;
}

bool nav3d_recover(nav3d_drive_step *step, tai_vec3 lead, nav3d_input *input)
{
    nav3d_pilot *pilot = step->pilot;
    const nav3d_stage *stage = step->stage;
    const float stride =
        (step->body->crouched ? stage->physics.crouch_speed : stage->physics.run_speed) *
        stage->step_s;
    const bool wedged = tai_length(pilot->last_wish) > 0.5F &&
                        tai_distance(step->body->feet, pilot->last_feet) < WEDGED_SHARE * stride;
    pilot->recovery.blocked_s = wedged ? pilot->recovery.blocked_s + stage->step_s : 0;
    if (is_lingering(step)) {
        pilot->recovery.lingered_s = 0;
        retrace(pilot);
        return nav3d_go_on_recovering(step, input);
    }
    if (pilot->recovery.blocked_s < WEDGED_S || pilot->now_s < pilot->recovery.next_s) {
        return false;
    }
    pilot->recovery.next_s = pilot->now_s + SEARCH_GAP_S;
    /* Whoever is in the way may be standing on the lead itself, so look past it. */
    const int far = nav3d_route_plain_links(&pilot->route, step->chart, 3);
    if (find_escape(step, far > 1 ? nav3d_node_ahead(step, far)->feet : lead, input)) {
        pilot->recovery.input = *input;
        pilot->recovery.until_s = pilot->now_s + ESCAPE_S - stage->step_s / 2.0F;
        pilot->recovery.hopeless_s = 0;
        return true;
    }
    pilot->recovery.hopeless_s += SEARCH_GAP_S;
    if (pilot->recovery.hopeless_s >= HOPELESS_S) {
        pilot->recovery.hopeless_s = 0;
        give_up(step);
    } else if (far > 0 && pilot->recovery.hopeless_s <= SEARCH_GAP_S) {
        retrace(pilot);
    }
    return nav3d_go_on_recovering(step, input);
}

bool nav3d_go_on_recovering(const nav3d_drive_step *step, nav3d_input *input)
{
    nav3d_pilot *pilot = step->pilot;
    if (pilot->now_s < pilot->recovery.until_s) {
        *input = pilot->recovery.input;
        return true;
    }
    if (pilot->now_s >= pilot->recovery.retrace_until_s) {
        return false;
    }
    const nav3d_link *link = &step->chart->links[pilot->recovery.link];
    const tai_vec3 from = step->chart->nodes[link->from].feet;
    const tai_vec3 to = step->chart->nodes[link->to].feet;
    const tai_vec3 feet = step->body->feet;
    pilot->recovery.lined_up |=
        nav3d_span(feet, from) < ON_NODE && fabsf(feet.z - from.z) < 3 * ON_NODE;
    if (tai_distance(feet, to) < 3 * ON_NODE ||
        tai_distance(feet, from) > 3 * step->chart->cell_size) {
        pilot->recovery.retrace_until_s = pilot->recovery.hopeless_s = 0;
        return false;
    }
    const tai_vec3 lead = pilot->recovery.lined_up ? to : from;
    *input = nav3d_go_to(step, lead);
    input->face = nav3d_swimming_face(step->body, lead);
    input->crouch = link->recipe.style == NAV3D_CRAWL;
    if (step->body->grounded && !nav3d_swimming(step->body)) {
        *input = nav3d_mind_footing(step, *input, lead);
    }
    return true;
}
