#include "nav3d/corridor.h"

#include <string.h>

enum { NODES_IN_A_STEP = 6 };

static const float AT_NODE = 0.75F;    /* cells */
static const float OUT_OF_STEP = 0.6F; /* cells: too high to walk on to */
static const float STRAIGHT_ON = 0.6F;
static const float NARROW_LEAD = 1.15F; /* cells */

void tai_nav3d_corridor_set(nav3d_corridor *corridor, const nav3d_grid *grid, const uint32_t *nodes,
                            int count)
{
    int passed = 0;
    while (count > 0 && passed < corridor->count && corridor->nodes[passed] != nodes[0]) {
        passed++;
    }
    tai_nav3d_corridor_skip(corridor, count > 0 ? passed : corridor->count);
    int shared = 0;
    while (shared < corridor->count && shared < count && corridor->nodes[shared] == nodes[shared]) {
        shared++;
    }
    for (corridor->count = shared; corridor->count < count; corridor->count++) {
        const int i = corridor->count;
        /* The game may have given the world a graph that is not ours. */
        if (nodes[i] >= grid->node_count) {
            return;
        }
        corridor->nodes[i] = nodes[i];
        if (i > 0) {
            corridor->links[i - 1] = tai_nav3d_link_between(grid, nodes[i - 1], nodes[i]);
            if (corridor->links[i - 1] == NAV3D_NONE) {
                return;
            }
        }
    }
}

void tai_nav3d_corridor_skip(nav3d_corridor *corridor, int count)
{
    corridor->count -= count;
    if (count > 0) {
        memmove(corridor->nodes, corridor->nodes + count,
                (size_t)corridor->count * sizeof *corridor->nodes);
        memmove(corridor->links, corridor->links + count,
                (size_t)corridor->count * sizeof *corridor->links);
    }
}

int tai_nav3d_corridor_plain_links(const nav3d_corridor *corridor, const nav3d_grid *grid, int most)
{
    int count = 0;
    while (count < most && count + 1 < corridor->count &&
           nav3d_is_plain(nav3d_corridor_link(corridor, grid, count)->def.style)) {
        count++;
    }
    return count;
}

int tai_nav3d_corridor_nearest(const nav3d_corridor *corridor, const nav3d_grid *grid,
                               tai_vec3 feet)
{
    const int last = tai_nav3d_corridor_plain_links(corridor, grid, NODES_IN_A_STEP);
    int best = 0;
    float best_gap = INFINITY;
    for (int i = 0; i <= last; i++) {
        const tai_vec3 place = nav3d_corridor_node(corridor, grid, i)->feet;
        const float gap = tai_distance(place, feet);
        if (gap < best_gap && (i == 0 || place.z - feet.z < OUT_OF_STEP * grid->cell_size)) {
            best = i;
            best_gap = gap;
        }
    }
    return best;
}

static bool has_passed_first(const nav3d_corridor *corridor, const nav3d_grid *grid, tai_vec3 feet)
{
    const nav3d_node *first = nav3d_corridor_node(corridor, grid, 0);
    const tai_vec3 onward = tai_sub(nav3d_corridor_node(corridor, grid, 1)->feet, first->feet);
    return first->open_sides == NAV3D_ALL_SIDES ||
           tai_distance(feet, first->feet) < AT_NODE * grid->cell_size ||
           tai_dot(tai_sub(feet, first->feet), onward) > 0;
}

