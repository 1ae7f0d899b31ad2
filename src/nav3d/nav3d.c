#include "nav3d/nav3d.h"

#include "nav3d/cache.h"
#include "nav3d/furnish.h"
#include "nav3d/pilot/pilot.h"
#include "nav3d/publish.h"
#include "nav3d/survey/survey.h"

#include <stdlib.h>

/* The work on a map, in order. A cached chart goes from CHECKING to PRICING if its witness
 * holds. A survey goes from PRICING to HANDING_OVER whenever it has much to show. */
typedef enum chore {
    LOADING,
    CHECKING,
    SURVEYING,
    PRICING,
    DRAWING,
    PUBLISHING,
    HANDING_OVER,
    WITNESSING,
    SAVING,
    RESTING
} chore;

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
    nav3d_stage stage;
    nav3d_cache cache;
    nav3d_survey survey;
    bool repeatable;
    bool from_cache;
    bool surveyed;
    bool learned;

    chore chore;
    uint32_t cursor; /* the chore's next node or mover */
    uint64_t witness;
    tai_node *nodes; /* with `links`, the arrays of `graph` while it is handed over */
    tai_link *links;
    tai_graph_def graph;
    uint32_t published_links, published_leapt;

    nav3d_chart chart;
    nav3d_flood flood;
    int seat_count;
    nav3d_pilot pilots[];
};

tai_status nav3d_create(const nav3d_def *def, nav3d **nav, tai_error *error)
{
    nav3d *made = calloc(1, sizeof *made + (size_t)def->seat_count * sizeof *made->pilots);
    *nav = made;
    if (!made) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for navigation");
    }
    made->world = def->world;
    made->show_graph = def->show_graph;
    made->user = def->user;
    made->stage.physics = def->physics;
    made->stage.game = def->game;
    made->stage.level = *def->level;
    nav3d_drop_the_absurd(&made->stage.level);
    made->stage.step_s = (float)def->physics.step_ms / 1000.0F;
    made->survey =
        (nav3d_survey){.stage = &made->stage, .chart = &made->chart, .flood = &made->flood};
    made->repeatable = def->repeatable;
    made->seat_count = def->seat_count;
    nav3d_chart_clear(&made->chart, 2.0F * def->physics.radius);
    nav3d_cache_init(&made->cache, def->cache_folder, &made->stage);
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
    if (nav->chore == SAVING || (nav->chore == RESTING && nav->learned && !nav->repeatable)) {
        /* If the folder cannot be written to, the admin is told after a survey. */
        (void)nav3d_cache_save(&nav->cache, &nav->chart, UINT32_MAX, NULL);
    }
    free_graph(nav);
    free(nav);
}

static void begin(nav3d *nav, chore next)
{
    nav->chore = next;
    nav->cursor = 0;
    nav->witness = 0;
}

static uint32_t records_for(uint32_t effort)
{
    return effort < UINT32_MAX / RECORDS_PER_TRACE ? effort * RECORDS_PER_TRACE + 1 : UINT32_MAX;
}

static void load(nav3d *nav, uint32_t effort)
{
    const nav3d_transfer outcome =
        nav3d_cache_load(&nav->cache, &nav->stage.level, &nav->chart, records_for(effort));
    if (outcome == NAV3D_TRANSFERRING) {
        return;
    }
    for (uint32_t i = 0; nav->repeatable && i < nav->chart.link_count; i++) {
        nav->chart.links[i].failures = nav->chart.links[i].tricky = 0;
    }
    begin(nav, outcome == NAV3D_TRANSFERRED ? CHECKING : SURVEYING);
}

static tai_status save(nav3d *nav, uint32_t effort, tai_error *error)
{
    const nav3d_transfer outcome =
        nav3d_cache_save(&nav->cache, &nav->chart, records_for(effort), error);
    if (outcome != NAV3D_TRANSFERRING) {
        begin(nav, RESTING);
    }
    return outcome == NAV3D_NOT_TRANSFERRED ? TAI_ERR_SYSTEM : TAI_OK;
}

static void witness_next(nav3d *nav)
{
    if (nav->cursor < nav->chart.node_count) {
        nav->witness += nav3d_cache_witness(&nav->stage, &nav->chart, nav->cursor++);
    } else if (nav->chore == WITNESSING) {
        nav->cache.witness = nav->witness;
        begin(nav, SAVING);
    } else if (nav->witness == nav->cache.witness) {
        nav->from_cache = nav->surveyed = true;
        begin(nav, PRICING);
    } else {
        nav3d_chart_clear(&nav->chart, nav->chart.cell_size);
        begin(nav, SURVEYING);
    }
}

static void survey_next(nav3d *nav)
{
    const nav3d_survey *survey = &nav->survey;
    nav->surveyed = !nav3d_survey_advance(&nav->survey);
    const bool grown =
        nav->chart.link_count >
            nav->published_links + nav->published_links * LEAST_GROWTH_PERCENT / 100 ||
        survey->leapt > nav->published_leapt + LEAPS_BETWEEN_GRAPHS;
    /* Each graph stirs the bots' random numbers, and a cached chart gives only the last. */
    if (nav->surveyed || (grown && !nav->repeatable && !nav3d_survey_is_walking(survey))) {
        begin(nav, PRICING);
    }
}

