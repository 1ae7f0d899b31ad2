#include "nav3d/grid.h"

#include "base/memory.h"

#include <string.h>

/* A node on another level is a worse match than one the same distance away on this. */
static const float HEIGHT_WEIGHT = 2.0F;

typedef struct cell {
    int32_t x, y;
} cell;

static cell cell_of(const nav3d_grid *grid, tai_vec3 point)
{
    return (cell){(int32_t)floorf(point.x / grid->cell_size + 0.5F),
                  (int32_t)floorf(point.y / grid->cell_size + 0.5F)};
}

static uint32_t bucket_of(cell at)
{
    return ((uint32_t)at.x + (uint32_t)at.y * 131U) % NAV3D_BUCKETS;
}

void tai_nav3d_grid_init(nav3d_grid *grid, const tai_allocator *allocator)
{
    grid->allocator = allocator;
    grid->cell_size = 2.0F * NAV3D_RADIUS;
    tai_nav3d_grid_clear(grid);
}

void tai_nav3d_grid_release(nav3d_grid *grid)
{
    tai_release(grid->allocator, grid->links);
    tai_release(grid->allocator, grid->link_lists);
    grid->links = NULL;
    grid->link_lists = NULL;
    grid->link_capacity = 0;
}

bool tai_nav3d_grid_reserve(nav3d_grid *grid, uint32_t link_count)
{
    if (link_count <= grid->link_capacity || grid->link_capacity == NAV3D_MAX_LINKS) {
        return true;
    }
    uint32_t capacity = link_count > 2 * grid->link_capacity ? link_count : 2 * grid->link_capacity;
    capacity = capacity < NAV3D_MAX_LINKS ? capacity : NAV3D_MAX_LINKS;
    nav3d_link *links = tai_allocate(grid->allocator, capacity, sizeof *links);
    nav3d_link_lists *lists = tai_allocate(grid->allocator, capacity, sizeof *lists);
    if (!links || !lists) {
        tai_release(grid->allocator, links);
        tai_release(grid->allocator, lists);
        return false;
    }
    if (grid->link_count > 0) {
        memcpy(links, grid->links, grid->link_count * sizeof *links);
        memcpy(lists, grid->link_lists, grid->link_count * sizeof *lists);
    }
    tai_nav3d_grid_release(grid);
    grid->links = links;
    grid->link_lists = lists;
    grid->link_capacity = capacity;
    return true;
}

void tai_nav3d_grid_clear(nav3d_grid *grid)
{
    grid->node_count = grid->link_count = 0;
    grid->overflowed = false;
    memset(grid->buckets, 0xFF, sizeof grid->buckets);
}

uint32_t tai_nav3d_grid_add_node(nav3d_grid *grid, nav3d_node node)
{
    if (grid->node_count == NAV3D_MAX_NODES) {
        grid->overflowed = true;
        return NAV3D_NONE;
    }
    const uint32_t index = grid->node_count++;
    uint32_t *bucket = &grid->buckets[bucket_of(cell_of(grid, node.feet))];
    grid->nodes[index] = node;
    grid->node_lists[index] = (nav3d_node_lists){*bucket, NAV3D_NONE, NAV3D_NONE};
    *bucket = index;
    return index;
}

uint32_t tai_nav3d_grid_add_link(nav3d_grid *grid, nav3d_link link)
{
    if (grid->link_count == grid->link_capacity) {
        grid->overflowed = true;
        return NAV3D_NONE;
    }
    const uint32_t index = grid->link_count++;
    uint32_t *first_out = &grid->node_lists[link.from].first_out;
    uint32_t *first_in = &grid->node_lists[link.to].first_in;
    grid->links[index] = link;
    grid->link_lists[index] = (nav3d_link_lists){*first_out, *first_in};
    *first_out = *first_in = index;
    return index;
}

tai_vec3 tai_nav3d_cell_centre(const nav3d_grid *grid, tai_vec3 point)
{
    const cell at = cell_of(grid, point);
    return tai_vec((float)at.x * grid->cell_size, (float)at.y * grid->cell_size, point.z);
}

