/* How a map is surveyed.
 *
 *   - A link exists only if a simulated body has travelled it, so every link obeys the game's
 *     physics.
 *   - Nodes are handled in the order in which they were found. Those below `walked` have been tried
 *     toward all eight neighbouring cells, and those below `leapt` for jumps, drops and ladders.
 *   - Leaps are tried only while no node is left to walk from. An off-mesh link is kept only if it
 *     saves time over the ways already known, which keeps their number small.
 *   - While a node is handled, each mover is posed where a bot at that node would need it.
 *   - Nothing depends on the clock or on how the work is cut into frames, so a map always gives the
 *     same grid. */
#include "nav3d/survey.h"

#include "base/memory.h"

/* Adding nodes and links */

/* A place where a body can be, which may not be a node yet. */
typedef struct survey_spot {
    tai_vec3 feet;
    int volume; /* or none */
} survey_spot;

static inline tai_nav3d_body body_on(nav3d_sim *sim, const nav3d_node *node)
{
    return tai_nav3d_body_at(sim, node->feet, nav3d_node_is(node, NAV3D_LOW));
}

enum { SURFACE_BISECTIONS = 9 };

static const float SAME_FLOOR = 24.0F;
static const float SAME_DEPTH = 36.0F;
static const float SAME_ENTRANCE = 96.0F;
static const float FREEBOARD = 8.0F; /* of a swimmer's eyes */
static const float DOOR_SAMPLE = 16.0F;
static const float LEAF_GAP = 20.0F;
static const float LEAF_S = 0.5F; /* a surcharge */

/* Factors on the real time of a link that ends in the liquid. */
static const float liquid_surcharges[] = {[TAI_NAV3D_DRY] = 1.0F,
                                          [TAI_NAV3D_WATER] = 1.0F,
                                          [TAI_NAV3D_SLIME] = 5.0F,
                                          [TAI_NAV3D_LAVA] = 15.0F};
static const float AIRLESS_SURCHARGE = 1.3F;

/* Lifts feet that are deep in a liquid to where they float, if its surface is below `top`. */
static tai_vec3 afloat(nav3d_sim *sim, tai_vec3 feet, float top)
{
    const float draught = sim->physics.eye_height - FREEBOARD;
    float wet = feet.z + draught;
    float dry = top + sim->physics.height;
    if (!tai_nav3d_liquid_at(sim, tai_raised(feet, draught)) ||
        tai_nav3d_liquid_at(sim, tai_vec(feet.x, feet.y, dry))) {
        return feet;
    }
    for (int i = 0; i < SURFACE_BISECTIONS; i++) {
        const float middle = (wet + dry) / 2.0F;
        *(tai_nav3d_liquid_at(sim, tai_vec(feet.x, feet.y, middle)) ? &wet : &dry) = middle;
    }
    return tai_vec(feet.x, feet.y, tai_min(wet - draught, top));
}

/* Where a body that sinks from `from` comes to rest within `depth`: on a floor, afloat or in a
 * volume. False if it finds none of them, or does not fit at `from`. */
static bool find_spot_below(nav3d_survey *survey, tai_vec3 from, float depth, survey_spot *spot)
{
    nav3d_sim *sim = survey->sim;
    const nav3d_hit hit =
        tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, from, tai_raised(from, -depth), NULL);
    if (hit.stuck) {
        return false;
    }
    spot->feet = afloat(sim, hit.end, from.z);
    spot->volume =
        tai_nav3d_volume_in(sim, tai_box_around(tai_nav3d_body_box(sim, from, true),
                                                tai_nav3d_body_box(sim, spot->feet, true)));
    if (spot->volume != NAV3D_NO_VOLUME) {
        const float lid = sim->level.volumes[spot->volume].box.high.z;
        spot->feet.z = tai_clamp(lid - 1.0F, spot->feet.z, from.z);
        return true;
    }
    return (hit.fraction < 1.0F && hit.normal.z >= NAV3D_FLOOR_SLOPE) ||
           tai_nav3d_liquid_at(sim, tai_raised(spot->feet, sim->physics.eye_height / 2.0F));
}

/* Where a simulation left the body. */
static survey_spot spot_of(nav3d_survey *survey, const tai_nav3d_body *body)
{
    return (survey_spot){body->feet, tai_nav3d_volume_touched(survey->sim, body)};
}

static bool spot_hurts(const nav3d_survey *survey, survey_spot spot)
{
    return spot.volume != NAV3D_NO_VOLUME &&
           survey->sim->level.volumes[spot.volume].kind == NAV3D_HURT;
}

/* The node that stands for the spot, or none. */
static uint32_t node_of_spot(const nav3d_survey *survey, survey_spot spot)
{
    const nav3d_grid *grid = survey->grid;
    if (spot.volume != NAV3D_NO_VOLUME) {
        for (uint32_t i = 0; i < grid->node_count; i++) {
            if (grid->nodes[i].volume == spot.volume &&
                tai_distance(grid->nodes[i].feet, spot.feet) < SAME_ENTRANCE) {
                return i;
            }
        }
        return NAV3D_NONE;
    }
    const uint32_t found = tai_nav3d_node_in_cell(grid, spot.feet, SAME_DEPTH);
    if (found == NAV3D_NONE) {
        return found;
    }
    const nav3d_node *node = &grid->nodes[found];
    const float rise = node->feet.z - spot.feet.z;
    return fabsf(rise) <= SAME_FLOOR || (nav3d_node_is(node, NAV3D_AFLOAT) && rise > 0) ||
                   nav3d_node_is(node, NAV3D_SUBMERGED)
               ? found
               : NAV3D_NONE;
}

/* The mover that holds the feet up, or that is level with them and would catch the body. */
static int deck_under(nav3d_survey *survey, tai_vec3 feet)
{
    nav3d_sim *sim = survey->sim;
    const tai_box body = tai_nav3d_body_box(sim, feet, true);
    for (int i = 0; i < sim->level.mover_count; i++) {
        const nav3d_mover *mover = &sim->level.movers[i];
        const tai_box deck = tai_box_moved(mover->box, mover->stops[survey->stops[i]]);
        /* A wall that has sunk into the floor carries nobody, but has to be down all the same. */
        if (survey->stops[i] > 0 && mover->kind == NAV3D_SHUTTLE &&
            tai_boxes_meet(tai_box_grown(body, -1), tai_box_moved(mover->box, mover->stops[0]))) {
            return i;
        }
        if (mover->kind == NAV3D_DOOR ||
            !tai_boxes_meet(body,
                            tai_box_around(deck, tai_box_moved(deck, tai_vec(0, 0, SAME_FLOOR))))) {
            continue;
        }
        if ((mover->kind == NAV3D_LIFT && mover->stop_count > 1 && survey->stops[i] == 0) ||
            tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, feet, tai_raised(feet, -1), NULL).mover == i) {
            return i;
        }
    }
    return NAV3D_NO_MOVER;
}