bool tai_nav3d_corridor_lead(const nav3d_corridor *corridor, const nav3d_grid *grid, tai_vec3 feet,
                             int last, float distance, tai_vec3 *lead)
{
    int next = last > 0 && has_passed_first(corridor, grid, feet) ? 1 : 0;
    *lead = nav3d_corridor_node(corridor, grid, next)->feet;
    float covered = tai_distance(feet, *lead);
    for (bool roomy = true; next < last; next++) {
        roomy = roomy && nav3d_corridor_node(corridor, grid, next)->open_sides == NAV3D_ALL_SIDES;
        const float left = (roomy ? distance : NARROW_LEAD * grid->cell_size) - covered;
        const tai_vec3 way = tai_sub(nav3d_corridor_node(corridor, grid, next + 1)->feet, *lead);
        const float length = tai_length(way);
        /* A bot that cut the corner at the foot of a ramp would run into the ramp's side. */
        if (lead->z + way.z - feet.z > OUT_OF_STEP * grid->cell_size &&
            tai_dot(tai_heading(feet, *lead), tai_unit(tai_flat(way))) < STRAIGHT_ON &&
            tai_distance_2d(feet, *lead) > AT_NODE * grid->cell_size / 2.0F) {
            return false;
        }
        if (left < length) {
            *lead = tai_advance(*lead, tai_unit(way), tai_max(left, 0));
            return false;
        }
        *lead = tai_add(*lead, way);
        covered += length;
    }
    return true;
}

/* Footing */

enum { NODES_IN_VIEW = 8 };

static const float HARMLESS_DROP = 40.0F;
static const float ON_THE_WAY = 48.0F;
static const float LONGEST_SKID_S = 1.5F;
static const float FALL_CHECK_S = 0.3F;
static const float HEALTH_TO_RISK = 0.8F;
static const float SLOPE_SPEED = 30.0F;
static const float SLOPE_DROP = 4.0F; /* in a cell */
static const float LIFT_OFF_S = 0.5F;
static const float DISASTER = 10000.0F;

static int nodes_in_view(const nav3d_situation *now)
{
    const int count = now->corridor->count;
    return count < NODES_IN_VIEW ? count : NODES_IN_VIEW;
}

/* The worst liquid that the body is in already, or that its corridor is about to cross. */
static tai_nav3d_liquid tolerated_liquid(const nav3d_situation *now)
{
    tai_nav3d_liquid worst =
        now->body->liquid > TAI_NAV3D_WATER ? now->body->liquid : TAI_NAV3D_WATER;
    for (int i = 1; i < nodes_in_view(now) / 2 + 1 && i < now->corridor->count; i++) {
        const tai_nav3d_liquid liquid = nav3d_corridor_node(now->corridor, now->grid, i)->liquid;
        worst = liquid > worst ? liquid : worst;
    }
    return worst;
}

static bool is_wanted_volume(const nav3d_situation *now, int volume)
{
    for (int i = 0; i < nodes_in_view(now); i++) {
        if (nav3d_corridor_node(now->corridor, now->grid, i)->volume == volume) {
            return true;
        }
    }
    return false;
}

static bool is_on_the_way(const nav3d_situation *now, tai_vec3 feet, tai_vec3 lead)
{
    if (feet.z > tai_min(now->body->feet.z, lead.z) - HARMLESS_DROP) {
        return true;
    }
    for (int i = 0; i < nodes_in_view(now); i++) {
        if (tai_distance(nav3d_corridor_node(now->corridor, now->grid, i)->feet, feet) <
            ON_THE_WAY) {
            return true;
        }
    }
    return false;
}

/* Damage grows evenly from the painful speed to the deadly one. */
float tai_nav3d_bearable_fall_speed(const tai_nav3d_physics *physics, const tai_nav3d_body *body)
{
    const float range = physics->deadly_fall_speed - physics->painful_fall_speed;
    return body->health > 0 && isfinite(range)
               ? physics->painful_fall_speed + HEALTH_TO_RISK * body->health * range
               : INFINITY;
}

bool tai_nav3d_footing_holds(const nav3d_situation *now, tai_nav3d_body *body,
                             tai_nav3d_input input, tai_vec3 lead)
{
    nav3d_sim *sim = now->sim;
    const tai_nav3d_liquid tolerated = tolerated_liquid(now);
    const float bearable = tai_nav3d_bearable_fall_speed(&sim->physics, now->body);
    bool halting = false;
    for (int left = (int)(LONGEST_SKID_S / sim->step_s); left > 0; left--) {
        tai_nav3d_step(sim, body, &input);
        const int volume = tai_nav3d_volume_touched(sim, body);
        if (volume != NAV3D_NO_VOLUME) {
            return is_wanted_volume(now, volume);
        }
        if (body->liquid > tolerated || -body->velocity.z > bearable ||
            !is_on_the_way(now, body->feet, lead)) {
            return false;
        }
        /* The step in which it halts still carries it a little way. */
        if (nav3d_swimming(body) || (halting && body->grounded)) {
            return true;
        }
        halting = tai_nav3d_can_halt(sim, body);
        input.jump = false;
        input.wish = body->grounded ? tai_nav3d_steer_at(sim, body, tai_vec(0, 0, 0))
                                    : tai_nav3d_steer_to(sim, body, lead, sim->physics.run_speed);
    }
    return false;
}

