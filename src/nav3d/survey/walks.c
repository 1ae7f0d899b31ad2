#include "nav3d/survey/walks.h"

#include "nav3d/steer.h"
#include "nav3d/survey/marks.h"

enum { SIDES = 8 };

static const float LONGEST_WALK_S = 1.2F;
static const float DEEPEST_STEP = 52.0F; /* a slope of 45 degrees, crossed diagonally */
static const float DEEPEST_LOOK = 1024.0F;
static const float DOWNHILL_SPEED = 120.0F;
static const float ON_TARGET = 3.0F;
static const float NEAR_NODE = 14.0F;
static const float LEDGE_OFFSET = 10.0F;
static const float CROOKED_SURCHARGE = 4.0F;
static const float DIVE = 64.0F;
static const float DUCK_UNDER = 40.0F;

typedef struct walker {
    nav3d_survey *survey;
    uint32_t node;
    nav3d_body body; /* at rest on the node */
} walker;

static nav3d_node *node_of(const walker *walk)
{
    return &walk->survey->chart->nodes[walk->node];
}

/* Steers until it gets there or no nearer. False if it fell. */
static bool go(nav3d_stage *stage, nav3d_body *body, tai_vec3 target, bool crouch)
{
    const float floor = body->feet.z;
    const float speed = target.z < floor - 1.0F ? DOWNHILL_SPEED : stage->physics.run_speed;
    const int steps = (int)(LONGEST_WALK_S / stage->step_s);
    for (int step = 0; step < steps; step++) {
        const tai_vec3 before = body->feet;
        const nav3d_input input = {.wish = nav3d_steer_to(stage, body, target, speed),
                                   .face = nav3d_swimming_face(body, target),
                                   .crouch = crouch};
        nav3d_step(stage, body, &input);
        if (nav3d_volume_touched(stage, body) != NAV3D_NO_VOLUME) {
            return true;
        }
        const float left = nav3d_swimming(body) ? tai_distance(body->feet, target)
                                                : nav3d_span(body->feet, target);
        if (!nav3d_supported(body)) {
            if (body->feet.z < floor - DEEPEST_STEP) {
                return false;
            }
        } else if (left < ON_TARGET || tai_distance(before, body->feet) < 10.0F * stage->step_s) {
            return true;
        }
    }
    return nav3d_supported(body);
}

/* A link that works only by sliding round a corner is hard to take at speed. */
static bool is_straight(nav3d_stage *stage, const nav3d_node *start, const nav3d_node *end,
                        bool crouch)
{
    const nav3d_hull hull = crouch ? NAV3D_CROUCHED : NAV3D_STANDING;
    const float step = stage->physics.step_height;
    if (nav3d_trace(stage, hull, start->feet, end->feet, NULL).fraction >= 1.0F) {
        return true;
    }
    /* So is one that mounts a ledge aslant, from just the right part of a slope. */
    const tai_vec3 way = tai_sub(end->feet, start->feet);
    return (way.z <= step || nav3d_min(fabsf(way.x), fabsf(way.y)) < stage->physics.radius) &&
           nav3d_trace(stage, hull, nav3d_raised(start->feet, step), nav3d_raised(end->feet, step),
                       NULL)
                   .fraction >= 1.0F;
}

static void link_plainly(nav3d_survey *survey, uint32_t from, uint32_t to, bool crouch)
{
    const nav3d_physics *physics = &survey->stage->physics;
    const nav3d_node *start = &survey->chart->nodes[from];
    const nav3d_node *end = &survey->chart->nodes[to];
    if (nav3d_link_between(survey->chart, from, to) != NAV3D_NONE) {
        return;
    }
    nav3d_recipe recipe = {.style = NAV3D_WALK};
    float speed = physics->run_speed;
    if (crouch || nav3d_node_is(end, NAV3D_LOW)) {
        recipe.style = NAV3D_CRAWL;
        speed = physics->crouch_speed;
    } else if (nav3d_node_is(start, NAV3D_AFLOAT) || nav3d_node_is(end, NAV3D_AFLOAT)) {
        recipe.style = NAV3D_SWIM;
        speed = physics->swim_speed;
    }
    if (!is_straight(survey->stage, start, end, recipe.style == NAV3D_CRAWL)) {
        speed /= CROOKED_SURCHARGE;
    }
    nav3d_mark_link(survey, from, to, recipe, tai_distance(start->feet, end->feet) / speed);
}