/* Could the leaf of an open door stand where a body with its feet there does? */
static bool is_at_a_leaf(const nav3d_sim *sim, tai_vec3 feet)
{
    const tai_vec3 middle = tai_raised(feet, sim->physics.height / 2.0F);
    for (int i = 0; i < sim->level.mover_count; i++) {
        if (tai_nav3d_gap_to_open_leaf(&sim->level.movers[i], &sim->game, middle) < LEAF_GAP) {
            return true;
        }
    }
    return false;
}

/* The node that the spot would be. */
static nav3d_node describe_spot(nav3d_survey *survey, survey_spot spot)
{
    nav3d_sim *sim = survey->sim;
    const survey_spot upright = {
        spot.feet, tai_nav3d_volume_in(sim, tai_nav3d_body_box(sim, spot.feet, false))};
    const bool low = tai_nav3d_trace(sim, TAI_NAV3D_STANDING, spot.feet, spot.feet, NULL).stuck ||
                     spot_hurts(survey, upright);
    const tai_nav3d_body body = tai_nav3d_body_at(sim, spot.feet, low);
    const int mover = deck_under(survey, spot.feet);
    return (nav3d_node){
        .feet = spot.feet,
        .volume = (int16_t)spot.volume,
        .mover = (int16_t)mover,
        .stop = mover == NAV3D_NO_MOVER ? 0 : survey->stops[mover],
        .flags = (uint8_t)((low ? NAV3D_LOW : 0) | (nav3d_swimming(&body) ? NAV3D_AFLOAT : 0) |
                           (body.depth == TAI_NAV3D_OVER_THE_HEAD ? NAV3D_SUBMERGED : 0) |
                           (is_at_a_leaf(sim, spot.feet) ? NAV3D_DOORWAY : 0)),
        .liquid = (uint8_t)body.liquid};
}

/* The spot's node, added if need be. None if the grid is full. */
static uint32_t add_node(nav3d_survey *survey, survey_spot spot)
{
    const uint32_t known = node_of_spot(survey, spot);
    if (known == NAV3D_NONE) {
        return tai_nav3d_grid_add_node(survey->grid, describe_spot(survey, spot));
    }
    /* A node that was first found with a lift beside it has turned out to be firm ground. */
    nav3d_node *node = &survey->grid->nodes[known];
    if (node->mover != NAV3D_NO_MOVER && node->stop != survey->stops[node->mover]) {
        node->mover = NAV3D_NO_MOVER;
        node->stop = 0;
    }
    return known;
}

static int door_between(const nav3d_sim *sim, const nav3d_node *from, const nav3d_node *to)
{
    const bool low = nav3d_node_is(from, NAV3D_LOW) || nav3d_node_is(to, NAV3D_LOW);
    const tai_box first = tai_box_grown(tai_nav3d_body_box(sim, from->feet, low), -1);
    const tai_vec3 way = tai_sub(to->feet, from->feet);
    const tai_box all = tai_box_around(first, tai_box_moved(first, way));
    const int samples = 1 + (int)(tai_length(way) / DOOR_SAMPLE);
    for (int i = 0; i < sim->level.mover_count; i++) {
        const nav3d_mover *mover = &sim->level.movers[i];
        if (mover->kind != NAV3D_DOOR || !tai_boxes_meet(all, mover->box)) {
            continue;
        }
        for (int sample = 0; sample <= samples; sample++) {
            const tai_vec3 offset = tai_scale(way, (float)sample / (float)samples);
            if (tai_boxes_meet(tai_box_moved(first, offset), mover->box)) {
                return i;
            }
        }
    }
    return NAV3D_NO_MOVER;
}

/* Adds a link that takes `seconds`, and charges it for harm and for want of air. */
static void add_link(nav3d_survey *survey, uint32_t from, uint32_t to, nav3d_move_def def,
                     float seconds)
{
    nav3d_node *start = &survey->grid->nodes[from];
    const nav3d_node *end = &survey->grid->nodes[to];
    const int door =
        def.style == NAV3D_WARP ? NAV3D_NO_MOVER : door_between(survey->sim, start, end);
    if (door != NAV3D_NO_MOVER) {
        start->flags |= NAV3D_DOORWAY;
    }
    seconds = tai_max(seconds, 0.01F) * liquid_surcharges[end->liquid] *
              (nav3d_node_is(end, NAV3D_SUBMERGED) ? AIRLESS_SURCHARGE : 1.0F);
    if (nav3d_node_is(end, NAV3D_DOORWAY) && is_at_a_leaf(survey->sim, end->feet)) {
        seconds += LEAF_S;
    }
    tai_nav3d_grid_add_link(
        survey->grid,
        (nav3d_link){
            .from = from, .to = to, .seconds = seconds, .def = def, .door = (int16_t)door});
}

/* Plain links: walking, crawling or swimming to the next cell */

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
    nav3d_survey *survey;
    uint32_t node;
    tai_nav3d_body body; /* at rest on the node */
} walker;

