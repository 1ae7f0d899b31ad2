#include "nav3d/builder.h"

#include "base/memory.h"

enum { LEAST_GROWTH_PERCENT = 60, LEAPS_BETWEEN_GRAPHS = 1500, NODES_SEARCHED_PER_TRACE = 10 };

void tai_nav3d_builder_init(nav3d_builder *builder, const tai_nav3d_def *def, nav3d_sim *sim,
                            const tai_allocator *allocator)
{
    builder->def = def;
    builder->allocator = allocator;
    builder->sim = sim;
    builder->entities = (nav3d_entities){.game = &sim->game, .allocator = allocator};
    builder->survey = (nav3d_survey){.sim = sim, .grid = &builder->grid, .flood = &builder->flood};
    tai_nav3d_grid_init(&builder->grid, allocator);
}

static void free_graph(nav3d_builder *builder)
{
    tai_release(builder->allocator, builder->links);
    tai_release(builder->allocator, builder->nodes);
    tai_release(builder->allocator, builder->ends);
    builder->ends = NULL;
    builder->links = NULL;
    builder->nodes = NULL;
}

void tai_nav3d_builder_finish(nav3d_builder *builder)
{
    const bool learned = builder->state == NAV3D_RESTING && builder->grid.learned &&
                         !builder->def->repeatable && !builder->cut_short;
    if (learned || builder->state == NAV3D_SAVING) {
        /* If the cache cannot be written to, the admin is told after a survey. */
        (void)tai_nav3d_cache_save(&builder->cache, &builder->grid, NULL);
    }
    free_graph(builder);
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
    builder->wall_checksum = 0;
}

static tai_status read_entities(nav3d_builder *builder, tai_error *error)
{
    nav3d_sim *sim = builder->sim;
    const bool read =
        tai_nav3d_entities_read(&builder->entities, sim->physics.gravity, &sim->level) &&
        tai_nav3d_survey_allocate(&builder->survey, builder->allocator);
    tai_nav3d_entities_release(&builder->entities);
    if (!read) {
        builder->surveyed = builder->cut_short = true;
        begin(builder, NAV3D_RESTING);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the map's entities");
    }
    tai_nav3d_cache_init(&builder->cache, builder->def, sim);
    begin(builder, NAV3D_LOADING);
    return TAI_OK;
}

static tai_status load(nav3d_builder *builder, tai_error *error)
{
    nav3d_grid *grid = &builder->grid;
    const tai_status status = tai_nav3d_cache_load(&builder->cache, &builder->sim->level, grid);
    for (uint32_t i = 0; builder->def->repeatable && i < grid->link_count; i++) {
        grid->links[i].failures = grid->links[i].tricky = 0;
    }
    begin(builder, status == TAI_OK ? NAV3D_CHECKING : NAV3D_SURVEYING);
    return status == TAI_ERR_MEMORY
               ? tai_fail(error, status,
                          "no memory to read the cache, so the map is surveyed again")
               : TAI_OK;
}

static void hash_next_walls(nav3d_builder *builder)
{
    if (builder->cursor < builder->grid.node_count) {
        builder->wall_checksum +=
            tai_nav3d_cache_hash_walls(builder->sim, &builder->grid, builder->cursor++);
    } else if (builder->state == NAV3D_HASHING_WALLS) {
        builder->cache.wall_checksum = builder->wall_checksum;
        begin(builder, NAV3D_SAVING);
    } else if (builder->wall_checksum == builder->cache.wall_checksum) {
        builder->from_cache = builder->surveyed = true;
        begin(builder, NAV3D_PRICING);
    } else {
        tai_nav3d_grid_clear(&builder->grid);
        begin(builder, NAV3D_SURVEYING);
    }
}

static void survey_next(nav3d_builder *builder)
{
    nav3d_grid *grid = &builder->grid;
    nav3d_survey *survey = &builder->survey;
    builder->cut_short = !tai_nav3d_grid_reserve(grid, grid->link_count + NAV3D_LINKS_IN_A_PIECE);
    builder->surveyed = builder->cut_short || !tai_nav3d_survey_advance(survey);
    const uint32_t published = builder->published_links;
    const bool grown = grid->link_count > published + published * LEAST_GROWTH_PERCENT / 100 ||
                       survey->leapt > builder->published_leapt + LEAPS_BETWEEN_GRAPHS;
    /* Each new graph changes which random numbers the bots draw. A cached grid gives only the
     * last graph, so a repeatable survey must do the same. */
    if (builder->surveyed ||
        (grown && !builder->def->repeatable && !nav3d_survey_is_walking(survey))) {
        begin(builder, NAV3D_PRICING);
    }
}

static void price_next(nav3d_builder *builder)
{
    if (builder->cursor < (uint32_t)builder->sim->level.mover_count) {
        tai_nav3d_price_door(builder->sim, &builder->grid, &builder->flood, (int)builder->cursor++);
    } else {
        tai_nav3d_find_traps(&builder->sim->level, &builder->grid, builder->flood.queue);
        begin(builder, NAV3D_MAKING_GRAPH);
    }
}

