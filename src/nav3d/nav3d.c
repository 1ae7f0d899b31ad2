#include "nav3d/nav3d.h"

#include "nav3d/cache.h"
#include "nav3d/follower.h"
#include "nav3d/survey.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The states of building a map's graph, in order. A cached grid goes from CHECKING to PRICING if
 * its wall checksum matches. A survey goes through PRICING to HANDING_OVER whenever the grid has
 * grown much, and then resumes. */
typedef enum build_state {
    LOADING,
    CHECKING,
    SURVEYING,
    PRICING,
    MAKING_GRAPH,
    PUBLISHING,
    HANDING_OVER,
    HASHING_WALLS,
    SAVING,
    RESTING
} build_state;

enum {
    LEAST_GROWTH_PERCENT = 60,
    LEAPS_BETWEEN_GRAPHS = 1500,
    NODES_SEARCHED_PER_TRACE = 10,
    RECORDS_PER_TRACE = 6
};

struct nav3d {
    tai_world *world;
    void (*show_graph)(void *user, const tai_graph_def *graph);
    void *user;
    nav3d_sim sim;
    nav3d_cache cache;
    nav3d_survey survey;
    bool repeatable;
    bool from_cache;
    bool surveyed;
    bool learned;

    build_state state;
    uint32_t cursor; /* the next node or mover to work on */
    uint64_t wall_checksum;
    tai_node *nodes; /* with `links`, the arrays of `graph` while it is handed over */
    tai_link *links;
    tai_graph_def graph;
    uint32_t published_links, published_leapt;

    nav3d_grid grid;
    nav3d_flood flood;
    int slot_count;
    nav3d_follower followers[];
};

tai_status nav3d_create(const nav3d_def *def, nav3d **nav, tai_error *error)
{
    nav3d *made = calloc(1, sizeof *made + (size_t)def->slot_count * sizeof *made->followers);
    *nav = made;
    if (!made) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for navigation");
    }
    made->world = def->world;
    made->show_graph = def->show_graph;
    made->user = def->user;
    made->sim.physics = def->physics;
    made->sim.game = def->game;
    made->sim.level = *def->level;
    nav3d_sanitise_level(&made->sim.level);
    made->sim.step_s = (float)def->physics.step_ms / 1000.0F;
    made->survey = (nav3d_survey){.sim = &made->sim, .grid = &made->grid, .flood = &made->flood};
    made->repeatable = def->repeatable;
    made->slot_count = def->slot_count;
    nav3d_grid_clear(&made->grid, 2.0F * def->physics.radius);
    nav3d_cache_init(&made->cache, def->cache_folder, &made->sim);
    return TAI_OK;
}

static void free_graph(nav3d *nav)
{
    free(nav->links);
    free(nav->nodes);
    nav->links = NULL;
    nav->nodes = NULL;
}

void nav3d_destroy(nav3d *nav)
{
    if (!nav) {
        return;
    }
    if (nav->cache.source) {
        (void)fclose(nav->cache.source);
    }
    if (nav->state == SAVING || (nav->state == RESTING && nav->learned && !nav->repeatable)) {
        /* If the folder cannot be written to, the admin is told after a survey. */
        (void)nav3d_cache_save(&nav->cache, &nav->grid, UINT32_MAX, NULL);
    }
    free_graph(nav);
    free(nav);
}

static void begin(nav3d *nav, build_state next)
{
    nav->state = next;
    nav->cursor = 0;
    nav->wall_checksum = 0;
}

static uint32_t records_for(uint32_t effort)
{
    return effort < UINT32_MAX / RECORDS_PER_TRACE ? effort * RECORDS_PER_TRACE + 1 : UINT32_MAX;
}

static void load(nav3d *nav, uint32_t effort)
{
    const nav3d_transfer outcome =
        nav3d_cache_load(&nav->cache, &nav->sim.level, &nav->grid, records_for(effort));
    if (outcome == NAV3D_TRANSFERRING) {
        return;
    }
    for (uint32_t i = 0; nav->repeatable && i < nav->grid.link_count; i++) {
        nav->grid.links[i].failures = nav->grid.links[i].tricky = 0;
    }
    begin(nav, outcome == NAV3D_TRANSFERRED ? CHECKING : SURVEYING);
}