uint32_t tai_nav3d_node_in_cell(const nav3d_grid *grid, tai_vec3 point, float rise)
{
    const cell at = cell_of(grid, point);
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = grid->buckets[bucket_of(at)]; i != NAV3D_NONE;
         i = grid->node_lists[i].next_in_bucket) {
        const nav3d_node *node = &grid->nodes[i];
        const float gap = fabsf(node->feet.z - point.z);
        if (gap <= rise && node->volume == NAV3D_NO_VOLUME &&
            tai_distance_2d(node->feet, point) < 2.0F * grid->cell_size) {
            best = i;
            rise = gap;
        }
    }
    return best;
}

uint32_t tai_nav3d_node_near(const nav3d_grid *grid, tai_vec3 point, float rise)
{
    uint32_t best = NAV3D_NONE;
    float best_gap = INFINITY;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            const tai_vec3 beside =
                tai_advance(point, tai_vec((float)x, (float)y, 0), grid->cell_size);
            const uint32_t node = tai_nav3d_node_in_cell(grid, beside, rise);
            if (node == NAV3D_NONE) {
                continue;
            }
            const tai_vec3 feet = grid->nodes[node].feet;
            const float gap =
                tai_distance_2d(feet, point) + HEIGHT_WEIGHT * fabsf(feet.z - point.z);
            if (gap < best_gap) {
                best = node;
                best_gap = gap;
            }
        }
    }
    return best;
}

uint32_t tai_nav3d_link_between(const nav3d_grid *grid, uint32_t from, uint32_t to)
{
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = grid->node_lists[from].first_out; i != NAV3D_NONE;
         i = grid->link_lists[i].next_out) {
        if (grid->links[i].to == to &&
            (best == NAV3D_NONE || grid->links[i].seconds < grid->links[best].seconds)) {
            best = i;
        }
    }
    return best;
}

nav3d_move tai_nav3d_move_between(const nav3d_sim *sim, const nav3d_node *from,
                                  const nav3d_node *to, nav3d_move_def def)
{
    def.via = def.style == NAV3D_WARP ? from->feet : def.via;
    return (nav3d_move){.def = def,
                        .to = to->volume == NAV3D_NO_VOLUME
                                  ? to->feet
                                  : tai_nav3d_volume_entrance(sim, to->volume, from->feet),
                        .from_volume = from->volume,
                        .to_volume = to->volume,
                        .tolerated = from->liquid > to->liquid ? from->liquid : to->liquid};
}

/* Flood fill */

enum { VISITS_PER_TRACE = 12 };

static const float DOOR_DELAY_S = 5.0F;

void tai_nav3d_flood_start(nav3d_flood *flood, float limit_s, int shut_door)
{
    flood->number++;
    flood->limit_s = limit_s;
    flood->shut_door = shut_door;
    flood->reached_count = flood->head = flood->waiting = 0;
}

static void offer(nav3d_flood *flood, uint32_t node, uint32_t parent, float seconds)
{
    if (seconds > flood->limit_s || seconds >= nav3d_flood_seconds(flood, node)) {
        return;
    }
    nav3d_reach *reach = &flood->nodes[node];
    const bool fresh = reach->flood != flood->number;
    if (fresh) {
        flood->reached[flood->reached_count++] = node;
    }
    if (fresh || !reach->queued) {
        flood->queue[(flood->head + flood->waiting++) % NAV3D_MAX_NODES] = node;
    }
    *reach = (nav3d_reach){flood->number, seconds, parent, true};
}

void tai_nav3d_flood_seed(nav3d_flood *flood, uint32_t node, float seconds)
{
    offer(flood, node, NAV3D_NONE, seconds);
}

static bool boards(const nav3d_node *from, const nav3d_node *to)
{
    return to->mover != NAV3D_NO_MOVER && to->mover != from->mover;
}