static nav3d_node *node_of(const walker *walk)
{
    return &walk->survey->grid->nodes[walk->node];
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

static void link_plainly(nav3d_survey *survey, uint32_t from, uint32_t to, bool crouch)
{
    const tai_nav3d_physics *physics = &survey->sim->physics;
    const nav3d_node *start = &survey->grid->nodes[from];
    const nav3d_node *end = &survey->grid->nodes[to];
    if (tai_nav3d_link_between(survey->grid, from, to) != NAV3D_NONE) {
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
    if (!is_straight(survey->sim, start, end, def.style == NAV3D_CRAWL)) {
        const bool scrambles =
            def.style != NAV3D_SWIM && end->feet.z - start->feet.z > physics->step_height;
        seconds = CROOKED_SURCHARGE * seconds + (scrambles ? SCRAMBLE_S : 0);
    }
    add_link(survey, from, to, def, seconds);
}

/* Links the node to wherever steering at `target` leads. Returns that node, or none. */
static uint32_t try_target(const walker *walk, tai_vec3 target, bool crouch)
{
    nav3d_survey *survey = walk->survey;
    tai_nav3d_body body = walk->body;
    if (!go(survey->sim, &body, target, crouch)) {
        node_of(walk)->flags |= NAV3D_EDGE;
        return NAV3D_NONE;
    }
    const survey_spot spot = spot_of(survey, &body);
    if (spot_hurts(survey, spot)) {
        node_of(walk)->flags |= NAV3D_EDGE | NAV3D_HAZARD;
        return NAV3D_NONE;
    }
    const uint32_t to = add_node(survey, spot);
    if (to == NAV3D_NONE || to == walk->node) {
        return NAV3D_NONE;
    }
    const nav3d_node *end = &survey->grid->nodes[to];
    if (end->liquid > node_of(walk)->liquid && nav3d_node_harms(end)) {
        node_of(walk)->flags |= NAV3D_EDGE | NAV3D_HAZARD;
    }
    if (spot.volume != NAV3D_NO_VOLUME) {
        node_of(walk)->flags |= NAV3D_EDGE;
    } else if (tai_distance_2d(end->feet, body.feet) > NEAR_NODE) {
        return NAV3D_NONE;
    }
    link_plainly(survey, walk->node, to, crouch);
    return to;
}

static bool is_in_cell(const nav3d_grid *grid, uint32_t node, tai_vec3 centre)
{
    return node != NAV3D_NONE &&
           tai_distance_2d(tai_nav3d_cell_centre(grid, grid->nodes[node].feet), centre) < 1.0F;
}

static void note_drop(const walker *walk, tai_vec3 over)
{
    nav3d_survey *survey = walk->survey;
    const tai_nav3d_physics *physics = &survey->sim->physics;
    /* Where life is dear, so is the half of it that a wounded bot has left. */
    const float speed = physics->peril_s > 0
                            ? (physics->painful_fall_speed + physics->deadly_fall_speed) / 2.0F
                            : physics->deadly_fall_speed;
    const float deadly = speed * speed / (2.0F * physics->gravity);
    survey_spot below;
    const bool safe =
        find_spot_below(survey, over, tai_min(deadly, DEEPEST_LOOK), &below) &&
        !spot_hurts(survey, below) &&
        tai_nav3d_liquid_at(survey->sim, tai_raised(below.feet, 1)) <= TAI_NAV3D_WATER;
    node_of(walk)->flags |= safe ? NAV3D_EDGE : NAV3D_EDGE | NAV3D_HAZARD;
}

/* A ledge along a wall can be too narrow to reach the middle of a cell. */
static bool find_ledge(const walker *walk, tai_vec3 over, survey_spot *spot)
{
    const float step = walk->survey->sim->physics.step_height;
    const tai_vec3 aside =
        tai_left_of(tai_heading(tai_nav3d_cell_centre(walk->survey->grid, walk->body.feet), over));
    for (int side = -1; side <= 1 && aside.x * aside.y == 0; side += 2) {
        const tai_vec3 beside = tai_advance(over, aside, (float)side * LEDGE_OFFSET);
        if (find_spot_below(walk->survey, beside, 2.0F * step, spot)) {
            return true;
        }
    }
    return false;
}

/* Finds what to steer at in the cell. False if there is only a drop. */
static bool find_target(const walker *walk, tai_vec3 centre, tai_vec3 *target)
{
    nav3d_survey *survey = walk->survey;
    nav3d_sim *sim = survey->sim;
    const float step = sim->physics.step_height;
    const tai_vec3 over = tai_raised(centre, step);
    survey_spot spot = {centre, NAV3D_NO_VOLUME};
    if (!nav3d_swimming(&walk->body) &&
        !find_spot_below(survey, over, step + DEEPEST_STEP, &spot)) {
        spot.feet = centre;
        if (tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, tai_raised(walk->body.feet, step), over, NULL)
                .fraction >= 1.0F) {
            note_drop(walk, over);
            if (!find_ledge(walk, over, &spot)) {
                return false;
            }
        }
    }
    const uint32_t known = tai_nav3d_node_in_cell(survey->grid, spot.feet, DUCK_UNDER);
    *target = known == NAV3D_NONE ? spot.feet : survey->grid->nodes[known].feet;
    return true;
}

/* Is the way barred only to a body that stands upright? */
static bool worth_crouching(const walker *walk, tai_vec3 target)
{
    nav3d_sim *sim = walk->survey->sim;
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
    nav3d_node *end = &walk->survey->grid->nodes[to];
    if (!are_alike(start, end)) {
        return;
    }
    start->open_sides |= (uint8_t)(1U << side);
    /* What is level and straight can be walked both ways, which halves the work. */
    const nav3d_hit back = tai_nav3d_trace(walk->survey->sim, nav3d_hull_of(&walk->body), end->feet,
                                           start->feet, NULL);
    if (fabsf(start->feet.z - end->feet.z) < 1.0F && back.fraction >= 1.0F) {
        end->open_sides |= (uint8_t)(1U << (side + SIDES / 2) % SIDES);
        link_plainly(walk->survey, to, walk->node, walk->body.crouched);
    }
}

static void try_side(const walker *walk, int side)
{
    const nav3d_grid *grid = walk->survey->grid;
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
    nav3d_survey *survey = walk->survey;
    const tai_vec3 feet = walk->body.feet;
    if (nav3d_node_is(node_of(walk), NAV3D_SUBMERGED)) {
        const tai_vec3 above = tai_raised(feet, DIVE);
        survey_spot surface;
        const bool found =
            find_spot_below(survey, above, DIVE, &surface) && surface.feet.z > feet.z + ON_TARGET;
        try_target(walk, found ? surface.feet : above, false);
    }
    if (!nav3d_node_harms(node_of(walk))) {
        try_target(walk, tai_raised(feet, -DIVE), false);
    }
}

/* Tries all eight sides of the node, and in water up and down. */
static void survey_walks(nav3d_survey *survey, uint32_t node)
{
    static const int straight_first[SIDES] = {0, 2, 4, 6, 1, 3, 5, 7};
    const walker walk = {survey, node, body_on(survey->sim, &survey->grid->nodes[node])};
    if (nav3d_swimming(&walk.body)) {
        try_depths(&walk);
    }
    for (int i = 0; i < SIDES; i++) {
        if ((node_of(&walk)->open_sides >> straight_first[i] & 1U) == 0) {
            try_side(&walk, straight_first[i]);
        }
    }
}

/* Candidates for off-mesh links */

typedef struct link_candidate {
    nav3d_survey *survey;
    uint32_t from;
    survey_spot spot;
    nav3d_node start, end;
    float known_s; /* by the best way on the grid; infinite if that is far longer */
} link_candidate;

static const float LEAST_SAVING_S = 0.3F;
static const float LEAST_SAVING_SHARE = 0.35F;
static const float LEAST_SAVING_INTO_HARM_S = 2.0F;
static const float LEAST_HORIZON_S = 1.0F;

/* Surcharges, in seconds. */
static const float JUMP_RISK_S = 0.15F;
static const float FINESSE_RISK_S = 0.3F;
static const float HAZARD_RISK_S = 0.5F;

static float known_seconds(nav3d_survey *survey, uint32_t from, uint32_t to, float horizon_s)
{
    nav3d_flood *flood = survey->flood;
    if (survey->flooded.number != flood->number || survey->flooded.origin != from ||
        survey->flooded.link_count != survey->grid->link_count || flood->limit_s < horizon_s) {
        tai_nav3d_flood_start(flood, horizon_s, NAV3D_NO_MOVER);
        tai_nav3d_flood_seed(flood, from, 0);
        survey->sim->effort += tai_nav3d_flood_run(flood, survey->grid);
        survey->flooded.number = flood->number;
        survey->flooded.origin = from;
        survey->flooded.link_count = survey->grid->link_count;
    }
    const float seconds = nav3d_flood_seconds(flood, to);
    return seconds <= horizon_s ? seconds : INFINITY;
}

static float least_saving_s(const link_candidate *candidate, float seconds)
{
    return nav3d_node_harms(&candidate->end) ? LEAST_SAVING_INTO_HARM_S
                                             : LEAST_SAVING_S + LEAST_SAVING_SHARE * seconds;
}

/* False if a move that takes `least_s` would not be worth having. */
static bool begin_candidate(link_candidate *candidate, nav3d_survey *survey, uint32_t from,
                            survey_spot spot, float least_s)
{
    const uint32_t to = node_of_spot(survey, spot);
    if (to == from || spot_hurts(survey, spot)) {
        return false;
    }
    *candidate = (link_candidate){.survey = survey,
                                  .from = from,
                                  .spot = spot,
                                  .start = survey->grid->nodes[from],
                                  .end = to == NAV3D_NONE ? describe_spot(survey, spot)
                                                          : survey->grid->nodes[to],
                                  .known_s = INFINITY};
    if (candidate->end.liquid == TAI_NAV3D_LAVA ||
        (nav3d_node_harms(&candidate->end) && nav3d_node_harms(&candidate->start))) {
        add_node(survey, spot); /* so that the way out of it is surveyed */
        return false;
    }
    const float worth_s = least_s + least_saving_s(candidate, least_s);
    if (to != NAV3D_NONE) {
        candidate->known_s = known_seconds(survey, from, to, LEAST_HORIZON_S + ceilf(worth_s));
    }
    return candidate->known_s > worth_s;
}

static float risk_s(const link_candidate *candidate, nav3d_move_def def, const nav3d_outcome *tried)
{
    float seconds = 0;
    if (def.style == NAV3D_JUMP) {
        seconds +=
            JUMP_RISK_S + (nav3d_node_is(&candidate->start, NAV3D_HAZARD) ? HAZARD_RISK_S : 0);
    }
    if (def.variants & NAV3D_STRAFING) {
        seconds += FINESSE_RISK_S;
    }
    const tai_nav3d_physics *physics = &candidate->survey->sim->physics;
    const float pain = tried->impact_speed / physics->painful_fall_speed;
    return seconds + (pain > 1.0F ? physics->pain_s * pain * pain : 0);
}

/* Simulates the move, and links the two if it is worth having. True if it works. */
static bool try_candidate(const link_candidate *candidate, nav3d_move_def def)
{
    nav3d_survey *survey = candidate->survey;
    nav3d_sim *sim = survey->sim;
    if (nav3d_node_is(&candidate->start, NAV3D_LOW) || nav3d_node_is(&candidate->end, NAV3D_LOW)) {
        def.variants |= NAV3D_STOOPED;
    }
    const nav3d_move move = tai_nav3d_move_between(sim, &candidate->start, &candidate->end, def);
    const tai_nav3d_body body = body_on(sim, &candidate->start);
    const nav3d_outcome tried = tai_nav3d_simulate_move(sim, move, body);
    if (!tried.arrived || !tai_nav3d_move_has_slack(sim, move, body)) {
        return false;
    }
    const float seconds = tried.seconds + risk_s(candidate, def, &tried);
    if (seconds + least_saving_s(candidate, seconds) < candidate->known_s) {
        const survey_spot spot = candidate->spot.volume == NAV3D_NO_VOLUME ||
                                         node_of_spot(survey, candidate->spot) != NAV3D_NONE
                                     ? candidate->spot
                                     : spot_of(survey, &tried.body);
        const uint32_t to = add_node(survey, spot);
        if (to != NAV3D_NONE) {
            add_link(survey, candidate->from, to, def, seconds);
        }
    }
    return true;
}

/* Ladders */

enum { MOST_RUNGS = 48 };

static const float RUNG = 32.0F; /* how often the ladder is looked at on the way up */
static const float GRIP = 4.0F;
static const float FACING = 0.97F;
static const float LONGEST_LEAP = 128.0F;

static bool is_ladder(const nav3d_sim *sim, const nav3d_hit *hit)
{
    return sim->physics.climb_speed > 0 && !hit->stuck && hit->fraction < 1.0F &&
           (hit->ladder || nav3d_at_ladder_volume(sim, hit->end));
}

static void try_descent(nav3d_survey *survey, survey_spot top, uint32_t foot, nav3d_move_def def,
                        float seconds)
{
    const nav3d_sim *sim = survey->sim;
    const survey_spot below = {survey->grid->nodes[foot].feet, NAV3D_NO_VOLUME};
    const uint32_t from = node_of_spot(survey, top);
    const float fall_s = tai_nav3d_flight_s(sim, 0, below.feet.z - top.feet.z);
    link_candidate candidate;
    if (from != NAV3D_NONE && fall_s * sim->physics.gravity > sim->physics.painful_fall_speed &&
        begin_candidate(&candidate, survey, from, below, seconds)) {
        def.style = NAV3D_DESCEND;
        def.via.z = top.feet.z;
        try_candidate(&candidate, def);
    }
}

/* Tries to step off, around the height of `at`, to each side. */
static void try_exits(nav3d_survey *survey, uint32_t foot, nav3d_move_def def, tai_vec3 at)
{
    nav3d_sim *sim = survey->sim;
    for (int turn = 0; turn < TAI_COMPASS_POINTS; turn += 4) {
        for (int cells = 1; cells <= 2; cells++) {
            const tai_vec3 way = tai_compass(def.compass + turn);
            const tai_vec3 over = tai_nav3d_cell_centre(
                survey->grid, tai_advance(at, way, (float)cells * survey->grid->cell_size));
            survey_spot spot;
            link_candidate candidate;
            if (tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, at, over, NULL).fraction < 0.7F ||
                !find_spot_below(survey, over, 2.0F * RUNG, &spot) ||
                spot.feet.z < def.via.z + RUNG) {
                continue;
            }
            const float seconds = (spot.feet.z - def.via.z) / sim->physics.climb_speed + 0.3F;
            if (begin_candidate(&candidate, survey, foot, spot, seconds) &&
                try_candidate(&candidate, def)) {
                try_descent(survey, spot, foot, def, seconds);
                break;
            }
        }
    }
}