static tai_status save(nav3d *nav, uint32_t effort, tai_error *error)
{
    const nav3d_transfer outcome =
        nav3d_cache_save(&nav->cache, &nav->grid, records_for(effort), error);
    if (outcome != NAV3D_TRANSFERRING) {
        begin(nav, RESTING);
    }
    return outcome == NAV3D_NOT_TRANSFERRED ? TAI_ERR_SYSTEM : TAI_OK;
}

static void hash_next_walls(nav3d *nav)
{
    if (nav->cursor < nav->grid.node_count) {
        nav->wall_checksum += nav3d_cache_hash_walls(&nav->sim, &nav->grid, nav->cursor++);
    } else if (nav->state == HASHING_WALLS) {
        nav->cache.wall_checksum = nav->wall_checksum;
        begin(nav, SAVING);
    } else if (nav->wall_checksum == nav->cache.wall_checksum) {
        nav->from_cache = nav->surveyed = true;
        begin(nav, PRICING);
    } else {
        nav3d_grid_clear(&nav->grid, nav->grid.cell_size);
        begin(nav, SURVEYING);
    }
}

static void survey_next(nav3d *nav)
{
    const nav3d_survey *survey = &nav->survey;
    nav->surveyed = !nav3d_survey_advance(&nav->survey);
    const bool grown =
        nav->grid.link_count >
            nav->published_links + nav->published_links * LEAST_GROWTH_PERCENT / 100 ||
        survey->leapt > nav->published_leapt + LEAPS_BETWEEN_GRAPHS;
    /* Each new graph changes which random numbers the bots draw. A cached grid gives only the
     * last graph, so a repeatable survey must do the same. */
    if (nav->surveyed || (grown && !nav->repeatable && !nav3d_survey_is_walking(survey))) {
        begin(nav, PRICING);
    }
}

static void price_next(nav3d *nav)
{
    if (nav->cursor < (uint32_t)nav->sim.level.mover_count) {
        nav3d_price_door(&nav->sim, &nav->grid, &nav->flood, (int)nav->cursor++);
    } else {
        nav3d_find_traps(&nav->sim.level, &nav->grid, nav->flood.queue);
        begin(nav, MAKING_GRAPH);
    }
}

/* Entities are hidden only during this call. It ends when the state changes, so each state begins
 * with the movers at their first stops. */
static void work_in_game(nav3d *nav, uint32_t effort)
{
    const build_state doing = nav->state;
    nav->sim.effort = 0;
    nav3d_survey_prepare(&nav->survey);
    do {
        if (doing == SURVEYING) {
            survey_next(nav);
        } else if (doing == PRICING) {
            price_next(nav);
        } else {
            hash_next_walls(nav);
        }
    } while (nav->state == doing && nav->sim.effort < effort);
    nav->sim.game.restore_entities(nav->sim.game.user);
}

static build_state after_graph(const nav3d *nav)
{
    if (!nav->surveyed) {
        return SURVEYING;
    }
    return nav->from_cache ? RESTING : HASHING_WALLS;
}

static tai_status make_graph(nav3d *nav, tai_error *error)
{
    nav->published_links = nav->grid.link_count;
    nav->published_leapt = nav->survey.leapt;
    nav->nodes = malloc((nav->grid.node_count + 1) * sizeof *nav->nodes);
    nav->links = malloc((nav->grid.link_count + 1) * sizeof *nav->links);
    if (!nav->nodes || !nav->links) {
        free_graph(nav);
        begin(nav, after_graph(nav));
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the navigation graph");
    }
    nav->graph = nav3d_graph_of(&nav->sim, &nav->grid, nav->nodes, nav->links);
    for (uint32_t i = 0; i < nav->graph.node_count && !nav->surveyed; i++) {
        nav->nodes[i].flags |= TAI_NODE_PROVISIONAL;
    }
    begin(nav, PUBLISHING);
    return TAI_OK;
}

