#include "hosts/arena/fixture.h"

#include "hosts/arena/game.h"

#include "hosts/arena/generator.h"

#include <stdio.h>
#include <string.h>

arena_map open_map(const char *grid)
{
    const embedded_file *builtin = embedded_find(arena_builtin_maps, grid);
    const arena_text text = builtin != NULL
                                ? (arena_text){builtin->name, builtin->text, builtin->length}
                                : (arena_text){"test.txt", grid, strlen(grid)};
    arena_map map;
    tai_error error;
    cr_assert_eq(arena_map_parse(&map, &text, &error), TAI_OK, "%s", error.message);
    return map;
}

arena_game *open_game(game_fixture *fixture, const char *grid, const arena_mode *mode, int slots)
{
    fixture->map = open_map(grid);
    const arena_game_def def = {.map = &fixture->map, .mode = mode, .seed = 1, .slots = slots};
    tai_error error;
    cr_assert_eq(arena_game_init(&fixture->game, &def, &error), TAI_OK, "%s", error.message);
    return &fixture->game;
}

tai_error refusal_of(const char *grid, const arena_mode *mode)
{
    game_fixture fixture = {.map = open_map(grid)};
    const arena_game_def def = {.map = &fixture.map, .mode = mode};
    tai_error error;
    cr_assert_eq(arena_game_init(&fixture.game, &def, &error), TAI_ERR_INPUT);
    close_game(&fixture);
    return error;
}

void close_game(game_fixture *fixture)
{
    arena_game_free(&fixture->game);
    arena_map_free(&fixture->map);
}

void move_body(arena_game *game, arena_body *body, tai_vec3 position)
{
    body->position = position;
    arena_body_grid_rebuild(game);
}

arena_body *place_body(arena_game *game, tai_team team, float x, float y)
{
    const int index = arena_game_join(game, "Body", team);
    cr_assert_neq(index, ARENA_NOBODY);
    arena_game_tick(game);
    cr_assert(game->bodies[index].alive);
    move_body(game, &game->bodies[index], tai_vec(x, y, 0));
    return &game->bodies[index];
}

void run_game(arena_game *game, uint32_t duration_ms)
{
    for (uint32_t ms = 0; ms < duration_ms; ms += ARENA_TICK_MS) {
        arena_game_tick(game);
    }
}

static void count_event(void *user, const arena_event *event)
{
    match_fixture *fixture = user;
    fixture->heard[event->kind]++;
    if (event->kind == ARENA_EVENT_REPLY) {
        fixture->last_reply_ms = event->time_ms;
    }
}

static arena_map generated_map(int team_size)
{
    arena_map map;
    const arena_generator_def def = {.source = "generated", .team_size = team_size};
    cr_assert_eq(arena_map_generate(&map, &def, NULL), TAI_OK);
    return map;
}

void open_match(match_fixture *fixture, match_plan plan)
{
    tai_error error;
    *fixture = (match_fixture){.map = plan.grid != NULL ? open_map(plan.grid)
                                                        : generated_map(plan.sizes[TAI_TEAM_RED])};
    if (plan.orders != NULL) {
        const arena_text text = {"orders.txt", plan.orders, strlen(plan.orders)};
        cr_assert_eq(arena_script_parse(&fixture->script, &text, &fixture->map, &error), TAI_OK,
                     "%s", error.message);
    }
    for (int team = 0; team < ARENA_TEAMS; team++) {
        char text[256];
        const int length =
            snprintf(text, sizeof text, "[team]\nstrategy = %s\n%s",
                     plan.strategies[team] != NULL ? plan.strategies[team] : "classic",
                     plan.settings[team] != NULL ? plan.settings[team] : "");
        cr_assert_eq(
            tai_roster_parse(text, (size_t)length, "test", NULL, &fixture->rosters[team], NULL),
            TAI_OK);
    }
    const arena_match_def def = {
        .map = &fixture->map,
        .mode = plan.mode != NULL ? plan.mode : &arena_mode_ctf,
        .sides = {{fixture->rosters[TAI_TEAM_RED], plan.sizes[TAI_TEAM_RED]},
                  {fixture->rosters[TAI_TEAM_BLUE], plan.sizes[TAI_TEAM_BLUE]}},
        .script = &fixture->script,
        .seconds = plan.seconds > 0 ? plan.seconds : 3600,
        .seed = plan.seed,
        .listener = {count_event, fixture},
    };
    cr_assert_eq(arena_match_create(&def, &fixture->match, &error), TAI_OK, "%s", error.message);
}

void close_match(match_fixture *fixture)
{
    arena_match_destroy(fixture->match);
    for (int team = 0; team < ARENA_TEAMS; team++) {
        tai_roster_destroy(fixture->rosters[team]);
    }
    arena_script_free(&fixture->script);
    arena_map_free(&fixture->map);
}

void play_until(match_fixture *fixture, uint32_t time_ms)
{
    while (fixture->match->game.time_ms < time_ms && arena_match_tick(fixture->match)) {
    }
}

const arena_body *body_named(const match_fixture *fixture, const char *name)
{
    const arena_game *game = &fixture->match->game;
    int i = 0;
    while (i < game->slots && !(game->bodies[i].present && !strcmp(game->bodies[i].name, name))) {
        i++;
    }
    cr_assert_lt(i, game->slots, "%s is not in the game", name);
    return &game->bodies[i];
}

const arena_body *bot_of(const match_fixture *fixture, tai_team team)
{
    const arena_game *game = &fixture->match->game;
    const arena_player *players = fixture->match->bridge.players;
    int i = 0;
    while (i < game->slots && !(players[i].is_bot && game->bodies[i].team == team)) {
        i++;
    }
    cr_assert_lt(i, game->slots, "%s has no bot", tai_team_colour(team));
    return &game->bodies[i];
}

tai_player_info info_of(const match_fixture *fixture, const arena_body *body)
{
    const arena_bridge *bridge = &fixture->match->bridge;
    const tai_player_id id = bridge->players[body - fixture->match->game.bodies].id;
    tai_player_info info = {.size = sizeof info};
    cr_assert_eq(tai_player_get(bridge->world, id, &info), TAI_OK);
    return info;
}

tai_squad_info squad_of(const match_fixture *fixture, const arena_body *bot)
{
    tai_squad_info squad = {.size = sizeof squad};
    cr_assert_eq(tai_squad_get(fixture->match->bridge.world, info_of(fixture, bot).squad, &squad),
                 TAI_OK);
    return squad;
}

tai_squad_order squad_order_of(const match_fixture *fixture, const arena_body *bot)
{
    return squad_of(fixture, bot).order;
}

squad_count squads_on(const match_fixture *fixture, tai_team team, const char *objective)
{
    const tai_world *world = fixture->match->bridge.world;
    tai_team_info info = {.size = sizeof info};
    cr_assert_eq(tai_team_get(world, team, &info), TAI_OK);
    squad_count count = {0};
    tai_squad_info squad = {.size = sizeof squad, .next = info.first_squad};
    while (tai_squad_get(world, squad.next, &squad) == TAI_OK) {
        if (squad.order != TAI_SQUAD_FREELANCE && strcmp(squad.objective_name, objective) == 0) {
            count.squads++;
            count.bots += squad.member_count;
        }
    }
    return count;
}