static void go_up(nav3d_survey *survey, uint32_t foot, nav3d_move_def def, tai_vec3 at)
{
    nav3d_sim *sim = survey->sim;
    const tai_vec3 inward = tai_compass(def.compass);
    for (int rung = 0; rung < MOST_RUNGS; rung++) {
        const nav3d_hit up =
            tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, at, tai_raised(at, RUNG), NULL);
        at = up.end;
        try_exits(survey, foot, def, at);
        const nav3d_hit grip =
            tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, at, tai_advance(at, inward, GRIP), NULL);
        if (up.fraction < 1.0F || !(is_ladder(sim, &grip) || nav3d_at_ladder_volume(sim, at))) {
            return;
        }
    }
}

/* `hit` ended a sweep from the node along `compass`. If it is a ladder that faces the node, this
 * tries it to every floor beside it, and returns true. */
static bool survey_ladder(nav3d_survey *survey, uint32_t node, int compass, const nav3d_hit *hit)
{
    nav3d_sim *sim = survey->sim;
    const tai_vec3 feet = survey->grid->nodes[node].feet;
    const tai_vec3 way = tai_compass(compass);
    const float span = tai_distance_2d(feet, hit->end);
    if (!is_ladder(sim, hit) || -tai_dot(way, hit->normal) < FACING || span > LONGEST_LEAP) {
        return false;
    }
    nav3d_move_def def = {.via = hit->end,
                          .style = NAV3D_CLIMB,
                          .run_up = (uint8_t)span,
                          .compass = (uint8_t)compass};
    const tai_vec3 shin = tai_raised(feet, 1);
    const nav3d_hit low =
        tai_nav3d_trace(sim, TAI_NAV3D_STANDING, shin, tai_advance(shin, way, span + GRIP), NULL);
    if (is_ladder(sim, &low) && span <= 1.5F * survey->grid->cell_size) {
        def.via = low.end;
    }
    go_up(survey, node, def, tai_raised(hit->end, -RUNG / 2.0F));
    return true;
}