/* Links the node to wherever steering at `target` leads. Returns that node, or none. */
static uint32_t try_target(const walker *walk, tai_vec3 target, bool crouch)
{
    nav3d_survey *survey = walk->survey;
    nav3d_body body = walk->body;
    if (!go(survey->stage, &body, target, crouch)) {
        node_of(walk)->flags |= NAV3D_BRINK;
        return NAV3D_NONE;
    }
    const nav3d_spot spot = nav3d_spot_of(survey, &body);
    if (nav3d_spot_hurts(survey, spot)) {
        node_of(walk)->flags |= NAV3D_BRINK | NAV3D_PERIL;
        return NAV3D_NONE;
    }
    const uint32_t to = nav3d_mark_node(survey, spot);
    if (to == NAV3D_NONE || to == walk->node) {
        return NAV3D_NONE;
    }
    const nav3d_node *end = &survey->chart->nodes[to];
    if (end->liquid > node_of(walk)->liquid && nav3d_node_harms(end)) {
        node_of(walk)->flags |= NAV3D_BRINK | NAV3D_PERIL;
    }
    if (spot.volume != NAV3D_NO_VOLUME) {
        node_of(walk)->flags |= NAV3D_BRINK;
    } else if (nav3d_span(end->feet, body.feet) > NEAR_NODE) {
        return NAV3D_NONE;
    }
    link_plainly(survey, walk->node, to, crouch);
    return to;
}

static bool is_in_cell(const nav3d_chart *chart, uint32_t node, tai_vec3 centre)
{
    return node != NAV3D_NONE &&
           nav3d_span(nav3d_cell_centre(chart, chart->nodes[node].feet), centre) < 1.0F;
}

static void note_drop(const walker *walk, tai_vec3 over)
{
    nav3d_survey *survey = walk->survey;
    const nav3d_physics *physics = &survey->stage->physics;
    const float deadly =
        physics->deadly_fall_speed * physics->deadly_fall_speed / (2.0F * physics->gravity);
    nav3d_spot below;
    const bool safe = nav3d_spot_below(survey, over, nav3d_min(deadly, DEEPEST_LOOK), &below) &&
                      !nav3d_spot_hurts(survey, below) &&
                      nav3d_liquid_at(survey->stage, nav3d_raised(below.feet, 1)) <= NAV3D_WATER;
    node_of(walk)->flags |= safe ? NAV3D_BRINK : NAV3D_BRINK | NAV3D_PERIL;
}

/* A ledge along a wall can be too narrow to reach the middle of a cell. */
static bool find_ledge(const walker *walk, tai_vec3 over, nav3d_spot *spot)
{
    const float step = walk->survey->stage->physics.step_height;
    const tai_vec3 aside =
        nav3d_left_of(nav3d_heading(nav3d_cell_centre(walk->survey->chart, walk->body.feet), over));
    for (int side = -1; side <= 1 && aside.x * aside.y == 0; side += 2) {
        const tai_vec3 beside = nav3d_along(over, aside, (float)side * LEDGE_OFFSET);
        if (nav3d_spot_below(walk->survey, beside, 2.0F * step, spot)) {
            return true;
        }
    }
    return false;
}

/* Finds what to steer at in the cell. False if there is only a drop. */
static bool find_target(const walker *walk, tai_vec3 centre, tai_vec3 *target)
{
    nav3d_survey *survey = walk->survey;
    nav3d_stage *stage = survey->stage;
    const float step = stage->physics.step_height;
    const tai_vec3 over = nav3d_raised(centre, step);
    nav3d_spot spot = {centre, NAV3D_NO_VOLUME};
    if (!nav3d_swimming(&walk->body) &&
        !nav3d_spot_below(survey, over, step + DEEPEST_STEP, &spot)) {
        spot.feet = centre;
        if (nav3d_trace(stage, NAV3D_CROUCHED, nav3d_raised(walk->body.feet, step), over, NULL)
                .fraction >= 1.0F) {
            note_drop(walk, over);
            if (!find_ledge(walk, over, &spot)) {
                return false;
            }
        }
    }
    const uint32_t known = nav3d_node_in_cell(survey->chart, spot.feet, DUCK_UNDER);
    *target = known == NAV3D_NONE ? spot.feet : survey->chart->nodes[known].feet;
    return true;
}