static void price_next(nav3d *nav)
{
    if (nav->cursor < (uint32_t)nav->stage.level.mover_count) {
        nav3d_price_door(&nav->stage, &nav->chart, &nav->flood, (int)nav->cursor++);
    } else {
        nav3d_find_traps(&nav->stage.level, &nav->chart, nav->flood.queue);
        begin(nav, DRAWING);
    }
}

/* Each chore begins a call of its own, on a stage that is freshly set. */
static void work_on_stage(nav3d *nav, uint32_t effort)
{
    const chore doing = nav->chore;
    nav->stage.effort = 0;
    nav3d_survey_set_stage(&nav->survey);
    do {
        if (doing == SURVEYING) {
            survey_next(nav);
        } else if (doing == PRICING) {
            price_next(nav);
        } else {
            witness_next(nav);
        }
    } while (nav->chore == doing && nav->stage.effort < effort);
    nav->stage.game.restore_stage(nav->stage.game.user);
}

static chore after_graph(const nav3d *nav)
{
    if (!nav->surveyed) {
        return SURVEYING;
    }
    return nav->from_cache ? RESTING : WITNESSING;
}

static tai_status draw(nav3d *nav, tai_error *error)
{
    nav->published_links = nav->chart.link_count;
    nav->published_leapt = nav->survey.leapt;
    nav->nodes = malloc((nav->chart.node_count + 1) * sizeof *nav->nodes);
    nav->links = malloc((nav->chart.link_count + 1) * sizeof *nav->links);
    if (!nav->nodes || !nav->links) {
        free_graph(nav);
        begin(nav, after_graph(nav));
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the navigation graph");
    }
    nav->graph = nav3d_graph_of(&nav->stage, &nav->chart, nav->nodes, nav->links);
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
    if (status == TAI_OK && nav->surveyed && !nav->from_cache && nav->chart.overflowed) {
        return tai_fail(error, TAI_ERR_FULL,
                        "the map is too large: bots know only the %u places nearest to its spawns",
                        nav->chart.node_count);
    }
    return status;
}

static void hand_over(nav3d *nav, uint32_t effort)
{
    const uint32_t piece = 1 + nav->chart.node_count / NODES_SEARCHED_PER_TRACE;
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
    switch (nav->chore) {
    case RESTING:
        return TAI_OK;
    case LOADING:
        load(nav, effort);
        return TAI_OK;
    case DRAWING:
        return draw(nav, error);
    case PUBLISHING:
        return publish(nav, error);
    case HANDING_OVER:
        hand_over(nav, effort);
        return TAI_OK;
    case SAVING:
        return save(nav, effort, error);
    default:
        work_on_stage(nav, effort);
        return TAI_OK;
    }
}

nav3d_progress nav3d_progress_of(const nav3d *nav)
{
    return (nav3d_progress){.surveying = !nav->surveyed && nav->chore > CHECKING,
                            .complete = nav->chore == RESTING,
                            .from_cache = nav->from_cache,
                            .node_count = nav->chart.node_count,
                            .link_count = nav->chart.link_count};
}

/* A dummy stays in a pit, or pushes at a wall, for as long as its script says. */
static bool is_scripted(const tai_world *world, tai_player_id bot)
{
    tai_dummy_info info = {.size = sizeof info};
    return tai_dummy_get(world, (tai_dummy_id){bot}, &info) == TAI_OK && !info.handed_over;
}

nav3d_input nav3d_drive(nav3d *nav, int seat, tai_player_id bot, const nav3d_body *body)
{
    nav3d_drive_step step = {.pilot = &nav->pilots[seat],
                             .stage = &nav->stage,
                             .chart = &nav->chart,
                             .flood = &nav->flood,
                             .world = nav->world,
                             .bot = bot,
                             .body = body,
                             .intent = {.size = sizeof step.intent},
                             .chart_complete = nav->chore == RESTING};
    /* A cached chart that is still being checked may be thrown away. */
    if ((nav->chore <= CHECKING && nav->chart.node_count > 0) || !nav3d_is_sane(body->feet) ||
        !nav3d_is_sane(body->velocity) || tai_bot_intent(nav->world, bot, &step.intent) != TAI_OK) {
        return (nav3d_input){0};
    }
    nav3d_input input = nav3d_pilot_step(&step);
    input.stranded = input.stranded && !is_scripted(nav->world, bot);
    nav->learned |= step.learned;
    return input;
}

void nav3d_forget(nav3d *nav, int seat)
{
    nav->pilots[seat] = (nav3d_pilot){0};
}

int nav3d_trail(const nav3d *nav, int seat, tai_vec3 *points, int capacity)
{
    const nav3d_route *route = &nav->pilots[seat].route;
    const int count = route->count < capacity ? route->count : capacity;
    for (int i = 0; i < count; i++) {
        points[i] = nav3d_route_node(route, &nav->chart, i)->feet;
    }
    return count;
}