/* Drops, jumps, water jumps, and launches from push volumes */

enum { FARTHEST_CELLS = 12, FARTHEST_BANK_CELLS = 2, LOWERINGS = 3, LIP_BISECTIONS = 4 };

static const float DEEPEST_DROP = 1024.0F;
static const float LOWERING = 24.0F;
static const float STRAFING_GAIN = 1.25F;
static const float LIP_MARGIN = 3.0F;
static const float FOOTHOLD = 30.0F; /* how far short of its end a leap can land */
static const float GENTLE_WISH = 0.4F;

/* The last point on the way to `to` from which a jump can be made. */
static tai_vec3 find_lip(nav3d_survey *survey, tai_vec3 feet, tai_vec3 to)
{
    nav3d_sim *sim = survey->sim;
    const tai_vec3 heading = tai_heading(feet, to);
    float firm = 0;
    float beyond = 1.5F * survey->grid->cell_size;
    for (int i = 0; i < LIP_BISECTIONS; i++) {
        const float middle = (firm + beyond) / 2.0F;
        const tai_vec3 at = tai_advance(feet, heading, middle);
        const nav3d_hit hit =
            tai_nav3d_trace(sim, TAI_NAV3D_STANDING, tai_raised(at, 4), tai_raised(at, -4), NULL);
        *(!hit.stuck && hit.fraction < 1.0F ? &firm : &beyond) = middle;
    }
    return tai_advance(feet, heading, tai_max(firm - LIP_MARGIN, 0));
}

/* Enough to reach full speed, or as much as the floor behind the mark allows. */
static uint8_t find_run_up(nav3d_sim *sim, tai_vec3 mark, tai_vec3 to)
{
    const tai_nav3d_physics *physics = &sim->physics;
    const bool nimble = physics->acceleration * sim->step_s >= 1.0F;
    const float wanted = physics->run_speed * (nimble ? sim->step_s : 2.0F / physics->acceleration);
    const tai_vec3 lifted = tai_raised(mark, physics->step_height);
    const nav3d_hit back = tai_nav3d_trace(
        sim, TAI_NAV3D_STANDING, lifted, tai_advance(lifted, tai_heading(to, mark), wanted), NULL);
    const tai_vec3 below = tai_raised(back.end, -2.0F * physics->step_height);
    const bool firm =
        tai_nav3d_trace(sim, TAI_NAV3D_STANDING, back.end, below, NULL).fraction < 1.0F;
    return firm ? (uint8_t)tai_min(wanted * back.fraction, UINT8_MAX) : 0;
}

static bool try_jump_from(const link_candidate *candidate, tai_vec3 mark, bool at_all_costs)
{
    nav3d_sim *sim = candidate->survey->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 to = candidate->spot.feet;
    const float rise = to.z - mark.z - physics->tuck_height;
    const float reach = physics->run_speed * tai_nav3d_flight_s(sim, physics->jump_speed, rise);
    const float span = tai_distance_2d(mark, to) - FOOTHOLD;
    if (physics->jump_speed == 0 ||
        span > reach * (at_all_costs && physics->strafe_jumps ? STRAFING_GAIN : 1.0F)) {
        return false;
    }
    nav3d_move_def def = {.via = mark, .style = NAV3D_JUMP, .run_up = find_run_up(sim, mark, to)};
    if (span <= reach && try_candidate(candidate, def)) {
        return true;
    }
    def.variants =
        span > 0.7F * reach && physics->strafe_jumps ? NAV3D_FINE | NAV3D_STRAFING : NAV3D_FINE;
    return at_all_costs && try_candidate(candidate, def);
}

