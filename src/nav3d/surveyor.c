#include "nav3d/surveyor.h"

/* Spots, nodes and links */

tai_nav3d_body tai_nav3d_body_on(nav3d_sim *sim, const nav3d_node *node)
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

bool tai_nav3d_find_spot_below(nav3d_surveyor *surveyor, tai_vec3 from, float depth,
                               nav3d_spot *spot)
{
    nav3d_sim *sim = surveyor->sim;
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

nav3d_spot tai_nav3d_spot_of(nav3d_surveyor *surveyor, const tai_nav3d_body *body)
{
    return (nav3d_spot){body->feet, tai_nav3d_volume_touched(surveyor->sim, body)};
}

bool tai_nav3d_spot_hurts(const nav3d_surveyor *surveyor, nav3d_spot spot)
{
    return spot.volume != NAV3D_NO_VOLUME &&
           surveyor->sim->level.volumes[spot.volume].kind == NAV3D_HURT;
}

uint32_t tai_nav3d_node_of_spot(const nav3d_surveyor *surveyor, nav3d_spot spot)
{
    const nav3d_grid *grid = surveyor->grid;
    if (spot.volume != NAV3D_NO_VOLUME) {
        return tai_nav3d_node_in_volume(grid, spot.volume, spot.feet, SAME_ENTRANCE);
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
static int deck_under(nav3d_surveyor *surveyor, tai_vec3 feet)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_box body = tai_nav3d_body_box(sim, feet, true);
    for (int i = 0; i < sim->level.mover_count; i++) {
        const nav3d_mover *mover = &sim->level.movers[i];
        const tai_box deck = tai_box_moved(mover->box, mover->stops[surveyor->stops[i]]);
        /* A wall that has sunk into the floor carries nobody, but has to be down all the same. */
        if (surveyor->stops[i] > 0 && nav3d_shuttles(mover) &&
            tai_boxes_meet(tai_box_grown(body, -1), tai_box_moved(mover->box, mover->stops[0]))) {
            return i;
        }
        if (nav3d_is_gate(mover) ||
            !tai_boxes_meet(body,
                            tai_box_around(deck, tai_box_moved(deck, tai_vec(0, 0, SAME_FLOOR))))) {
            continue;
        }
        if ((mover->kind == NAV3D_LIFT && mover->stop_count > 1 && surveyor->stops[i] == 0) ||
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

static bool is_swept(const nav3d_sim *sim, tai_vec3 feet)
{
    const tai_vec3 middle = tai_raised(feet, sim->physics.height / 2.0F);
    for (int i = 0; i < sim->level.mover_count; i++) {
        if (tai_nav3d_mover_sweeps(&sim->level.movers[i], &sim->game, middle)) {
            return true;
        }
    }
    return false;
}

nav3d_node tai_nav3d_describe_spot(nav3d_surveyor *surveyor, nav3d_spot spot)
{
    nav3d_sim *sim = surveyor->sim;
    const nav3d_spot upright = {
        spot.feet, tai_nav3d_volume_in(sim, tai_nav3d_body_box(sim, spot.feet, false))};
    const bool low = tai_nav3d_trace(sim, TAI_NAV3D_STANDING, spot.feet, spot.feet, NULL).stuck ||
                     tai_nav3d_spot_hurts(surveyor, upright);
    const tai_nav3d_body body = tai_nav3d_body_at(sim, spot.feet, low);
    const int mover = deck_under(surveyor, spot.feet);
    return (nav3d_node){
        .feet = spot.feet,
        .volume = (int16_t)spot.volume,
        .mover = (int16_t)mover,
        .stop = mover == NAV3D_NO_MOVER ? 0 : surveyor->stops[mover],
        .flags =
            (uint16_t)((low ? NAV3D_LOW : 0) | (nav3d_swimming(&body) ? NAV3D_AFLOAT : 0) |
                       (body.depth == TAI_NAV3D_OVER_THE_HEAD ? NAV3D_SUBMERGED : 0) |
                       (is_at_a_leaf(sim, spot.feet) || is_swept(sim, spot.feet) ? NAV3D_DOORWAY
                                                                                 : 0)),
        .liquid = (uint16_t)body.liquid};
}

uint32_t tai_nav3d_add_spot(nav3d_surveyor *surveyor, nav3d_spot spot)
{
    const uint32_t known = tai_nav3d_node_of_spot(surveyor, spot);
    if (known == NAV3D_NONE) {
        return tai_nav3d_grid_add_node(surveyor->grid, tai_nav3d_describe_spot(surveyor, spot));
    }
    /* A node that was first found with a lift beside it has turned out to be firm ground. */
    nav3d_node *node = &surveyor->grid->nodes[known];
    if (node->mover != NAV3D_NO_MOVER && node->stop != surveyor->stops[node->mover]) {
        node->mover = NAV3D_NO_MOVER;
        node->stop = 0;
    }
    return known;
}

static bool stands_on(nav3d_sim *sim, const nav3d_node *node, int span)
{
    return tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, tai_raised(node->feet, 1),
                           tai_raised(node->feet, -1), NULL)
               .mover == span;
}

/* The gate that must be open for a body to get from one to the other, or none. */
static int door_between(nav3d_sim *sim, const nav3d_node *from, const nav3d_node *to)
{
    const bool low = nav3d_node_is(from, NAV3D_LOW) || nav3d_node_is(to, NAV3D_LOW);
    const tai_box first = tai_box_grown(tai_nav3d_body_box(sim, from->feet, low), -1);
    const tai_vec3 way = tai_sub(to->feet, from->feet);
    const tai_box all = tai_box_around(first, tai_box_moved(first, way));
    const int samples = 1 + (int)(tai_length(way) / DOOR_SAMPLE);
    for (int i = 0; i < sim->level.mover_count; i++) {
        const nav3d_mover *mover = &sim->level.movers[i];
        if (mover->kind == NAV3D_SPAN &&
            tai_boxes_meet(tai_box_grown(all, 2), tai_nav3d_mover_bounds(mover)) &&
            (stands_on(sim, from, i) || stands_on(sim, to, i))) {
            return i;
        }
        if (!nav3d_is_gate(mover) || !tai_boxes_meet(all, mover->box)) {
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

uint32_t tai_nav3d_add_link(nav3d_surveyor *surveyor, uint32_t from, uint32_t to,
                            nav3d_move_def def, float seconds)
{
    nav3d_node *start = &surveyor->grid->nodes[from];
    const nav3d_node *end = &surveyor->grid->nodes[to];
    const int door =
        def.style == NAV3D_WARP ? NAV3D_NO_MOVER : door_between(surveyor->sim, start, end);
    if (door != NAV3D_NO_MOVER) {
        start->flags |= NAV3D_DOORWAY;
    }
    seconds = tai_max(seconds, 0.01F) * liquid_surcharges[end->liquid] *
              (nav3d_node_is(end, NAV3D_SUBMERGED) ? AIRLESS_SURCHARGE : 1.0F);
    if (nav3d_node_is(end, NAV3D_DOORWAY) && is_at_a_leaf(surveyor->sim, end->feet)) {
        seconds += LEAF_S;
    }
    return tai_nav3d_grid_add_link(
        surveyor->grid,
        (nav3d_link){
            .from = from, .to = to, .seconds = seconds, .def = def, .door = (int16_t)door});
}

bool tai_nav3d_find_landing(nav3d_surveyor *surveyor, tai_vec3 over, float depth, nav3d_spot *spot)
{
    return tai_nav3d_find_spot_below(surveyor, tai_nav3d_cell_centre(surveyor->grid, over), depth,
                                     spot) ||
           tai_nav3d_find_spot_below(surveyor, over, depth, spot);
}

/* Posing the movers */

static const float UNSTICKING = 2.0F;

static bool ever_opens(const nav3d_level *level, int gate)
{
    const nav3d_mover *mover = &level->movers[gate];
    return mover->trigger != TAI_NAV3D_BY_SWITCH || mover->starts_open || mover->timed ||
           tai_nav3d_next_procedure(level, gate, NAV3D_ANY_STOP, NULL) != NULL;
}

void tai_nav3d_borrow_game(nav3d_surveyor *surveyor)
{
    const nav3d_game *game = &surveyor->sim->game;
    const nav3d_level *level = &surveyor->sim->level;
    tai_nav3d_game_hide_bodies(game, true);
    for (int i = 0; i < level->mover_count; i++) {
        nav3d_mover *mover = &level->movers[i];
        if (!nav3d_is_gate(mover)) {
            tai_nav3d_mover_pose(mover, game, &mover->stops[0]);
        } else if (ever_opens(level, i)) {
            tai_nav3d_mover_pose_open(mover, game);
        } else {
            tai_nav3d_mover_pose(mover, game, mover->rest.solid ? &(tai_vec3){0} : NULL);
        }
        surveyor->stops[i] = 0;
    }
}

void tai_nav3d_return_game(nav3d_surveyor *surveyor)
{
    const nav3d_sim *sim = surveyor->sim;
    for (int i = 0; i < sim->level.mover_count; i++) {
        tai_nav3d_mover_return(&sim->level.movers[i], &sim->game);
    }
    tai_nav3d_game_hide_bodies(&sim->game, false);
}

void tai_nav3d_pose_mover(nav3d_surveyor *surveyor, int index, int stop)
{
    nav3d_mover *mover = &surveyor->sim->level.movers[index];
    if (surveyor->stops[index] != stop) {
        surveyor->stops[index] = (uint8_t)stop;
        tai_nav3d_mover_pose(mover, &surveyor->sim->game, &mover->stops[stop]);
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

void tai_nav3d_pose_for(nav3d_surveyor *surveyor, const nav3d_node *node)
{
    const nav3d_level *level = &surveyor->sim->level;
    for (int i = 0; i < level->mover_count; i++) {
        if (i == node->mover) {
            tai_nav3d_pose_mover(surveyor, i, node->stop);
        } else {
            const nav3d_mover *mover = &level->movers[i];
            tai_nav3d_pose_mover(surveyor, i,
                                 nav3d_shuttles(mover) ? nearest_stop(mover, node->feet) : 0);
        }
    }
}

uint32_t tai_nav3d_add_arrival(nav3d_surveyor *surveyor, tai_vec3 feet, tai_vec3 velocity)
{
    nav3d_sim *sim = surveyor->sim;
    tai_nav3d_body body = tai_nav3d_body_at(sim, tai_raised(feet, UNSTICKING), false);
    body.velocity = velocity;
    const nav3d_outcome fall =
        tai_nav3d_simulate_fall(sim, body, tai_vec(0, 0, 0), 0, NAV3D_NO_VOLUME);
    return fall.arrived ? tai_nav3d_add_spot(surveyor, tai_nav3d_spot_of(surveyor, &fall.body))
                        : NAV3D_NONE;
}