/* What the flood adds to a link's time, on account of its `shut_door`. */
static float delay_of(const nav3d_flood *flood, const nav3d_grid *grid, const nav3d_link *link)
{
    if (flood->shut_door == NAV3D_EVERY_DOOR) {
        return link->door != NAV3D_NO_MOVER ? DOOR_DELAY_S : 0;
    }
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    const bool barred = link->door == flood->shut_door ||
                        (to->mover == flood->shut_door && boards(from, to)) ||
                        (from->mover == flood->shut_door && link->def.style == NAV3D_RIDE);
    return barred ? INFINITY : 0;
}

/* The Bellman-Ford-Moore search. Links are so alike in cost that few nodes are visited twice. */
uint32_t tai_nav3d_flood_run(nav3d_flood *flood, const nav3d_grid *grid)
{
    uint32_t visits = 0;
    for (; flood->waiting > 0; visits++) {
        const uint32_t node = flood->queue[flood->head];
        flood->head = (flood->head + 1) % NAV3D_MAX_NODES;
        flood->waiting--;
        flood->nodes[node].queued = false;
        for (uint32_t i = grid->node_lists[node].first_out; i != NAV3D_NONE;
             i = grid->link_lists[i].next_out) {
            const nav3d_link *link = &grid->links[i];
            const float delay_s =
                flood->shut_door == NAV3D_NO_MOVER ? 0 : delay_of(flood, grid, link);
            offer(flood, link->to, node, flood->nodes[node].seconds + link->seconds + delay_s);
        }
    }
    return visits / VISITS_PER_TRACE;
}

/* The core's graph */

static const float FARTHEST_SWITCH_S = 20.0F;
static const float OBJECTIVE_RISE = 96.0F;

/* What makes a link look slower than it is, so that paths keep to the middle of safe ground. */
static const float WALL_SURCHARGE = 1.1F;
static const float EDGE_SURCHARGE = 1.25F;
static const float HAZARD_SURCHARGE = 2.0F;
static const float BOARDING_S = 0.5F;
static const float WADING_IN_S = 4.0F;
static const float FAILURE_S = 2.0F;

/* The core refuses a whole graph for one link that takes longer. */
static const float HIGHEST_PRICE_S = 3600.0F;

void tai_nav3d_price_door(nav3d_sim *sim, nav3d_grid *grid, nav3d_flood *flood, int door)
{
    const nav3d_mover *mover = &sim->level.movers[door];
    if (mover->kind == NAV3D_LIFT || mover->trigger != TAI_NAV3D_BY_SWITCH) {
        return;
    }
    tai_nav3d_flood_start(flood, FARTHEST_SWITCH_S, door);
    for (uint32_t i = 0; i < grid->node_count; i++) {
        if (tai_nav3d_switch_at(sim, door, grid->nodes[i].feet, NULL)) {
            tai_nav3d_flood_seed(flood, i, 0);
        }
    }
    sim->effort += tai_nav3d_flood_run(flood, grid) + grid->link_count / 200;
    const tai_box frame = tai_box_grown(mover->box, -1);
    for (uint32_t i = 0; i < grid->link_count; i++) {
        nav3d_link *link = &grid->links[i];
        const nav3d_node *to = &grid->nodes[link->to];
        if (link->door == door) {
            const tai_box body = tai_nav3d_body_box(sim, grid->nodes[link->from].feet, false);
            link->switch_cost_s =
                tai_boxes_meet(body, frame) ? 0 : 2.0F * nav3d_flood_seconds(flood, link->from);
        } else if (to->mover == door && to->stop > 0 && boards(&grid->nodes[link->from], to)) {
            /* With no switch on this side, it may still be there from an earlier trip. */
            link->switch_cost_s =
                2.0F * tai_min(nav3d_flood_seconds(flood, link->from), FARTHEST_SWITCH_S);
        }
    }
}

