#include "nav3d/builder.h"

#include "base/memory.h"
#include "nav3d/corrections.h"
#include "nav3d/crossing.h"
#include "nav3d/reader.h"
#include "nav3d/tolls.h"
#include "nav3d/traps.h"

enum { NODES_SEARCHED_PER_TRACE = 10 };

/* The survey's effort, for each node, between one graph and the next. A graph takes about eight. */
enum { EFFORT_FOR_A_ROUTE = 16, EFFORT_FOR_A_GRAPH = 120, EFFORT_BETWEEN_SAVES = 1500000 };

void tai_nav3d_builder_init(nav3d_builder *builder, const tai_nav3d_def *def, nav3d_sim *sim,
                            const tai_allocator *allocator)
{
    builder->def = def;
    builder->allocator = allocator;
    builder->sim = sim;
    builder->entities = (nav3d_entities){.game = &sim->game, .allocator = allocator};
    builder->survey.surveyor =
        (nav3d_surveyor){.sim = sim, .grid = &builder->grid, .flood = &builder->flood};
    tai_nav3d_grid_init(&builder->grid, allocator);
}

/* The cache */

static bool may_save(const nav3d_builder *builder)
{
    return builder->def->save_cache && !builder->cut_short && !builder->uncachable &&
           !builder->save_failed && builder->grid.node_count > 0;
}

static tai_status save(nav3d_builder *builder, tai_error *error)
{
    nav3d_cache_notes *notes = &builder->cache.notes;
    notes->places = builder->cache.places;
    notes->done = builder->survey.done;
    notes->complete = builder->surveyed;
    builder->saved_at = builder->effort;
    builder->save_due = false;
    const tai_status status = tai_nav3d_cache_save(&builder->cache, &builder->grid, error);
    builder->save_failed = status != TAI_OK;
    return status;
}

void tai_nav3d_builder_finish(nav3d_builder *builder)
{
    const bool has_news =
        builder->effort > builder->saved_at || (builder->grid.learned && !builder->def->repeatable);
    if (has_news && may_save(builder) && builder->cache.notes.hashed > 0 && !builder->unchecked) {
        /* If the cache cannot be written to, the admin is told during a survey. */
        (void)save(builder, NULL);
    }
    tai_nav3d_chart_release(&builder->chart, builder->allocator);
    tai_nav3d_flood_release(&builder->flood, builder->allocator);
    tai_nav3d_grid_release(&builder->grid);
    tai_nav3d_survey_release(&builder->survey, builder->allocator);
    tai_nav3d_level_release(&builder->sim->level, builder->allocator);
    tai_nav3d_entities_release(&builder->entities);
}

tai_status tai_nav3d_builder_add(nav3d_builder *builder, const tai_nav3d_entity *entity,
                                 tai_error *error)
{
    if (builder->state != NAV3D_READING_ENTITIES) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "entities must be added before the first call of tai_nav3d_work");
    }
    return tai_nav3d_entities_add(&builder->entities, entity, error);
}

static void begin(nav3d_builder *builder, nav3d_build_state next)
{
    builder->state = next;
    builder->cursor = 0;
}

static void go_on(nav3d_builder *builder)
{
    nav3d_build_state next = builder->surveyed ? NAV3D_RESTING : NAV3D_SURVEYING;
    if (builder->unchecked) {
        next = NAV3D_CHECKING;
    } else if (may_save(builder) && builder->cache.notes.hashed < builder->grid.node_count) {
        next = NAV3D_HASHING_WALLS;
    } else if (may_save(builder) && builder->save_due) {
        next = NAV3D_SAVING;
    }
    builder->complete |= next == NAV3D_RESTING;
    begin(builder, next);
}

static tai_status read_entities(nav3d_builder *builder, tai_error *error)
{
    nav3d_sim *sim = builder->sim;
    const bool read = tai_nav3d_read_level(&builder->entities, sim->physics.gravity, &sim->level) &&
                      tai_nav3d_survey_allocate(&builder->survey, builder->allocator);
    tai_nav3d_entities_release(&builder->entities);
    if (!read) {
        builder->surveyed = builder->cut_short = true;
        go_on(builder);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the map's entities");
    }
    tai_nav3d_cache_init(&builder->cache, builder->def, sim);
    begin(builder, NAV3D_LOADING);
    return TAI_OK;
}

