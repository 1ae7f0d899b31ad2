#include "nav3d/walks.h"

enum { SIDES = 8 };

static const float LONGEST_WALK_S = 1.2F;
static const float DEEPEST_STEP = 52.0F; /* a slope of 45 degrees, crossed diagonally */
static const float DEEPEST_LOOK = 1024.0F;
static const float DOWNHILL_SPEED = 120.0F;
static const float ON_TARGET = 3.0F;
static const float NEAR_NODE = 14.0F;
static const float LEDGE_OFFSET = 10.0F;
static const float CROOKED_SURCHARGE = 4.0F;
static const float SCRAMBLE_S = 1.0F; /* up the side of stairs or a ramp */
static const float DIVE = 64.0F;
static const float DUCK_UNDER = 40.0F;

typedef struct walker {
    nav3d_surveyor *surveyor;
    uint32_t node;
    tai_nav3d_body body; /* at rest on the node */
} walker;

static nav3d_node *node_of(const walker *walk)
{
    return &walk->surveyor->grid->nodes[walk->node];
}

/* Steers the body until it arrives or gets no nearer. False if it fell. */
static bool go(nav3d_sim *sim, tai_nav3d_body *body, tai_vec3 target, bool crouch)
{
    const float floor = body->feet.z;
    const float speed = target.z < floor - 1.0F ? DOWNHILL_SPEED : sim->physics.run_speed;
    const int steps = (int)(tai_max(LONGEST_WALK_S, nav3d_crossing_s(&sim->physics)) / sim->step_s);
    for (int step = 0; step < steps; step++) {
        const tai_vec3 before = body->feet;
        const tai_nav3d_input input = {.wish = tai_nav3d_steer_to(sim, body, target, speed),
                                       .face = tai_nav3d_swimming_face(body, target),
                                       .crouch = crouch};
        tai_nav3d_step(sim, body, &input);
        if (tai_nav3d_volume_touched(sim, body) != NAV3D_NO_VOLUME) {
            return true;
        }
        const float left = nav3d_swimming(body) ? tai_distance(body->feet, target)
                                                : tai_distance_2d(body->feet, target);
        if (!nav3d_supported(body)) {
            if (body->feet.z < floor - DEEPEST_STEP) {
                return false;
            }
        } else if (left < ON_TARGET || tai_distance(before, body->feet) < 10.0F * sim->step_s) {
            return true;
        }
    }
    return nav3d_supported(body);
}

/* A link that works only by sliding round a corner is hard to take at speed. */
static bool is_straight(nav3d_sim *sim, const nav3d_node *start, const nav3d_node *end, bool crouch)
{
    const tai_nav3d_hull hull = crouch ? TAI_NAV3D_CROUCHED : TAI_NAV3D_STANDING;
    const float step = sim->physics.step_height;
    if (tai_nav3d_trace(sim, hull, start->feet, end->feet, NULL).fraction >= 1.0F) {
        return true;
    }
    /* So is one that climbs a ledge diagonally, which works only from one part of a slope. */
    const tai_vec3 way = tai_sub(end->feet, start->feet);
    return (way.z <= step || tai_min(fabsf(way.x), fabsf(way.y)) < sim->physics.radius) &&
           tai_nav3d_trace(sim, hull, tai_raised(start->feet, step), tai_raised(end->feet, step),
                           NULL)
                   .fraction >= 1.0F;
}

static void link_plainly(nav3d_surveyor *surveyor, uint32_t from, uint32_t to, bool crouch)
{
    const tai_nav3d_physics *physics = &surveyor->sim->physics;
    const nav3d_node *start = &surveyor->grid->nodes[from];
    const nav3d_node *end = &surveyor->grid->nodes[to];
    if (tai_nav3d_link_between(surveyor->grid, from, to) != NAV3D_NONE) {
        return;
    }
    nav3d_move_def def = {.style = NAV3D_WALK};
    float speed = physics->run_speed;
    if (crouch || nav3d_node_is(end, NAV3D_LOW)) {
        def.style = NAV3D_CRAWL;
        speed = physics->crouch_speed;
    } else if (nav3d_node_is(start, NAV3D_AFLOAT) || nav3d_node_is(end, NAV3D_AFLOAT)) {
        def.style = NAV3D_SWIM;
        speed = physics->swim_speed;
    }
    float seconds = tai_distance(start->feet, end->feet) / speed;
    if (!is_straight(surveyor->sim, start, end, def.style == NAV3D_CRAWL)) {
        const bool scrambles =
            def.style != NAV3D_SWIM && end->feet.z - start->feet.z > physics->step_height;
        seconds = CROOKED_SURCHARGE * seconds + (scrambles ? SCRAMBLE_S : 0);
    }
    tai_nav3d_add_link(surveyor, from, to, def, seconds);
}