/* Is there a surveyed floor, far from any edge, no more than `depth` under the point? */
static bool is_inland(const nav3d_grid *grid, tai_vec3 point, float depth)
{
    const uint32_t found = tai_nav3d_node_in_cell(grid, point, depth);
    return found != NAV3D_NONE && !nav3d_node_is(&grid->nodes[found], NAV3D_EDGE) &&
           !nav3d_node_harms(&grid->nodes[found]) && grid->nodes[found].open_sides != 0;
}

/* Is all the ground that a flight would cover inland, as far as it goes or up to a wall? */
static bool can_fly(const nav3d_situation *now, float flight_s)
{
    const tai_nav3d_body *body = now->body;
    const float length = flight_s * tai_length(tai_flat(body->velocity)) + now->grid->cell_size;
    const tai_vec3 heading = tai_unit(tai_flat(body->velocity));
    for (int cell = 0; (float)cell * now->grid->cell_size < length; cell++) {
        const tai_vec3 point = tai_advance(body->feet, heading, (float)cell * now->grid->cell_size);
        if (!is_inland(now->grid, point, HARMLESS_DROP)) {
            return cell > 0 &&
                   tai_nav3d_node_in_cell(now->grid, point, HARMLESS_DROP) == NAV3D_NONE;
        }
    }
    return true;
}

/* Could the ground leave the body's feet, at the top of a ramp or of a way down? */
static bool may_lift_off(const nav3d_situation *now)
{
    const tai_nav3d_body *body = now->body;
    const tai_vec3 ahead =
        tai_advance(body->feet, tai_unit(tai_flat(body->velocity)), now->grid->cell_size);
    const uint32_t node = tai_nav3d_node_in_cell(now->grid, ahead, HARMLESS_DROP);
    return node != NAV3D_NONE && (body->velocity.z > SLOPE_SPEED ||
                                  now->grid->nodes[node].feet.z < body->feet.z - SLOPE_DROP);
}

/* A quick test that needs no movement step, which costs many traces. False means "unknown". */
static bool is_plainly_safe(const nav3d_situation *now, const tai_nav3d_input *input)
{
    nav3d_sim *sim = now->sim;
    const tai_nav3d_body *body = now->body;
    const tai_vec3 footfall = tai_nav3d_next_footfall(sim, body, input->wish);
    const float step_height = sim->physics.step_height;
    if (is_inland(now->grid, footfall, HARMLESS_DROP)) {
        return !sim->physics.rides_slopes || !may_lift_off(now) || can_fly(now, LIFT_OFF_S);
    }
    if (sim->physics.acceleration * sim->step_s < 1.0F) { /* it could not stop at once */
        return false;
    }
    const nav3d_hit floor =
        tai_nav3d_trace(sim, nav3d_hull_of(body), tai_raised(footfall, step_height),
                        tai_raised(footfall, -1), body->self);
    return !floor.stuck && floor.fraction < 1.0F && floor.normal.z >= NAV3D_FLOOR_SLOPE &&
           tai_length(tai_flat(body->velocity)) <= 1.1F * sim->physics.run_speed &&
           tai_nav3d_volume_in(sim, tai_nav3d_body_box(sim, floor.end, input->crouch)) ==
               NAV3D_NO_VOLUME &&
           tai_nav3d_liquid_at(sim, tai_raised(floor.end, 1)) <= TAI_NAV3D_WATER;
}

static bool is_safe(const nav3d_situation *now, tai_nav3d_input input, tai_vec3 lead)
{
    tai_nav3d_body body = *now->body;
    return is_plainly_safe(now, &input) || tai_nav3d_footing_holds(now, &body, input, lead);
}