static bool is_sound(const nav3d_level *level, const nav3d_grid *grid, const nav3d_link *link)
{
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    return link->failures < NAV3D_FAILURES_TO_DROP &&
           (to->liquid != TAI_NAV3D_LAVA || from->liquid == TAI_NAV3D_LAVA) &&
           !(boards(from, to) && to->stop > 0 && level->movers[to->mover].kind == NAV3D_LIFT);
}

static uint32_t release(nav3d_grid *grid, uint32_t node, uint32_t *queue, uint32_t count)
{
    if (node != NAV3D_NONE && nav3d_node_is(&grid->nodes[node], NAV3D_TRAPPED)) {
        grid->nodes[node].flags &= (uint8_t)~NAV3D_TRAPPED;
        queue[count++] = node;
    }
    return count;
}

/* Clears NAV3D_TRAPPED on every node that leads to one in the queue. With `lenient`, a door counts
 * even from the side that has no switch, as it must for a closet that was opened from outside. */
static uint32_t release_upstream(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue,
                                 uint32_t count, bool lenient)
{
    for (uint32_t head = 0; head < count; head++) {
        for (uint32_t i = grid->node_lists[queue[head]].first_in; i != NAV3D_NONE;
             i = grid->link_lists[i].next_in) {
            nav3d_link *link = &grid->links[i];
            if (nav3d_node_is(&grid->nodes[link->from], NAV3D_TRAPPED) &&
                is_sound(level, grid, link) && (lenient || isfinite(link->switch_cost_s))) {
                link->switch_cost_s = isfinite(link->switch_cost_s) ? link->switch_cost_s : 0;
                count = release(grid, link->from, queue, count);
            }
        }
    }
    return count;
}

typedef struct area {
    uint32_t node, size; /* one of its nodes, and how many it has */
} area;

/* Releases the trapped, harmless nodes that links join both ways to the queue's last. */
static uint32_t release_area(nav3d_grid *grid, uint32_t *queue, uint32_t count)
{
    for (uint32_t head = count - 1; head < count; head++) {
        for (uint32_t i = grid->node_lists[queue[head]].first_out; i != NAV3D_NONE;
             i = grid->link_lists[i].next_out) {
            const uint32_t to = grid->links[i].to;
            if (nav3d_node_is(&grid->nodes[to], NAV3D_TRAPPED) &&
                !nav3d_node_harms(&grid->nodes[to]) &&
                tai_nav3d_link_between(grid, to, queue[head]) != NAV3D_NONE) {
                count = release(grid, to, queue, count);
            }
        }
    }
    return count;
}

/* Finds the two largest trapped areas, and leaves them trapped. */
static void find_largest_areas(nav3d_grid *grid, uint32_t *queue, area largest[2])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        if (!nav3d_node_is(&grid->nodes[i], NAV3D_TRAPPED) || nav3d_node_harms(&grid->nodes[i])) {
            continue;
        }
        const area found = {i, release_area(grid, queue, release(grid, i, queue, count)) - count};
        count += found.size;
        if (found.size > largest[0].size) {
            largest[1] = largest[0];
            largest[0] = found;
        } else if (found.size > largest[1].size) {
            largest[1] = found;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        grid->nodes[queue[i]].flags |= NAV3D_TRAPPED;
    }
}

/* Players may spawn in a lobby, which they leave for good by a drop or a teleporter. A trapped area
 * that is larger than all untrapped ground is then the arena, and one nearly as large is the other
 * team's half. Starts the queue anew with a node of each, and returns its length. */
static uint32_t release_arena(nav3d_grid *grid, uint32_t *queue, uint32_t released)
{
    area largest[2] = {{0}};
    if (grid->node_count > 2 * released) {
        find_largest_areas(grid, queue, largest);
    }
    uint32_t count = 0;
    for (int i = 0; i < 2; i++) {
        if (largest[i].size > released && 4 * largest[i].size >= 3 * largest[0].size) {
            count = release(grid, largest[i].node, queue, count);
        }
    }
    return count;
}

