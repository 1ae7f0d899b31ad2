#include "hosts/common/nav3d/nav3d.h"

#include "hosts/common/nav3d/cache.h"
#include "hosts/common/nav3d/pilot/pilot.h"
#include "hosts/common/nav3d/publish.h"
#include "hosts/common/nav3d/survey/survey.h"

#include <stdlib.h>

/* The work on a map, in order. A cached chart starts at CHECKING, and goes on to PRICING if its
 * witness holds. A survey passes through PRICING and PUBLISHING whenever it has much to show. */
typedef enum chore { CHECKING, SURVEYING, PRICING, PUBLISHING, WITNESSING, SAVING, RESTING } chore;

enum { LEAST_GROWTH_PERCENT = 60, LEAPS_BETWEEN_GRAPHS = 1500 };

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
    made->stage.step_s = (float)def->physics.step_ms / 1000.0F;
    made->survey =
        (nav3d_survey){.stage = &made->stage, .chart = &made->chart, .flood = &made->flood};
    made->repeatable = def->repeatable;
    made->seat_count = def->seat_count;
    nav3d_chart_clear(&made->chart, 2.0F * def->physics.radius);
    nav3d_cache_init(&made->cache, def->cache_folder, &made->stage);
    made->chore = nav3d_cache_load(&made->cache, def->level, &made->chart) ? CHECKING : SURVEYING;
    return TAI_OK;
}

void nav3d_destroy(nav3d *nav)
{
    if (nav && nav->chore == RESTING && nav->learned && !nav->repeatable) {
        /* If the folder cannot be written to, the admin was told after the survey. */
        (void)nav3d_cache_save(&nav->cache, &nav->chart, NULL);
    }
    free(nav);
}

static void begin(nav3d *nav, chore next)
{
    nav->chore = next;
    nav->cursor = 0;
    nav->witness = 0;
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
    if (nav->surveyed || (grown && !nav3d_survey_is_walking(survey))) {
        begin(nav, PRICING);
    }
}

static void price_next(nav3d *nav)
{
    if (nav->cursor < (uint32_t)nav->stage.level.mover_count) {
        nav3d_price_door(&nav->stage, &nav->chart, &nav->flood, (int)nav->cursor++);
    } else {
        nav3d_find_traps(&nav->stage.level, &nav->chart, nav->flood.queue);
        begin(nav, PUBLISHING);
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

static tai_status set_graph(const nav3d *nav, tai_error *error)
{
    tai_node *nodes = malloc((nav->chart.node_count + 1) * sizeof *nodes);
    tai_link *links = malloc((nav->chart.link_count + 1) * sizeof *links);
    tai_status status;
    if (nodes && links) {
        const tai_graph_def graph = nav3d_graph_of(&nav->stage, &nav->chart, nodes, links);
        for (uint32_t i = 0; i < graph.node_count && !nav->surveyed; i++) {
            nodes[i].flags |= TAI_NODE_PROVISIONAL;
        }
        status = tai_world_set_graph(nav->world, &graph, error);
        if (nav->surveyed && nav->show_graph) {
            nav->show_graph(nav->user, &graph);
        }
    } else {
        status = tai_fail(error, TAI_ERR_MEMORY, "no memory for the navigation graph");
    }
    free(links);
    free(nodes);
    return status;
}

static tai_status publish(nav3d *nav, tai_error *error)
{
    nav->published_links = nav->chart.link_count;
    nav->published_leapt = nav->survey.leapt;
    const tai_status status = set_graph(nav, error);
    if (nav->from_cache || status != TAI_OK) {
        begin(nav, nav->surveyed ? RESTING : SURVEYING);
        return status;
    }
    begin(nav, nav->surveyed ? WITNESSING : SURVEYING);
    if (nav->surveyed && nav->chart.overflowed) {
        return tai_fail(error, TAI_ERR_FULL,
                        "the map is too large: bots know only the %u places nearest to its spawns",
                        nav->chart.node_count);
    }
    return TAI_OK;
}

tai_status nav3d_work(nav3d *nav, uint32_t effort, tai_error *error)
{
    switch (nav->chore) {
    case RESTING:
        return TAI_OK;
    case PUBLISHING:
        return publish(nav, error);
    case SAVING:
        begin(nav, RESTING);
        return nav3d_cache_save(&nav->cache, &nav->chart, error);
    default:
        work_on_stage(nav, effort);
        return TAI_OK;
    }
}

nav3d_progress nav3d_progress_of(const nav3d *nav)
{
    return (nav3d_progress){.complete = nav->chore == RESTING,
                            .from_cache = nav->from_cache,
                            .node_count = nav->chart.node_count,
                            .link_count = nav->chart.link_count};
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
    if (nav->chore == CHECKING || tai_bot_intent(nav->world, bot, &step.intent) != TAI_OK) {
        return (nav3d_input){0};
    }
    const nav3d_input input = nav3d_pilot_step(&step);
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
