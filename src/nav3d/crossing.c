#include "nav3d/crossing.h"

enum { NEIGHBOURHOOD = 2 /* cells */, MOST_NODES = 1024, STRIKES_TO_CONVICT = 2 };

/* The survey keeps only a leap every few paces along a brink. In neighbourhoods. */
static const float BETWEEN_LEAPS = 4.0F;

enum { MOMENT = 2 }; /* ticks */

/* In ticks, for each conviction in a row. */
static const uint16_t SENTENCES[] = {6, 24, 96};

static const float SAME_WAY = 0.3F; /* a cosine */
static const float SAME_LEVEL = 48.0F;
static const float LONGEST_WAY_ROUND_S = 120.0F;

/* Finding a crossing */

typedef struct likeness {
    nav3d_sim *sim;
    const nav3d_grid *grid;
    const nav3d_link *model;
} likeness;

static tai_vec3 way_of(const nav3d_grid *grid, const nav3d_link *link)
{
    return tai_sub(grid->nodes[link->to].feet, grid->nodes[link->from].feet);
}

static bool is_flight(unsigned style)
{
    return style == NAV3D_DROP || style == NAV3D_JUMP;
}

static bool is_walled_off(const likeness *like, const nav3d_link *link)
{
    const float step = like->sim->physics.step_height;
    const tai_vec3 from = tai_raised(like->grid->nodes[link->from].feet, step);
    const tai_vec3 to = tai_raised(like->grid->nodes[link->to].feet, step);
    return tai_nav3d_trace(like->sim, TAI_NAV3D_CROUCHED, from, to, NULL).fraction < 1;
}

/* For a link that starts beside one of the crossing. */
static bool belongs(const likeness *like, const nav3d_link *link)
{
    const nav3d_link *model = like->model;
    const nav3d_node *nodes = like->grid->nodes;
    const tai_vec3 way = way_of(like->grid, link);
    const tai_vec3 model_way = way_of(like->grid, model);
    const bool along = tai_dot(tai_unit(tai_flat(way)), tai_unit(tai_flat(model_way))) > SAME_WAY;
    const bool as_high = fabsf(way.z - model_way.z) < SAME_LEVEL;
    if (link == model) {
        return true;
    }
    if (model->door != NAV3D_NO_MOVER) {
        return link->door == model->door && along;
    }
    if (nav3d_boards(&nodes[model->from], &nodes[model->to])) {
        return nodes[link->to].mover == nodes[model->to].mover &&
               nav3d_boards(&nodes[link->from], &nodes[link->to]);
    }
    if (nav3d_is_plain(model->def.style)) {
        return like->sim && nav3d_is_plain(link->def.style) && along && is_walled_off(like, link);
    }
    if (is_flight(model->def.style) || model->def.style == NAV3D_WATER_JUMP) {
        return (is_flight(link->def.style) || link->def.style == model->def.style) && along &&
               as_high;
    }
    return link->def.style == model->def.style && as_high;
}

/* The flood's list of reached nodes is the queue, and its seconds are `hops` from the crossing. */
static void list_neighbours(const nav3d_grid *grid, nav3d_flood *flood, uint32_t node, float hops)
{
    for (int y = -NEIGHBOURHOOD; y <= NEIGHBOURHOOD; y++) {
        for (int x = -NEIGHBOURHOOD; x <= NEIGHBOURHOOD; x++) {
            const tai_vec3 beside = tai_advance(grid->nodes[node].feet,
                                                tai_vec((float)x, (float)y, 0), grid->cell_size);
            const uint32_t found = tai_nav3d_node_in_cell(grid, beside, SAME_LEVEL);
            if (found != NAV3D_NONE) {
                tai_nav3d_flood_seed(flood, found, hops);
            }
        }
    }
}

void tai_nav3d_visit_crossing(nav3d_sim *sim, const nav3d_grid *grid, nav3d_flood *flood,
                              uint32_t link, void (*visit)(void *user, uint32_t link), void *user)
{
    const likeness like = {sim, grid, &grid->links[link]};
    tai_nav3d_flood_start(flood, BETWEEN_LEAPS, (nav3d_flood_rule){0});
    tai_nav3d_flood_seed(flood, like.model->from, 0);
    for (uint32_t next = 0; next < flood->reached_count && next < MOST_NODES; next++) {
        const uint32_t node = flood->reached[next];
        bool is_on_it = false;
        for (uint32_t i = grid->node_lists[node].first_out; i != NAV3D_NONE;
             i = grid->link_lists[i].next_out) {
            if (belongs(&like, &grid->links[i])) {
                visit(user, i);
                is_on_it = true;
            }
        }
        if (is_on_it) {
            list_neighbours(grid, flood, node, 1);
        } else if (is_flight(like.model->def.style) &&
                   nav3d_node_is(&grid->nodes[node], NAV3D_EDGE)) {
            list_neighbours(grid, flood, node, nav3d_flood_seconds(flood, node) + 1);
        }
    }
}