static void try_leap(nav3d_survey *survey, uint32_t from, survey_spot spot)
{
    nav3d_sim *sim = survey->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const tai_vec3 feet = survey->grid->nodes[from].feet;
    const float rise = spot.feet.z - feet.z;
    const float span = tai_distance_2d(feet, spot.feet);
    const float fall_s = tai_nav3d_flight_s(sim, 0, rise);
    const bool droppable = rise < -physics->step_height &&
                           span < physics->run_speed * fall_s + survey->grid->cell_size + FOOTHOLD;
    const float flight_s = droppable ? fall_s : tai_nav3d_flight_s(sim, physics->jump_speed, rise);
    link_candidate candidate;
    if (!begin_candidate(&candidate, survey, from, spot, flight_s + 2.0F * sim->step_s)) {
        return;
    }
    if (nav3d_node_is(&candidate.start, NAV3D_AFLOAT)) {
        if (!nav3d_node_is(&candidate.end, NAV3D_AFLOAT)) {
            try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_WATER_JUMP});
        }
        return;
    }
    if ((droppable && try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_DROP})) ||
        nav3d_node_harms(&candidate.end)) {
        return;
    }
    const tai_vec3 lip =
        span > 3.0F * survey->grid->cell_size ? find_lip(survey, feet, spot.feet) : feet;
    const bool has_lip = tai_distance_2d(lip, feet) > LIP_MARGIN;
    if (!try_jump_from(&candidate, feet, !has_lip) && has_lip) {
        try_jump_from(&candidate, lip, true);
    }
}

/* The floor under `over`, preferably in the middle of its cell. */
static bool find_landing(nav3d_survey *survey, tai_vec3 over, float depth, survey_spot *spot)
{
    return find_spot_below(survey, tai_nav3d_cell_centre(survey->grid, over), depth, spot) ||
           find_spot_below(survey, over, depth, spot);
}

/* The greatest height that feet can have at `distance` from where they jumped. */
static float ceiling_of_flight(const tai_nav3d_physics *physics, float distance)
{
    const float late_s = tai_max(distance / (STRAFING_GAIN * physics->run_speed) -
                                     physics->jump_speed / physics->gravity,
                                 0);
    return nav3d_jump_height(physics) + physics->step_height -
           physics->gravity * late_s * late_s / 2.0F;
}

/* Sweeps from `*from` to `to`, or failing that somewhat lower, as through a window. */
static nav3d_hit sweep(nav3d_sim *sim, tai_vec3 from, tai_vec3 to)
{
    const nav3d_hit first = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, from, to, NULL);
    if (first.fraction >= 1.0F || first.ladder || first.normal.z >= NAV3D_FLOOR_SLOPE) {
        return first;
    }
    for (int i = 1; i < LOWERINGS; i++) {
        const float lower = -LOWERING * (float)i;
        const nav3d_hit hit = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, tai_raised(from, lower),
                                              tai_raised(to, lower), NULL);
        if (!hit.stuck && (hit.fraction >= 1.0F || hit.ladder)) {
            return hit;
        }
    }
    return first;
}

static bool is_open_toward(const nav3d_node *node, int compass)
{
    const unsigned sides = 1U << compass / 2 | 1U << (compass + 1) / 2 % 8;
    return (node->open_sides & sides) == sides;
}

/* Looks along one of the sixteen compass points for floors and ladders that a leap might reach. */
static void survey_leaps(nav3d_survey *survey, uint32_t node, int compass)
{
    nav3d_sim *sim = survey->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const nav3d_node start = survey->grid->nodes[node];
    const bool afloat = nav3d_node_is(&start, NAV3D_AFLOAT);
    if (is_open_toward(&start, compass) || nav3d_node_is(&start, NAV3D_SUBMERGED)) {
        return;
    }
    const float lift = afloat ? physics->eye_height : 0;
    const tai_vec3 apex = tai_raised(start.feet, ceiling_of_flight(physics, 0) + lift / 2.0F);
    tai_vec3 at = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, start.feet, apex, NULL).end;
    for (int cell = 1; cell <= (afloat ? FARTHEST_BANK_CELLS : FARTHEST_CELLS); cell++) {
        const float distance = (float)cell * survey->grid->cell_size;
        tai_vec3 next = tai_advance(start.feet, tai_compass(compass), distance);
        next.z = tai_min(at.z, next.z + lift + ceiling_of_flight(physics, distance - FOOTHOLD));
        const nav3d_hit hit = sweep(sim, at, next);
        if (hit.stuck || survey_ladder(survey, node, compass, &hit)) {
            return;
        }
        survey_spot spot;
        const bool went_on = tai_distance_2d(at, hit.end) > physics->radius / 2.0F;
        if (went_on && find_landing(survey, hit.end, DEEPEST_DROP, &spot)) {
            try_leap(survey, node, spot);
        }
        if (hit.fraction < 1.0F) {
            return;
        }
        at = hit.end;
    }
}

static void launch_at(nav3d_survey *survey, uint32_t from, survey_spot spot, float flight_s)
{
    link_candidate candidate;
    if (begin_candidate(&candidate, survey, from, spot, flight_s) &&
        !try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_LAUNCH})) {
        try_candidate(&candidate, (nav3d_move_def){.style = NAV3D_LAUNCH, .variants = NAV3D_LATE});
    }
}

static void try_launch(nav3d_survey *survey, uint32_t from, tai_vec3 wish, float delay_s)
{
    nav3d_sim *sim = survey->sim;
    const nav3d_node *pad = &survey->grid->nodes[from];
    const nav3d_outcome flight =
        tai_nav3d_simulate_fall(sim, body_on(sim, pad), wish, delay_s, pad->volume);
    survey_spot spot = spot_of(survey, &flight.body);
    const float step = sim->physics.step_height;
    if (!flight.arrived ||
        (spot.volume == NAV3D_NO_VOLUME &&
         !find_landing(survey, tai_raised(spot.feet, step), 2.0F * step, &spot))) {
        return;
    }
    if (spot.volume != pad->volume) {
        launch_at(survey, from, spot, flight.seconds);
    }
}