static void start_afresh(nav3d_builder *builder)
{
    tai_nav3d_grid_clear(&builder->grid);
    tai_nav3d_survey_begin(&builder->survey, (nav3d_bookmark){0});
    builder->cache.notes = (nav3d_cache_notes){.in_one_go = true};
    builder->from_cache = builder->unchecked = builder->surveyed = builder->routed = false;
    builder->generation++;
    begin(builder, NAV3D_SURVEYING);
}

static void forget_what_bots_learned(nav3d_grid *grid)
{
    for (nav3d_link *link = grid->links; link < grid->links + grid->link_count; link++) {
        link->failures = link->strikes = link->convictions = 0;
        link->sentence = 0;
        link->flags &= (uint8_t)~NAV3D_TRICKY;
    }
}

/* Bots get a cached grid at once, and it is checked while they play. A match that is to repeat
 * takes only the grid that a survey would give, and checks it first. */
static tai_status load(nav3d_builder *builder, tai_error *error)
{
    nav3d_cache_notes *notes = &builder->cache.notes;
    tai_status status = tai_nav3d_cache_load(&builder->cache, &builder->sim->level, &builder->grid);
    if (status == TAI_OK && !tai_nav3d_flood_reserve(&builder->flood, &builder->grid)) {
        status = TAI_ERR_MEMORY;
    }
    const bool same_places = notes->places == builder->cache.places;
    const bool whole = notes->complete && same_places;
    if (status != TAI_OK || (builder->def->repeatable && !(whole && notes->in_one_go))) {
        start_afresh(builder);
        return status == TAI_ERR_MEMORY
                   ? tai_fail(error, status,
                              "no memory to read the cache, so the map is surveyed again")
                   : TAI_OK;
    }
    if (builder->def->repeatable) {
        forget_what_bots_learned(&builder->grid);
    }
    notes->done.places = same_places ? notes->done.places : 0;
    notes->done.leapt = same_places ? notes->done.leapt : 0;
    notes->in_one_go = notes->in_one_go && whole;
    tai_nav3d_survey_begin(&builder->survey, notes->done);
    builder->from_cache = builder->unchecked = true;
    builder->surveyed = whole;
    begin(builder, builder->def->repeatable ? NAV3D_CHECKING : NAV3D_PRICING);
    return TAI_OK;
}

static void check_next_walls(nav3d_builder *builder)
{
    const nav3d_cache_notes *notes = &builder->cache.notes;
    if (builder->cursor < notes->hashed) {
        builder->wall_checksum +=
            tai_nav3d_cache_hash_walls(builder->sim, &builder->grid, builder->cursor++);
    } else if (builder->wall_checksum != notes->wall_checksum) {
        (void)tai_world_begin_graph(builder->def->world,
                                    &(tai_graph_def){.size = sizeof(tai_graph_def)}, NULL);
        start_afresh(builder);
    } else {
        builder->unchecked = false;
        if (builder->def->repeatable) {
            begin(builder, NAV3D_PRICING);
        } else {
            go_on(builder);
        }
    }
}

static void hash_next_walls(nav3d_builder *builder)
{
    nav3d_cache_notes *notes = &builder->cache.notes;
    notes->wall_checksum +=
        tai_nav3d_cache_hash_walls(builder->sim, &builder->grid, notes->hashed++);
    go_on(builder);
}

/* The survey */

static bool is_graph_due(const nav3d_builder *builder)
{
    const nav3d_agenda *agenda = &builder->survey.agenda;
    const uint64_t effort_per_node =
        (builder->effort - builder->published_at) / (builder->grid.node_count + 1);
    const bool has_new_route = agenda->routes > builder->published_routes && !builder->routed;
    /* Each new graph changes which random numbers the bots draw. A cached grid gives only the last
     * graph, so a repeatable survey must do the same. */
    return !builder->def->repeatable &&
           (builder->stale || (has_new_route && nav3d_agenda_is_routed(agenda)) ||
            effort_per_node > (has_new_route ? EFFORT_FOR_A_ROUTE : EFFORT_FOR_A_GRAPH));
}