void tai_nav3d_find_traps(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        grid->nodes[i].flags |= NAV3D_TRAPPED;
        if (nav3d_node_is(&grid->nodes[i], NAV3D_SPAWN)) {
            count = release(grid, i, queue, count);
        }
    }
    for (int i = 0; i < level->objective_count; i++) {
        count = release(grid, tai_nav3d_node_near(grid, level->objectives[i], OBJECTIVE_RISE),
                        queue, count);
    }
    count = release_upstream(level, grid, queue, count, false);
    if (level->switch_count > 0) {
        count = release_upstream(level, grid, queue, count, true);
    }
    if (level->objective_count == 0) {
        release_upstream(level, grid, queue, release_arena(grid, queue, count), true);
    }
}

/* The core wanders and dodges only along walking links, so a link that is unsafe for that is given
 * another kind. */
static tai_link_kind kind_of(const nav3d_sim *sim, const nav3d_grid *grid, const nav3d_link *link)
{
    static const tai_link_kind kinds[NAV3D_STYLES] = {
        [NAV3D_WALK] = TAI_LINK_WALK,       [NAV3D_CRAWL] = TAI_LINK_CROUCH,
        [NAV3D_SWIM] = TAI_LINK_SWIM,       [NAV3D_DROP] = TAI_LINK_DROP,
        [NAV3D_JUMP] = TAI_LINK_JUMP,       [NAV3D_WATER_JUMP] = TAI_LINK_CLIMB,
        [NAV3D_CLIMB] = TAI_LINK_CLIMB,     [NAV3D_DESCEND] = TAI_LINK_CLIMB,
        [NAV3D_LAUNCH] = TAI_LINK_JUMP_PAD, [NAV3D_WARP] = TAI_LINK_TELEPORT,
        [NAV3D_RIDE] = TAI_LINK_RIDE};
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    if (link->def.style != NAV3D_WALK) {
        return kinds[link->def.style];
    }
    if (boards(from, to)) {
        return TAI_LINK_RIDE;
    }
    const bool one_way = from->feet.z - to->feet.z > sim->physics.step_height &&
                         tai_nav3d_link_between(grid, link->to, link->from) == NAV3D_NONE;
    const bool unsafe = nav3d_node_harms(to) || to->volume != NAV3D_NO_VOLUME ||
                        (nav3d_node_is(to, NAV3D_HAZARD) && !nav3d_node_is(from, NAV3D_HAZARD));
    return one_way || unsafe ? TAI_LINK_DROP : TAI_LINK_WALK;
}

static const float LEDGE_SHARE = 0.05F; /* of `peril_s`, for each pace beside a drop */

static float peril_price(const tai_nav3d_physics *physics, const nav3d_node *from,
                         const nav3d_node *to, nav3d_style style)
{
    const bool perilous = (style == NAV3D_JUMP || style == NAV3D_DROP) &&
                          (nav3d_node_is(from, NAV3D_HAZARD) || nav3d_node_is(to, NAV3D_HAZARD));
    const bool on_a_ledge = nav3d_is_plain(style) && nav3d_node_is(from, NAV3D_HAZARD) &&
                            nav3d_node_is(to, NAV3D_HAZARD);
    return (on_a_ledge ? LEDGE_SHARE * physics->peril_s : 0) +
           (style == NAV3D_JUMP ? physics->jump_s : 0) + (perilous ? physics->peril_s : 0);
}

static float price_of(const nav3d_sim *sim, const nav3d_grid *grid, const nav3d_link *link)
{
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    float surcharge = 1.0F;
    if (nav3d_is_plain(link->def.style) && to->open_sides != NAV3D_ALL_SIDES) {
        surcharge = nav3d_node_is(to, NAV3D_EDGE) ? EDGE_SURCHARGE : WALL_SURCHARGE;
        surcharge = nav3d_node_is(to, NAV3D_HAZARD) ? HAZARD_SURCHARGE : surcharge;
    }
    return link->seconds * surcharge + link->switch_cost_s + FAILURE_S * (float)link->failures +
           peril_price(&sim->physics, from, to, link->def.style) +
           (boards(from, to) ? BOARDING_S : 0) +
           (nav3d_node_harms(to) && !nav3d_node_harms(from) ? WADING_IN_S : 0);
}