/* Links the node to wherever steering at `target` leads. Returns that node, or none. */
static uint32_t try_target(const walker *walk, tai_vec3 target, bool crouch)
{
    nav3d_surveyor *surveyor = walk->surveyor;
    tai_nav3d_body body = walk->body;
    if (!go(surveyor->sim, &body, target, crouch)) {
        node_of(walk)->flags |= NAV3D_EDGE;
        return NAV3D_NONE;
    }
    const nav3d_spot spot = tai_nav3d_spot_of(surveyor, &body);
    if (tai_nav3d_spot_hurts(surveyor, spot)) {
        node_of(walk)->flags |= NAV3D_EDGE | NAV3D_HAZARD;
        return NAV3D_NONE;
    }
    const uint32_t to = tai_nav3d_add_spot(surveyor, spot);
    if (to == NAV3D_NONE || to == walk->node) {
        return NAV3D_NONE;
    }
    const nav3d_node *end = &surveyor->grid->nodes[to];
    if (end->liquid > node_of(walk)->liquid && nav3d_node_harms(end)) {
        node_of(walk)->flags |= NAV3D_EDGE | NAV3D_HAZARD;
    }
    if (spot.volume != NAV3D_NO_VOLUME) {
        node_of(walk)->flags |= NAV3D_EDGE;
    } else if (tai_distance_2d(end->feet, body.feet) > NEAR_NODE) {
        return NAV3D_NONE;
    }
    link_plainly(surveyor, walk->node, to, crouch);
    return to;
}

static bool is_in_cell(const nav3d_grid *grid, uint32_t node, tai_vec3 centre)
{
    return node != NAV3D_NONE &&
           tai_distance_2d(tai_nav3d_cell_centre(grid, grid->nodes[node].feet), centre) < 1.0F;
}

static void note_drop(const walker *walk, tai_vec3 over)
{
    nav3d_surveyor *surveyor = walk->surveyor;
    const tai_nav3d_physics *physics = &surveyor->sim->physics;
    /* Where life is dear, so is the half of it that a wounded bot has left. */
    const float speed = physics->peril_s > 0
                            ? (physics->painful_fall_speed + physics->deadly_fall_speed) / 2.0F
                            : physics->deadly_fall_speed;
    const float deadly = speed * speed / (2.0F * physics->gravity);
    nav3d_spot below;
    const bool safe =
        tai_nav3d_find_spot_below(surveyor, over, tai_min(deadly, DEEPEST_LOOK), &below) &&
        !tai_nav3d_spot_hurts(surveyor, below) &&
        tai_nav3d_liquid_at(surveyor->sim, tai_raised(below.feet, 1)) <= TAI_NAV3D_WATER;
    node_of(walk)->flags |= safe ? NAV3D_EDGE : NAV3D_EDGE | NAV3D_HAZARD;
}

/* A ledge along a wall can be too narrow to reach the middle of a cell. */
static bool find_ledge(const walker *walk, tai_vec3 over, nav3d_spot *spot)
{
    const float step = walk->surveyor->sim->physics.step_height;
    const tai_vec3 aside = tai_left_of(
        tai_heading(tai_nav3d_cell_centre(walk->surveyor->grid, walk->body.feet), over));
    for (int side = -1; side <= 1 && aside.x * aside.y == 0; side += 2) {
        const tai_vec3 beside = tai_advance(over, aside, (float)side * LEDGE_OFFSET);
        if (tai_nav3d_find_spot_below(walk->surveyor, beside, 2.0F * step, spot)) {
            return true;
        }
    }
    return false;
}