static void survey_next(nav3d_builder *builder)
{
    const uint32_t before = builder->sim->effort++;
    builder->cut_short = !tai_nav3d_survey_reserve(&builder->survey);
    builder->surveyed = builder->cut_short || !tai_nav3d_survey_advance(&builder->survey);
    builder->effort += builder->sim->effort - before;
    if (builder->surveyed || is_graph_due(builder)) {
        builder->save_due =
            builder->surveyed || builder->effort > builder->saved_at + EFFORT_BETWEEN_SAVES;
        begin(builder, NAV3D_PRICING);
    }
}

/* Giving the world a graph */

/* For a team that does not use them, the follower closes them once it meets one. */
static void forbid_unwanted_grapples(nav3d_builder *builder)
{
    const tai_world *world = builder->def->world;
    if (builder->sim->physics.hook_speed == 0 || tai_team_uses(world, TAI_TEAM_RED, "hooking") ||
        tai_team_uses(world, TAI_TEAM_BLUE, "hooking")) {
        return;
    }
    for (uint32_t i = 0; i < builder->grid.link_count; i++) {
        nav3d_link *link = &builder->grid.links[i];
        link->flags |= link->def.style == NAV3D_GRAPPLE ? NAV3D_FORBIDDEN : 0;
    }
}

static void price_next(nav3d_builder *builder)
{
    nav3d_level *level = &builder->sim->level;
    builder->stale = false;
    if (builder->cursor < (uint32_t)level->mover_count && builder->grid.node_count > 0) {
        nav3d_mover *mover = &level->movers[builder->cursor];
        mover->seen.charted_open = mover->seen.open;
        mover->seen.matters = tai_nav3d_set_tolls(builder->sim, &builder->grid, &builder->flood,
                                                  (int)builder->cursor++);
        return;
    }
    forbid_unwanted_grapples(builder);
    if (builder->grid.node_count > 0) {
        builder->misfit = tai_nav3d_apply_corrections(level, &builder->grid, &builder->flood);
        tai_nav3d_find_traps(level, &builder->grid, builder->flood.queue);
    }
    begin(builder, NAV3D_DRAWING);
}

static tai_status draw(nav3d_builder *builder, tai_error *error)
{
    if (builder->grid.node_count == 0 || builder->sim->level.spawn_count == 0 ||
        !nav3d_node_is(&builder->grid.nodes[0], NAV3D_SPAWN)) {
        builder->surveyed = builder->uncachable = true;
        go_on(builder);
        return builder->cut_short
                   ? tai_fail(error, TAI_ERR_MEMORY, "no memory to survey the map")
                   : tai_fail(
                         error, TAI_ERR_INPUT, "bots have no map, because %s",
                         builder->sim->level.spawn_count == 0
                             ? "navigation was given no spawn"
                             : "no spawn has room for a body, and a floor that it can drop to");
    }
    builder->published_at = builder->effort;
    builder->published_routes = builder->survey.agenda.routes;
    if (!tai_nav3d_chart_draw(&builder->chart, builder->sim, &builder->grid,
                              !builder->surveyed && !builder->complete)) {
        go_on(builder);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the navigation graph");
    }
    begin(builder, NAV3D_PUBLISHING);
    return TAI_OK;
}

/* What the admin should know of a finished survey. */
static tai_status review(const nav3d_builder *builder, tai_error *error)
{
    const uint32_t known = builder->grid.node_count;
    if (builder->cut_short) {
        return tai_fail(
            error, TAI_ERR_MEMORY,
            "no memory to survey on: bots know only the %u places nearest to the spawns", known);
    }
    if (builder->grid.overflowed) {
        return tai_fail(error, TAI_ERR_FULL,
                        "the map is too large: bots know only the %u places nearest to its spawns",
                        known);
    }
    return builder->misfit ? tai_nav3d_explain_misfit(&builder->sim->game, builder->misfit, error)
                           : TAI_OK;
}

static tai_status publish(nav3d_builder *builder, tai_error *error)
{
    tai_world *world = builder->def->world;
    const tai_status status = tai_world_begin_graph(world, &builder->chart.graph, error);
    begin(builder, NAV3D_HANDING_OVER);
    return status == TAI_OK && builder->surveyed && !builder->complete ? review(builder, error)
                                                                       : status;
}

