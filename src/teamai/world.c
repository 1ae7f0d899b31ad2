/* The API that makes a world, describes its teams, players and map, and steps it. */
#include "base/memory.h"
#include "base/sized.h"
#include "teamai/orders/obey.h"
#include "teamai/roster/sections.h"
#include "teamai/shopping.h"
#include "teamai/world_state.h"

#include <string.h>

enum { SPARE_EVENTS = 256 };

static tai_world_def default_def(void)
{
    return (tai_world_def){.size = sizeof(tai_world_def),
                           .team_count = 2,
                           .max_players = 64,
                           .max_objectives = 32,
                           .max_items = 512,
                           .run_speed = TAI_RULE_SPEED,
                           .body_radius = 25.0F,
                           .full_health = 100.0F,
                           .join_gap_ms = 100};
}

void tai_world_def_init(tai_world_def *def, size_t size)
{
    const tai_world_def defaults = default_def();
    memset(def, 0, size);
    def->size = (uint32_t)size;
    tai_sized_copy(def, &defaults);
}

static tai_status validate(const tai_world_def *def, tai_error *error)
{
    const struct {
        const char *name;
        double value, least, most;
    } ranges[] = {
        {"team_count", def->team_count, 2, TAI_MAX_TEAMS},
        {"max_players", def->max_players, 1, TAI_MAX_SLOTS},
        {"max_objectives", def->max_objectives, 0, TAI_MAX_SLOTS},
        {"max_items", def->max_items, 0, TAI_MAX_SLOTS},
        {"space", def->space, TAI_SPACE_3D, TAI_SPACE_SIDE_ON},
        {"run_speed", (double)def->run_speed, 1e-3, 1e6},
        {"body_radius", (double)def->body_radius, 1e-3, 1e6},
        {"full_health", (double)def->full_health, 1e-3, 1e6},
        {"sight_range", (double)def->sight_range, 0, 1e9},
        {"formation_radius", (double)def->formation_radius, 0, 1e9},
        {"widest_view_degrees", (double)def->widest_view_degrees, 0, 360},
        {"hop_chance", (double)def->hop_chance, 0, 1},
        {"shift_distance", (double)def->shift_distance, 0, 1e9},
        {"arrival_radius", (double)def->arrival_radius, 0, 1e9},
        {"quiet_speed", (double)def->quiet_speed, 0, 1e6},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (!(ranges[i].value >= ranges[i].least && ranges[i].value <= ranges[i].most)) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "%s is %g; it must be from %g to %g%s",
                            ranges[i].name, ranges[i].value, ranges[i].least, ranges[i].most,
                            ranges[i].value == 0 ? " (start from tai_world_def_init)" : "");
        }
    }
    return TAI_OK;
}

/* False if memory is short. */
static bool init(tai_world *world, const tai_world_def *def)
{
    tai_game *game = &world->game;
    const tai_allocator *allocator = &def->allocator;
    world->def = *def;
    game->team_count = def->team_count;
    game->random = (tai_random){def->seed};
    game->events.capacity = def->max_players + SPARE_EVENTS;
    game->events.ring = tai_allocate(allocator, (size_t)game->events.capacity, sizeof(tai_event));
    game->squads.size = def->max_players;
    game->squads.slots = tai_allocate(allocator, (size_t)def->max_players, sizeof(tai_squad));
    return tai_battlefield_init(&game->field, def) && game->events.ring && game->squads.slots &&
           tai_lexicon_init(&game->lexicon, allocator) &&
           tai_truth_init(&world->truth, def->max_players, def->max_objectives + def->max_players,
                          allocator) &&
           tai_lineups_init(&world->lineups, game, &world->truth, &world->catalogue,
                            def->join_gap_ms);
}

tai_status tai_world_create(const tai_world_def *def, tai_world **world, tai_error *error)
{
    tai_world_def given = default_def();
    *world = NULL;
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the def has no size: call tai_world_def_init");
    }
    const tai_status status = validate(&given, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_world *made = tai_allocate(&given.allocator, 1, sizeof *made);
    if (!made || !init(made, &given)) {
        tai_world_destroy(made);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for a world of %d players",
                        given.max_players);
    }
    *world = made;
    return tai_world_set_map(made, "", "tdm", error);
}