/* Its record */

/* What is to be written in the record of each of a crossing's links. */
typedef struct verdict {
    nav3d_court court;
    uint8_t strikes, convictions;
    uint16_t sentence;
} verdict;

static void set_open(nav3d_court court, const nav3d_link *link)
{
    /* The world's graph lacks links that are new, or not fit to use. */
    (void)tai_world_switch_link(court.world, link->from, link->to, TAI_TEAM_NONE,
                                link->sentence == 0, NULL);
}

static void record(void *user, uint32_t index)
{
    const verdict *given = user;
    nav3d_link *link = &given->court.grid->links[index];
    const bool changes = (link->sentence == 0) != (given->sentence == 0);
    link->strikes = given->strikes;
    link->convictions = given->convictions;
    link->sentence = given->sentence;
    if (changes) {
        set_open(given->court, link);
    }
}

static void pass(verdict given, uint32_t link)
{
    const nav3d_court court = given.court;
    tai_nav3d_game_hide_bodies(&court.sim->game, true);
    tai_nav3d_visit_crossing(court.sim, court.grid, court.flood, link, record, &given);
    tai_nav3d_game_hide_bodies(&court.sim->game, false);
    court.grid->learned = true;
}

static bool has_way_round(nav3d_court court, const nav3d_link *link)
{
    /* Most are short, and a short flood is cheap. */
    for (int share = 16; share > 0; share /= 4) {
        tai_nav3d_flood_start(court.flood, LONGEST_WAY_ROUND_S / (float)share,
                              (nav3d_flood_rule){.open_only = true});
        tai_nav3d_flood_seed(court.flood, link->from, 0);
        tai_nav3d_flood_run(court.flood, court.grid);
        if (isfinite(nav3d_flood_seconds(court.flood, link->to))) {
            return true;
        }
    }
    return false;
}

/* A walk that ends inside a door or a wall has no way round, but what lies beyond that may. */
static const nav3d_link *farthest_part(const nav3d_grid *grid, const nav3d_link *link)
{
    const tai_vec3 way = tai_unit(way_of(grid, link));
    for (int paces = 0; paces < TAI_COMPASS_POINTS && nav3d_is_plain(link->def.style); paces++) {
        uint32_t next = grid->node_lists[link->to].first_out;
        while (next != NAV3D_NONE &&
               (grid->links[next].sentence == 0 ||
                tai_dot(tai_unit(way_of(grid, &grid->links[next])), way) < SAME_WAY)) {
            next = grid->link_lists[next].next_out;
        }
        if (next == NAV3D_NONE) {
            break;
        }
        link = &grid->links[next];
    }
    return link;
}

/* False, with the record cleared, if there is no other way. */
static bool close_off(verdict given, uint32_t link)
{
    const nav3d_link *barred = &given.court.grid->links[link];
    pass(given, link);
    const nav3d_link across = {.from = barred->from,
                               .to = farthest_part(given.court.grid, barred)->to};
    const bool closed = has_way_round(given.court, &across);
    if (!closed) {
        pass((verdict){.court = given.court}, link);
    }
    return closed;
}

bool tai_nav3d_crossing_avoid(nav3d_court court, uint32_t link)
{
    return close_off((verdict){court, .sentence = MOMENT}, link);
}

void tai_nav3d_crossing_failed(nav3d_court court, uint32_t link)
{
    enum { HARSHEST = sizeof SENTENCES / sizeof *SENTENCES - 1 };
    const nav3d_link *failed = &court.grid->links[link];
    const uint8_t convictions = failed->convictions;
    if (failed->sentence > 0) {
        return;
    }
    if (failed->strikes + 1 < STRIKES_TO_CONVICT && convictions == 0) {
        pass((verdict){court, .strikes = (uint8_t)(failed->strikes + 1)}, link);
        return;
    }
    const int grade = convictions < HARSHEST ? convictions : HARSHEST;
    (void)close_off(
        (verdict){court, .convictions = (uint8_t)(grade + 1), .sentence = SENTENCES[grade]}, link);
}

void tai_nav3d_crossing_succeeded(nav3d_court court, uint32_t link)
{
    const nav3d_link *taken = &court.grid->links[link];
    if (taken->strikes > 0 || taken->convictions > 0) {
        pass((verdict){.court = court}, link);
    }
}

void tai_nav3d_serve_sentences(nav3d_court court)
{
    for (uint32_t i = 0; i < court.grid->link_count; i++) {
        nav3d_link *link = &court.grid->links[i];
        if (link->sentence > 0 && --link->sentence == 0) {
            set_open(court, link);
        }
    }
}

void tai_nav3d_enforce_sentences(nav3d_court court)
{
    for (uint32_t i = 0; i < court.grid->link_count; i++) {
        if (court.grid->links[i].sentence > 0) {
            set_open(court, &court.grid->links[i]);
        }
    }
}