static void hand_over(nav3d_builder *builder, uint32_t effort)
{
    const tai_nav3d_def *def = builder->def;
    const uint32_t piece = 1 + builder->grid.node_count / NODES_SEARCHED_PER_TRACE;
    for (uint32_t spent = piece; tai_world_advance_graph(def->world); spent += piece) {
        if (spent + piece > effort) {
            return;
        }
    }
    tai_nav3d_enforce_sentences((nav3d_court){.grid = &builder->grid, .world = def->world});
    if (builder->surveyed && !builder->complete && def->show_graph) {
        def->show_graph(def->user, &builder->chart.graph);
    }
    builder->routed |= builder->surveyed || nav3d_agenda_is_routed(&builder->survey.agenda);
    tai_nav3d_chart_release(&builder->chart, builder->allocator);
    go_on(builder);
}

/* The game is borrowed only during this call. It ends when the state changes, so each state begins
 * with the movers at their first stops. */
static void work_in_game(nav3d_builder *builder, uint32_t effort)
{
    static void (*const pieces[])(nav3d_builder *) = {[NAV3D_PRICING] = price_next,
                                                      [NAV3D_CHECKING] = check_next_walls,
                                                      [NAV3D_HASHING_WALLS] = hash_next_walls,
                                                      [NAV3D_SURVEYING] = survey_next};
    const nav3d_build_state doing = builder->state;
    builder->sim->effort = 0;
    tai_nav3d_borrow_game(&builder->survey.surveyor);
    do {
        pieces[doing](builder);
    } while (builder->state == doing && builder->sim->effort < effort);
    tai_nav3d_return_game(&builder->survey.surveyor);
}

tai_status tai_nav3d_builder_work(nav3d_builder *builder, uint32_t effort, tai_error *error)
{
    tai_status status = TAI_OK;
    switch (builder->state) {
    case NAV3D_RESTING:
        begin(builder, builder->stale ? NAV3D_PRICING : NAV3D_RESTING);
        break;
    case NAV3D_READING_ENTITIES:
        return read_entities(builder, error);
    case NAV3D_LOADING:
        return load(builder, error);
    case NAV3D_DRAWING:
        return draw(builder, error);
    case NAV3D_PUBLISHING:
        return publish(builder, error);
    case NAV3D_HANDING_OVER:
        hand_over(builder, effort);
        break;
    case NAV3D_SAVING:
        status = save(builder, error);
        go_on(builder);
        break;
    default:
        work_in_game(builder, effort);
    }
    return status;
}

tai_nav3d_progress tai_nav3d_builder_progress(const nav3d_builder *builder)
{
    return (tai_nav3d_progress){.size = sizeof(tai_nav3d_progress),
                                .surveying = !builder->surveyed && !builder->complete &&
                                             builder->state > NAV3D_LOADING,
                                .complete = builder->complete,
                                .from_cache = builder->from_cache,
                                .node_count = builder->grid.node_count,
                                .link_count = builder->grid.link_count,
                                .idle = builder->state == NAV3D_RESTING && !builder->stale,
                                .routed = builder->routed};
}

/* Changes to the map */

bool tai_nav3d_builder_heed_gates(nav3d_builder *builder)
{
    const nav3d_level *level = &builder->sim->level;
    for (int i = 0; i < level->mover_count && builder->state > NAV3D_HANDING_OVER; i++) {
        const nav3d_sighting *seen = &level->movers[i].seen;
        builder->stale |= seen->matters && seen->open != seen->charted_open;
    }
    return builder->stale;
}

void tai_nav3d_builder_set_gravity(nav3d_builder *builder, float gravity)
{
    if (builder->state != NAV3D_SURVEYING &&
        (builder->state != NAV3D_RESTING || builder->cut_short)) {
        return;
    }
    builder->sim->physics.gravity = gravity;
    builder->uncachable = true;
    builder->surveyed = false;
    tai_nav3d_survey_doubt_leaps(&builder->survey);
    begin(builder, NAV3D_SURVEYING);
}