void tai_world_destroy(tai_world *world)
{
    if (!world) {
        return;
    }
    const tai_allocator allocator = world->game.field.allocator;
    tai_lineups_release(&world->lineups, &allocator);
    tai_truth_release(&world->truth, &allocator);
    tai_battlefield_release(&world->game.field);
    tai_lexicon_release(&world->game.lexicon, &allocator);
    tai_release(&allocator, world->game.squads.slots);
    tai_release(&allocator, world->game.events.ring);
    tai_release(&allocator, world);
}

tai_allocator tai_world_allocator(const tai_world *world)
{
    return tai_allocator_in_force(&world->game.field.allocator);
}

static void step_teams(tai_world *world, uint32_t elapsed_ms)
{
    tai_game *game = &world->game;
    tai_truth_index(&world->truth, game->field.scene.now);
    /* No team is always first to the step's budget for searching. */
    const int first = (int)tai_random_below(&game->random, (uint32_t)game->team_count);
    for (int turn = 0; turn < game->team_count; turn++) {
        tai_lineups_step_team(&world->lineups, (tai_team)((first + turn) % game->team_count),
                              elapsed_ms, world);
    }
}

void tai_world_step(tai_world *world, uint32_t elapsed_ms)
{
    tai_game *game = &world->game;
    tai_scene_begin_step(&game->field.scene, elapsed_ms, world->truth.player_slots);
    tai_lineups_fill(&world->lineups);
    tai_lineups_apply_changes(&world->lineups);
    if (!game->match.paused) {
        step_teams(world, elapsed_ms);
    }
    for (int team = 0; team < game->team_count && game->wares.exist; team++) {
        tai_shopping_step(&world->lineups.teams[team].ai);
    }
}

tai_status tai_mode_add(tai_world *world, const tai_mode_def *def, tai_error *error)
{
    return tai_catalogue_add_mode(&world->catalogue, world, def, error);
}

tai_status tai_strategy_add(tai_world *world, const tai_strategy_def *def, tai_error *error)
{
    return tai_catalogue_add_strategy(&world->catalogue, world, def, error);
}

tai_status tai_plan_add(tai_world *world, const tai_plan_def *def, tai_error *error)
{
    return tai_catalogue_add_plan(&world->catalogue, &world->game, world, def, error);
}

tai_status tai_technique_add(tai_world *world, const char *name, tai_error *error)
{
    return tai_catalogue_add_technique(&world->catalogue, name, error);
}

tai_status tai_world_set_ware(tai_world *world, int index, const tai_ware_def *def,
                              tai_error *error)
{
    tai_ware_def given = {.size = sizeof given};
    if (index < 0 || index >= TAI_MAX_WARES) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a ware's index is %d; it must be from 0 to %d",
                        index, TAI_MAX_WARES - 1);
    }
    if (!tai_sized_copy(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a ware's def " TAI_NO_SIZE);
    }
    if ((unsigned)given.kind > TAI_WARE_TOOL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "ware %d is of an unknown kind", index);
    }
    if (given.weapon < 0 || given.weapon >= TAI_MAX_WEAPONS ||
        (given.kind == TAI_WARE_WEAPON &&
         world->game.field.scene.weapons[given.weapon].def.max_range == 0.0F)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "ware %d is weapon %d, which has not been described", index, given.weapon);
    }
    if (given.price <= 0 || given.price > TAI_MOST_MONEY) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "ware %d costs %d; it needs a price from 1 to %d",
                        index, given.price, TAI_MOST_MONEY);
    }
    world->game.wares.list[index] = given;
    world->game.wares.exist = true;
    return TAI_OK;
}

static tai_status check_amounts(int index, const tai_weapon_def *def, tai_error *error)
{
    static const float longest_fuse_s = 10.0F;
    const struct {
        const char *name;
        float value, most;
    } amounts[] = {{"rating", def->rating, INFINITY},
                   {"best_range", def->best_range, INFINITY},
                   {"max_range", def->max_range, INFINITY},
                   {"min_range", def->min_range, INFINITY},
                   {"projectile_speed", def->projectile_speed, INFINITY},
                   {"gravity", def->gravity, INFINITY},
                   {"splash_radius", def->splash_radius, INFINITY},
                   {"spread", def->spread, INFINITY},
                   {"moving_spread", def->moving_spread, 1},
                   {"steady_speed", def->steady_speed, INFINITY},
                   {"burst_spread", def->burst_spread, 1},
                   {"recovery_s", def->recovery_s, INFINITY},
                   {"unscoped_spread", def->unscoped_spread, 1},
                   {"crouched_share", def->crouched_share, 1},
                   {"holster", (float)def->holster, INFINITY},
                   {"fuse_s", def->fuse_s, longest_fuse_s},
                   {"lob_gain", def->lob_gain, INFINITY},
                   {"lob_speed", def->lob_speed, INFINITY}};
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++) {
        if (!isfinite(amounts[i].value) || amounts[i].value < 0.0F) {
            return tai_fail(error, TAI_ERR_ARGUMENT,
                            "weapon %d has a %s that is negative or not finite", index,
                            amounts[i].name);
        }
        if (amounts[i].value > amounts[i].most) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "weapon %d has a %s above %d", index,
                            amounts[i].name, (int)amounts[i].most);
        }
    }
    return TAI_OK;
}