/* The same for a node in a push volume. */
static void survey_launches(nav3d_survey *survey, uint32_t node, int compass)
{
    const nav3d_sim *sim = survey->sim;
    const float rising_s =
        sim->level.volumes[survey->grid->nodes[node].volume].velocity.z / sim->physics.gravity;
    const tai_vec3 way = tai_compass(compass);
    if (compass == 0) {
        try_launch(survey, node, tai_vec(0, 0, 0), 0);
    }
    try_launch(survey, node, tai_scale(way, GENTLE_WISH), 0);
    try_launch(survey, node, way, rising_s / 2.0F);
    try_launch(survey, node, way, 0);
}

/* Tries to leap or be launched straight at a node that the compass points could miss. */
static void survey_island(nav3d_survey *survey, uint32_t node, uint32_t island)
{
    nav3d_sim *sim = survey->sim;
    const tai_nav3d_physics *physics = &sim->physics;
    const nav3d_node *start = &survey->grid->nodes[node];
    const survey_spot spot = {survey->grid->nodes[island].feet, NAV3D_NO_VOLUME};
    const float span = tai_distance_2d(start->feet, spot.feet);
    const float rise = spot.feet.z - start->feet.z;
    if (start->volume != NAV3D_NO_VOLUME) {
        const tai_vec3 push = sim->level.volumes[start->volume].velocity;
        const float flight_s = tai_nav3d_flight_s(sim, push.z, rise);
        if (span < (tai_length(tai_flat(push)) + physics->run_speed) * flight_s &&
            2.0F * physics->gravity * (rise - physics->step_height) < push.z * push.z) {
            launch_at(survey, node, spot, flight_s);
        }
    } else if (span < FARTHEST_CELLS * survey->grid->cell_size &&
               nav3d_node_is(start, NAV3D_EDGE) &&
               rise < ceiling_of_flight(physics, tai_max(span - 2.0F * FOOTHOLD, 0)) &&
               tai_nav3d_trace(sim, TAI_NAV3D_POINT, tai_raised(start->feet, physics->height),
                               tai_raised(spot.feet, physics->eye_height), NULL)
                       .fraction >= 1.0F) {
        try_leap(survey, node, spot);
    }
}

/* The order of the work */

static const float WARP_S = 0.3F;
static const float LIFT_WAIT_S = 1.2F;
static const float SHUTTLE_WAIT_S = 3.0F;
static const float PLACE_DROP = 512.0F;
static const float UNSTICKING = 2.0F;

static bool ever_opens(const nav3d_level *level, int door)
{
    for (int i = 0; i < level->switch_count; i++) {
        if (level->switches[i].mover == door) {
            return true;
        }
    }
    return level->movers[door].trigger != TAI_NAV3D_BY_SWITCH;
}

bool tai_nav3d_survey_allocate(nav3d_survey *survey, const tai_allocator *allocator)
{
    const nav3d_level *level = &survey->sim->level;
    const int places = level->item_count + level->objective_count;
    survey->islands = tai_allocate(allocator, (size_t)places, sizeof *survey->islands);
    survey->stops = tai_allocate(allocator, (size_t)level->mover_count, sizeof *survey->stops);
    return survey->islands && survey->stops;
}

void tai_nav3d_survey_release(nav3d_survey *survey, const tai_allocator *allocator)
{
    tai_release(allocator, survey->islands);
    tai_release(allocator, survey->stops);
}

void tai_nav3d_survey_borrow_game(nav3d_survey *survey)
{
    const nav3d_game *game = &survey->sim->game;
    const nav3d_level *level = &survey->sim->level;
    tai_nav3d_game_hide_bodies(game, true);
    for (int i = 0; i < level->mover_count; i++) {
        nav3d_mover *mover = &level->movers[i];
        const bool open = mover->kind == NAV3D_DOOR && ever_opens(level, i);
        tai_nav3d_mover_pose(mover, game, open ? NULL : &mover->stops[0]);
        survey->stops[i] = 0;
    }
}

void tai_nav3d_survey_return_game(nav3d_survey *survey)
{
    const nav3d_sim *sim = survey->sim;
    for (int i = 0; i < sim->level.mover_count; i++) {
        tai_nav3d_mover_return(&sim->level.movers[i], &sim->game);
    }
    tai_nav3d_game_hide_bodies(&sim->game, false);
}

static void pose_mover(nav3d_survey *survey, int index, int stop)
{
    nav3d_mover *mover = &survey->sim->level.movers[index];
    if (survey->stops[index] != stop) {
        survey->stops[index] = (uint8_t)stop;
        tai_nav3d_mover_pose(mover, &survey->sim->game, &mover->stops[stop]);
    }
}

static int nearest_stop(const nav3d_mover *mover, tai_vec3 feet)
{
    int best = 0;
    float best_gap = INFINITY;
    for (int stop = 0; stop < mover->stop_count; stop++) {
        tai_box deck = tai_box_moved(mover->box, mover->stops[stop]);
        deck.low.z = deck.high.z;
        const float gap = tai_distance(tai_box_nearest(deck, feet), feet);
        if (gap < best_gap) {
            best = stop;
            best_gap = gap;
        }
    }
    return best;
}

/* Poses the movers as a bot at the node would need them. */
static void pose_for(nav3d_survey *survey, const nav3d_node *node)
{
    const nav3d_level *level = &survey->sim->level;
    for (int i = 0; i < level->mover_count; i++) {
        if (i == node->mover) {
            pose_mover(survey, i, node->stop);
        } else {
            const nav3d_mover *mover = &level->movers[i];
            pose_mover(survey, i,
                       mover->kind == NAV3D_SHUTTLE ? nearest_stop(mover, node->feet) : 0);
        }
    }
}

/* The node where a body that appears at `feet` comes down, or none. */
static uint32_t add_arrival(nav3d_survey *survey, tai_vec3 feet, tai_vec3 velocity)
{
    nav3d_sim *sim = survey->sim;
    tai_nav3d_body body = tai_nav3d_body_at(sim, tai_raised(feet, UNSTICKING), false);
    body.velocity = velocity;
    const nav3d_outcome fall =
        tai_nav3d_simulate_fall(sim, body, tai_vec(0, 0, 0), 0, NAV3D_NO_VOLUME);
    return fall.arrived ? add_node(survey, spot_of(survey, &fall.body)) : NAV3D_NONE;
}