/* The game is borrowed only during this call. It ends when the state changes, so each state begins
 * with the movers at their first stops. */
static void work_in_game(nav3d_builder *builder, uint32_t effort)
{
    const nav3d_build_state doing = builder->state;
    builder->sim->effort = 0;
    tai_nav3d_survey_borrow_game(&builder->survey);
    do {
        if (doing == NAV3D_SURVEYING) {
            survey_next(builder);
        } else if (doing == NAV3D_PRICING) {
            price_next(builder);
        } else {
            hash_next_walls(builder);
        }
    } while (builder->state == doing && builder->sim->effort < effort);
    tai_nav3d_survey_return_game(&builder->survey);
}

static nav3d_build_state after_graph(const nav3d_builder *builder)
{
    if (!builder->surveyed) {
        return NAV3D_SURVEYING;
    }
    const bool saves = builder->def->save_cache && !builder->from_cache && !builder->cut_short;
    return saves ? NAV3D_HASHING_WALLS : NAV3D_RESTING;
}

static tai_status make_graph(nav3d_builder *builder, tai_error *error)
{
    const nav3d_grid *grid = &builder->grid;
    if (grid->node_count == 0 && !builder->cut_short) {
        begin(builder, NAV3D_RESTING);
        return tai_fail(error, TAI_ERR_INPUT, "bots have no map, because %s",
                        builder->sim->level.spawn_count == 0
                            ? "navigation was given no spawn"
                            : "no spawn has room for a body, and a floor that it can drop to");
    }
    builder->published_links = grid->link_count;
    builder->published_leapt = builder->survey.leapt;
    builder->nodes = tai_allocate(builder->allocator, grid->node_count, sizeof *builder->nodes);
    builder->links = tai_allocate(builder->allocator, grid->link_count, sizeof *builder->links);
    builder->ends =
        tai_allocate(builder->allocator, tai_nav3d_count_take_offs(grid), sizeof *builder->ends);
    if (!builder->nodes || !builder->links || !builder->ends) {
        free_graph(builder);
        begin(builder, after_graph(builder));
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the navigation graph");
    }
    builder->graph =
        tai_nav3d_graph_of(builder->sim, grid, builder->nodes, builder->links, builder->ends);
    for (uint32_t i = 0; i < builder->graph.node_count && !builder->surveyed; i++) {
        builder->nodes[i].flags |= TAI_NODE_PROVISIONAL;
    }
    begin(builder, NAV3D_PUBLISHING);
    return TAI_OK;
}

static tai_status publish(nav3d_builder *builder, tai_error *error)
{
    const tai_status status = tai_world_begin_graph(builder->def->world, &builder->graph, error);
    const uint32_t known = builder->grid.node_count;
    begin(builder, NAV3D_HANDING_OVER);
    if (builder->cut_short) {
        return tai_fail(
            error, TAI_ERR_MEMORY,
            "no memory to survey on: bots know only the %u places nearest to the spawns", known);
    }
    if (status == TAI_OK && builder->surveyed && builder->grid.overflowed) {
        return tai_fail(error, TAI_ERR_FULL,
                        "the map is too large: bots know only the %u places nearest to its spawns",
                        known);
    }
    return status;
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
    if (builder->surveyed && def->show_graph) {
        def->show_graph(def->user, &builder->graph);
    }
    free_graph(builder);
    begin(builder, after_graph(builder));
}

tai_status tai_nav3d_builder_work(nav3d_builder *builder, uint32_t effort, tai_error *error)
{
    switch (builder->state) {
    case NAV3D_RESTING:
        return TAI_OK;
    case NAV3D_READING_ENTITIES:
        return read_entities(builder, error);
    case NAV3D_LOADING:
        return load(builder, error);
    case NAV3D_MAKING_GRAPH:
        return make_graph(builder, error);
    case NAV3D_PUBLISHING:
        return publish(builder, error);
    case NAV3D_HANDING_OVER:
        hand_over(builder, effort);
        return TAI_OK;
    case NAV3D_SAVING:
        begin(builder, NAV3D_RESTING);
        return tai_nav3d_cache_save(&builder->cache, &builder->grid, error);
    default:
        work_in_game(builder, effort);
        return TAI_OK;
    }
}

tai_nav3d_progress tai_nav3d_builder_progress(const nav3d_builder *builder)
{
    return (tai_nav3d_progress){.size = sizeof(tai_nav3d_progress),
                                .surveying = !builder->surveyed && builder->state > NAV3D_CHECKING,
                                .complete = builder->state == NAV3D_RESTING,
                                .from_cache = builder->from_cache,
                                .node_count = builder->grid.node_count,
                                .link_count = builder->grid.link_count};
}