tai_status tai_world_set_weapon(tai_world *world, int index, const tai_weapon_def *def,
                                tai_error *error)
{
    tai_weapon_def given = {.size = sizeof given};
    if (index < 0 || index >= TAI_MAX_WEAPONS) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a weapon's index is %d; it must be from 0 to %d",
                        index, TAI_MAX_WEAPONS - 1);
    }
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a weapon's def " TAI_NO_SIZE);
    }
    if (check_amounts(index, &given, error) != TAI_OK) {
        return TAI_ERR_ARGUMENT;
    }
    if (given.rating > 1.0F || given.best_range > given.max_range ||
        given.min_range > given.best_range) {
        return tai_fail(
            error, TAI_ERR_ARGUMENT,
            "weapon %d needs a rating of at most 1, and min_range <= best_range <= max_range",
            index);
    }
    if ((unsigned)given.grenade > TAI_GRENADE_MINE) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "weapon %d is an unknown kind of grenade", index);
    }
    tai_scene_set_weapon(&world->game.field.scene, index, &given);
    return TAI_OK;
}

/* Teams */

bool tai_world_has_teams(const tai_world *world)
{
    return !world->game.mode->teamless;
}

bool tai_players_are_allies(const tai_world *world, tai_player_id one, tai_player_id other)
{
    const tai_player *first = tai_truth_player(&world->truth, one);
    const tai_player *second = tai_truth_player(&world->truth, other);
    return first && second && tai_scene_allies(&world->game.field.scene, first, second);
}

tai_status tai_team_set_roster(tai_world *world, tai_team team, const tai_roster *roster)
{
    if (!tai_game_has_team(&world->game, team) || !tai_roster_suits(roster, &world->catalogue)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_lineups_set_roster(&world->lineups, team, roster);
    return TAI_OK;
}

tai_status tai_team_set_strategy(tai_world *world, tai_team team, const char *name,
                                 tai_error *error)
{
    if (!tai_game_has_team(&world->game, team)) {
        return tai_game_refuse_team(&world->game, team, error);
    }
    const tai_strategy *strategy =
        name ? tai_catalogue_find_strategy(&world->catalogue, name, error) : NULL;
    if (name && !strategy) {
        return TAI_ERR_ARGUMENT;
    }
    tai_lineups_set_strategy(&world->lineups, team, strategy);
    return TAI_OK;
}

static bool is_skill(int skill)
{
    return skill >= TAI_SKILL_ROSTER && skill <= TAI_MAX_SKILL;
}

tai_status tai_team_set_skill(tai_world *world, tai_team team, int skill)
{
    if (!tai_game_has_team(&world->game, team) || !is_skill(skill)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_lineups_set_team_skill(&world->lineups, team, skill);
    return TAI_OK;
}

tai_status tai_bot_set_skill(tai_world *world, tai_player_id bot, int skill)
{
    tai_recruit *recruit = tai_lineups_recruit(&world->lineups, bot);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    if (!is_skill(skill)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_lineups_set_skill(&world->lineups, recruit, skill);
    return TAI_OK;
}

tai_status tai_team_set_fill(tai_world *world, tai_team team, int size)
{
    if (!tai_game_has_team(&world->game, team) || size < TAI_FILL_OFF || size > TAI_MAX_TEAM_SIZE) {
        return TAI_ERR_ARGUMENT;
    }
    world->lineups.teams[team].fill_size = size;
    return TAI_OK;
}

void tai_world_set_bot_limit(tai_world *world, int limit)
{
    world->lineups.bot_limit = limit;
}

/* Players */

tai_status tai_player_add(tai_world *world, const tai_player_def *def, tai_player_id *id,
                          tai_error *error)
{
    tai_player_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_player_id){0});
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a player's def " TAI_NO_SIZE);
    }
    return tai_lineups_add(&world->lineups, &given, false, id, error);
}