static tai_status publish(nav3d *nav, tai_error *error)
{
    const tai_status status = tai_world_begin_graph(nav->world, &nav->graph, error);
    begin(nav, HANDING_OVER);
    if (status == TAI_OK && nav->surveyed && !nav->from_cache && nav->grid.overflowed) {
        return tai_fail(error, TAI_ERR_FULL,
                        "the map is too large: bots know only the %u places nearest to its spawns",
                        nav->grid.node_count);
    }
    return status;
}

static void hand_over(nav3d *nav, uint32_t effort)
{
    const uint32_t piece = 1 + nav->grid.node_count / NODES_SEARCHED_PER_TRACE;
    for (uint32_t spent = piece; tai_world_advance_graph(nav->world); spent += piece) {
        if (spent + piece > effort) {
            return;
        }
    }
    if (nav->surveyed && nav->show_graph) {
        nav->show_graph(nav->user, &nav->graph);
    }
    free_graph(nav);
    begin(nav, after_graph(nav));
}

tai_status nav3d_work(nav3d *nav, uint32_t effort, tai_error *error)
{
    switch (nav->state) {
    case RESTING:
        return TAI_OK;
    case LOADING:
        load(nav, effort);
        return TAI_OK;
    case MAKING_GRAPH:
        return make_graph(nav, error);
    case PUBLISHING:
        return publish(nav, error);
    case HANDING_OVER:
        hand_over(nav, effort);
        return TAI_OK;
    case SAVING:
        return save(nav, effort, error);
    default:
        work_in_game(nav, effort);
        return TAI_OK;
    }
}

nav3d_progress nav3d_progress_of(const nav3d *nav)
{
    return (nav3d_progress){.surveying = !nav->surveyed && nav->state > CHECKING,
                            .complete = nav->state == RESTING,
                            .from_cache = nav->from_cache,
                            .node_count = nav->grid.node_count,
                            .link_count = nav->grid.link_count};
}

/* A dummy stays in a pit, or pushes at a wall, for as long as its script says. */
static bool is_scripted(const tai_world *world, tai_player_id bot)
{
    tai_dummy_info info = {.size = sizeof info};
    return tai_dummy_get(world, (tai_dummy_id){bot}, &info) == TAI_OK && !info.handed_over;
}

nav3d_input nav3d_drive(nav3d *nav, int slot, tai_player_id bot, const nav3d_body *body)
{
    nav3d_follow_step step = {.follower = &nav->followers[slot],
                              .sim = &nav->sim,
                              .grid = &nav->grid,
                              .flood = &nav->flood,
                              .world = nav->world,
                              .bot = bot,
                              .body = body,
                              .intent = {.size = sizeof step.intent},
                              .grid_complete = nav->state == RESTING};
    /* A cached grid that is still being checked may be thrown away. */
    if ((nav->state <= CHECKING && nav->grid.node_count > 0) || !nav3d_is_sane(body->feet) ||
        !nav3d_is_sane(body->velocity) || tai_bot_intent(nav->world, bot, &step.intent) != TAI_OK) {
        return (nav3d_input){0};
    }
    nav3d_input input = nav3d_follower_step(&step);
    input.stranded = input.stranded && !is_scripted(nav->world, bot);
    nav->learned |= step.learned;
    return input;
}

tai_vec3 nav3d_safe_wish(nav3d *nav, const nav3d_body *body, tai_vec3 wish)
{
    if (!nav3d_is_sane(body->feet) || !nav3d_is_sane(body->velocity) || !nav3d_is_sane(wish)) {
        return tai_vec(0, 0, 0);
    }
    const nav3d_situation now = {&nav->sim, &nav->grid, &(nav3d_corridor){0}, body, 0};
    const tai_vec3 lead = tai_advance(body->feet, wish, nav->grid.cell_size);
    return nav3d_check_footing(&now, (nav3d_input){.wish = wish}, lead).wish;
}

void nav3d_forget(nav3d *nav, int slot)
{
    nav->followers[slot] = (nav3d_follower){0};
}

int nav3d_path_ahead(const nav3d *nav, int slot, tai_vec3 *points, int capacity)
{
    const nav3d_corridor *corridor = &nav->followers[slot].corridor;
    const int count = corridor->count < capacity ? corridor->count : capacity;
    for (int i = 0; i < count; i++) {
        points[i] = nav3d_corridor_node(corridor, &nav->grid, i)->feet;
    }
    return count;
}