tai_nav3d_input tai_nav3d_check_footing(const nav3d_situation *now, tai_nav3d_input input,
                                        tai_vec3 lead)
{
    static const struct {
        int turn;
        float pace;
    } choices[] = {{1, 1}, {-1, 1}, {0, 0.4F}, {2, 0.6F}, {-2, 0.6F}, {3, 0.4F}, {-3, 0.4F}};
    if (input.jump && can_fly(now, tai_nav3d_flight_s(now->sim, now->sim->physics.jump_speed, 0))) {
        return input;
    }
    input.jump = false;
    if (is_safe(now, input, lead)) {
        return input;
    }
    const nav3d_sim *sim = now->sim;
    const tai_vec3 heading = tai_heading(now->body->feet, lead);
    const float speed =
        tai_min(sim->physics.run_speed, tai_distance_2d(now->body->feet, lead) / sim->step_s);
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        input.wish = tai_nav3d_steer_at(
            sim, now->body,
            tai_scale(tai_turned(heading, choices[i].turn), choices[i].pace * speed));
        if (is_safe(now, input, lead)) {
            return input;
        }
    }
    input.wish = tai_nav3d_steer_at(sim, now->body, tai_vec(0, 0, 0));
    return input;
}

/* How badly a fall with this wish ends: 0 if it is on the way. */
static float fall_cost(const nav3d_situation *now, tai_vec3 firm_ground, tai_vec3 wish,
                       tai_vec3 lead)
{
    const nav3d_outcome fall =
        tai_nav3d_simulate_fall(now->sim, *now->body, wish, 0, NAV3D_NO_VOLUME);
    const tai_vec3 feet = fall.body.feet;
    const int volume = tai_nav3d_volume_touched(now->sim, &fall.body);
    const bool wading = nav3d_supported(&fall.body) && fall.body.liquid > TAI_NAV3D_WATER &&
                        fall.body.liquid <= tolerated_liquid(now);
    if (!fall.arrived && !wading) {
        return DISASTER + tai_distance(feet, firm_ground);
    }
    const bool astray = volume != NAV3D_NO_VOLUME ? !is_wanted_volume(now, volume)
                                                  : !is_on_the_way(now, feet, lead);
    return astray ? tai_distance(feet, lead) : 0;
}

static void choose_fall(const nav3d_situation *now, nav3d_fall *fall, tai_vec3 wish, tai_vec3 lead)
{
    float least = fall_cost(now, fall->firm_ground, wish, lead);
    fall->overruled = false;
    /* Steering back is tried first. The other directions are tried only to save the bot's life. */
    const tai_vec3 back = tai_unit(tai_scale(tai_flat(now->body->velocity), -1));
    const tai_vec3 first = tai_length(back) > 0 ? back : tai_compass(0);
    for (int turn = 0; turn < TAI_COMPASS_POINTS && least > (turn == 0 ? 0 : DISASTER); turn += 2) {
        const float cost = fall_cost(now, fall->firm_ground, tai_turned(first, turn), lead);
        if (cost < least) {
            least = cost;
            fall->overruled = true;
            fall->wish = tai_turned(first, turn);
        }
    }
}

tai_nav3d_input tai_nav3d_steer_fall(const nav3d_situation *now, nav3d_fall *fall,
                                     tai_nav3d_input input, tai_vec3 lead)
{
    const tai_nav3d_body *body = now->body;
    const float depth = 2.0F * nav3d_jump_height(&now->sim->physics);
    const tai_vec3 soon = tai_advance(body->feet, tai_flat(body->velocity), FALL_CHECK_S);
    const bool over_land = is_inland(now->grid, soon, depth) &&
                           is_inland(now->grid, tai_scale(tai_add(soon, body->feet), 0.5F), depth);
    if (now->time_s >= fall->checked_until_s && (!over_land || fall->overruled)) {
        fall->checked_until_s = now->time_s + FALL_CHECK_S;
        choose_fall(now, fall, input.wish, lead);
    }
    if (fall->overruled) {
        input.wish = fall->wish;
    }
    return input;
}