/* A body is wider than most items, so it may have to stand a little to one side. */
static void add_place(nav3d_survey *survey, tai_vec3 middle)
{
    const float radius = survey->sim->physics.radius;
    survey_spot spot = {middle, NAV3D_NO_VOLUME};
    bool found = false;
    for (int i = 0; i < 2 * TAI_COMPASS_POINTS && !found; i += 2) {
        const tai_vec3 beside = tai_advance(middle, tai_compass(i), i > 0 ? radius : 0);
        found = find_spot_below(survey, tai_raised(beside, i < TAI_COMPASS_POINTS ? 0 : 1 - radius),
                                PLACE_DROP, &spot);
    }
    if (found && spot.volume == NAV3D_NO_VOLUME && node_of_spot(survey, spot) == NAV3D_NONE) {
        survey->islands[survey->island_count] = add_node(survey, spot);
        survey->island_count += survey->islands[survey->island_count] != NAV3D_NONE;
    }
}

static bool is_well_aboard(const nav3d_sim *sim, const nav3d_node *node)
{
    const nav3d_mover *mover = &sim->level.movers[node->mover];
    const tai_box deck = tai_box_moved(mover->box, mover->stops[node->stop]);
    const tai_vec3 off = tai_sub(node->feet, tai_box_centre(deck));
    const tai_vec3 half = tai_scale(tai_sub(deck.high, deck.low), 0.5F);
    const float radius = sim->physics.radius;
    return fabsf(off.x) <= tai_max(half.x - 1.5F * radius, radius) &&
           fabsf(off.y) <= tai_max(half.y - 1.5F * radius, radius);
}

static void survey_ride(nav3d_survey *survey, uint32_t from)
{
    nav3d_sim *sim = survey->sim;
    const nav3d_node start = survey->grid->nodes[from];
    const nav3d_mover *mover = &sim->level.movers[start.mover];
    const int stop = (start.stop + 1) % mover->stop_count;
    if (stop == start.stop || (mover->kind == NAV3D_LIFT && stop == 0) ||
        !is_well_aboard(sim, &start)) {
        return;
    }
    const tai_vec3 travel = tai_sub(mover->stops[stop], mover->stops[start.stop]);
    const tai_vec3 end = tai_add(start.feet, travel);
    tai_nav3d_mover_pose(&sim->level.movers[start.mover], &sim->game, NULL);
    const bool clear = tai_nav3d_trace(sim, TAI_NAV3D_STANDING, tai_raised(start.feet, 1),
                                       tai_raised(end, 1), NULL)
                           .fraction >= 1.0F;
    pose_mover(survey, start.mover, stop);
    survey_spot spot;
    const uint32_t to = clear && find_spot_below(survey, tai_raised(end, 1), UNSTICKING, &spot) &&
                                !spot_hurts(survey, spot)
                            ? add_node(survey, spot)
                            : NAV3D_NONE;
    if (to != NAV3D_NONE && to != from) {
        const nav3d_move_def def = {.via = mover->stops[stop], .style = NAV3D_RIDE};
        const float wait_s = mover->kind == NAV3D_LIFT ? LIFT_WAIT_S : SHUTTLE_WAIT_S;
        add_link(survey, from, to, def, tai_length(travel) / mover->speed + wait_s);
    }
}

static void walk_from(nav3d_survey *survey, uint32_t index)
{
    const nav3d_node *node = &survey->grid->nodes[index];
    pose_for(survey, node);
    if (node->volume == NAV3D_NO_VOLUME) {
        survey_walks(survey, index);
        if (node->mover != NAV3D_NO_MOVER) {
            survey_ride(survey, index);
        }
        return;
    }
    const nav3d_volume *volume = &survey->sim->level.volumes[node->volume];
    const uint32_t to = volume->kind == NAV3D_TELEPORT
                            ? add_arrival(survey, volume->exit, volume->velocity)
                            : NAV3D_NONE;
    if (to != NAV3D_NONE) {
        add_link(survey, index, to, (nav3d_move_def){.style = NAV3D_WARP}, WARP_S);
    }
}

/* Does one more piece of the leaps from the next node: each compass point, and then each island. */
static void leap_from_next(nav3d_survey *survey)
{
    /* The axes come first, since most edges are square to them and those leaps are the shortest. */
    static const int order[TAI_COMPASS_POINTS] = {0, 4, 8, 12, 2, 6,  10, 14,
                                                  1, 3, 5, 7,  9, 11, 13, 15};
    const uint32_t index = survey->leapt;
    const nav3d_node *node = &survey->grid->nodes[index];
    const int piece = survey->piece++;
    const bool is_pad = node->volume != NAV3D_NO_VOLUME;
    if (piece >= TAI_COMPASS_POINTS + survey->island_count || node->open_sides == NAV3D_ALL_SIDES ||
        (is_pad && survey->sim->level.volumes[node->volume].kind != NAV3D_PUSH)) {
        survey->leapt++;
        survey->piece = 0;
        return;
    }
    pose_for(survey, node);
    if (piece >= TAI_COMPASS_POINTS) {
        survey_island(survey, index, survey->islands[piece - TAI_COMPASS_POINTS]);
    } else if (is_pad) {
        survey_launches(survey, index, order[piece]);
    } else {
        survey_leaps(survey, index, order[piece]);
    }
}

bool tai_nav3d_survey_advance(nav3d_survey *survey)
{
    nav3d_grid *grid = survey->grid;
    const nav3d_level *level = &survey->sim->level;
    const int places = level->item_count + level->objective_count;
    if (survey->spawns_added < level->spawn_count) {
        const uint32_t node =
            add_arrival(survey, level->spawns[survey->spawns_added++], tai_vec(0, 0, 0));
        if (node != NAV3D_NONE) {
            grid->nodes[node].flags |= NAV3D_SPAWN;
        }
    } else if (survey->walked < grid->node_count) {
        walk_from(survey, survey->walked++);
    } else if (survey->leapt < grid->node_count && survey->places_added == places) {
        leap_from_next(survey);
    } else if (survey->places_added < places) {
        const int next = survey->places_added++;
        pose_for(survey, &(nav3d_node){.mover = NAV3D_NO_MOVER});
        add_place(survey, next < level->item_count ? level->items[next]
                                                   : level->objectives[next - level->item_count]);
    } else {
        return false;
    }
    return true;
}