/* Is the way barred only to a body that stands upright? */
static bool worth_crouching(const walker *walk, tai_vec3 target)
{
    nav3d_stage *stage = walk->survey->stage;
    for (int raised = 0; raised <= 1; raised++) {
        const float height = 1.0F + (float)raised * stage->physics.step_height;
        const tai_vec3 from = nav3d_raised(walk->body.feet, height);
        const nav3d_hit hit =
            nav3d_trace(stage, NAV3D_CROUCHED, from, tai_vec(target.x, target.y, from.z), NULL);
        if (!hit.stuck && hit.fraction > 0.6F) {
            return true;
        }
    }
    return false;
}

static bool are_alike(const nav3d_node *a, const nav3d_node *b)
{
    const unsigned kinds = NAV3D_LOW | NAV3D_AFLOAT;
    return (a->flags & kinds) == (b->flags & kinds) && a->mover == b->mover &&
           nav3d_node_harms(a) == nav3d_node_harms(b) && b->volume == NAV3D_NO_VOLUME;
}

static void open_side(const walker *walk, int side, uint32_t to)
{
    nav3d_node *start = node_of(walk);
    nav3d_node *end = &walk->survey->chart->nodes[to];
    if (!are_alike(start, end)) {
        return;
    }
    start->open_sides |= (uint8_t)(1U << side);
    /* What is level and straight can be walked both ways, which halves the work. */
    const nav3d_hit back =
        nav3d_trace(walk->survey->stage, nav3d_hull_of(&walk->body), end->feet, start->feet, NULL);
    if (fabsf(start->feet.z - end->feet.z) < 1.0F && back.fraction >= 1.0F) {
        end->open_sides |= (uint8_t)(1U << (side + SIDES / 2) % SIDES);
        link_plainly(walk->survey, to, walk->node, walk->body.crouched);
    }
}

static void try_side(const walker *walk, int side)
{
    const nav3d_chart *chart = walk->survey->chart;
    const tai_vec3 centre =
        nav3d_cell_centre(chart, nav3d_along(nav3d_cell_centre(chart, walk->body.feet),
                                             nav3d_bearing(2 * side), chart->cell_size));
    tai_vec3 target;
    if (!find_target(walk, centre, &target)) {
        return;
    }
    const uint32_t to = try_target(walk, target, walk->body.crouched);
    if (is_in_cell(chart, to, centre)) {
        open_side(walk, side, to);
    } else if (nav3d_swimming(&walk->body) && side % 2 == 0) {
        try_target(walk, nav3d_raised(centre, -DUCK_UNDER), false);
        try_target(walk, nav3d_raised(centre, DUCK_UNDER), false);
    } else if (!walk->body.crouched && worth_crouching(walk, target)) {
        try_target(walk, target, true);
    }
}

static void try_depths(const walker *walk)
{
    nav3d_survey *survey = walk->survey;
    const tai_vec3 feet = walk->body.feet;
    if (nav3d_node_is(node_of(walk), NAV3D_SUBMERGED)) {
        const tai_vec3 above = nav3d_raised(feet, DIVE);
        nav3d_spot surface;
        const bool found =
            nav3d_spot_below(survey, above, DIVE, &surface) && surface.feet.z > feet.z + ON_TARGET;
        try_target(walk, found ? surface.feet : above, false);
    }
    if (!nav3d_node_harms(node_of(walk))) {
        try_target(walk, nav3d_raised(feet, -DIVE), false);
    }
}

void nav3d_survey_walks(nav3d_survey *survey, uint32_t node)
{
    static const int straight_first[SIDES] = {0, 2, 4, 6, 1, 3, 5, 7};
    const walker walk = {survey, node, nav3d_body_on(survey->stage, &survey->chart->nodes[node])};
    if (nav3d_swimming(&walk.body)) {
        try_depths(&walk);
    }
    for (int i = 0; i < SIDES; i++) {
        if ((node_of(&walk)->open_sides >> straight_first[i] & 1U) == 0) {
            try_side(&walk, straight_first[i]);
        }
    }
}