/* Finds what to steer at in the cell. False if there is only a drop. */
static bool find_target(const walker *walk, tai_vec3 centre, tai_vec3 *target)
{
    nav3d_surveyor *surveyor = walk->surveyor;
    nav3d_sim *sim = surveyor->sim;
    const float step = sim->physics.step_height;
    const tai_vec3 over = tai_raised(centre, step);
    nav3d_spot spot = {centre, NAV3D_NO_VOLUME};
    if (!nav3d_swimming(&walk->body) &&
        !tai_nav3d_find_spot_below(surveyor, over, step + DEEPEST_STEP, &spot)) {
        spot.feet = centre;
        if (tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, tai_raised(walk->body.feet, step), over, NULL)
                .fraction >= 1.0F) {
            note_drop(walk, over);
            if (!find_ledge(walk, over, &spot)) {
                return false;
            }
        }
    }
    const uint32_t known = tai_nav3d_node_in_cell(surveyor->grid, spot.feet, DUCK_UNDER);
    *target = known == NAV3D_NONE ? spot.feet : surveyor->grid->nodes[known].feet;
    return true;
}

/* Is the way barred only to a body that stands upright? */
static bool worth_crouching(const walker *walk, tai_vec3 target)
{
    nav3d_sim *sim = walk->surveyor->sim;
    for (int raised = 0; raised <= 1; raised++) {
        const float height = 1.0F + (float)raised * sim->physics.step_height;
        const tai_vec3 from = tai_raised(walk->body.feet, height);
        const nav3d_hit hit = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, from,
                                              tai_vec(target.x, target.y, from.z), NULL);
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
    nav3d_node *end = &walk->surveyor->grid->nodes[to];
    if (!are_alike(start, end)) {
        return;
    }
    start->open_sides |= (uint16_t)(1U << side);
    /* What is level and straight can be walked both ways, which halves the work. */
    const nav3d_hit back = tai_nav3d_trace(walk->surveyor->sim, nav3d_hull_of(&walk->body),
                                           end->feet, start->feet, NULL);
    if (fabsf(start->feet.z - end->feet.z) < 1.0F && back.fraction >= 1.0F) {
        end->open_sides |= (uint16_t)(1U << (side + SIDES / 2) % SIDES);
        link_plainly(walk->surveyor, to, walk->node, walk->body.crouched);
    }
}

static void try_side(const walker *walk, int side)
{
    const nav3d_grid *grid = walk->surveyor->grid;
    const tai_vec3 centre =
        tai_nav3d_cell_centre(grid, tai_advance(tai_nav3d_cell_centre(grid, walk->body.feet),
                                                tai_compass(2 * side), grid->cell_size));
    tai_vec3 target;
    if (!find_target(walk, centre, &target)) {
        return;
    }
    const uint32_t to = try_target(walk, target, walk->body.crouched);
    if (is_in_cell(grid, to, centre)) {
        open_side(walk, side, to);
    } else if (nav3d_swimming(&walk->body) && side % 2 == 0) {
        try_target(walk, tai_raised(centre, -DUCK_UNDER), false);
        try_target(walk, tai_raised(centre, DUCK_UNDER), false);
    } else if (!walk->body.crouched && worth_crouching(walk, target)) {
        try_target(walk, target, true);
    }
}

static void try_depths(const walker *walk)
{
    nav3d_surveyor *surveyor = walk->surveyor;
    const tai_vec3 feet = walk->body.feet;
    if (nav3d_node_is(node_of(walk), NAV3D_SUBMERGED)) {
        const tai_vec3 above = tai_raised(feet, DIVE);
        nav3d_spot surface;
        const bool found = tai_nav3d_find_spot_below(surveyor, above, DIVE, &surface) &&
                           surface.feet.z > feet.z + ON_TARGET;
        try_target(walk, found ? surface.feet : above, false);
    }
    if (!nav3d_node_harms(node_of(walk))) {
        try_target(walk, tai_raised(feet, -DIVE), false);
    }
}

void tai_nav3d_survey_walks(nav3d_surveyor *surveyor, uint32_t node)
{
    static const int straight_first[SIDES] = {0, 2, 4, 6, 1, 3, 5, 7};
    const walker walk = {surveyor, node,
                         tai_nav3d_body_on(surveyor->sim, &surveyor->grid->nodes[node])};
    if (nav3d_swimming(&walk.body)) {
        try_depths(&walk);
    }
    for (int i = 0; i < SIDES; i++) {
        if ((node_of(&walk)->open_sides >> straight_first[i] & 1U) == 0) {
            try_side(&walk, straight_first[i]);
        }
    }
}