static tai_vec3 centre_for_core(const nav3d_sim *sim, tai_vec3 feet)
{
    return nav3d_to_world(&sim->game, tai_raised(feet, sim->physics.centre_height));
}

static tai_node node_for_core(const nav3d_sim *sim, const nav3d_node *node)
{
    const unsigned restless = NAV3D_AFLOAT | NAV3D_HAZARD | NAV3D_DOORWAY | NAV3D_LOW;
    const bool harmful = nav3d_node_harms(node) || nav3d_node_is(node, NAV3D_TRAPPED);
    const bool no_stop = harmful || nav3d_node_is(node, restless) ||
                         node->volume != NAV3D_NO_VOLUME || node->mover != NAV3D_NO_MOVER;
    return (tai_node){centre_for_core(sim, node->feet),
                      (no_stop ? TAI_NODE_NO_STOP : 0U) | (harmful ? TAI_NODE_HARMFUL : 0U)};
}

/* Whoever waits where players appear gets in their way, or is killed by them. */
static void forbid_stopping_around(const nav3d_grid *grid, uint32_t node, tai_node *nodes)
{
    nodes[node].flags |= TAI_NODE_NO_STOP;
    for (uint32_t i = grid->node_lists[node].first_out; i != NAV3D_NONE;
         i = grid->link_lists[i].next_out) {
        if (grid->links[i].def.style == NAV3D_WALK) {
            nodes[grid->links[i].to].flags |= TAI_NODE_NO_STOP;
        }
    }
}

/* Is it a jump that takes off from the lip of a ledge, rather than from its node? */
static bool has_own_take_off(const nav3d_grid *grid, const nav3d_link *link)
{
    return link->def.style == NAV3D_JUMP &&
           tai_distance(link->def.via, grid->nodes[link->from].feet) > 0;
}

uint32_t tai_nav3d_count_take_offs(const nav3d_grid *grid)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->link_count; i++) {
        count += has_own_take_off(grid, &grid->links[i]);
    }
    return count;
}

tai_graph_def tai_nav3d_graph_of(const nav3d_sim *sim, const nav3d_grid *grid, tai_node *nodes,
                                 tai_link *links, tai_link_ends *ends)
{
    tai_graph_def def = {.size = sizeof def,
                         .host_unsticks = true,
                         .nodes = nodes,
                         .node_count = grid->node_count,
                         .links = links,
                         .link_ends = ends,
                         .link_count = 0};
    def.typical_speed = sim->game.outward * sim->physics.run_speed / EDGE_SURCHARGE;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        nodes[i] = node_for_core(sim, &grid->nodes[i]);
    }
    for (uint32_t i = 0; i < grid->node_count; i++) {
        if (nav3d_node_is(&grid->nodes[i], NAV3D_SPAWN)) {
            forbid_stopping_around(grid, i, nodes);
        }
    }
    for (uint32_t i = 0; i < grid->link_count; i++) {
        const nav3d_link *link = &grid->links[i];
        if (link->def.style == NAV3D_WARP) {
            forbid_stopping_around(grid, link->to, nodes);
        }
        const bool entraps = nav3d_node_is(&grid->nodes[link->to], NAV3D_TRAPPED) &&
                             !nav3d_node_is(&grid->nodes[link->from], NAV3D_TRAPPED);
        if (!entraps && isfinite(link->switch_cost_s) && is_sound(&sim->level, grid, link)) {
            if (has_own_take_off(grid, link)) {
                ends[def.link_ends_count++] = (tai_link_ends){
                    def.link_count, centre_for_core(sim, link->def.via), nodes[link->to].position};
            }
            links[def.link_count++] = (tai_link){
                link->from, link->to, tai_min(price_of(sim, grid, link), HIGHEST_PRICE_S),
                kind_of(sim, grid, link)};
        }
    }
    return def;
}