tai_status tai_player_remove(tai_world *world, tai_player_id id)
{
    tai_player *player = tai_truth_player(&world->truth, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    tai_lineups_remove(&world->lineups, player);
    return TAI_OK;
}

tai_status tai_player_set_team(tai_world *world, tai_player_id id, tai_team team)
{
    tai_player *player = tai_truth_player(&world->truth, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    return tai_lineups_move(&world->lineups, player, team) ? TAI_OK : TAI_ERR_ARGUMENT;
}

/* `giver` is NULL for someone outside the game. */
static tai_status hear(tai_world *world, tai_team team, const tai_player *giver, const char *line,
                       char reply[TAI_TEXT_SIZE])
{
    tai_team_ai *ai = &world->lineups.teams[team].ai;
    if (!line) {
        return TAI_ERR_ARGUMENT;
    }
    if (!ai->recruits) {
        return TAI_ERR_REFUSED;
    }
    tai_lineups_apply_changes(&world->lineups);
    return tai_orders_hear(ai, giver, line, reply);
}

tai_status tai_player_say(tai_world *world, tai_player_id speaker, const char *line)
{
    const tai_player *giver = tai_truth_player(&world->truth, speaker);
    if (!giver) {
        return TAI_ERR_STALE_ID;
    }
    if (!giver->is_human) {
        return TAI_ERR_NOT_AN_ORDER;
    }
    char reply[TAI_TEXT_SIZE];
    return giver->team == TAI_TEAM_NONE || world->game.mode->teamless
               ? TAI_ERR_REFUSED
               : hear(world, giver->team, giver, line, reply);
}

tai_status tai_team_order(tai_world *world, tai_team team, const char *line,
                          char reply[TAI_TEXT_SIZE])
{
    char unwanted[TAI_TEXT_SIZE];
    reply = reply ? reply : unwanted;
    reply[0] = '\0';
    return tai_game_has_team(&world->game, team) ? hear(world, team, NULL, line, reply)
                                                 : TAI_ERR_ARGUMENT;
}

/* The map */

static const float CELL_SIZE = 8.0F; /* body radii: about the spacing of the original's nodes */

tai_status tai_world_set_map(tai_world *world, const char *name, const char *mode, tai_error *error)
{
    if (!name || !mode) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the map's %s is NULL", name ? "mode" : "name");
    }
    const tai_mode *found = tai_catalogue_find_mode(&world->catalogue, mode, error);
    if (!found) {
        return TAI_ERR_ARGUMENT;
    }
    if (!tai_lineups_prepare(&world->lineups, found)) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for %d players to play \"%s\"",
                        world->def.max_players, found->name);
    }
    tai_game *game = &world->game;
    game->mode = found;
    game->field.scene.teamless = found->teamless;
    game->field.scene.habits = found->habits ? *found->habits : TAI_TEAM_HABITS;
    game->field.tactics = &found->tactics;
    game->match = (tai_match_facts){.size = sizeof game->match};
    tai_text_copy(game->map_name, sizeof game->map_name, name);
    tai_battlefield_clear(&game->field);
    tai_truth_clear_bodies(&world->truth);
    tai_lineups_begin_map(&world->lineups);
    return TAI_OK;
}

static const char *flaw_of_objective(const tai_world *world, const tai_objective_def *def)
{
    if (!def->name) {
        return "has no name";
    }
    if ((unsigned)def->kind > TAI_OBJECTIVE_DELIVER) {
        return "has an unknown kind";
    }
    if (def->owner != TAI_TEAM_NONE && !tai_game_has_team(&world->game, def->owner)) {
        return "has an owner that is not one of this world's teams";
    }
    return tai_is_finite(def->position) && isfinite(def->radius) ? NULL : TAI_NOT_FINITE;
}

tai_status tai_objective_add(tai_world *world, const tai_objective_def *def, tai_objective_id *id,
                             tai_error *error)
{
    tai_battlefield *field = &world->game.field;
    tai_objective_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_objective_id){0});
    const char *flaw =
        tai_sized_copy_with_pointers(&given, def) ? flaw_of_objective(world, &given) : TAI_NO_SIZE;
    if (flaw) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "an objective's def %s", flaw);
    }
    if (field->objective_count - field->player_objectives == world->def.max_objectives) {
        return tai_fail(error, TAI_ERR_FULL, "no room for \"%s\": max_objectives is %d", given.name,
                        world->def.max_objectives);
    }
    while (tai_world_advance_graph(world)) {
    }
    const tai_objective *added = tai_battlefield_add(field, &given);
    if (!added) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for travel times to \"%s\"", given.name);
    }
    tai_truth_update_prop(&world->truth, added->slot,
                          (tai_prop){.located = true, .position = given.position});

    /* Bots who joined before their team had objectives were dealt the wrong orders. */
    const bool first_of_team = tai_battlefield_base(field, given.owner) == added;
    tai_lineups_note_changes(
        &world->lineups, (tai_objective_changes){.retarget = true, .deal_roles = first_of_team});
    tai_lineups_reset_bots(&world->lineups);
    TAI_GIVE(id, added->id);
    return TAI_OK;
}

static const char *flaw_of_item(const tai_item_def *def)
{
    if ((unsigned)def->kind > TAI_ITEM_SUPER) {
        return "has an unknown kind";
    }
    if (def->kind == TAI_ITEM_WEAPON && (def->weapon < 0 || def->weapon >= TAI_MAX_WEAPONS)) {
        return "has a weapon index that is out of range";
    }
    return tai_is_finite(def->position) && isfinite(def->amount) && !isnan(def->limit)
               ? NULL
               : TAI_NOT_FINITE;
}

tai_status tai_item_add(tai_world *world, const tai_item_def *def, tai_item_id *id,
                        tai_error *error)
{
    tai_scene *scene = &world->game.field.scene;
    tai_item_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_item_id){0});
    const char *flaw = tai_sized_copy(&given, def) ? flaw_of_item(&given) : TAI_NO_SIZE;
    if (flaw) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "an item's def %s", flaw);
    }
    if (scene->item_count == world->def.max_items) {
        return tai_fail(error, TAI_ERR_FULL, "no room for an item: max_items is %d",
                        world->def.max_items);
    }
    const tai_item_id added = tai_scene_add_item(scene, &given);
    TAI_GIVE(id, added);
    return TAI_OK;
}

static void begin_new_graph(tai_world *world)
{
    for (int i = 0; i < world->game.field.objective_count; i++) {
        world->game.field.objectives[i].reported_unreachable = false;
    }
    for (int team = 0; team < world->game.team_count; team++) {
        tai_team_ai_begin_graph(&world->lineups.teams[team].ai);
    }
    tai_lineups_reset_bots(&world->lineups);
}

tai_status tai_world_begin_graph(tai_world *world, const tai_graph_def *def, tai_error *error)
{
    tai_battlefield *field = &world->game.field;
    tai_graph_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph's def " TAI_NO_SIZE);
    }
    tai_graph *graph = NULL;
    if (given.node_count > 0) {
        const tai_status status = tai_graph_create(&given, CELL_SIZE * field->scene.body_radius,
                                                   &field->allocator, &graph, error);
        if (status != TAI_OK) {
            return status;
        }
    }
    if (!tai_battlefield_begin_graph(field, graph)) {
        tai_graph_destroy(graph);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for travel times to %d objectives",
                        field->objective_count);
    }
    if (!graph) {
        tai_battlefield_advance_graph(field);
        begin_new_graph(world);
    }
    return TAI_OK;
}

bool tai_world_advance_graph(tai_world *world)
{
    if (world->game.field.analysis.graph && !tai_battlefield_advance_graph(&world->game.field)) {
        begin_new_graph(world);
    }
    return world->game.field.analysis.graph != NULL;
}

tai_status tai_world_set_graph(tai_world *world, const tai_graph_def *def, tai_error *error)
{
    const tai_status status = tai_world_begin_graph(world, def, error);
    while (status == TAI_OK && tai_world_advance_graph(world)) {
    }
    return status;
}

tai_status tai_world_switch_link(tai_world *world, uint32_t from, uint32_t to, tai_team team,
                                 bool open, tai_error *error)
{
    const tai_battlefield *field = &world->game.field;
    tai_graph *graph = field->analysis.graph ? field->analysis.graph : field->scene.graph;
    if (team != TAI_TEAM_NONE && !tai_game_has_team(&world->game, team)) {
        return tai_game_refuse_team(&world->game, team, error);
    }
    const unsigned teams = team == TAI_TEAM_NONE ? TAI_ALL_TEAMS : 1U << team;
    if (!graph || from >= graph->node_count || !tai_graph_switch(graph, from, to, teams, open)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph has no link from node %u to node %u",
                        from, to);
    }
    return TAI_OK;
}
